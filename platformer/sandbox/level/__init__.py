"""Giving the parts of a level their roles from the window."""
