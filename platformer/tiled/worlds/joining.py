"""Joins the maps of a world into one level."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from platformer.errors import printable
from platformer.level.cells import gids_in
from platformer.level.model import Bounds, Level, Part, Point, union
from platformer.tiled.diagnostics import report
from platformer.tiled.meaning.mapping import MappingFile
from platformer.tiled.meaning.spawn import place_spawn
from platformer.tiled.read.adapter import read_map
from platformer.tiled.read.data import MapData
from platformer.tiled.read.limits import Budget
from platformer.tiled.read.normalise import Shared
from platformer.tiled.worlds.borders import borders, meet
from platformer.tiled.worlds.document import read_world
from platformer.tiled.worlds.layers import stacked
from platformer.tiled.worlds.placing import Placer, TileTable
from platformer.tiled.worlds.regrid import on_one_grid

_ID_STEP = 1000  # the second map's object 7 is object 1007, unless the first has ids that high
_MOST_NAMES = 4


def load_world(path: Path, mapping: Path | None, interpret: Callable[[MapData, MappingFile], Level]) -> Level:
    """A world as one level. `interpret` makes a level of one map."""
    world, rules = read_world(path), MappingFile(path, mapping)
    warnings = [f"the map {missing} is missing" for missing in world.missing]
    maps, mapped_spawns, next_id = [], [rules.spawn], 0
    table, budget, shared = TileTable(), Budget("world"), Shared()
    for map_path, x, y in world.maps:
        source, own_rules = read_map(map_path, shared), MappingFile(map_path, mapping, world=path)
        for what in ("cells", "objects", "polygon points"):
            budget.spend(what, source.documents.budget.used(what), world.root.error)
        alone = interpret(replace(source, properties=world.properties | source.properties), own_rules)
        part = Part(map_path, (x, y), next_id)
        known_tiles = len(table.tiles)
        maps.append(level := replace(Placer(part, source, table, path.parent).placed(alone), parts=(part,)))
        mapped_spawns.append(own_rules.spawn and level.spawn)
        next_id += (max((abs(item.id) for item in alone.objects()), default=0) // _ID_STEP + 1) * _ID_STEP
        budget.spend("tiles", len(table.tiles) - known_tiles, world.root.error)
    spare_ids = itertools.count(-next_id - 1, -1)
    maps = on_one_grid(maps, spare_ids, lambda count: budget.spend("objects", count, world.root.error))
    files = (path, *world.missing, *(file for level in maps for file in level.files), *rules.files)

    level, spawn_words = _joined(maps, next(filter(None, mapped_spawns), None))
    level = replace(level, path=path)
    gids = [gids_in(layer.cells) for layer in level.layers]
    solids = list(dict.fromkeys(report.solid_layers(level, gids)))
    warnings += [*_doubts(maps, level), *([] if solids else [report.nothing_solid(level, rules)])]
    if (edges := borders(maps, level, spare_ids)).objects:
        level = replace(level, layers=(*level.layers, edges))
    return replace(
        level,
        files=tuple(dict.fromkeys(files)),
        file_patterns=(*level.file_patterns, *world.patterns),
        summary=printable(report.summary(level, solids, spawn_words, rules.path)),
        warnings=(*(printable(f"{path}: {warning}") for warning in warnings), *_own_warnings(maps, path)),
        missing_images=tuple({image.path: image for each in maps[::-1] for image in each.missing_images}.values()),
    )


def _joined(maps: Sequence[Level], mapped_spawn: Point | None) -> tuple[Level, str]:
    """The settings are those of the map that has the spawn."""
    bounds = union([level.bounds for level in maps])
    in_order = replace(maps[0], bounds=bounds, layers=tuple(layer for level in maps for layer in level.layers))
    # Each map has already decided which of its objects are spawns.
    in_order, words = place_spawn(replace(in_order, spawn_guessed=False), (), mapped_spawn)
    start = min(maps, key=lambda level: (level.spawn != in_order.spawn, not _holds(level.bounds, in_order.spawn)))
    back, front = stacked(maps, start)
    level = replace(
        start,
        bounds=bounds,
        canvas=union([level.canvas or level.bounds for level in maps]),
        layers=(*back, *front),
        spawn=in_order.spawn,
        spawn_guessed=in_order.spawn_guessed,
        spawn_layer=len(back) - 1 if front else None,
        parts=tuple(part for level in maps for part in level.parts),
    )
    return level, words


def _holds(box: Bounds, point: Point) -> bool:
    return box[0] <= point[0] <= box[2] and box[1] <= point[1] <= box[3]


def _doubts(maps: Sequence[Level], world: Level) -> Iterator[str]:
    reached = [level for level in maps if _holds(level.bounds, world.spawn)] or [maps[0]]
    for level in reached:
        reached += [other for other in maps if meet(level, other) and other not in reached]
    if apart := [level.path.name for level in maps if level not in reached and level.path]:
        names = ", ".join(apart[:_MOST_NAMES]) + f" and {len(apart) - _MOST_NAMES} more" * (len(apart) > _MOST_NAMES)
        yield f"no doorway leads from the spawn to {names}: maps meet only if they are within two tiles of each other"


def _own_warnings(maps: Sequence[Level], path: Path) -> Iterator[str]:
    """Those of each map. One about a tileset or mapping file that many maps share is given once."""
    by_cause = {text.removeprefix(f"{level.path}: "): level for level in maps[::-1] for text in level.warnings[::-1]}
    for cause, level in reversed(by_cause.items()):
        yield f"{printable(str(path if cause.startswith('image ') else level.path))}: {cause}"
