"""Says where the map itself cannot settle what is ground, so that a wrong reading is not a silent one."""

from collections.abc import Iterator

import numpy as np

from platformer.design.init.draft import Draft
from platformer.design.init.evidence import labels as reading
from platformer.design.init.evidence.art import GROUND_FORMS, Form
from platformer.design.init.evidence.plan import floor_of, share
from platformer.design.init.evidence.survey import FLOORS, Survey, layer_sense
from platformer.design.init.evidence.words import Sense, words_in
from platformer.level.roles import Role


def ground_doubts(draft: Draft) -> list[str]:
    """One line for each reading of the ground that another game would make differently."""
    survey = Survey(draft)
    checks = _rival_layers, _mixed_layers, _traps_in_the_floor
    return [f"the ground: {doubt}" for check in checks for doubt in check(survey)]


def _rival_layers(survey: Survey) -> Iterator[str]:
    """A few visible tiles that "collide", beside a layer that has the floor, are often what kills."""
    solid = [sheet for sheet in survey.tile_sheets if sheet.now.role is Role.SOLID and sheet.now.look.visible]
    for sheet in solid:
        if sheet.is_open and layer_sense(sheet) is Sense.COLLIDER:
            rivals = (other for other in solid if layer_sense(other) is Sense.GROUND)
            if rival := next((other for other in rivals if other.counts.total() > 2 * sheet.counts.total()), None):
                yield f"'{sheet.now.name}' is taken as solid beside '{rival.now.name}', but may be what hurts"


def _mixed_layers(survey: Survey) -> Iterator[str]:
    """With all in one layer, the game has a list of the tiles that collide, and only pictures hint at it."""
    if len(survey.tile_sheets) != 1:
        return
    (sheet,), level = survey.tile_sheets, survey.level
    if sheet.now.role is not Role.SOLID or layer_sense(sheet) is Sense.COLLIDER:
        return
    if any(level.tile(gid).class_name in FLOORS for gid in sheet.counts):
        return
    pictures = survey.pictures(sheet)
    solid = [gid for gid in pictures if level.cell_role(sheet.now, gid) is Role.SOLID]
    if loose := [gid for gid in solid if pictures[gid].form not in (*GROUND_FORMS, Form.EMPTY)]:
        count = sum(sheet.counts[gid] for gid in loose)
        yield f"{count} of the cells in '{sheet.now.name}' are taken as solid, but look like scenery"


def _traps_in_the_floor(survey: Survey) -> Iterator[str]:
    """A "trap" that is level with the floor beside it may be floor that gives way."""
    traps = [
        item
        for item in survey.draft.items
        if item.now.role is Role.HAZARD
        and (label := reading.best(reading.item_labels(item)))
        and words_in(label.text).get(Sense.HAZARD) == "trap"
    ]
    if traps:
        tops = floor_of(survey.plan.shapes(shape for item in traps for shape in item.now.shapes))
        if share(np.asarray(floor_of(survey.ground()).any(axis=1)), np.asarray(tops.any(axis=1))) > 0.5:
            yield "the traps that are level with the floor are taken as hazards, but may be floor that gives way"
