"""Bots: characters that run, turn at walls and jump now and then."""

import bisect
import itertools
from typing import Final

from platformer.geometry.frame import Frame
from platformer.kcc.character.model import Character
from platformer.kcc.config import Config
from platformer.kcc.input import JUMP, LEFT, RIGHT, Input
from platformer.world.world import World

JUMP_PERIOD: Final = 50  # ticks
INPUTS: Final = [Input(LEFT), Input(RIGHT), Input(LEFT | JUMP), Input(RIGHT | JUMP)]
GOLDEN: Final = 0.6180339887498949


class Bot:
    """Decides one character's input."""

    def __init__(self, character: Character, number: int, tick: int) -> None:
        self.character = character
        self.direction = 1 - 2 * (number % 2)
        self.next_jump = tick + 1 + number % JUMP_PERIOD

    def decide(self, tick: int) -> Input:
        """This tick's input, from how the last one ended."""
        character = self.character
        if character.query.wall_side == self.direction:
            self.direction = -self.direction
        # Held to the apex, so that every jump is a full one.
        jumping = character.holds(JUMP) and character.own(character.vx, character.vy)[1] < 0.0
        if tick >= self.next_jump and character.state.can_jump(character) and not character.holds(JUMP):
            self.next_jump, jumping = tick + JUMP_PERIOD, True
        return INPUTS[(1 if self.direction > 0 else 0) + (2 if jumping else 0)]


def floor_points(world: World, config: Config, frame: Frame, first: int, count: int) -> list[tuple[float, float]]:
    """Points spread evenly over the level's floors: the same ones for the same numbers."""
    terrain = world.regions_in(frame).terrain
    left, top, right, bottom = terrain.bounds
    floors = [
        face
        for face in terrain.faces
        if face.ny <= config.floor_ny
        and not face.ladder_top
        and top < face.top
        and face.bottom <= bottom
        and min(face.right, right) - max(face.left, left) >= config.half_width
    ]
    if not floors:
        return [world.level.spawn] * count
    ends = list(itertools.accumulate([min(face.right, right) - max(face.left, left) for face in floors]))
    points: list[tuple[float, float]] = []
    for number in range(first, first + count):
        along = (0.5 + number * GOLDEN) % 1.0 * ends[-1]
        index = bisect.bisect(ends, along)
        face = floors[index]
        x = min(face.right, right) - (ends[index] - along)
        points.append(frame.to_map(x, face.ay - (x - face.ax) * face.nx / face.ny))
    return points
