"""How large the level's hero is."""

import numpy as np

from platformer.design.init.draft import Draft
from platformer.design.init.evidence.art import Mask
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
        draft.add(("map", "hero_height"), _CLEARANCE * level.tile_height, "some corridors are one tile high")
    elif 0.75 * level.tile_height <= height < usual:
        draft.add(("map", "hero_height"), round(_CLEARANCE * height, 1), f"the player is drawn {height:g} px high")
    elif spawn and (spawn.gid or height > width) and 1.3 * usual < height <= _LARGEST * level.tile_height:
        draft.add(
            ("map", "scale"), round(_CLEARANCE * height / USUAL_HEIGHT, 2), f"the player is drawn {height:g} px high"
        )


def _has_low_corridors(draft: Draft) -> bool:
    """Whether a hero one tile high has the run of much more floor than a taller one, or alone gets to the goal."""
    level, survey = draft.level, Survey(draft)
    plan, dots = survey.plan, survey.plan.dots
    walls = plan.shapes(shape for item in level.objects(Role.SOLID) for shape in item.shapes)
    for sheet in draft.sheets:
        walls |= plan.cells(sheet.now, [gid for gid in sheet.counts if level.cell_role(sheet.now, gid) is Role.SOLID])
    goals = plan.shapes(shape for item in level.objects(Role.GOAL) for shape in item.shapes)
    walls, goals = (mask[dots // 2 :: dots, dots // 2 :: dots] for mask in (walls, goals))
    column, row = (int(each // dots) for each in plan.dot(level.spawn[0], level.spawn[1] - level.tile_height / 2))
    if not (0 <= row < walls.shape[0] and 0 <= column < walls.shape[1]):
        return False
    roomy, floor = ~walls, ~walls
    roomy[1:] &= ~walls[:-1]
    floor[:-1] &= walls[1:]
    floor[-1] = False
    roomy[row, column] = not walls[row, column]
    small, tall = _flood(~walls, row, column), _flood(roomy, row, column)
    if (small & goals).any() and not (tall & goals).any():
        return True
    return bool(np.count_nonzero(small & floor) > 1.25 * np.count_nonzero(tall & floor) + 2)


def _flood(free: Mask, row: int, column: int) -> Mask:
    """The free cells that are joined to one. It fills whole rows and columns at a time."""
    reached = np.zeros_like(free)
    reached[row, column] = free[row, column]
    # Each run of free cells has a number of its own, along the rows and along the columns.
    runs = [np.cumsum(~free | (np.indices(free.shape)[1] == 0)).reshape(free.shape)]
    runs.append(np.cumsum((~free | (np.indices(free.shape)[0] == 0)).T).reshape(free.shape[::-1]).T)
    count = 0
    while count < (count := int(reached.sum())):
        for numbers in runs:
            reached = free & np.isin(numbers, numbers[reached])
    return reached
