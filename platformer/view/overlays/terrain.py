"""Overlays of the world: its collision and its movers' paths."""

from platformer.level.roles import Role
from platformer.view import style
from platformer.view.overlays.overlay import Overlay, Subject
from platformer.view.overlays.pen import Pen
from platformer.view.palette import ROLE_COLOURS, Rgb
from platformer.view.pixel_grid import shift_of
from platformer.world.moving_zones import MovingZone
from platformer.world.parts import Face, MovingSolid, Zone
from platformer.world.paths import Path

STEEP: Rgb = (255, 150, 110)


def outline_zone(pen: Pen, zone: Zone, colour: Rgb, width: int = 1) -> None:
    """Draws round a zone, where it is now."""
    for shape in zone.source.shapes:
        points = [zone.posed(*point) for point in shape.points]
        if len(points) == 1:
            pen.dot(colour, points[0])
        else:
            pen.path(colour, points, width, closed=shape.closed)


def _draw_collision(pen: Pen, subject: Subject) -> None:
    world, floor_ny = subject.simulation.world, subject.character.config.floor_ny
    pen.dim()
    for zone in world.zones_in(*pen.viewport.bounds):
        if zone.enabled and zone.role:
            outline_zone(pen, zone, ROLE_COLOURS[zone.source.role] if zone.source.role else style.MUTED)
    frame = subject.character.frame  # which sides are floors, and which of a two-way platform hold, turn with gravity
    regions, pen = world.regions_in(frame), pen.turned(frame)
    for face in regions.terrain.within(*frame.own_bounds(*pen.viewport.bounds))[0]:
        role = Role.LADDER if face.ladder_top else Role.ONEWAY if face.oneway else Role.SOLID
        _draw_face(pen, face, STEEP if floor_ny < face.ny < -1e-6 else ROLE_COLOURS[role])
    for body in world.bodies:
        if body.enabled and body.source and body.source.role:
            twin = regions.twin(body)
            if pen.sees(twin.left, twin.top, twin.right, twin.bottom):
                dx, dy = frame.to_own(*subject.grid.snap(shift_of(body, subject.alpha)))
                for face in twin.faces:
                    _draw_face(pen, face, ROLE_COLOURS[body.source.role], dx - twin.dx, dy - twin.dy)


def _draw_face(pen: Pen, face: Face, colour: Rgb, dx: float = 0.0, dy: float = 0.0) -> None:
    pen.line(colour, (face.ax + dx, face.ay + dy), (face.bx + dx, face.by + dy))


def _draw_paths(pen: Pen, subject: Subject) -> None:
    world = subject.simulation.world
    paths: list[tuple[MovingSolid | MovingZone, Path]] = [(route.body, route.path) for route in world.routes]
    for part, path in paths + [(zone, zone.path) for zone in world.moving_zones.all if zone.path]:
        if part.enabled and path.period:
            points = [(part.home_x + dx, part.home_y + dy) for dx, dy in path.points]
            xs, ys = zip(*points, strict=True)
            if pen.sees(min(xs), min(ys), max(xs), max(ys)):
                pen.path(ROLE_COLOURS[Role.MOVER], points)
                for end in points[0], points[-1]:
                    pen.dot(ROLE_COLOURS[Role.MOVER], end)


_LEGEND = [(colour, str(role)) for role, colour in ROLE_COLOURS.items() if role is not Role.SPAWN]
COLLISION = Overlay(
    "collision",
    "Collision by role",
    (_LEGEND[0], (STEEP, "too steep"), *_LEGEND[1:]),
    _draw_collision,
    note="The outlines are the merged ones, and the art is dimmed.",
)
PATHS = Overlay("paths", "Paths and orbits", ((ROLE_COLOURS[Role.MOVER], "path"),), _draw_paths)
