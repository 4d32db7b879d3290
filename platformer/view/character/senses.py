"""What the visuals know of a character. The only part of them that queries the world, through a box of its own."""

import math
from typing import NamedTuple

from platformer.kcc.abilities.acting.attack import Attack
from platformer.kcc.abilities.acting.push import Push
from platformer.kcc.abilities.climbing.ledge_climb import LedgeClimb
from platformer.kcc.behaviours.momentum import Momentum, ground_speed, is_rolling
from platformer.kcc.behaviours.rays import open_sides
from platformer.kcc.character.model import Character
from platformer.kcc.solver.box import Box
from platformer.kcc.solver.casts import ray, sweep
from platformer.kcc.solver.query import EDGE_NAMES
from platformer.view.character.animation import Thresholds

_TOES = 0.4  # of the half width: how far the drawn feet reach from the centre line


class Swing(NamedTuple):
    """An attack in progress."""

    progress: float  # 0 to 1
    side: int
    tilt: float  # degrees clockwise


class Senses:
    """Call `read` once a tick; the attributes then describe that tick."""

    def __init__(self, character: Character) -> None:
        self._character = character
        self._box = Box(character.regions, character.config, character.x, character.y)
        self._walked = character.walked
        self._speed = abs(character.vx)
        self._sliding = False
        self.seconds = character.dt  # since the last reading
        self.travel = character.facing  # the way it last moved
        self.wall = character.facing  # the side on which it last met one
        self.covered = 0.0  # px along the ground, under its own power
        self.floor_drop = 0.0  # px from the box's underside down to the ground under its middle
        self.floor_shift = 0.0  # px to the right likewise, for one that runs on walls and roofs
        self.floor_angle = 0.0  # degrees clockwise
        self.hugs_ground = False  # it may run on walls and roofs, and so turns all the way with them
        self.foothold = 0.0  # px sideways to where the drawn feet would be on the ledge, when it overhangs one
        self.swing: Swing | None = None

    def read(self, limits: Thresholds) -> list[str]:
        """The facts that hold now."""
        character = self._character
        self.covered, self._walked = max(character.walked - self._walked, 0.0), character.walked
        self.hugs_ground = isinstance(character.moveset.behaviour, Momentum)
        if along := ground_speed(character) if self.hugs_ground else character.vx:
            self.travel = 1 if along > 0 else -1
        self.wall = character.query.wall_side or character.facing
        self.floor_drop = self.floor_shift = self.floor_angle = self.foothold = 0.0
        self.swing = _swing(character)

        facts = ["state:" + character.state.name]
        if character.events:
            facts += ["event:" + event for event in sorted(set(character.events))]
        if self.swing:
            facts.append("attacking")
        if character.height < character.config.height:
            facts.append("crouching")
        if character.in_water:
            facts.append("in_water")
        if is_rolling(character):
            facts.append("rolling")
        if character.grounded:
            self._read_ground(facts, limits)
        else:
            self._read_air(facts, limits)
        self._speed = math.hypot(character.vx, character.vy) if character.grounded else abs(character.vx)
        return facts

    def _read_ground(self, facts: list[str], limits: Thresholds) -> None:
        character, scale = self._character, self._character.config.scale
        speed, axis = math.hypot(character.vx, character.vy), character.axis_x
        facts.append("grounded")
        self._find_floor()
        # A key held while the speed passes through zero is a turn, not a stop.
        if speed > limits.moving * scale or (axis and self._speed and not character.query.wall_side):
            facts.append("moving")
        if speed > limits.running * scale:
            facts.append("running")
        if axis * self.travel < 0 and character.vx:
            facts.append("turning")
        coasting = not axis and speed > limits.moving * scale
        self._sliding = coasting and (self._sliding or speed * self.seconds > (self._speed - speed) * limits.sliding)
        if self._sliding:
            facts.append("sliding")
        push = character.moveset.abilities.get("push")
        if axis * character.query.wall_side > 0 or (isinstance(push, Push) and push.is_pushing(character)):
            facts.append("pushing")
        if character.ground_ny <= character.config.floor_ny and self._find_foothold():
            facts.append("at_edge")

    def progress(self) -> float | None:
        """How much of the attack or ledge climb under way is done, from 0 to 1."""
        if self.swing:
            return self.swing.progress
        climb = self._character.moveset.abilities.get("ledge_climb")
        if isinstance(climb, LedgeClimb) and self._character.state is climb.climbing:
            return climb.progress(self._character)
        return None

    def _read_air(self, facts: list[str], limits: Thresholds) -> None:
        character, scale = self._character, self._character.config.scale
        self._sliding = False
        if character.vy < -limits.rising * scale:
            facts.append("rising")
        elif character.vy > limits.falling * scale:
            facts.append("falling")
            if self._lands_within(limits.landing_soon):
                facts.append("landing_soon")

    def _lands_within(self, seconds: float) -> bool:
        character, config, box = self._character, self._character.config, self._probe()
        speed = min(character.vy + config.gravity * seconds / 2, max(character.max_fall, character.vy))
        face = sweep(box, box.x, box.y, character.vx * seconds, speed * seconds)
        return face is not None and box.hit.ny <= config.floor_ny

    def _find_floor(self) -> None:
        """A box stands on a slope with one corner, and the sprite has to stand on it with its middle."""
        character, ground = self._character, self._character.ground
        if self.hugs_ground:
            self.floor_angle = math.degrees(math.atan2(character.ground_nx, -character.ground_ny))
            self.floor_shift, self.floor_drop = feet_at(character, self.floor_angle)
            return
        if ground is None or (ground.nx == 0 and ground.left <= character.x <= ground.right):
            return
        box, config = self._probe(), character.config
        depth = character.half_width * min(config.steepest, 2.0) + 2
        face = ray(box, "ground", box.x, box.y - 1, 0.0, depth, 1.0)
        if face is not None and face.ny <= config.floor_ny:
            nx, ny, self.floor_drop = face.nx, face.ny, max(depth * box.hit.time - 1, 0.0)
        else:
            nx, ny = character.ground_nx, character.ground_ny
            self.floor_drop = min(character.half_width * abs(nx / ny), depth)
        self.floor_angle = math.degrees(math.atan2(nx, -ny))

    def _find_foothold(self) -> bool:
        """Whether the drawn toes, which are well inside the box, are over an edge, on any behaviour."""
        character, ground = self._character, self._character.ground
        if ground is None or ground.left + character.half_width <= character.x <= ground.right - character.half_width:
            return False
        edge = EDGE_NAMES[open_sides(self._probe())]
        if edge in ("none", "both"):
            return edge == "both"
        side, end = (1, ground.right) if edge == "right" else (-1, ground.left)
        overhang = (character.x - end) * side
        if not ground.nx:
            self.foothold = -side * max(overhang, 0.0)
        return overhang > -_TOES * character.half_width

    def _probe(self) -> Box:
        character, box = self._character, self._box
        if box.regions is not character.regions:  # its gravity has turned
            box = self._box = Box(character.regions, character.config, character.x, character.y)
        box.config, box.half_width, box.height = character.config, character.half_width, character.height
        box.x, box.y, box.dropping = character.x, character.y, character.dropping
        box.holds_ladder_tops, box.ground = character.holds_ladder_tops, character.ground
        return box


def feet_at(character: Character, angle: float) -> tuple[float, float]:
    """From the box's feet to the ground under its centre, when that ground is turned by degrees clockwise."""
    down_x, down_y = -math.sin(math.radians(angle)), math.cos(math.radians(angle))
    reach = abs(down_x) * character.half_width + abs(down_y) * character.height / 2
    return down_x * reach, down_y * reach - character.height / 2


def _swing(character: Character) -> Swing | None:
    attack = character.moveset.abilities.get("attack")
    if not isinstance(attack, Attack) or (progress := attack.progress(character)) <= 0:
        return None
    half_tick = character.dt / attack.timeline.duration / 2  # the picture stands for the whole of the tick
    return Swing(max(progress - half_tick, 0.0), attack.side(character), attack.tilt(character))
