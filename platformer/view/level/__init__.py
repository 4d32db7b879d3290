"""Draws a level's layers and objects."""
