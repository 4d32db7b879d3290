"""What a character's queries found on this tick."""

import math
from typing import Final, NamedTuple

from platformer.world.parts import Face, Solid
from platformer.world.regions import Region

EDGE_NAMES: Final = ("none", "left", "right", "both")


class Contact(NamedTuple):
    """A place where a character touches a solid. It is the subject of a "collision" event.

    Attributes:
        solid: The `Solid` that is touched.
        x, y: The point of contact.
        nx, ny: The surface's unit normal, which points toward the character.
    """

    solid: Solid
    x: float
    y: float
    nx: float
    ny: float


class Hit(NamedTuple):
    """What stopped a cast.

    Attributes:
        solid: The `Solid` that was met.
        x, y: Where the ray ends, or where the rectangle's top left corner is when it stops.
        nx, ny: The surface's unit normal.
        fraction: How much of the way was covered, from 0 to 1.
    """

    solid: Solid
    x: float  # where the ray ends, or the box's top left corner is then
    y: float
    nx: float  # the surface's unit normal
    ny: float
    fraction: float  # of the way that was covered


class Probe(NamedTuple):
    """A query that really ran, kept for overlays: a box's sweep from its feet, or a ray."""

    kind: str  # "box", "ground", "forward", "border", "edge", or an ability's own
    x: float
    y: float
    dx: float
    dy: float
    time: float  # share of the way at which it hit; 1 if it did not
    nx: float  # 0, 0 if it did not
    ny: float


class QueryResult:
    """Filled afresh on every tick."""

    def __init__(self) -> None:
        self.nx = 0.0  # unit normal of the ground, or else of the last thing hit; 0, 0 when touching nothing
        self.ny = 0.0
        self.on_floor = False
        self.touching = False
        self.dynamic = False  # touching a crate or a see-saw
        self.wall: Face | None = None  # the wall or too-steep slope that it ran into
        self.wall_side = 0  # -1 left, 1 right, 0 none
        self.roof = False  # it hit one
        self.open_sides = 0  # bit 1: no floor under the left foot; bit 2: none under the right
        self.two_way_below = False  # the ground ray of a fall sees a two-way platform
        self.blocked_speed = 0.0  # px/s at which it was stopped or turned aside
        self.landed = False
        self.landed_on: Solid | None = None  # it may have run off that again within the tick
        self.landing_speed = 0.0  # px/s downward
        self.region: Region | None = None

    def clear(self) -> None:
        """Begins a tick."""
        self.nx = self.ny = self.blocked_speed = self.landing_speed = 0.0
        self.on_floor = self.touching = self.dynamic = self.roof = self.two_way_below = self.landed = False
        self.wall = self.landed_on = None
        self.wall_side = self.open_sides = 0

    def copy_from(self, other: "QueryResult") -> None:
        """Becomes the same as another."""
        self.nx, self.ny, self.region = other.nx, other.ny, other.region
        self.on_floor, self.touching, self.dynamic = other.on_floor, other.touching, other.dynamic
        self.wall, self.wall_side, self.roof = other.wall, other.wall_side, other.roof
        self.open_sides, self.two_way_below = other.open_sides, other.two_way_below
        self.blocked_speed, self.landing_speed = other.blocked_speed, other.landing_speed
        self.landed, self.landed_on = other.landed, other.landed_on

    @property
    def broad_phase(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom of the neighbourhood that was searched."""
        region = self.region
        return (0.0, 0.0, 0.0, 0.0) if region is None else (region.left, region.top, region.right, region.bottom)

    @property
    def normal(self) -> tuple[float, float]:
        """The unit normal of the ground, or else of the last thing hit."""
        return self.nx, self.ny

    @property
    def angle(self) -> float:
        """The ground's steepness in degrees, whichever way it leans; 0 in the air."""
        return math.degrees(math.atan2(abs(self.nx), -self.ny)) if self.on_floor else 0.0

    @property
    def edge(self) -> str:
        """Which feet have no floor under them: "none", "left", "right" or "both"."""
        return EDGE_NAMES[self.open_sides]
