"""The colours that stand for roles, wherever they are shown."""

from platformer.level.roles import ROLES, Role

Rgb = tuple[int, int, int]

ROLE_COLOURS: dict[Role, Rgb] = {role: spec.colour for role, spec in ROLES.items()}

#: Behind a map that sets no background colour.
SKY: Rgb = (36, 44, 66)


def mix(first: Rgb, second: Rgb, share: float) -> Rgb:
    """`first` with a share of `second` in it."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue
