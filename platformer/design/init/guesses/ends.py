"""Finds where a level starts and where it ends."""

import math
import re
from collections.abc import Iterator

import numpy as np

from platformer.design.init.draft import Draft, Item, Sheet, Value
from platformer.design.init.evidence import labels as reading
from platformer.design.init.evidence.art import GROUND_FORMS, is_arch
from platformer.design.init.evidence.labels import Label
from platformer.design.init.evidence.plan import floor_of
from platformer.design.init.evidence.survey import Survey, is_marker_layer, layer_sense
from platformer.design.init.evidence.words import Sense, is_all_known, sense_of, words_in
from platformer.level.art import TILE_BITS
from platformer.level.model import Point
from platformer.level.names import plain
from platformer.level.roles import Role

_SPAWN: Value = {"role": "spawn"}
_PICTURED_PLAYER: Value = {"role": "spawn", "class": "player"}  # whose picture gives way to the character
_GOAL: Value = {"role": "goal"}
_START_PROPERTY = re.compile(r"(?:player|hero|start|spawn|pos|position)+(?:tile)?([xy])")
_NEXT_PROPERTY = re.compile(
    r"(next|to|target|goto|dest|destination)?(level|map|scene|stage|room)(name|id|file)?|next|to|goto"
)
#: What may be the goal, the likeliest first.
_GOAL_SENSES = (Sense.GOAL, Sense.END, Sense.DOOR, Sense.PORTAL, Sense.PRIZE)
_NEVER_LEAD_ON = (Sense.PLAYER, Sense.START, Sense.HELPER, Sense.MOVER, *reading.ENEMY_KINDS)
_NEAR = 4  # tiles; a door this near the spawn is the way in
_FAR = 20  # tiles; about a screen
_MOST_KINDS = 300  # of tile in a layer; with more, it is a painting that was cut up


def spawn(draft: Draft) -> None:
    """An object or a tile that is called the player, the map's own properties, or a tile that is used once."""
    level = draft.level
    if draft.mapping.spawn:
        return
    current = next((item for item in draft.items if item.now.role is Role.SPAWN and item.now.feet == level.spawn), None)
    if not level.spawn_guessed and (
        current is None or not current.is_open or (current.now.class_name == Role.SPAWN and _rank(current)[0])
    ):
        return
    free = [
        item for item in draft.items if item.is_open and item.now.role in (None, Role.SPAWN) and not item.written.text
    ]
    item = max(free, key=lambda each: _rank(each)[0], default=None)
    rank, label = _rank(item) if item else (0, None)
    if item and rank > (_rank(current)[0] + 0.5 if current else 0):
        draft.give_items([item], _PICTURED_PLAYER if item.tile and rank == 2 else _SPAWN, f"from {label}")
        if current and current.written.class_name and sense_of(current.written.class_name):
            draft.give_items([current], reading.NOTHING, "it is not the player's start")
    elif not (current or _from_properties(draft) or _by_words(draft, (Sense.PLAYER, Sense.START), _SPAWN)):
        if not draft.world and (only := _only_figure(draft)):
            draft.give_items([only], _PICTURED_PLAYER, "a guess: the only object, and it stands on a floor")
            return
        lone = {} if draft.world else _lone_tiles(draft)
        gids = sorted(lone, key=lambda gid: sum(lone[gid]))[:1]  # the nearest to the top left corner
        draft.give_tiles(gids, _PICTURED_PLAYER, "a guess: a tile that is used once, and stands on a floor")


def both_ends(draft: Draft) -> None:
    """Two different tiles, far apart in a layer such as "Player", are the start and the end."""
    level = draft.level
    if draft.world or draft.mapping.spawn or any(level.objects(Role.GOAL)):
        return
    for sheet in draft.sheets:
        words = {sense for name in sheet.names for sense in words_in(name)}
        is_named = layer_sense(sheet) in (Sense.PLAYER, Sense.START) or {Sense.START, Sense.END} <= words
        if not (sheet.is_open and is_named and list(sheet.counts.values()) == [1, 1]):
            continue
        first, last = sorted(sheet.counts, key=lambda gid: _feet(draft, sheet, gid))
        is_free = all(draft.painted[gid] == 1 and draft.is_open_tile(gid) for gid in (first, last))
        is_only_start = level.spawn_guessed or level.spawn in (_feet(draft, sheet, gid) for gid in (first, last))
        apart = (_feet(draft, sheet, last)[0] - _feet(draft, sheet, first)[0]) / level.tile_width
        if is_free and is_only_start and apart > _FAR and not _names_a_goal(draft):
            draft.give_tiles([first], _SPAWN, f"the left of the two tiles in the layer '{sheet.now.name}'")
            draft.give_tiles([last], _GOAL, f"a guess: the other tile in the layer '{sheet.now.name}', far from it")
            return


def _names_a_goal(draft: Draft) -> bool:
    return any(_goal_label(draft, item) for item in draft.items)


def _only_figure(draft: Draft) -> Item | None:
    """The one picture in a layer such as "objects", if nothing says what it is."""
    survey = Survey(draft)
    figures = [item for item in draft.items if item.now in survey.actors]
    if len(figures) != 1 or not (item := figures[0]).is_open or item.now.role or not item.tile:
        return None
    label = reading.best(reading.item_labels(item))
    return item if label and label.sense is Sense.ACTORS and survey.resting(survey.ground()) else None


def _rank(item: Item) -> tuple[int, Label | None]:
    """How surely an object is the player's start."""
    label = reading.best(reading.item_labels(item))
    if label is None or label.sense not in (Sense.PLAYER, Sense.START):
        return 0, None
    if label.sense is Sense.PLAYER:
        return 2, label
    # "Meteor Spawns" are for meteors, and so is an object called "meteor" among "Spawns".
    is_plain = is_all_known(label.text) and (label.place != "the layer" or not (item.now.name or item.now.class_name))
    return int(is_plain), label


def _from_properties(draft: Draft) -> bool:
    level = draft.level
    names = {found[1]: name for name in level.properties if (found := _START_PROPERTY.fullmatch(plain(name)))}
    try:
        x, y = (float(level.properties[names[axis]]) for axis in "xy")
    except (KeyError, TypeError, ValueError):
        return False
    left, top, right, bottom = level.bounds
    if not (left <= x <= right and top <= y <= bottom):
        return False
    width, height = level.tile_width, level.tile_height
    places = [(x, y), (x, top + bottom - y)]  # some engines count upward
    if x < right / width and y < bottom / height:
        places = [((x + 0.5) * width, (y + 1) * height), ((x + 0.5) * width, bottom - y * height), *places]
    survey = Survey(draft)
    ground, plan = survey.ground(), survey.plan
    good = (
        p for p in places if not plan.has(ground, p[0], p[1] - height / 2) and plan.holds_up(floor_of(ground), *p, 12)
    )
    draft.add(("map", "spawn"), next(good, places[0]), f"from the map's '{names['x']}' and '{names['y']}'")
    return True


def _by_words(draft: Draft, senses: tuple[Sense, ...], value: Value) -> bool:
    """A few painted cells, by the name of their layer or the words on their tile."""
    for sense in senses:
        named = [sheet for sheet in draft.sheets if sheet.counts and layer_sense(sheet) is sense]
        for sheet in named if sense is not Sense.DOOR or len(named) == 1 else ():  # several doors only bar the way
            if sheet.is_open and not sheet.now.role and sheet.counts.total() <= (2 if value is _SPAWN else 16):
                draft.give_layer(sheet, value, f"from the layer '{sheet.now.name}'")
                return True
        found = {}
        for gid in filter(draft.is_open_tile, draft.painted):
            tile = draft.level.tile(gid)
            pictured = reading.picture_labels(tile) if draft.is_own_picture(gid) else []
            label = reading.best([*reading.tile_labels(tile), *pictured])
            is_shown = any(gid in sheet.counts and not sheet.now.inert for sheet in draft.sheets)
            if (
                label
                and label.sense is sense
                and is_shown
                and draft.painted[gid] <= (1 if value is _SPAWN else 64 if sense is Sense.GOAL else 4)
            ):
                found[gid] = label
        if found:
            gids = list(found)[:1] if value is _SPAWN else found
            draft.give_tiles(gids, value, f"from {next(iter(found.values()))}")
            return True
    return False


def _lone_tiles(draft: Draft) -> dict[int, Point]:
    """Where the tiles are that could be the player or the exit: used once, large, and standing on a floor."""
    survey, found = Survey(draft), {}
    floor = floor_of(survey.ground())
    for sheet in survey.tile_sheets:
        is_things = sheet.is_open and is_marker_layer(sheet)
        once = [gid for gid in sheet.counts if draft.painted[gid] == 1]
        if is_things:
            once = [gid for gid in once if draft.is_open_tile(gid) and not reading.tile_labels(draft.level.tile(gid))]
        elif sheet.now.role is Role.SOLID and not sheet.is_open:  # there, only if it is the one such tile
            once = [
                gid
                for gid in once
                if survey.pictures(sheet)[gid].form not in GROUND_FORMS and draft.is_guessed_scenery(gid)
            ]
            once = once[:1] * (len(once) == 1)
        else:
            continue
        for gid in once:
            feet = _feet(draft, sheet, gid)
            if survey.pictures(sheet)[gid].share > 0.3 and survey.plan.holds_up(floor, *feet, 3):
                found[gid] = feet
    return found


def _feet(draft: Draft, sheet: Sheet, gid: int) -> Point:
    assert sheet.now.cells is not None
    row, column = np.argwhere(sheet.now.cells & TILE_BITS == gid)[0].tolist()
    (x, y), level = sheet.now.origin, draft.level
    return x + (column + 0.5) * level.tile_width, y + (row + 1) * level.tile_height


def goal(draft: Draft) -> None:
    """The likeliest word wins, and then the farthest from the spawn."""
    level = draft.level
    if any(level.objects(Role.GOAL)):
        return

    def distance(point: Point) -> float:
        return math.dist(point, level.spawn) / level.tile_width

    ranked: dict[Sense, list[tuple[Item, Label]]] = {sense: [] for sense in _GOAL_SENSES}
    for item in draft.items:
        is_free = item.now.role in (None, Role.SOLID) and not item.written.text and not item.sheet.now.look.backdrop
        if item.is_open and is_free and (label := _goal_label(draft, item)):
            is_far = distance(item.now.feet) > _NEAR or level.spawn_guessed
            is_wall = item.now.role and not (label.sense is Sense.END and is_all_known(label.text))
            if label.sense is Sense.GOAL or (is_far and not is_wall):
                ranked[label.sense].append((item, label))
    for sense in _GOAL_SENSES[: 1 if draft.world else None]:
        if found := [pair for pair in ranked[sense] if not (draft.world and _leads_on(pair[0]))]:
            found = [pair for pair in found if level.spawn_guessed or distance(pair[0].now.feet) > _NEAR] or found
            item, label = max(found, key=lambda pair: distance(pair[0].now.feet))
            reach = math.inf if sense is Sense.GOAL else 2 * level.tile_height
            items = [each for each, _ in found if math.dist(each.now.feet, item.now.feet) <= reach]
            reason = f"from {label}" if sense is Sense.GOAL else f"a guess, from {label}: nothing else ends the level"
            is_thing = any(plain(each.now.class_name) in ("door", "portal", "switch") for each in items)
            draft.give_items(items, {**_GOAL, "class": "goal"} if is_thing else _GOAL, reason)
            return
        if _by_words(draft, (sense,), _GOAL):
            return
    if draft.world:
        return
    if checkpoint := _last_checkpoint(draft):
        draft.give_items([checkpoint], _GOAL, "a guess: the only checkpoint, and nothing else ends the level")
    elif doors := [pair for pair in _drawn_doors(draft) if distance(pair[0]) > _NEAR]:
        _, gids = max(doors, key=lambda pair: distance(pair[0]))
        draft.give_tiles(gids, _GOAL, "a guess: they look like a door, and nothing else ends the level")
    elif lone := {
        gid: at for gid, at in _lone_tiles(draft).items() if distance(at) > _NEAR and draft.is_open_tile(gid)
    }:
        gid = max(lone, key=lambda gid: distance(lone[gid]))
        draft.give_tiles([gid], _GOAL, "a guess: of the tiles that are used once, the farthest from the start")


def _last_checkpoint(draft: Draft) -> Item | None:
    """The only checkpoint, unless the level goes on for long after it."""
    found = [item for item in draft.items if item.now.role is Role.CHECKPOINT]
    if len(found) != 1 or not found[0].is_open or found[0].now.class_name == Role.CHECKPOINT:
        return None
    survey, feet = Survey(draft), found[0].now.feet
    floors = np.asarray(floor_of(survey.ground()).any(axis=0))
    column = max(int(survey.plan.dot(*feet)[0]), 0)
    beyond = floors[column:] if feet[0] >= draft.level.spawn[0] else floors[:column]
    return found[0] if survey.plan.length(beyond) <= _FAR else None


def _drawn_doors(draft: Draft) -> Iterator[tuple[Point, list[int]]]:
    """Pairs of tiles that are used once, and together show an arched door on a floor."""
    survey = Survey(draft)
    floor = floor_of(survey.ground())
    for sheet in survey.tile_sheets:
        once = {
            _feet(draft, sheet, gid): gid
            for gid in (sheet.counts if len(sheet.counts) <= _MOST_KINDS and not sheet.now.inert else ())
            if draft.painted[gid] == 1 and (draft.is_open_tile(gid) or draft.is_guessed_scenery(gid))
        }
        for (x, y), lower in once.items():
            upper = once.get((x, y - draft.level.tile_height))
            is_door = upper and is_arch(draft.art.picture(upper).opaque, draft.art.picture(lower).opaque)
            # In a solid layer the door itself hides the floor that it stands on.
            if upper and is_door and any(survey.plan.holds_up(floor, x + dx, y, 0) for dx in _sides(draft)):
                yield (x, y), [upper, lower]


def _sides(draft: Draft) -> tuple[float, ...]:
    return 0, -draft.level.tile_width, draft.level.tile_width


def _leads_on(item: Item) -> str:
    """The property that names another level, if it has one."""
    for name, said in item.written.properties.items():
        if _NEXT_PROPERTY.fullmatch(plain(name)) and isinstance(said, str) and said:
            is_own_room = plain(name) in ("room", "roomid") and said.isdecimal()
            if not is_own_room:
                return name
    return ""


def _goal_label(draft: Draft, item: Item) -> Label | None:
    labels = list(reading.item_labels(item))
    label = reading.best(labels)
    if label and label.sense is Sense.PRIZE:  # a "trophy" whose picture is called "end" is as good as any end
        label = next((each for each in labels if each.sense in (Sense.GOAL, Sense.END)), label)
    if label and label.sense is Sense.SCENERY:  # a "back door" that has `win` on
        label = next((each for each in reading.flag_labels(item.written.properties) if each.sense is Sense.GOAL), label)
    name = _leads_on(item) if label is None or label.sense not in _NEVER_LEAD_ON else ""
    if name and not (plain(name) in ("to", "goto") and draft.linked(item)):
        return Label(name, "the property", Sense.GOAL)
    for each in reading.own_labels(item):  # an "exit sign" is at least near it
        is_marker = each.sense in (Sense.SIGN, Sense.SWITCH, Sense.CHECKPOINT) or "sensor" in each.text.lower()
        if is_marker and {Sense.GOAL, Sense.END} & set(words_in(each.text)):
            return Label(each.text, each.place, Sense.PRIZE if each.sense is Sense.SIGN else Sense.END)
    if label is None or label.sense not in _GOAL_SENSES:
        return None
    return None if label.sense in (Sense.DOOR, Sense.PORTAL) and draft.linked(item) else label
