"""All that stands still and blocks."""
