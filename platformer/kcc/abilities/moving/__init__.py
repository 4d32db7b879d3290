"""Abilities that change how a character gets along: lower, faster, upside down or through walls."""
