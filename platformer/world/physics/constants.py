"""The numbers that crates obey. Lengths are at scale 1."""

from typing import Final

GRAVITY: Final = 1200.0  # px/s²
TOP_SPEED: Final = 600.0  # px/s, unless a mover beside it is faster
CRATE_FRICTION: Final = 0.7
#: px by which every shape is padded. The solver lets two overlap by twice this, so a crate rests exactly on its floor
#: and yet never loses touch with it.
SKIN: Final = 0.01
#: Of the thinnest crate, the most that anything sinks in one substep. Much more, and it could come out on the far side.
STRIDE: Final = 1.0 / 8.0
LEAST_RATE: Final = 120.0  # substeps per second
MOST_RATE: Final = 3840.0
