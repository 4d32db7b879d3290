"""A 2D platformer sandbox and library."""

import os

# pytmx imports pygame, whose banner would land in the middle of a trace on stdout.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
