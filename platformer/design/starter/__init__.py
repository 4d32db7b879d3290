"""A new Tiled project."""
