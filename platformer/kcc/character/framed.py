"""A box whose gravity may be turned. While it moves it is in its own frame, and at all other times in the map's."""

from platformer.geometry.frame import UPRIGHT, Bounds, Frame
from platformer.kcc.config import Config
from platformer.kcc.solver.box import Box
from platformer.world.parts import Solid
from platformer.world.world import World


class FramedBox(Box):
    """Its place and its velocities change with the frame. Its size, ground, query and input are always its own."""

    def __init__(self, world: World, config: Config, x: float, y: float) -> None:
        super().__init__(world.regions, config, x, y)
        self.world = world
        self.previous_x, self.previous_y = x, y  # a tick ago, for drawing in between
        self.frame: Frame = UPRIGHT  # of its gravity now
        self.usual_frame: Frame = UPRIGHT  # of the gravity that it respawns with
        self.in_frame = False

    def enter_frame(self) -> bool:
        """Goes over to its own frame, where the solver works. False if it was there already."""
        if self.in_frame:
            return False
        self.in_frame = True
        if self.frame is not UPRIGHT:
            self._change_frame()
        return True

    def leave_frame(self) -> bool:
        """Goes back to the map's frame. False if it was there already."""
        if not self.in_frame:
            return False
        self.in_frame = False
        if self.frame is not UPRIGHT:
            self._change_frame()
        return True

    def _change_frame(self) -> None:
        self.x, self.y = self._changed(self.x, self.y)
        self.previous_x, self.previous_y = self._changed(self.previous_x, self.previous_y)
        self.last_x, self.last_y = self._changed(self.last_x, self.last_y)
        self.vx, self.vy = self._changed(self.vx, self.vy)
        self.carry_vx, self.carry_vy = self._changed(self.carry_vx, self.carry_vy)
        regions = self.regions = self.world.regions_in(self.frame if self.in_frame else UPRIGHT)
        self.region = regions.around(self.x, self.y, self.x, self.y)
        anchor, ground = self.anchor, self.ground
        if anchor is not None:
            self.anchor = regions.twin(anchor)
        if ground is not None and ground.body is not None:
            ground.body.follow()

    def _changed(self, x: float, y: float) -> tuple[float, float]:
        return self.frame.to_own(x, y) if self.in_frame else self.frame.to_map(x, y)

    def own(self, x: float, y: float) -> tuple[float, float]:
        """A point or a vector that is in the same terms as its `x` and `y`, in its own frame."""
        return (x, y) if self.in_frame or self.frame is UPRIGHT else self.frame.to_own(x, y)

    def from_own(self, x: float, y: float) -> tuple[float, float]:
        """The inverse of `own`."""
        return (x, y) if self.in_frame or self.frame is UPRIGHT else self.frame.to_map(x, y)

    def upright_box(self) -> tuple[float, float, float, float]:
        """The bottom centre, half width and height of the rectangle that it fills."""
        frame, half, height = self.frame, self.half_width, self.height
        if self.in_frame or frame is UPRIGHT:
            return self.x, self.y, half, height
        if frame.down_x == 0.0:
            return self.x, self.y + height, half, height
        return self.x - frame.down_x * height * 0.5, self.y + half, height * 0.5, half + half

    @property
    def bounds(self) -> Bounds:
        """The left, top, right and bottom of its box."""
        x, y, half, height = self.upright_box()
        return x - half, y - height, x + half, y

    @property
    def middle(self) -> tuple[float, float]:
        """The centre of its box."""
        x, y, _, height = self.upright_box()
        return x, y - height * 0.5

    @property
    def floor(self) -> Solid | None:
        """The `Solid` that it stands on, or None in the air."""
        ground = self.ground
        if ground is None:
            return None
        x, y = self.own(self.x, self.y)
        return ground.solid_at(x, y)

    @property
    def floor_normal(self) -> tuple[float, float] | None:
        """The unit normal of what it stands on, which is (0, -1) on level ground. It is None in the air."""
        return self.from_own(self.ground_nx + 0.0, self.ground_ny + 0.0) if self.grounded else None


class OwnFrame:
    """`with OwnFrame(character):` lets code from outside a character's move call the solver on it."""

    def __init__(self, box: FramedBox) -> None:
        self._box, self._entered = box, False

    def __enter__(self) -> None:
        self._entered = self._box.enter_frame()

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        if self._entered:
            self._box.leave_frame()
