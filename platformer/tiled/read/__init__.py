"""Tiled's documents to plain data."""
