"""Checks what a game passes in, so that a mistake is named where it is made and not some ticks later."""

from collections.abc import Iterable
from numbers import Real

Rect = tuple[float, float, float, float]  # left, top, width, height

LARGEST = 1e9  # px, or px/s


def finite(**named: object) -> list[float]:
    """The values as floats."""
    numbers = []
    for name, value in named.items():
        if not isinstance(value, (float, Real)):  # the first is much quicker to test
            raise TypeError(f"{name} must be a number, not {value!r}")
        if not abs(float(value)) <= LARGEST:
            raise ValueError(f"{name} must be from {-LARGEST:g} to {LARGEST:g}, not {value}")
        numbers.append(float(value))
    return numbers


def rectangle(rect: Iterable[float]) -> Rect:
    """Any four numbers, such as a pygame.Rect, as a rectangle."""
    try:
        left, top, width, height = rect
    except (TypeError, ValueError):
        raise TypeError(f"expected a rectangle (left, top, width, height), not {rect!r}") from None
    left, top, width, height = finite(left=left, top=top, width=width, height=height)
    if width <= 0 or height <= 0:
        raise ValueError(f"a rectangle's width and height must be above 0, not {width:g} and {height:g}")
    return left, top, width, height


def rectangle_or_point(area: Iterable[float]) -> Rect:
    """Four numbers as a rectangle, or two as one with no size."""
    numbers = list(area) if isinstance(area, Iterable) else []
    if len(numbers) != 2:
        return rectangle(numbers or area)
    x, y = finite(x=numbers[0], y=numbers[1])
    return x, y, 0.0, 0.0


def expect(value: object, kind: type, source: str) -> None:
    """Raises TypeError, saying where one comes from, unless `value` is of this class."""
    if not isinstance(value, kind):
        raise TypeError(f"expected {kind.__name__}, {source}, not {value!r:.80}")
