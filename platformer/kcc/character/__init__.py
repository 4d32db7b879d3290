"""A character, the hooks that move it, and its tick."""
