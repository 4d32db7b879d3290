"""Gives objects, tile layers and tiles the roles and classes that their words suggest."""

import json
from collections import defaultdict
from collections.abc import Iterable
from typing import TypeVar

from platformer.design.init.draft import Draft, Item, Sheet, Value
from platformer.design.init.evidence import labels as reading
from platformer.design.init.evidence.art import GROUND_FORMS
from platformer.design.init.evidence.labels import NOTHING, Label, best, rule_for, says_it_collides
from platformer.design.init.evidence.survey import Survey, is_marker_layer, layer_sense
from platformer.design.init.evidence.words import Sense, sense_of
from platformer.level.art import TILE_BITS
from platformer.level.model import MapObject, Tile
from platformer.level.names import plain
from platformer.level.roles import Role

T = TypeVar("T")
_DEADLY: Value = {"role": ["solid", "hazard"]}
_BLOCKS = (Sense.COLLIDER, Sense.GROUND)
_NO_OBSTACLES = (Sense.HELPER, Sense.PLAYER, Sense.START, Sense.SIGN)
_LARGEST_THING = 6  # tiles across; anything larger is an area
_MOST_PAINTED = 2000  # cells, each of which would become an object


def objects(draft: Draft) -> None:
    """By class, name, properties, picture and layer."""
    survey = Survey(draft)
    blocks = {item for group in survey.shape_groups(Sense.PICKUP) if survey.lie_over_blocks(group) for item in group}
    has_colliders = any(item.now.role is Role.SOLID and not item.tile for item in draft.items)
    found: list[tuple[Item, Value, str]] = []
    for item in draft.items:
        labels = list(reading.item_labels(item))
        if item.is_open and not item.written.text and not _is_ours(item.now) and (label := best(labels)):
            if item in blocks:
                found.append((item, {"role": "solid"}, "they lie exactly over blocks in the art"))
            elif not has_colliders and _is_pictured_block(draft, item, label):
                found.append((item, {"role": "solid"}, f"pictures of blocks, in the layer '{item.sheet.now.name}'"))
            elif (value := _object_rule(draft, item, label, labels)) and _is_news(item.now, value):
                found.append((item, value, f"from {label}"))
    for items, value, reason in _grouped(found):
        draft.give_items(items, value, reason)


def _is_pictured_block(draft: Draft, item: Item, label: Label) -> bool:
    """In a layer such as "Bricks". One that is called a pickup there is a block that holds it."""
    look = item.sheet.now.look
    is_named = layer_sense(item.sheet) in _BLOCKS and label.sense in (*_BLOCKS, Sense.PICKUP)
    if not (item.tile and is_named) or item.now.role or look.backdrop or look.parallax != (1, 1):
        return False
    return draft.art.picture(item.now.gid & TILE_BITS).form in GROUND_FORMS


def _is_ours(item: MapObject) -> bool:
    """Written for this program, so there is nothing to guess."""
    is_role = item.class_name == item.role and not (item.role is Role.SPAWN and sense_of(item.name))
    return is_role or "controller" in item.properties


def _is_news(item: MapObject, value: Value) -> bool:
    if value.get("class") == plain(item.class_name).replace("coin", "pickup"):
        return item.role is not None and value["role"] == "none"
    return "class" in value or value["role"] != (item.role or "none")


def _object_rule(draft: Draft, item: Item, label: Label, labels: list[Label]) -> Value | None:
    now, sense, level = item.now, label.sense, draft.level
    _, _, width, height = now.rect
    if sense is Sense.HAZARD and now.role in (None, Role.SOLID, Role.HAZARD):
        # To the player the two are the same. Its class says that enemies and crates must rest on it too.
        is_wall = says_it_collides(each for each in labels if each.place == "the class")
        return _DEADLY if is_wall and not now.gid and width + height else {"role": "hazard"}
    is_among_hazards = sense in reading.ENEMY_KINDS and now.role is Role.HAZARD is item.sheet.now.role
    if not (now.role in (None, Role.SOLID, Role.SPAWN) or is_among_hazards) or (
        now.feet == level.spawn and sense is Sense.PLAYER
    ):
        return None
    own = reading.own_labels(item)
    if now.role is Role.SOLID:
        is_sensor = any("sensor" in each.text.lower() for each in own)
        is_fence = sense is Sense.ENEMY and item.sheet.now.role is Role.SOLID and not now.gid
        is_fence &= plain(label.text).startswith("enem") or says_it_collides(labels)  # a "skeleton" is one itself
        if sense is Sense.GOAL:
            return {"role": "goal"}
        if (
            (is_sensor and sense in _BLOCKS)
            or (is_sensor and sense is Sense.HELPER)
            or is_fence
            or (sense in _NO_OBSTACLES and (label in own or sense is Sense.HELPER))
        ):
            return NOTHING
        if _is_plank_among_blocks(draft, item, label):
            return {"role": "oneway"}
    if sense in _BLOCKS:
        left, top, right, bottom = level.bounds
        is_shape = width + height > 0 and width * height < (right - left) * (bottom - top) / 2
        is_scenery = item.sheet.now.look.backdrop or item.sheet.now.look.parallax != (1, 1)
        is_scenery |= not now.shapes[0].closed and layer_sense(item.sheet) is Sense.HELPER
        return rule_for(label) if is_shape and not is_scenery and (not now.gid or label in own) else None
    value = rule_for(label, now.name, now.class_name, *(each.text for each in labels))
    if value is None or (sense is Sense.MOVER and not now.shapes[0].closed):
        return None
    if value.get("class") in ("enemy", "pickup", "key"):
        is_small = max(width / level.tile_width, height / level.tile_height) <= _LARGEST_THING
        return value if is_small and (now.shapes[0].closed or not width + height) else None
    return value if width + height or sense in (Sense.SPRING, Sense.CHECKPOINT) else None


def _is_plank_among_blocks(draft: Draft, item: Item, label: Label) -> bool:
    """A thin collider that is set apart from the others in its layer as a "platform"."""
    if label.place == "the layer" or plain(label.text) != "platform" or item.now.rect[3] > draft.level.tile_height:
        return False
    others = item.sheet.now.objects
    return 2 * sum(each.role is Role.SOLID and not (each.name or each.class_name) for each in others) >= len(others)


def tile_layers(draft: Draft) -> None:
    """Layers such as "Coins" and "Traps". Which layers are the ground is weighed later."""
    for sheet in draft.sheets:
        layer, label = sheet.now, best(reading.layer_labels(sheet))
        if not (sheet.is_open and sheet.counts and label) or layer.inert or layer.role not in (None, Role.SOLID):
            continue
        if label.sense is Sense.HELPER and layer.role and len(_solid_layers(draft)) > 1:
            draft.give_layer(sheet, NOTHING, f"from {label}: it is not for the player")
        elif label.sense is Sense.MOVER and not layer.role and _are_blocks(draft, sheet):
            draft.give_layer(sheet, {"role": "solid"}, f"from {label}; painted tiles cannot move, so they stand still")
        elif (
            label.sense not in (*_BLOCKS, Sense.MOVER)
            and (value := rule_for(label))
            and _is_sparse(draft, sheet, value)
        ):
            draft.give_layer(sheet, value, f"from {label}")


def _are_blocks(draft: Draft, sheet: Sheet) -> bool:
    return sheet.now.look.visible and all(draft.art.picture(gid).form in GROUND_FORMS for gid in sheet.counts)


def _solid_layers(draft: Draft) -> list[Sheet]:
    return [sheet for sheet in draft.sheets if sheet.now.role is Role.SOLID]


def _is_sparse(draft: Draft, sheet: Sheet, value: Value) -> bool:
    """A layer named for the level's theme, such as "Stars" or "Fire Cave", holds far more than its things."""
    total = sheet.counts.total()
    is_all_there_is = total == draft.painted.total() and not draft.items
    is_dense = total > 0.5 * draft.painted.total() and len(sheet.counts) > 4
    return not (is_all_there_is or is_dense or ("class" in value and total > _MOST_PAINTED))


def tiles(draft: Draft) -> None:
    """Painted tiles, by class and properties, or else by the names of their pictures."""
    level, found = draft.level, []
    for gid in filter(draft.is_open_tile, draft.painted):
        tile = level.tile(gid)
        sheets = [sheet for sheet in draft.sheets if gid in sheet.counts and sheet.is_open and not sheet.now.inert]
        roles = {sheet.now.role_of(tile) for sheet in sheets}
        labels = reading.tile_labels(tile)
        if not labels and roles == {None} and not any(sheet.now.look.backdrop for sheet in sheets):
            labels = reading.picture_labels(tile) if draft.is_own_picture(gid) else []
            if labels and draft.art.picture(gid).share > 0.9:  # the file is named for the game
                labels = [each for each in labels if each.sense not in (Sense.PICKUP, *reading.ENEMY_KINDS)]
        label = best(labels)
        if not (label and sheets) or tile.class_name == tile.role:
            continue
        if label.sense in (Sense.HELPER, Sense.SCENERY):
            if not tile.role and Role.SOLID not in tile.refuses and (Role.SOLID in roles or not _solid_layers(draft)):
                found.append((gid, NOTHING, f"from {label}"))
        elif (value := _tile_rule(draft, tile, label, roles, sheets)) and _tile_takes(tile, value, draft.painted[gid]):
            found.append((gid, value, f"from {label}"))
    for gids, value, reason in _grouped(found):
        draft.give_tiles(gids, value, reason)


def _tile_takes(tile: Tile, value: Value, count: int) -> bool:
    is_news = tile.role is None or (tile.role is Role.SOLID and value != {"role": "solid"} and value["role"] != "none")
    return is_news and value["role"] not in tile.refuses and ("class" not in value or count <= _MOST_PAINTED)


def _tile_rule(draft: Draft, tile: Tile, label: Label, roles: set[Role | None], sheets: list[Sheet]) -> Value | None:
    if label.sense in _BLOCKS:
        if label.place == "the property" and plain(label.text) in ("platform", "isplatform"):
            return None if Role.SOLID in roles else {"role": "oneway"}
        if plain(label.text) == "platform" and _has_tiles_called_solid(draft, sheets):
            return {"role": "oneway"}
        if label.place != "the property":
            return rule_for(label) if roles == {None} else None
        # An empty value is on for some games and off for others, so the rest of the map decides.
        is_meant = label.sense is Sense.COLLIDER or roles == {None}
        return rule_for(label) if is_meant and tile.properties.get(label.text) != "" else None
    if label.sense in (Sense.PICKUP, Sense.KEY, Sense.ENEMY) and label.place == "the property":
        return None if Role.SOLID in roles else rule_for(label)  # a block may hold a coin
    if label.sense in (Sense.CRUMBLE, Sense.BREAKABLE, Sense.MOVER):
        return rule_for(label) if Role.SOLID in roles and label.sense is not Sense.MOVER else None
    if label.sense is Sense.WATER and not any(map(is_marker_layer, sheets)) and label.place == "the image":
        return None
    return rule_for(label) if roles <= {None, Role.SOLID} else None


def _has_tiles_called_solid(draft: Draft, sheets: list[Sheet]) -> bool:
    """Beside those, a "platform" is something else."""
    tiles = (draft.level.tile(gid) for sheet in sheets for gid in sheet.counts)
    return any(plain(label.text) == "solid" for tile in tiles for label in reading.tile_labels(tile))


def _grouped(found: Iterable[tuple[T, Value, str]]) -> list[tuple[list[T], Value, str]]:
    """Those with the same rule for the same reason, together."""
    groups: dict[tuple[str, str], list[T]] = defaultdict(list)
    for each, value, reason in found:
        groups[json.dumps(value), reason].append(each)
    return [(group, json.loads(value), reason) for (value, reason), group in groups.items()]
