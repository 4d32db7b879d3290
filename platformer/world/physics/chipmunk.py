"""All that reaches past pymunk's public names into Chipmunk.

Each use has a test in tests/physics/test_restores.py that fails without it.
"""

from typing import Any

import pymunk
from pymunk._chipmunk_cffi import lib

from platformer.world.physics.rigs import Rig
from platformer.world.physics.state import Contact

ALIKE = 0.9  # the cosine between a contact's normals on two ticks is above this


def number_shapes_from_zero(space: pymunk.Space) -> None:
    """A shape's number affects how its contacts are matched and ordered, and would otherwise tell of the past."""
    lib.cpSpaceSetShapeIDCounter(space._space, 0)


def expect_step(space: pymunk.Space, step: float) -> None:
    """Told of a change of step, the solver rescales its cached impulses but not its record of them: crates bounce."""
    lib.cpSpaceSetCurrentTimeStep(space._space, step)


def ask_again(arbiters: list[pymunk.Arbiter]) -> None:
    """Has the next step begin these contacts anew. One that was refused would stay so until its shapes parted."""
    for arbiter in arbiters:
        arbiter._arbiter.state = lib.CP_ARBITER_STATE_CACHED


def touches(body: pymunk.Body) -> list[pymunk.ContactPointSet]:
    """A body's contacts. One that `ask_again` has reset has no points, and pymunk would fail an assertion on it."""
    found: list[pymunk.ContactPointSet] = []

    def note(arbiter: pymunk.Arbiter) -> None:
        if lib.cpArbiterGetCount(arbiter._arbiter) > 0:
            found.append(arbiter.contact_point_set)

    body.each_arbiter(note)
    return found


class ContactCache:
    """Carries the forces at the crates' contacts from one tick's space to the next, as plain data.

    The solver starts from the last forces and only corrects them. Without them, a stack sags and creeps.
    """

    def __init__(self, crates: list[Rig], contacts: list[tuple[Contact, ...]], step: float) -> None:
        self._indices = {rig.body._body: index for index, rig in enumerate(crates)}
        self._nearness = [rig.solid.thickness / 4 for rig in crates]  # px that a contact may have moved
        self._known = [list(each) for each in contacts]
        self._step = step  # s
        self._begun: dict[Any, None] = {}

    def recall(self, arbiter: pymunk.Arbiter) -> bool:
        """Gives a contact that is beginning the forces that it had. False if it had none."""
        raw, found = arbiter._arbiter, False
        self._begun[raw] = None
        index, nx, ny, points = self._read(raw)
        known, near = self._known[index], self._nearness[index]
        for point, x, y in points:
            for old in known:
                if abs(old[0] - x) + abs(old[1] - y) < near and old[2] * nx + old[3] * ny > ALIKE:
                    point.jnAcc, point.jtAcc, found = old[4] * self._step, old[5] * self._step, True
                    known.remove(old)
                    break
        if found:
            raw.state = lib.CP_ARBITER_STATE_NORMAL  # a first contact's impulses are not applied
        return found

    def contacts(self) -> list[tuple[Contact, ...]]:
        """Each crate's contacts that bore a load in the last step."""
        loaded: list[list[Contact]] = [[] for _ in self._known]
        for raw in self._begun:
            if raw.state < lib.CP_ARBITER_STATE_IGNORE:
                index, nx, ny, points = self._read(raw)
                for point, x, y in points:
                    if point.jnAcc > 0.0:
                        loaded[index].append((x, y, nx, ny, point.jnAcc / self._step, point.jtAcc / self._step))
        return [tuple(sorted(each)) for each in loaded]

    def _read(self, raw: Any) -> tuple[int, float, float, list[tuple[Any, float, float]]]:
        """A contact as the first of its crates sees it, since either shape may come first in the arbiter."""
        none, normal = len(self._known), raw.n
        a, b = self._indices.get(raw.body_a, none), self._indices.get(raw.body_b, none)
        points = []
        for number in range(raw.count):
            point = raw.contacts[number]
            arm = point.r1 if a < b else point.r2
            points.append((point, arm.x, arm.y))
        return (a, normal.x, normal.y, points) if a < b else (b, -normal.x, -normal.y, points)
