"""Tells the tiles of one layer apart by their pictures: ground, slopes, planks, ladders, spikes and scenery."""

import re
from collections import defaultdict

import numpy as np

from platformer.design.init.draft import Draft, Sheet, Value
from platformer.design.init.evidence.art import GROUND_FORMS, Form
from platformer.design.init.evidence.labels import NOTHING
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
}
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
        is_other = picture.form is Form.EMPTY or not (gid in ground or is_outlined)
        if is_other and _is_free(survey.draft, gid, sheet) and not _is_built_in(sheet, gid, ground, picture.form):
            found[picture.form].append(gid)
    for form, gids in found.items():
        survey.draft.give_tiles(gids, *_BY_FORM[form])


def _is_free(draft: Draft, gid: int, sheet: Sheet) -> bool:
    """A rule for a tile holds in every layer, so no other layer may have a use for it."""
    tile = draft.level.tile(gid)
    others = (other.now for other in draft.sheets if other is not sheet and gid in other.counts)
    is_used = any(layer.role or "class" in layer.properties for layer in others)
    return draft.is_open_tile(gid) and not (tile.role or tile.shapes or tile.refuses or is_used)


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
    """Planks, ladders and spikes in a layer of things, which only their pictures tell apart."""
    survey = Survey(draft)
    for sheet in survey.tile_sheets:
        if sheet.is_open and not sheet.now.role and is_marker_layer(sheet):
            for form in (Form.PLANK, Form.LADDER, Form.SPIKES):
                gids = [gid for gid, each in survey.pictures(sheet).items() if each.form is form]
                draft.give_tiles((gid for gid in gids if _is_free(draft, gid, sheet)), *_BY_FORM[form])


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
