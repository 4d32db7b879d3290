"""Whole pictures, for files: a level, jump arcs, a search's answer."""
