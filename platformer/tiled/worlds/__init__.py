"""A Tiled world as one level. Each map is read as it would be alone, and then they are joined."""
