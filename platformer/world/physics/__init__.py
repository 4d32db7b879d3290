"""Crates and see-saws: all use of pymunk."""
