"""The part of a character that the solver works on."""

from typing import Final

from platformer.geometry.edge import CastResult
from platformer.kcc.config import Config
from platformer.kcc.solver.query import Probe, QueryResult
from platformer.world.hull import Hull
from platformer.world.parts import Face, MovingSolid
from platformer.world.regions import Region, Regions

INFINITY: Final = float("inf")
ALL_BODIES: Final = 1 << 60
ALL_PLATFORMS: Final = 1 << 30


class Box:
    """An upright box in a world. Its position is its feet: the bottom centre."""

    def __init__(self, regions: Regions, config: Config, x: float, y: float) -> None:
        self.config = config
        self.x, self.y = x, y
        self._vx = self._vy = 0.0
        self.half_width, self.height = config.half_width, config.height
        self.grounded = False
        self.ground: Face | None = None
        self.ground_nx, self.ground_ny = 0.0, -1.0  # of the contact, so level on a peak or in a V
        self.blocked = False  # its last walk ended at a wall
        self.anchor: MovingSolid | None = None  # what carries it while it hangs
        self.carry_vx = self.carry_vy = 0.0  # px/s at which it was carried on this tick
        self.drift = 0.0  # px/s of `vx` that came from the platform that it left; steering in the air adds to this
        self.dropping = 0  # the two-way platform that it is dropping through
        self.holds_ladder_tops = False
        self.walked = 0.0  # px covered on the ground under its own power
        self.last_x, self.last_y = x, y  # where it last fitted
        self.hull: Hull | None = None  # what it is to others, if it has ever been solid
        self.found = QueryResult()  # on this tick so far
        self.found_before = QueryResult()  # on the last tick
        self.yet_to_move = False  # its hooks are running, and none has moved it
        self.probes: list[Probe] | None = None  # set to a list to have each tick's queries recorded

        self.regions = regions
        self.region: Region = regions.around(x, y, x, y)
        self.hit: CastResult = regions.scratch[0]  # of the last cast that hit, until any box's next
        self.trial: CastResult = regions.scratch[1]
        self.bodies_in_place = ALL_BODIES  # moved bodies from this order on have yet to push it, and don't block

    @property
    def vx(self) -> float:
        """Its own speed to the right in px/s, without a platform's carry."""
        return self._vx

    @vx.setter
    def vx(self, value: float) -> None:
        if not -INFINITY < value < INFINITY:
            raise not_finite("vx", value)
        self._vx = value

    @property
    def vy(self) -> float:
        """Its own speed downward in px/s."""
        return self._vy

    @vy.setter
    def vy(self, value: float) -> None:
        if not -INFINITY < value < INFINITY:
            raise not_finite("vy", value)
        self._vy = value

    @property
    def query(self) -> QueryResult:
        """What it touched on its last move. In a hook that runs before this tick's move, that is the last tick's.

        It has `normal`, `angle`, `wall_side` (-1, 0 or 1), `roof`, `touching`, `dynamic`, `edge`, `broad_phase` and
        `landing_speed`.
        """
        return self.found_before if self.yet_to_move else self.found

    @query.setter
    def query(self, found: QueryResult) -> None:
        self.found = found

    @property
    def width(self) -> float:
        """The width of its box, in px."""
        return self.half_width * 2.0

    def contact_x(self) -> float:
        """Where its underside touches the ground."""
        ground = self.ground
        if ground is None:
            return self.x
        if self.ground_nx != 0.0:
            return self.x + (self.half_width if self.ground_nx < 0.0 else -self.half_width)
        if ground.nx == 0.0:
            return min(max(self.x, ground.left), ground.right)
        return min(max(summit_x(ground), self.x - self.half_width), self.x + self.half_width)


def not_finite(name: str, value: float) -> ValueError:
    """The error for a NaN or an infinity, raised where it is assigned: it would show only ticks later."""
    return ValueError(f"{name} must be a finite number, not {value}")


def summit_x(face: Face) -> float:
    """The x of a face's higher end."""
    return face.ax if face.ay < face.by else face.bx
