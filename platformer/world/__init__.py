"""A Level as a pymunk space: terrain, movers, crates and zones; the only importer of pymunk."""
