"""What a map's layers, tiles and objects mean."""
