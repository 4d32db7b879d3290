"""What the crates' physics remembers between ticks: plain data, which is saved and checked by these types."""

from typing import NamedTuple

#: Where a crate is touched, from its centre; the normal, pointing away from it; and the force along and across that.
Contact = tuple[float, float, float, float, float, float]


class Awake(NamedTuple):
    """A crate or see-saw that is in the solver's hands."""

    id: int
    dx: float
    dy: float
    angle: float
    vx: float = 0.0
    vy: float = 0.0
    spin: float = 0.0
    held: bool = False  # it was asleep, and nothing has moved it since
    calm: float = 0.0  # s for which it has been at rest, on the ground or on a mover
    pinched: float = 0.0  # s for which it has had too little room
    contacts: tuple[Contact, ...] = ()


class Riding(NamedTuple):
    """A crate that is asleep on a moving mover."""

    id: int
    mover: int
    x: float  # px; its displacement less the mover's
    y: float


class PhysicsState(NamedTuple):
    """A crate that is in none of these is asleep where it stands."""

    awake: tuple[Awake, ...] = ()
    riding: tuple[Riding, ...] = ()
    crushed: tuple[int, ...] = ()  # ids
