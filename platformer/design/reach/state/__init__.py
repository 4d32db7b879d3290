"""Which parts of the declared state matter to a search, and where."""
