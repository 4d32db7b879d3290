"""Draws the jungle ruins: tile set, props and backdrops. Run `python -m tools.worldart`."""
