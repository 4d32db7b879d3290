"""The order in which abilities run. Those not listed, a user's included, follow in the order of their file."""

ABILITY_ORDER = ("jump_buffer", "coyote")
