"""Draws things, and the objects that a game has given a look."""
