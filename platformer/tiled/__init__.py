"""Tiled files to a Level."""

import os

# pytmx imports pygame, which would greet the user on stdout.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from platformer.tiled.loader import load_level

__all__ = ["load_level"]
