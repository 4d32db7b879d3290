"""Tells the tiles of one layer apart by their pictures: ground, slopes, planks, ladders, spikes and scenery."""

import re
from collections import defaultdict

import numpy as np

from platformer.design.init.draft import Draft, Sheet, Value
from platformer.design.init.evidence.art import GROUND_FORMS, Form, Picture, is_disc
from platformer.design.init.evidence.labels import NOTHING, layer_labels, says_it_collides
from platformer.design.init.evidence.plan import flood
from platformer.design.init.evidence.survey import Survey, is_marker_layer, layer_sense
from platformer.design.init.evidence.words import Sense
from platformer.level.art import TILE_BITS
from platformer.level.names import plain
from platformer.level.roles import Role
from platformer.tiled.diagnostics.advice import has_square

_BY_FORM: dict[Form, tuple[Value, str]] = {
    Form.EMPTY: (NOTHING, "empty, or only sky"),
    Form.PROP: (NOTHING, "scenery: mostly transparent"),
    Form.ROUND: (NOTHING, "scenery: they stand apart, and fill no edge of their cell"),
    Form.LADDER: ({"role": "ladder"}, "they look like ladders"),
    Form.SPIKES: ({"role": "hazard"}, "they look like spikes"),
    Form.PLANK: ({"role": "oneway"}, "they look like planks"),
    Form.COIN: ({"role": "none", "class": "pickup", "item": "coin"}, "they look like coins"),
}
_FEWEST_COINS = 5
_SIDE = re.compile(r"(?:slope|floor|height|top|y)*(left|right)(?:slope|floor|height|top|y)*")


def only_some(survey: Survey, sheet: Sheet) -> str:
    """The word for a layer in which the author has marked the tiles that collide, and left out others."""
    tiles = {gid: survey.level.tile(gid) for gid in sheet.counts}
    unmarked = [gid for gid, tile in tiles.items() if not tile.role and Role.SOLID not in tile.refuses]
    total = sheet.counts.total()
    if unmarked and sum(sheet.counts[gid] for gid, tile in tiles.items() if tile.role is Role.SOLID) > total / 4:
        return "marked"
    # Someone who draws a square round a whole tile does not take tiles without a shape to be squares.
    bare = sum(sheet.counts[gid] for gid in unmarked if not tiles[gid].shapes)
    return "shaped" if 0 < bare < total / 2 and any(map(has_square, tiles.values())) else ""


def holds_the_scenery(survey: Survey, sheet: Sheet) -> bool:
    """An author with a layer for scenery does not paint it among the ground, unless it is meant to collide."""
    loose = (Form.PROP, Form.ROUND)
    others = (other for other in survey.tile_sheets if other is not sheet and other.is_open and not other.now.role)
    return not any(each.form in loose for other in others for each in survey.pictures(other).values())


def sort_out(survey: Survey, sheet: Sheet) -> None:
    """Takes what is not ground out of a solid layer."""
    pictures, found = survey.pictures(sheet), defaultdict(list)
    ground = [gid for gid, each in pictures.items() if each.form in GROUND_FORMS]
    is_outlined = 2 * sum(sheet.counts[gid] for gid in ground) < survey.drawn(sheet)
    if not survey.drawn(sheet) or not sheet.now.look.visible or layer_sense(sheet) is Sense.COLLIDER:
        return  # its tiles are only marks
    for gid, picture in pictures.items():
        is_line = is_outlined and picture.form not in (Form.EMPTY, Form.LADDER, Form.COIN) and _is_joined(sheet, gid)
        is_other = not (gid in ground or is_line)
        if is_other and _is_free(survey.draft, gid, sheet) and not _is_built_in(sheet, gid, ground, picture.form):
            if _are_floating_discs(sheet, gid, picture, ground):
                found[Form.COIN].append(gid)
            else:
                found[Form.SPIKES if _are_among_spikes(sheet, gid, pictures) else picture.form].append(gid)
        elif _is_stalk(sheet, gid, picture, ground) and _is_free(survey.draft, gid, sheet):
            found[Form.ROUND].append(gid)
    for form, gids in found.items():
        survey.draft.give_tiles(gids, *_BY_FORM[form])


def _is_free(draft: Draft, gid: int, sheet: Sheet) -> bool:
    """A rule for a tile holds in every layer, so no other layer may have a use for it."""
    tile = draft.level.tile(gid)
    others = (other.now for other in draft.sheets if other is not sheet and gid in other.counts)
    is_used = any(layer.role or "class" in layer.properties for layer in others)
    return draft.is_open_tile(gid) and not (tile.role or tile.shapes or tile.refuses or is_used)


def _is_stalk(sheet: Sheet, gid: int, picture: Picture, ground: list[int]) -> bool:
    """A tile that always stands alone on the ground, on a narrow foot: a cactus, a sign, a mushroom."""
    if picture.form is not Form.BLOCK or picture.share > 0.75 or not 0 < picture.opaque[-1].mean() < 0.5:
        return False
    assert sheet.now.cells is not None
    cells = np.pad(sheet.now.cells & TILE_BITS, 1)
    rows, columns = np.nonzero(cells == gid)
    around = [cells[rows + down, columns + across] for down, across in ((0, -1), (0, 1), (-1, 0))]
    return bool(np.isin(cells[rows + 1, columns], ground).all() and not np.isin(around, ground).any())


def _are_floating_discs(sheet: Sheet, gid: int, picture: Picture, ground: list[int]) -> bool:
    """Coins of any colour. A ball or a rock would lie on the ground."""
    if picture.form not in (Form.PROP, Form.ROUND) or sheet.counts[gid] < _FEWEST_COINS or not is_disc(picture.opaque):
        return False
    assert sheet.now.cells is not None
    cells = sheet.now.cells & TILE_BITS
    return bool(np.isin(cells[1:][cells[:-1] == gid], ground).sum() < sheet.counts[gid] / 2)


def _are_among_spikes(sheet: Sheet, gid: int, pictures: dict[int, Picture]) -> bool:
    """Uneven spikes look like grass, but grass is not painted in rows with spikes."""
    picture, spikes = pictures[gid], [other for other, each in pictures.items() if each.form is Form.SPIKES]
    if picture.form is not Form.PROP or not spikes or picture.opaque[[0, -1]].mean(axis=1).max() < 0.9:
        return False
    assert sheet.now.cells is not None
    cells = np.pad(sheet.now.cells & TILE_BITS, 1)
    rows, columns = np.nonzero(cells == gid)
    return bool((np.isin(cells[rows, columns - 1], spikes) & np.isin(cells[rows, columns + 1], spikes)).mean() > 0.6)


def _is_joined(sheet: Sheet, gid: int) -> bool:
    """Whether a tile is ever beside, above or below another."""
    assert sheet.now.cells is not None
    cells = np.pad(sheet.now.cells & TILE_BITS, 1)
    rows, columns = np.nonzero(cells == gid)
    return any(cells[rows + down, columns + across].any() for down, across in ((0, 1), (0, -1), (1, 0), (-1, 0)))


def _is_built_in(sheet: Sheet, gid: int, ground: list[int], form: Form) -> bool:
    """Whether a rounded tile is mostly the end of a ledge or a step in mid-air, and so ground after all."""
    if form is not Form.ROUND or sheet.now.cells is None:
        return False
    cells = np.pad(sheet.now.cells & TILE_BITS, 1)
    rows, columns = np.nonzero(cells == gid)
    beside = np.isin(cells[rows, columns - 1], ground) | np.isin(cells[rows, columns + 1], ground)
    return bool(
        beside.mean() > 0.6
        or (np.isin(cells[rows + 1, columns], ground).mean() < 0.2 and form is Form.ROUND and beside.mean() > 0.3)
    )


def markers(draft: Draft) -> None:
    """Planks, ladders, spikes and coins by their pictures: in a layer of things, or one that holds nothing else."""
    survey = Survey(draft)
    for sheet in survey.tile_sheets:
        if not sheet.is_open or sheet.now.role:
            continue
        pictures = survey.pictures(sheet)
        forms = {each.form for each in pictures.values()} if layer_sense(sheet) is None else set()
        for form in (Form.PLANK, Form.LADDER, Form.SPIKES, Form.COIN):
            if is_marker_layer(sheet) or (forms == {form} and form is not Form.PLANK):
                gids = [gid for gid, each in pictures.items() if each.form is form]
                draft.give_tiles((gid for gid in gids if _is_free(draft, gid, sheet)), *_BY_FORM[form])


def back_walls(draft: Draft) -> None:
    """Tiles of a solid layer that objects stand in front of, and none stands on."""
    survey = Survey(draft)
    plan, height = survey.plan, draft.level.tile_height
    for sheet in survey.tile_sheets:
        solid = survey.solids(sheet)
        if says_it_collides(layer_labels(sheet)) or not sheet.now.look.visible or not solid.any():
            continue
        # One with air just above it has only sunk into the floor.
        inside = [item for item in survey.buried(solid) if plan.has(solid, item.feet[0], item.bounds[1] - height)]
        behind = {_gid_at(draft, sheet, *survey.middle(item)) for item in inside}
        gids = [gid for gid in behind if sheet.counts[gid] > sheet.counts.total() / 10 and _is_free(draft, gid, sheet)]
        if len(inside) < max(2, len(survey.actors) / 3) or not gids:
            continue
        known = survey.ground()
        before, after = survey.resting(known), survey.resting(known & ~plan.cells(sheet.now, gids))
        if before <= after and 2 * len(after - before) >= len(inside):
            draft.give_tiles(gids, NOTHING, f"a back wall: {len(inside)} objects stand in front of it")


def _gid_at(draft: Draft, sheet: Sheet, x: float, y: float) -> int:
    cells, (left, top) = sheet.now.cells, sheet.now.origin
    row, column = int((y - top) // draft.level.tile_height), int((x - left) // draft.level.tile_width)
    is_inside = cells is not None and 0 <= row < cells.shape[0] and 0 <= column < cells.shape[1]
    return int(cells[row, column]) & TILE_BITS if cells is not None and is_inside else 0


def planks_in_the_way(draft: Draft) -> None:
    """Solid planks are two-way if the goal, or most objects, can be come to only through them."""
    survey = Survey(draft)
    plan, planks, gids = survey.plan, survey.plan.blank(), []
    for sheet in survey.tile_sheets:
        if sheet.now.role is Role.SOLID:
            found = [gid for gid, each in survey.pictures(sheet).items() if each.form is Form.PLANK]
            gids += (found := [gid for gid in found if _is_free(draft, gid, sheet)])
            planks |= plan.cells(sheet.now, found)
    if not gids or draft.level.spawn_guessed or not (start := survey.start()):
        return
    walls = survey.walls()
    gained = flood(~plan.coarse(walls & ~planks), *start) & ~flood(~plan.coarse(walls), *start)
    gained = gained.repeat(plan.dots, 0).repeat(plan.dots, 1)
    freed = [item for item in survey.actors if plan.has(gained, *survey.middle(item))]
    if any(item.role is Role.GOAL for item in freed) or 2 * len(freed) > len(survey.actors):
        draft.give_tiles(gids, {"role": "oneway"}, "planks: if they were solid, they would shut the player in")


def slopes(draft: Draft) -> None:
    """Solid tiles that are slopes only in their pictures, or by two properties."""
    level, pixels, heights = draft.level, [], dict[str, list[str]]()
    solid = {gid for sheet in draft.sheets for gid in sheet.counts if level.cell_role(sheet.now, gid) is Role.SOLID}
    for gid in sorted(solid):
        tile = level.tile(gid)
        if tile.shapes or not draft.is_open_tile(gid):
            continue
        sides = {found[1]: name for name in tile.properties if (found := _SIDE.fullmatch(plain(name)))}
        values = [str(tile.properties[name]).removesuffix(".0") for name in sides.values()]
        if draft.art.picture(gid).form is Form.SLOPE:
            pixels.append(gid)
        elif len(sides) == 2 and tile.area and all(v.isdecimal() and int(v) <= tile.area[3] for v in values):
            heights[tile.tileset] = (
                [sides["left"], sides["right"]] if max(map(int, values)) > 1 else heights.get(tile.tileset, [])
            )
    draft.give_tiles(pixels, {"collision": "pixels"}, "slopes: they collide as they are drawn")
    for name, pair in heights.items():
        if (
            pair
            and not any(level.tile(gid).tileset == name for gid in pixels)
            and not draft.mapping.tileset(name).heights
        ):
            draft.add(("tilesets", name, "heights"), pair, "slopes: their heights at each side")
