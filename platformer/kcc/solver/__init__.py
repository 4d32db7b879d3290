"""Moves a box through the world: casts, ground, move-and-slide and riding."""
