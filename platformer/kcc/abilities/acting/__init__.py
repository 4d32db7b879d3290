"""Abilities that act on the world."""
