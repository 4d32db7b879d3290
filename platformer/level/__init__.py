"""A level as plain data, and the vocabulary of roles."""
