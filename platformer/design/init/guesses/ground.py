"""Weighs which shapes and which tile layers are the ground."""

import math
import re

import numpy as np

from platformer.design.init.draft import Draft, Sheet, Value
from platformer.design.init.evidence import labels as reading
from platformer.design.init.evidence.art import Form, Mask
from platformer.design.init.evidence.labels import NOTHING
from platformer.design.init.evidence.plan import flood, floor_of, share
from platformer.design.init.evidence.survey import FLOORS, Survey, layer_sense
from platformer.design.init.evidence.words import Sense
from platformer.design.init.guesses import terrain
from platformer.level.names import plain
from platformer.level.roles import Role
from platformer.tiled.meaning.conventions import flagged_roles

SOLID: Value = {"role": "solid"}
_BLOCKS = (Sense.GROUND, Sense.COLLIDER)
#: How much a layer's name speaks for its being the ground. Twice the length of floor counts for 1.
_NAME_WEIGHTS = {None: 0, Sense.COLLIDER: 8, Sense.GROUND: 4, Sense.FRONT: 1.5, Sense.ACTORS: -2, Sense.HELPER: -8}
_OTHER_NAME = -4
_BOUNDARY = re.compile("bound(s|ar)|border|limit")
_SPRITE = re.compile("image|sprite(sheet|name)?")


def marked_objects(draft: Draft) -> None:
    """An author who marks some pictures in a layer such as "ground" as solid means only those."""
    for sheet in draft.sheets:
        items = [item for item in draft.items if item.sheet is sheet and item.now.role is Role.SOLID]
        marks = {flagged_roles(item.written.properties)[0] is Role.SOLID for item in items}
        if (
            sheet.is_open
            and marks == {True, False}
            and all(item.tile for item in items)
            and not _says_it_collides(sheet)
        ):
            draft.give_layer(sheet, {"role": "marked"}, "only some of its objects are marked as solid")


def figures(draft: Draft) -> None:
    """An object that names its own sprite is a creature or a pickup. Its "collision" only asks to be touched."""
    survey = Survey(draft)
    found = [
        item
        for item in draft.items
        if item.is_open
        and item.now.role is Role.SOLID
        and not item.sheet.now.role
        and any(_SPRITE.fullmatch(plain(name)) for name in item.written.properties)
        and (item.now.name or item.now.class_name)
        and all(each.place == "the property" for each in reading.item_labels(item) if each.sense in _BLOCKS)
        and item.now.rect[2] <= 2 * draft.level.tile_width
    ]
    if found and survey.ground(sheet for sheet in draft.sheets if sheet is not found[0].sheet).any():
        draft.give_items(found, NOTHING, "they name a sprite, so they are things to touch and not ground")


def shapes(draft: Draft) -> None:
    """Shapes that say nothing of themselves are solid where they follow the art, if the ground is made of shapes."""
    survey = Survey(draft)
    if not (groups := survey.shape_groups(None, Sense.ACTORS, Sense.FRONT, Sense.PLANT)):
        return
    by_shapes = survey.plan.length(floor_of(survey.ground(sheet for sheet in draft.sheets if not sheet.counts)))
    by_tiles = survey.plan.length(floor_of(survey.ground(survey.tile_sheets)))
    masks = [survey.plan.shapes(shape for item in group for shape in item.now.shapes) for group in groups]
    art = [sheet for sheet in survey.tile_sheets if layer_sense(sheet) not in (Sense.PICKUP, Sense.KEY)]
    for group, mask in zip(groups, masks, strict=True):
        followed = next((sheet for sheet in art if survey.follow(group, sheet)), None)
        floor = survey.plan.length(floor_of(mask))
        if followed and survey.frame_props(group, followed):
            continue
        if followed and (
            by_shapes > by_tiles or share(survey.plan.near(mask, 0.5), floor_of(survey.blocks(followed))) > 0.5
        ):
            draft.give_items(group, SOLID, f"their tops follow the art in '{followed.now.name}'")
        elif not (by_shapes or survey.tile_sheets) and floor == max(
            survey.plan.length(floor_of(each)) for each in masks
        ):
            draft.give_items(group, SOLID, "there are no tiles, and these shapes have the most floor")


def side_walls(draft: Draft) -> None:
    """Tall thin shapes called "boundary" keep the player in. Short ones only turn enemies round."""
    level = draft.level
    least = max((level.bounds[3] - level.bounds[1]) / 2, 6 * level.tile_height)
    walls = [
        item
        for group in Survey(draft).shape_groups(None, Sense.ACTORS, Sense.FRONT)
        for item in group
        if any(_BOUNDARY.search(plain(name)) for name in (item.now.name, item.now.class_name, *item.sheet.names))
        and item.now.rect[2] <= 2 * level.tile_width
        and item.now.rect[3] >= least
    ]
    draft.give_items(walls, SOLID, "tall walls that are named as the level's edge")


def art_layers(draft: Draft) -> None:
    """Layers that are solid only by a name, or by tiles that they share with the ground, may be just art."""
    survey = Survey(draft)
    solid = [sheet for sheet in draft.sheets if survey.solids(sheet).any()]
    colliders = [sheet for sheet in solid if not sheet.counts or _says_it_collides(sheet)]
    for sheet in [sheet for sheet in solid if sheet.counts and sheet.is_open and sheet not in colliders]:
        others = [other for other in solid if other is not sheet]
        if others and not _is_ours(draft, sheet) and (reason := _why_art(survey, sheet, colliders, others)):
            marks = {draft.level.tile(gid).role for gid in sheet.counts} - {None}
            keeps_marks = sheet.now.role and marks and not marks & set(FLOORS)
            draft.give_layer(sheet, {"role": "marked"} if keeps_marks else NOTHING, f"only art: {reason}")
            solid.remove(sheet)


def passed_layers(draft: Draft) -> None:
    """To "pass through" is to jump up through a ledge, or else to walk in front of a building."""
    survey = Survey(draft)
    for sheet in survey.tile_sheets:
        if sheet.is_open and sheet.now.role is Role.ONEWAY and "passthr" in plain(sheet.now.name):
            is_thick = 3 * survey.plan.length(floor_of(survey.solids(sheet))) < sheet.counts.total()
            if is_thick and survey.walls().any():
                draft.give_layer(sheet, NOTHING, "only art: far too thick for ledges that are jumped through")


def _says_it_collides(sheet: Sheet) -> bool:
    labels = [*reading.layer_labels(sheet), *reading.flag_labels(sheet.now.properties)]
    return sheet.now.role is Role.SOLID and reading.says_it_collides(labels)


def _is_ours(draft: Draft, sheet: Sheet) -> bool:
    """Painted with tiles that were made for this program."""
    return any(draft.level.tile(gid).class_name in FLOORS for gid in sheet.counts)


def _why_art(survey: Survey, sheet: Sheet, colliders: list[Sheet], others: list[Sheet]) -> str:
    plan, own, rest = survey.plan, survey.solids(sheet), survey.ground(others)
    floor, rest_floor = floor_of(own), floor_of(rest)
    buried, needed = survey.buried(own) - survey.buried(rest), survey.resting(own) - survey.resting(rest)
    if colliders and (own & ~(theirs := survey.ground(colliders))).any():
        name = max(colliders, key=lambda each: np.count_nonzero(floor_of(survey.solids(each)))).now.name
        is_drawn = any(each.counts and each.now.look.visible and len(each.counts) > 3 for each in colliders)
        if share(plan.near(theirs, 0.5), floor) >= (0.8 if is_drawn else 0.4) and len(needed) < 2:
            return f"'{name}' has the collision"
        if share(floor_of(theirs), own) and share(own, floor_of(theirs)) >= 0.6 and not needed:
            return f"the floors of '{name}' lie within it"
    if len(buried) > max(len(needed), 0.25 * len(survey.actors)) and survey.resting(rest):
        return "objects lie inside it"
    if own.mean() > 0.9 and rest_floor.any():
        return "it fills the map"
    is_behind = sheet.now.look.backdrop and layer_sense(sheet) is not Sense.FRONT
    if is_behind and not needed and any(not other.now.look.backdrop for other in others) and rest_floor.any():
        return "it is scenery, and shares some tiles with the ground"
    if sheet.index < max(other.index for other in others) and share(own, rest_floor) > 0.6 > share(rest, own) + 0.2:
        return "it lies behind the floors"
    return ""


def main_layer(draft: Draft) -> None:
    """Where little or nothing is solid, the likeliest tile layer is the terrain."""
    survey = Survey(draft)
    candidates = [sheet for sheet in _unread(survey) if floor_of(survey.blocks(sheet)).any()]
    if not candidates:
        return
    sheet = max(candidates, key=lambda sheet: (_weight(survey, sheet), sheet.index))
    own, known = survey.blocks(sheet), survey.ground()
    floor, known_floor = (survey.plan.length(floor_of(mask)) for mask in (own, known))
    needed, held = survey.resting(own) - survey.resting(known), survey.resting(known)
    if not known_floor:
        reason = "the only tile layer" if len(survey.tile_sheets) == 1 else "of the tile layers, the most like ground"
        reason += f"; {len(needed)} of {len(survey.actors)} objects rest on it" if needed else ""
    elif share(survey.plan.near(known, 0.5), floor_of(own)) > 0.35 or len(survey.buried(own)) > len(needed):
        return
    elif len(needed) > max(len(held), 1) and floor > known_floor:
        reason = "more objects rest on it than on what is solid"
    elif (
        floor > 3 * known_floor and _weight(survey, sheet) > _weight(survey, None) and not sheet.now.look.backdrop
    ) or (
        floor > 3 * known_floor
        and survey.props_on(own & ~known) > max(2 * survey.props_on(known), 4)
        and layer_sense(sheet) is not Sense.SCENERY
    ):
        reason = "it has far more floor than what is solid"
    else:
        return
    _make_solid(survey, sheet, reason)


def _unread(survey: Survey) -> list[Sheet]:
    return [sheet for sheet in survey.tile_sheets if sheet.is_open and not sheet.now.role]


def _weight(survey: Survey, sheet: Sheet | None) -> float:
    """How much like the ground a layer is, or else what is solid already."""
    mask = survey.blocks(sheet) if sheet else survey.ground()
    weight = math.log2(1 + survey.plan.length(floor_of(mask))) + 2 * float(mask.any(axis=0).mean())
    weight += (5 * len(survey.resting(mask)) - 8 * len(survey.buried(mask))) / (len(survey.actors) + 1)
    weight += 3 * survey.props_on(mask) / (survey.props_on(mask) + 4)
    if sheet is None:
        return weight + 2
    return (
        weight
        + _NAME_WEIGHTS.get(layer_sense(sheet), _OTHER_NAME)
        - 2 * (sheet.now.look.opacity < 1 and len(sheet.counts) > 4)
        - 4 * bool(mask.mean() > 0.85)
    )


def more_layers(draft: Draft) -> None:
    """Further layers of blocks, where the ground is itself painted and seen."""
    survey = Survey(draft)
    painted = [sheet for sheet in survey.tile_sheets if survey.solids(sheet).any() and sheet.now.look.visible]
    known = survey.ground()
    if any(_says_it_collides(sheet) and _is_overlay(survey, sheet) for sheet in painted):
        return
    if not painted or share(survey.ground(painted), floor_of(known)) < 0.5:
        return
    for sheet in _unread(survey):
        own, sense = survey.blocks(sheet), layer_sense(sheet)
        floor = floor_of(own | known) & ~known
        if not floor.any() or (sheet.now.look.backdrop and sense is not Sense.FRONT) or share(known, own) > 0.5:
            continue
        needed = survey.resting(own) - survey.resting(known)
        if len(survey.buried(own)) > len(needed) / 3 or survey.drawn(sheet) < sheet.counts.total() / 2:
            continue
        if sense in _BLOCKS:
            reason = "it is named for blocks, and adds floor"
        elif sense in (None, Sense.FRONT) and len(needed) >= max(2, len(survey.actors) / 5):
            reason = f"{len(needed)} objects rest on it and on nothing else"
        elif sense is None and _are_loose_blocks(survey, sheet, painted, known):
            reason = "whole blocks from the ground's tileset, in front of it and in the open"
        else:
            continue
        if _are_ledges_in_the_way(survey, own):
            draft.give_layer(sheet, {"role": "oneway"}, f"{reason}; if solid, it would shut the player in")
        else:
            _make_solid(survey, sheet, reason)


def _are_ledges_in_the_way(survey: Survey, own: Mask) -> bool:
    """Whether a layer is all one tile thick, and would cut the start off from most of the level above it."""
    ledges, walls = survey.plan.coarse(own), survey.plan.coarse(survey.walls())
    if (ledges[1:] & ledges[:-1]).any() or not (start := survey.start()):
        return False
    shut = flood(~(walls | ledges), *start)
    gained = flood(~walls, *start) & ~shut & ~ledges
    floors = floor_of(walls | ledges)[1:]
    # Only floors count, or the empty sky over a roof would seem to be the level.
    above = np.count_nonzero((gained[:-1] & floors & ~ledges[1:])[: start[0]])
    return bool(shut.any() and above > np.count_nonzero(shut[:-1] & floors))


def _is_overlay(survey: Survey, sheet: Sheet) -> bool:
    """Whether a collision layer only marks the art of another, and so has all the collision there is."""
    floor = floor_of(survey.solids(sheet))
    others = (survey.blocks(other) for other in survey.tile_sheets if other is not sheet)
    return any(share(survey.plan.near(floor_of(mask), 0.25), floor) > 0.5 for mask in others)


def _are_loose_blocks(survey: Survey, sheet: Sheet, painted: list[Sheet], known: Mask) -> bool:
    level, own = survey.level, survey.blocks(sheet)
    tilesets = {level.tile(gid).tileset for other in painted for gid in other.counts}
    pictures = survey.pictures(sheet).items()
    are_blocks = all(
        each.form is Form.BLOCK and each.share > 0.9 and level.tile(gid).tileset in tilesets for gid, each in pictures
    )
    is_in_front = sheet.index > painted[0].index and sheet.now.look.visible and sheet.now.look.opacity == 1
    is_thin = survey.plan.length(floor_of(own)) > sheet.counts.total() / 3
    return (
        are_blocks and is_in_front and is_thin and share(known, own) < 0.1 and not any(map(_says_it_collides, painted))
    )


def _make_solid(survey: Survey, sheet: Sheet, reason: str) -> None:
    survey.draft.give_layer(sheet, SOLID, reason)
    terrain.sort_out(survey, sheet)


def named_layers(draft: Draft) -> None:
    """A layer that is solid only by its name may hold tiles that are not, or be all planks."""
    survey = Survey(draft)
    for sheet in survey.tile_sheets:
        if not (sheet.is_open and sheet.now.role is Role.SOLID) or _is_ours(draft, sheet):
            continue
        others = survey.ground(other for other in draft.sheets if other is not sheet)
        forms = {each.form for each in survey.pictures(sheet).values()}
        if flagged_roles(sheet.now.properties)[0] is Role.SOLID:
            continue  # the mark on the layer is for all its tiles
        if word := terrain.only_some(survey, sheet):
            marks = "are marked as colliding" if word == "marked" else "have collision shapes"
            draft.give_layer(sheet, {"role": word}, f"only some of its tiles {marks}")
        elif _says_it_collides(sheet):
            continue
        elif forms == {Form.PLANK} and np.count_nonzero(others) > np.count_nonzero(survey.solids(sheet)):
            draft.give_layer(sheet, {"role": "oneway"}, "all thin planks, beside the real ground")
        elif terrain.holds_the_scenery(survey, sheet):
            terrain.sort_out(survey, sheet)
