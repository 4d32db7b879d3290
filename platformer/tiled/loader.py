"""Loads a map: read its files, then work out what its parts mean."""

import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from platformer.assets import find_map
from platformer.errors import InputError, printable, suggestion
from platformer.level.cells import gids_in
from platformer.level.model import SCALES, USUAL_HEIGHT, Layer, Level, Tile, union
from platformer.level.names import plain, with_standard_names
from platformer.level.roles import GRID_ROLES, Role
from platformer.tiled.diagnostics import report
from platformer.tiled.diagnostics.advice import advise
from platformer.tiled.diagnostics.unused_rules import unused_rules
from platformer.tiled.meaning.conventions import is_scenery, spawn_likeness
from platformer.tiled.meaning.mapping import MappingFile
from platformer.tiled.meaning.objects import ObjectMaker
from platformer.tiled.meaning.roles import ALL_ROLES, interpret_layer
from platformer.tiled.meaning.rules import MARKED, SHAPED, layer_keys
from platformer.tiled.meaning.spawn import place_spawn
from platformer.tiled.meaning.tilesets import read_tiles
from platformer.tiled.read.adapter import read_map
from platformer.tiled.read.data import LayerData, MapData
from platformer.tiled.read.project import FILE_PATTERN
from platformer.tiled.worlds.document import is_world

_HEADROOM = 128  # px at scale 1 that an infinite map keeps above its spawn


def load_level(name_or_path: str | Path, *, solid: Sequence[str] = (), mapping: str | Path | None = None) -> Level:
    """Reads a Tiled map or world from its path, or a bundled map by its name.

    `solid` names layers to take as solid. `mapping` is a file to use instead of the nearest `platformer.toml`. It
    prints nothing, so look at the level's `summary` and `warnings`. A map that cannot be used raises `InputError`.
    """
    path, mapping_path = find_map(name_or_path), None if mapping is None else Path(mapping)
    solid = [solid] if isinstance(solid, str) else solid
    known: set[str] = set()  # the names of layers and groups

    def interpret(source: MapData, rules: MappingFile) -> Level:
        known.update(node.get("name") for data in source.layers for node in data.nodes)
        return make_level(source.root.file, source, rules, solid, in_world=is_world(path))

    if is_world(path):
        from platformer.tiled.worlds.joining import load_world

        level = load_world(path, mapping_path, interpret)
    else:
        level = interpret(read_map(path), MappingFile(path, mapping_path))
    for name in solid:
        if plain(name) not in map(plain, known):
            raise InputError(f"{path}: no layer {name!r} to take as solid; {suggestion(name, known)}")
    return level


def make_level(
    path: Path, source: MapData, rules: MappingFile, solid: Sequence[str] = (), in_world: bool = False
) -> Level:
    """What a map that has been read means under a mapping. It leaves `source` as it was."""
    level = _empty_level(source, rules)

    layers = [_layer(data, key, rules) for data, key in zip(source.layers, layer_keys(source.layers), strict=True)]
    layers = _with_solid_layers(layers, source, solid)
    gids = [gids_in(data.cells) for data in source.layers]
    layers = _with_shaped_tiles_solid(layers, [level.tile(gid) for used in gids for gid in used])

    maker = ObjectMaker(level, source, rules)
    layers = [
        replace(layer, objects=tuple(maker.from_object(item, layer) for item in data.objects))
        for layer, data in zip(layers, source.layers, strict=True)
    ]
    layers = maker.without_path_roles(maker.with_named_paths(layers))
    layers = [
        maker.lift_cells(layer, [gid for gid in used if _needs_object(layer, level.tile(gid))], data.nodes[-1])
        for layer, used, data in zip(layers, gids, source.layers, strict=True)
    ]
    level = _with_extents(replace(level, layers=tuple(map(maker.with_deadly_skins, layers))), source)
    level, spawn_words = place_spawn(level, maker.unclaimed, rules.spawn)
    if source.root.flag("infinite"):
        x, y = level.spawn
        level = replace(level, bounds=union([level.bounds, (x, y - _HEADROOM * level.scale, x, y)]))

    solids = report.solid_layers(level, gids)
    missing = report.missing_images(level, source.missing_images, gids)
    warnings = [*source.warnings, *(f"image {i.path} {fault}" for i, fault in source.missing_images.items())]
    if not solids and not in_world:
        warnings.append(report.nothing_solid(level, rules))
    warnings += unused_rules(rules, path, [(tileset.name, tileset.tiles) for tileset in source.tilesets])
    warnings += advise(level, gids, [tileset.first_gid for tileset in source.tilesets], maker.unclaimed, rules)
    return replace(
        level,
        files=(*source.documents.files, *rules.files),
        file_patterns=(FILE_PATTERN,),
        summary=printable(report.summary(level, solids, spawn_words, rules.path)),
        warnings=tuple(printable(f"{path}: {warning}") for warning in warnings),
        missing_images=missing,
    )


def _empty_level(source: MapData, rules: MappingFile) -> Level:
    root = source.root
    properties = with_standard_names(rules.renamed(source.properties))
    level = Level(
        bounds=(0, 0, max(source.columns, 1) * source.tile_width, max(source.rows, 1) * source.tile_height),
        spawn=(0, 0),
        tile_width=source.tile_width,
        tile_height=source.tile_height,
        properties=properties | with_standard_names(rules.map_properties),
        tiles=read_tiles(source, rules),
        path=root.file,
        background=root.colour("backgroundcolor"),
        parallax_origin=(root.number("parallaxoriginx"), root.number("parallaxoriginy")),
        render_order=source.render_order,
    )
    place = f"map (as set in {rules.path})" if "scale" in rules.map_properties else "map"
    scale = level.number(level.properties, "scale", source.tile_height / 16, place, *SCALES)
    return replace(
        level, scale=scale, body_scale=rules.hero_height / (USUAL_HEIGHT * scale) if rules.hero_height else 1.0
    )


def _layer(data: LayerData, key: str, rules: MappingFile) -> Layer:
    lineage = [(node.get("name"), node.class_name) for node in data.nodes]
    rule = rules.layer_rule(lineage, key)
    meaning = interpret_layer(rules, lineage, data.properties, rule)
    defers = rule.word in (MARKED, SHAPED)
    scrolls = data.look.parallax != (1, 1)
    scenery = meaning.role is None and (scrolls or any(is_scenery(name) for name, _ in lineage))
    left, top = data.grid[:2] if data.grid else (0, 0)
    return Layer(
        data.id,
        data.name,
        None if data.nodes[-1].tag == "imagelayer" else meaning.role,
        meaning.properties,
        cells=data.cells,
        origin=(left + data.offset[0], top + data.offset[1]),
        class_name=meaning.class_name or data.class_name,
        look=replace(data.look, backdrop=scenery or meaning.role is Role.BACKWALL),
        # Tiles that scroll at another speed are never where they seem to be.
        inert=not (meaning.role or defers) and (meaning.refuses == ALL_ROLES or (scrolls and data.cells is not None)),
        shaped_tiles_solid=rule.word == SHAPED,
        sorted_by_y=data.sorted_by_y,
        key=key,
    )


def _with_solid_layers(layers: list[Layer], source: MapData, names: Sequence[str]) -> list[Layer]:
    for index, data in enumerate(source.layers):
        if any(plain(node.get("name")) in map(plain, names) for node in data.nodes):
            look = replace(layers[index].look, backdrop=False)
            layers[index] = replace(layers[index], role=Role.SOLID, inert=False, look=look)
    return layers


def _with_shaped_tiles_solid(layers: list[Layer], used: list[Tile]) -> list[Layer]:
    """Where no layer or tile is called solid, collision shapes are how the author marked the ground."""
    if any(part.role is Role.SOLID for parts in (layers, used) for part in parts):
        return layers
    if any(layer.shaped_tiles_solid for layer in layers):  # the mapping has said where
        return layers
    return [replace(layer, shaped_tiles_solid=not layer.look.backdrop) for layer in layers]


def _needs_object(layer: Layer, tile: Tile) -> bool:
    if role := layer.role_of(tile):
        return role not in GRID_ROLES
    return not layer.inert and tile.refuses != ALL_ROLES and spawn_likeness(tile.class_name) == 2


def _with_extents(level: Level, source: MapData) -> Level:
    grid = bounds = level.bounds
    if source.root.flag("infinite"):
        grids = [data.grid for data in source.layers if data.grid and data.cells is not None and data.cells.size]
        grid = union(grids or [grid])
        bounds = union([grid, *(item.bounds for item in level.objects() if item.role not in (None, Role.HAZARD))])
    xs, ys = zip((0.0, 0.0), *(data.offset for data in source.layers), strict=True)
    margins = math.floor(min(xs)), math.floor(min(ys)), math.ceil(max(xs)), math.ceil(max(ys))
    left, top, right, bottom = (side + margin for side, margin in zip(grid, margins, strict=True))
    return replace(level, bounds=bounds, canvas=(left, top, right, bottom))
