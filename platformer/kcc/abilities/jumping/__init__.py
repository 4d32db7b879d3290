"""Abilities that grant, forgive or shape a jump."""
