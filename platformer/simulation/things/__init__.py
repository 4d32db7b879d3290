"""The mechanism by which rules make a map's objects into things that act."""
