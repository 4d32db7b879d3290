"""The rules of roles, which are always on."""
