"""Turns that graph into a route that a person could play, and measures its timing."""
