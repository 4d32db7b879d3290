"""How large the level's hero is."""

import numpy as np

from platformer.design.init.draft import Draft
from platformer.design.init.evidence.plan import flood
from platformer.design.init.evidence.survey import Survey
from platformer.level.model import USUAL_HEIGHT
from platformer.level.roles import Role

_CLEARANCE = 0.9  # of the height that a hero is drawn with, so that it fits where its picture does
_LARGEST = 5  # tiles; a larger spawn is an area


def size(draft: Draft) -> None:
    """A small hero keeps the level's scale, and so its jump in tiles; a large one takes the scale up with it."""
    level = draft.level
    if draft.world or draft.mapping.hero_height or {"scale", "controller"} & set(level.properties):
        return
    usual = USUAL_HEIGHT * level.scale
    spawn = next((item for item in level.objects(Role.SPAWN) if item.feet == level.spawn), None)
    _, _, width, height = spawn.rect if spawn and spawn.class_name != Role.SPAWN else (0, 0, 0, 0)
    if _has_low_corridors(draft):
        _set_height(draft, level.tile_height, "some corridors are one tile high")
    elif 0.75 * level.tile_height <= height < usual:
        _set_height(draft, height, f"the player is drawn {height:g} px high")
    elif spawn and (spawn.gid or height > width) and 1.3 * usual < height <= _LARGEST * level.tile_height:
        draft.add(
            ("map", "scale"), round(_CLEARANCE * height / USUAL_HEIGHT, 2), f"the player is drawn {height:g} px high"
        )


def _set_height(draft: Draft, room: float, reason: str) -> None:
    draft.add(("map", "hero_height"), max(round(_CLEARANCE * room, 1), 1), reason)  # the least that the file takes


def _has_low_corridors(draft: Draft) -> bool:
    """Whether a hero one tile high has the run of much more floor than a taller one, or alone gets to the goal."""
    survey = Survey(draft)
    if not (start := survey.start()):
        return False
    plan, (row, column) = survey.plan, start
    walls = plan.coarse(survey.walls())
    goals = plan.coarse(plan.shapes(shape for item in draft.level.objects(Role.GOAL) for shape in item.shapes))
    roomy, floor = ~walls, ~walls
    roomy[1:] &= ~walls[:-1]
    floor[:-1] &= walls[1:]
    floor[-1] = False
    roomy[row, column] = not walls[row, column]
    small, tall = flood(~walls, row, column), flood(roomy, row, column)
    if (small & goals).any() and not (tall & goals).any():
        return True
    return bool(np.count_nonzero(small & floor) > 1.25 * np.count_nonzero(tall & floor) + 2)
