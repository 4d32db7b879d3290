"""Controller files and presets: reading, checking, layering and saving."""
