"""Tiled files to a Level; the only importer of pytmx."""
