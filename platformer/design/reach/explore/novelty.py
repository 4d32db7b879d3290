"""Tells states apart, on grids from coarse to fine."""

import math
from collections.abc import Hashable
from typing import Final

from platformer.design.reach.explore.context import Context
from platformer.design.reach.state.nearby import NOTHING, Sight
from platformer.design.reach.state.rhythms import NEAR, Rhythm
from platformer.design.reach.state.situation import Situation
from platformer.kcc.character.model import Character
from platformer.kcc.input import JUMP
from platformer.world.parts import MovingSolid

GRIDS: Final = (32.0, 16.0, 4.0, 1.0)  # px at scale 1
SPEEDS: Final = (400.0, 120.0, 40.0, 10.0)  # px/s at scale 1, for each grid
PHASES: Final = (1.0, 0.4, 0.15, 0.03)  # s, for each grid
SEEN: Final = len(GRIDS)  # the grade of a state that is new on no grid
RESERVE: Final = 5.0  # px that a second left on a timer is worth, in a record
LOOK_AHEAD: Final = 0.15  # s; weighs speed against position in a record

#: What all the grids read of a state: its place's number, x, y, vx, vy, its rhythms' phases, and what is near.
_Glance = tuple[int, float, float, float, float, list[float], list[MovingSolid], Sight]


class Place:
    """States in one coarse cell, in the same state of movement and with the same charges left."""

    def __init__(
        self, number: int, x: float, y: float, footed: bool, rhythms: list[Rhythm], situation: Situation
    ) -> None:
        self.number, self.situation = number, situation
        self.x, self.y = x, y  # the centre of the first box that came here
        self.footed = footed  # not in free flight
        self.rhythms = rhythms
        self.has_shift = False  # crates near it have been moved
        self.records: dict[int, list[float]] = {}  # by moment


class Novelty:
    """Remembers the states seen so far."""

    def __init__(self, context: Context, by_checkpoint: bool) -> None:
        world = context.simulation.world
        self._scale, self._dt = world.level.scale, context.simulation.dt
        self._rhythms, self._by_checkpoint = context.rhythms, by_checkpoint
        self._charges, self._situations, self._nearby = context.charges, context.situations, context.nearby
        self._crates = [(body, NEAR * self._scale + body.radius) for body in world.bodies if body.dynamic]
        self._places: dict[Hashable, Place] = {}
        self._seen: set[int] = set()
        self._tracks: set[int] = set()

    def place(self, character: Character) -> Place:
        """Where a state belongs."""
        (x, y), size = character.middle, GRIDS[0] * self._scale
        situation = self._situations.now()
        progress = self._charges.counts(character), situation, self._by_checkpoint and character.checkpoint
        state, controller = (character.state.name, character.gravity), character.moveset.controller.name
        ridden = None if character.ground is None else character.ground.body
        shift, order = _shift(self._crates_near(x, y), size), -1 if ridden is None else ridden.order
        key = (_cell(x, size), _cell(y, size), state, controller, character.height, progress, shift, order)
        place = self._places.get(key)
        if place is None:
            # On a mover, all that it will pass matters: it may take several trips to meet another at the right time.
            areas = [(x, y, x, y), *[each.area for each in self._rhythms if ridden is not None and each.body is ridden]]
            near = [each for each in self._rhythms if any(each.meets(area) for area in areas)]
            footed = character.grounded or character.state.priority > 0
            place = self._places[key] = Place(len(self._places), x, y, footed, near, situation)
            place.has_shift = shift != 0
        return place

    def grade(self, character: Character, place: Place, tick: int, moment: int) -> int:
        """Notes a state, and returns the index of the coarsest grid on which it is new, or else SEEN.

        A `moment` other than 0 is one at which much is decided, such as the last tick on the ground. Each moment
        has records of its own.
        """
        grade, glance = SEEN, self._glance(character, place, tick)
        for index in range(SEEN - 1, -1, -1):
            detail = 1 if moment != 0 else 0
            if index >= 2:
                detail += (character.held & JUMP) + (2 if character.facing > 0 else 0)
                detail += 8 * self._charges.timers(character, 0.1 if index == 3 else 1e6)
            key = hash((self._key(glance, index), detail))
            if key not in self._seen:
                self._seen.add(key)
                grade = index
            elif grade == SEEN:
                return SEEN
        if self._sets_a_record(character, place, moment):
            return 0 if moment != 0 else min(grade, 1)
        return grade

    def is_retracing(self, character: Character, place: Place, tick: int) -> bool:
        """Notes a state, and says whether one has moved just so before, whatever it held or remembered."""
        key = self._key(self._glance(character, place, tick), SEEN - 1)
        if key in self._tracks:
            return True
        self._tracks.add(key)
        return False

    def _glance(self, character: Character, place: Place, tick: int) -> _Glance:
        x, y = character.middle
        phases = [tick * self._dt % rhythm.period for rhythm in place.rhythms]
        return place.number, x, y, character.vx, character.vy, phases, self._crates_near(x, y), self._nearby.look(x, y)

    def _key(self, glance: _Glance, index: int) -> int:
        number, x, y, vx, vy, phases, crates, sight = glance
        size, speed, step = GRIDS[index] * self._scale, SPEEDS[index] * self._scale, PHASES[index]
        phase = (_shift(crates, size) if crates else 0) + (0 if sight is NOTHING else sight.digest(size, step))
        for seconds in phases:
            phase = (phase * 1009 + _cell(seconds, step)) % 1_000_000_007
        motion = _away_from_zero(vx / speed), _away_from_zero(vy / speed)
        return hash((index, number, _cell(x, size), _cell(y, size), motion, phase))

    def _crates_near(self, x: float, y: float) -> list[MovingSolid]:
        """The crates near a point."""
        return [
            crate
            for crate, reach in self._crates
            if abs(crate.home_x + crate.dx - x) < reach and abs(crate.home_y + crate.dy - y) < reach
        ]

    def _sets_a_record(self, character: Character, place: Place, moment: int) -> bool:
        """Whether it is headed farther out or up than any before it here, or has more time or health left.

        A tight jump is a chain of such states, and so is a race to a door.
        """
        x, y = character.own(character.x + character.vx * LOOK_AHEAD, character.y + character.vy * LOOK_AHEAD)
        rise = -y
        records, margin, broken = place.records.setdefault(moment, [-math.inf] * 7), 0.25 * self._scale, False
        reserves = self._situations.time_left() * RESERVE * self._scale, character.health * self._scale
        for index, value in enumerate((x, -x, rise - x, rise, rise + x, *reserves)):
            if value > records[index] + margin:
                records[index], broken = value, True
        return broken


def _shift(crates: list[MovingSolid], size: float) -> int:
    """How far these have been moved, in cells."""
    return sum([int(each.dx / size) + 1009 * int((each.dy + each.angle * each.radius) / size) for each in crates])


def _cell(value: float, size: float) -> int:
    """Doubled, as Python gives -1 and -2 the same hash."""
    return 2 * math.floor(value / size)


def _away_from_zero(value: float) -> int:
    return 2 * (math.ceil(value - 0.01) if value > 0.0 else math.floor(value + 0.01))
