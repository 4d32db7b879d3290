"""Bodies and zones in a turned frame. A twin holds no state: it follows its original, and passes on blows."""

from dataclasses import replace

from platformer.geometry.frame import Frame
from platformer.level.model import Level, Shape
from platformer.world.bodies import make_body
from platformer.world.hull import Hull
from platformer.world.parts import MovingSolid, Zone


class TurnedBody(MovingSolid):
    """A mover, crate or see-saw. It is outlined anew, since the sides of a two-way one that hold are others."""

    def __init__(self, level: Level, original: MovingSolid, frame: Frame) -> None:
        source = original.source
        assert source is not None
        shapes = tuple([Shape(tuple([frame.to_own(x, y) for x, y in s.points]), s.closed) for s in source.shapes])
        turned = make_body(level, replace(source, shapes=shapes), original.layer, [])
        super().__init__(source, original.layer, original.oneway, [])
        self.original, self.frame = original, frame
        self.home_x, self.home_y, self.order = turned.home_x, turned.home_y, original.order
        self.friction, self.mass = original.friction, original.mass
        self.dynamic, self.pivoted = original.dynamic, original.pivoted
        for face in turned.faces:
            face.solid = original
        self.build(turned.faces, turned.pieces)

    def real(self) -> MovingSolid:
        return self.original

    def follow(self) -> None:
        real, frame = self.original, self.frame
        (dx, dy), (old_dx, old_dy) = frame.to_own(real.dx, real.dy), frame.to_own(real.previous_dx, real.previous_dy)
        self.resume(dx, dy, real.angle * frame.handedness, old_dx, old_dy, real.previous_angle * frame.handedness)
        self.moved, self.enabled = real.moved, real.enabled

    def apply_impulse(self, ix: float, iy: float, x: float, y: float) -> None:
        (ix, iy), (x, y) = self.frame.to_map(ix, iy), self.frame.to_map(x, y)
        self.original.apply_impulse(ix, iy, x, y)

    def drive(self, nx: float, ny: float, speed: float, most: float) -> None:
        nx, ny = self.frame.to_map(nx, ny)
        self.original.drive(nx, ny, speed, most)

    def push(self, nx: float, ny: float, speed: float, most: float) -> None:
        nx, ny = self.frame.to_map(nx, ny)
        self.original.push(nx, ny, speed, most)

    def give_way(self, dx: float, dy: float) -> None:
        dx, dy = self.frame.to_map(dx, dy)
        self.original.give_way(dx, dy)
        self.follow()


class TurnedHull(Hull):
    """A solid character."""

    def __init__(self, original: Hull, frame: Frame) -> None:
        super().__init__(original.id)
        self.original, self.frame = original, frame
        for face in self.sides:
            face.solid = original

    def real(self) -> MovingSolid:
        return self.original

    def follow(self) -> None:
        real = self.original
        left, top, right, bottom = self.frame.own_bounds(real.box[0], real.box[1], real.box[2], real.box[3])
        dx, dy = self.frame.to_own(-real.previous_dx, -real.previous_dy)
        self.fit(left, top, right, bottom, dx, dy, real.oneway)
        self.moved, self.enabled, self.carrier = real.moved, real.enabled, real.carrier


class TurnedZone(Zone):
    """A zone as it is now; it is made afresh whenever anything has changed."""

    def __init__(self, original: Zone, frame: Frame) -> None:
        super().__init__(original.source, original.role, original.pieces)
        self.original, self.frame = original, frame
        self.enabled, self.reaction, self.order = original.enabled, original.reaction, original.order
        bounds = frame.own_bounds(original.left, original.top, original.right, original.bottom)
        self.left, self.top, self.right, self.bottom = bounds

    def posed(self, x: float, y: float) -> tuple[float, float]:
        x, y = self.original.posed(x, y)
        return self.frame.to_own(x, y)

    def overlaps_box(self, left: float, top: float, right: float, bottom: float) -> bool:
        left, top, right, bottom = self.frame.map_bounds(left, top, right, bottom)
        return self.original.overlaps_box(left, top, right, bottom)


def original_of(subject: object) -> object:
    """What a twin stands for; anything else as it is."""
    return (
        subject.real()
        if isinstance(subject, MovingSolid)
        else subject.original
        if isinstance(subject, TurnedZone)
        else subject
    )
