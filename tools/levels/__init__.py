"""Builds the bundled maps, one module each. Run `python -m tools.levels [NAME...]`."""
