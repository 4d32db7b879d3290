"""The checks of `platformer.arguments`."""

from platformer.arguments import LARGEST, Rect, expect, finite, rectangle

__all__ = ["LARGEST", "Rect", "expect", "finite", "rectangle"]
