"""The built-in abilities, one to a file."""
