"""The colours that stand for roles, wherever they are shown."""

from platformer.level.roles import Role

Rgb = tuple[int, int, int]

ROLE_COLOURS: dict[Role, Rgb] = {
    Role.SOLID: (96, 165, 250),
    Role.ONEWAY: (74, 222, 128),
    Role.MOVER: (192, 132, 252),
    Role.CRATE: (217, 160, 102),
    Role.SEESAW: (240, 171, 252),
    Role.SPAWN: (255, 255, 255),
    Role.CHECKPOINT: (45, 212, 191),
    Role.HAZARD: (248, 82, 82),
    Role.LADDER: (251, 191, 36),
    Role.BACKWALL: (148, 163, 184),
    Role.GOAL: (250, 240, 80),
    Role.SPRING: (163, 230, 53),
    Role.SIGN: (222, 200, 160),
    Role.TARGET: (244, 114, 182),
    Role.BLAST: (251, 130, 50),
}

#: Behind a map that sets no background colour.
SKY: Rgb = (36, 44, 66)


def mix(first: Rgb, second: Rgb, share: float) -> Rgb:
    """`first` with a share of `second` in it."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue
