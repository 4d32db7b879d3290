"""Explores the real simulation into a graph of resting places and the moves between them."""
