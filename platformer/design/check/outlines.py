"""Terrain that is nearly right: slopes just too steep, ways just too small, and hairline cracks."""

import math
from collections.abc import Iterator

import shapely

from platformer.design.check.problem import Problem, problem
from platformer.geometry.edge import SLOP
from platformer.kcc.character.model import Moveset
from platformer.kcc.solver.box import Box
from platformer.kcc.solver.casts import fits
from platformer.level.model import MapObject, Point
from platformer.simulation.simulation import Simulation
from platformer.world.parts import Face
from platformer.world.terrain.terrain import FAR

JUST_OVER = 5.0  # degrees
JUST_UNDER = 0.25, 0.17  # of the box's width, and of its height
JUST_UNDER_CROUCHABLE = 0.09  # a lower tunnel is taken as made for crouching
HAIRLINE = 2.0  # px; more where tiles are over 32 px
CURVE = math.cos(math.radians(20))  # a bend no sharper than this is part of a curve
PARALLEL = math.cos(math.radians(2.5))
PLAY = 0.05  # px


def problems(simulation: Simulation) -> Iterator[Problem]:
    """One for each spot: both sides of a crack, or the faces of a bumpy tunnel, are not several."""
    outlines, seen = _Outlines(simulation), set()
    for found in [*outlines.steep_slopes(), *outlines.narrows(), *outlines.loose_ends()]:
        spot = found.kind, round(found.x / HAIRLINE / 2), round(found.y / HAIRLINE / 2)
        if spot not in seen:
            seen.add(spot)
            yield found


class _Outlines:
    def __init__(self, simulation: Simulation) -> None:
        self._simulation, self._scale = simulation, simulation.level.scale
        self._faces = [face for face in simulation.world.terrain.faces if not face.ladder_top]
        self._box = Box(simulation.world.regions, simulation.player.config, *simulation.level.spawn)
        self._hairline = max(HAIRLINE, self._scale)
        self._switches = [zone for zone in simulation.world.zones if zone.source.properties.get("controller")]
        self._starting: dict[Point, list[Face]] = {}
        self._ending: dict[Point, list[Face]] = {}
        for face in self._faces:
            self._starting.setdefault((face.ax, face.ay), []).append(face)
            self._ending.setdefault((face.bx, face.by), []).append(face)

    def steep_slopes(self) -> Iterator[Problem]:
        for face in self._faces:
            at = (face.ax + face.bx) / 2, (face.ay + face.by) / 2
            config, angle = self._moveset(at).config, math.degrees(math.acos(max(min(-face.ny, 1.0), -1.0)))
            just_over = config.floor_ny < face.ny < 0 and angle <= config.slope_angle + JUST_OVER
            if just_over and face.bottom - face.top > config.height / 4 and not self._is_curved(face):
                message = f"a slope of {angle:.1f}° is just over the {config.slope_angle:g}° that can be walked"
                yield problem("warning", "slope", message, at, _source(at, face))

    def narrows(self) -> Iterator[Problem]:
        """Looks between each two faces that look at each other."""
        movesets = [self._simulation.player.moveset, *self._simulation.switches.values()]
        widest = max(max(each.config.height, 2 * each.config.half_width, self._hairline) for each in movesets)
        lines = shapely.linestrings([((face.ax, face.ay), (face.bx, face.by)) for face in self._faces])
        for first, second in sorted(shapely.STRtree(lines).query(lines, "dwithin", widest).T.tolist()):
            one, other = self._faces[first], self._faces[second]
            if one.nx * other.nx + one.ny * other.ny > -0.5 or other.oneway:
                continue
            if first < second and not one.oneway:
                yield from self._crack(one, other)
            if one.nx > 0.7 and other.nx < -0.7 and not one.oneway:
                yield from self._gap(one, other)
            elif one.ny < 0 < other.ny:
                yield from self._tunnel(one, other)

    def loose_ends(self) -> Iterator[Problem]:
        """Cracks in floors with no thickness: two-way platforms and polylines."""
        floors = [face for face in self._faces if face.ny < 0]
        ends = [f for f in floors if all(_is_reverse(f, g) for g in self._starting.get((f.bx, f.by), ()))]
        starts = [f for f in floors if all(_is_reverse(f, g) for g in self._ending.get((f.ax, f.ay), ()))]
        if ends and starts:
            tree = shapely.STRtree(shapely.points([(face.ax, face.ay) for face in starts]))
            near = tree.query(shapely.points([(face.bx, face.by) for face in ends]), "dwithin", self._hairline)
            for end, start in ((ends[i], starts[j]) for i, j in sorted(near.T.tolist())):
                if start.ax - end.bx > SLOP:
                    yield _crack_at((end.bx, end.by), start.ax - end.bx, end, start)

    def _crack(self, one: Face, other: Face) -> Iterator[Problem]:
        if one.nx * other.nx + one.ny * other.ny > -PARALLEL or FAR in (one.bottom, other.bottom):
            return
        (start, far_start), (end, far_end) = sorted(
            _local(one, *p) for p in ((other.ax, other.ay), (other.bx, other.by))
        )
        low, high = max(start, 0.0), min(end, _local(one, one.bx, one.by)[0])
        if high - low <= self._hairline / 2 or self._is_curved(one) or self._is_curved(other):
            return
        widths = [far_start + (far_end - far_start) * (along - start) / (end - start) for along in (low, high)]
        if min(widths) >= -SLOP and SLOP < max(widths) <= self._hairline:
            at = min(((one.ax - one.ny * t, one.ay + one.nx * t) for t in (low, high)), key=lambda point: point[::-1])
            yield _crack_at(at, max(widths), one, other)

    def _gap(self, left: Face, right: Face) -> Iterator[Problem]:
        top, bottom = max(left.top, right.top), min(left.bottom, right.bottom)
        if top > bottom or bottom - top > FAR:
            return
        width, y = min((_x_at(right, y) - _x_at(left, y), y) for y in (top, bottom))
        at = _x_at(left, y), y
        config = self._moveset(at).config
        needed, x = 2 * config.half_width, at[0] + width / 2
        if needed * (1 - JUST_UNDER[0]) <= width < needed - 2 * SLOP and self._fit(
            [(x, y), (x, y + config.height)], width / 2 - PLAY, config.height
        ):
            message = f"a gap {width:.4g} px wide is just too narrow for the player's {needed:g} px"
            yield problem("warning", "gap", message, at, _source(at, left, right))

    def _tunnel(self, floor: Face, roof: Face) -> Iterator[Problem]:
        left, right = max(floor.left, roof.left), min(floor.right, roof.right)
        if left > right:
            return
        height, x = min((_y_at(floor, x) - _y_at(roof, x), x) for x in (left, right))
        at = x, _y_at(floor, x)
        moveset = self._moveset(at)
        half, standing, crouched = moveset.config.half_width, moveset.config.height, moveset.least_height
        slope = abs(floor.nx / floor.ny)
        # On a slope the box stands on one corner, and meets the roof with the opposite one.
        height -= 2 * half * min(slope, abs(roof.nx / roof.ny))
        spots = [(x + dx, _y_at(floor, x + dx) - slope * half) for dx in (-half, 0.0, half)]
        if floor.ny > moveset.config.floor_ny or height <= PLAY or not self._fit(spots, half, height - PLAY):
            return
        if crouched * (1 - JUST_UNDER[1]) <= height < crouched - 2 * SLOP:
            fault = f"{crouched:g} px" + (" when crouched" if crouched < standing else "")
        elif standing * (1 - JUST_UNDER_CROUCHABLE) <= height < standing - 2 * SLOP:
            fault = f"{standing:g} px, unless crouched"
        else:
            return
        message = f"a tunnel {height:.4g} px high is just too low for the player's {fault}"
        yield problem("warning", "tunnel", message, at, _source(at, roof, floor))

    def _fit(self, spots: list[Point], half_width: float, height: float) -> bool:
        """A box that is only as large as the narrow gets through it, so it is a way and not a notch or a wedge."""
        return all(fits(self._box, x, y, half_width, height) for x, y in spots)

    def _moveset(self, at: Point) -> Moveset:
        for zone in self._switches:
            if zone.overlaps_box(at[0] - 1, at[1] - 1, at[0] + 1, at[1] + 1):
                return self._simulation.switches[str(zone.source.properties["controller"])]
        return self._simulation.player.moveset

    def _is_curved(self, face: Face) -> bool:
        sides = self._ending.get((face.ax, face.ay), []), self._starting.get((face.bx, face.by), [])
        return all(any(face.nx * other.nx + face.ny * other.ny > CURVE for other in side) for side in sides)


def _crack_at(at: Point, width: float, *faces: Face) -> Problem:
    return problem("warning", "crack", f"a hairline crack of {width:.2g} px between solids", at, _source(at, *faces))


def _source(at: Point, *faces: Face) -> MapObject | None:
    return next(filter(None, (face.solid_at(*at).source for face in faces)), None)


def _is_reverse(one: Face, other: Face) -> bool:
    return (one.ax, one.ay, one.bx, one.by) == (other.bx, other.by, other.ax, other.ay)


def _local(face: Face, x: float, y: float) -> Point:
    """How far a point is along a face, and in front of it."""
    return (y - face.ay) * face.nx - (x - face.ax) * face.ny, (x - face.ax) * face.nx + (y - face.ay) * face.ny


def _x_at(face: Face, y: float) -> float:
    return face.ax - (y - face.ay) * face.ny / face.nx


def _y_at(face: Face, x: float) -> float:
    return face.ay - (x - face.ax) * face.nx / face.ny
