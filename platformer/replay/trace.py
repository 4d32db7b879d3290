"""The trace: a character's state after each tick, as a line of JSON."""

import json
from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple

import msgspec

from platformer.arguments import LARGEST
from platformer.kcc.character.model import Character
from platformer.simulation.simulation import Simulation

Size = Annotated[float, msgspec.Meta(gt=0, le=LARGEST)]  # px
Count = Annotated[int, msgspec.Meta(ge=0)]


class Look(msgspec.Struct, frozen=True, gc=False):
    """All that can be seen of a character but its motion. It changes only now and then."""

    width: Size
    height: Size
    facing: Literal[-1, 1]
    grounded: bool
    state: str
    events: tuple[str, ...]
    surface: str  # only beside a footstep
    alive: bool
    finished: bool
    items: dict[str, Count] | None = None  # these two only under rules
    health: Count | None = None
    gravity: Literal["down", "up", "left", "right"] = "down"


class Pose(NamedTuple):
    """A character on one tick."""

    x: float
    y: float
    vx: float
    vy: float
    look: Look


def pose_of(character: Character, under_rules: bool = False) -> Pose:
    """As it is now."""
    events = character.events
    floor = character.floor if "footstep" in events else None
    look = Look(
        character.width,
        character.height,
        -1 if character.facing < 0 else 1,
        character.grounded,
        character.state.name,
        events,
        "" if floor is None else floor.surface,
        character.alive,
        character.finished,
        character.items if under_rules else None,
        character.health if under_rules else None,
        character.gravity,  # type: ignore[arg-type]
    )
    return Pose(character.x, character.y, character.vx + 0.0, character.vy + 0.0, look)  # -0.0 becomes 0.0


def poses_of(simulation: Simulation) -> list[Pose]:
    """Each player's."""
    return [pose_of(player, simulation.rules.on) for player in simulation.players]


def trace_line(tick: int, character: Character | Pose, player: int = 1) -> str:
    """One line. A tick with a footstep on a named surface also has `surface`, and a later player its number."""
    x, y, vx, vy, look = character if isinstance(character, Pose) else pose_of(character)
    line = {
        "tick": tick,
        "x": x,
        "y": y,
        "vx": vx,
        "vy": vy,
        "width": look.width,
        "height": look.height,
        "facing": look.facing,
        "grounded": look.grounded,
        "state": look.state,
        "events": look.events,
    }
    if look.surface:
        line["surface"] = look.surface
    if look.health is not None:
        line["items"], line["health"] = look.items, look.health
    if look.gravity != "down":
        line["gravity"] = look.gravity
    if player > 1:
        line["player"] = player
    return json.dumps(line)


def trace_lines(tick: int, players: Sequence[Pose]) -> str:
    """A line for each player."""
    return "\n".join(trace_line(tick, each, number) for number, each in enumerate(players, 1))
