"""Turns a Plan into a Tiled map: picks edge tiles, scatters plants and adds the backdrops."""

import xml.etree.ElementTree as ET
from collections.abc import Container, Mapping
from random import Random

from platformer.design.starter.xml import add, add_properties, document
from platformer.level.art import FLIP_X
from tools.levels.plan import PROPS, Cell, Plan
from tools.worldart.backdrops import BACKDROPS, DEPTH, SKY, WIDTH
from tools.worldart.paint import TILE
from tools.worldart.sheet import prop_ids
from tools.worldart.terrain import AROUND, significant
from tools.worldart.tileset import tile_sheet

FIRST_PROP_GID = 2001  # well past the sheet's last tile, so that the sheet can grow
UNDERGROWTH = {
    "tuft 0": 6,
    "tuft 1": 6,
    "tuft 2": 6,
    "pink flowers": 2,
    "gold flowers": 2,
    "mushrooms": 0.6,
    "rock": 0.6,
}


def _terrain_tile(plan: Plan, cell: Cell, material: str, joins: Container[Cell]) -> int:
    neighbours = 0
    for bit, (dx, dy) in enumerate(AROUND):
        # Ground runs on past the map's edges.
        neighbour = min(max(cell[0] + dx, 0), plan.width - 1), min(max(cell[1] + dy, 0), plan.height - 1)
        neighbours |= (neighbour in joins) << bit
    tiles, weights = zip(*tile_sheet().terrains[material][significant(neighbours)], strict=True)
    return Random(str(cell)).choices(tiles, weights)[0]


def _solid(plan: Plan) -> dict[Cell, int]:
    # Masonry keeps its own edge against earth, and earth is simply buried under whatever it touches.
    joins = {"earth": plan.ground, "stone": {cell for cell, material in plan.ground.items() if material != "earth"}}
    chosen = plan.tiles["Solid"]
    return {
        cell: chosen[cell] if cell in chosen else _terrain_tile(plan, cell, material, joins[material])
        for cell, material in plan.ground.items()
    }


def _plants(plan: Plan) -> dict[Cell, int]:
    """Undergrowth on level earth, and vines under roofs."""
    stamps, plants = tile_sheet().stamps, {}

    def free(cell: Cell) -> bool:
        return cell not in plan.ground and cell not in plan.tiles["Fixtures"]

    for (x, y), material in plan.ground.items():
        random = Random(f"plants {x} {y}")
        if (x, y) in plan.tiles["Solid"]:
            continue
        if material == "earth" and free((x, y - 1)):
            plants[x, y - 1] = stamps[random.choices(list(UNDERGROWTH), list(UNDERGROWTH.values()))[0]][0, 0]
        length = random.choice((0, 0, 0, 0, 1, 1, 2, 3))
        if all(free((x, y + down)) for down in range(1, length + 2)):
            for down in range(1, length + 1):
                plants[x, y + down] = stamps["vine tip" if down == length else "vine"][0, 0]
    return plants | plan.tiles["Plants"]


def _add_layer(root: ET.Element, tag: str, name: str, **attributes: float) -> ET.Element:
    number = int(root.attrib["nextlayerid"])
    root.set("nextlayerid", str(number + 1))
    return add(root, tag, id=number, name=name, **attributes)


def _add_tiles(root: ET.Element, plan: Plan, name: str, tiles: Mapping[Cell, int]) -> None:
    rows = (",".join(str(tiles.get((x, y), -1) + 1) for x in range(plan.width)) for y in range(plan.height))
    layer = _add_layer(root, "layer", name, width=plan.width, height=plan.height)
    add(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"


def _add_objects(root: ET.Element, plan: Plan) -> None:
    layer, ids = _add_layer(root, "objectgroup", "Objects"), prop_ids(PROPS)
    for number, thing in enumerate(plan.things, 1):
        flip = FLIP_X if thing.properties.get("facing") == "right" else 0
        picture = {"gid": FIRST_PROP_GID + ids[thing.prop] | flip} if thing.prop else {}
        element = add(layer, "object", id=number, **picture, **thing.attributes)
        add_properties(element, thing.properties)
        if thing.shape:
            add(element, thing.shape, **({"points": thing.points} if thing.points else {}))


def to_tmx(plan: Plan, sprites: str) -> bytes:
    """The map's file, for a folder from which `sprites` leads to the art."""
    horizon = plan.horizon * TILE
    root = add(
        None, "map", version="1.8", orientation="orthogonal", renderorder="right-down", width=plan.width,
        height=plan.height, tilewidth=TILE, tileheight=TILE, infinite=0,
        backgroundcolor=SKY[0], nextlayerid=1, nextobjectid=len(plan.things) + 1,
    )  # fmt: skip
    add_properties(root, plan.properties)
    add(root, "tileset", firstgid=1, source=f"{sprites}/tiles.tsx")
    add(root, "tileset", firstgid=FIRST_PROP_GID, source=f"{sprites}/props.tsx")
    for name, backdrop in BACKDROPS.items():
        across, down = backdrop.parallax
        # Tiled 1.11 changed the sign of the parallax origin, so that stays at 0 and the offset makes up for it.
        placing = {
            "offsetx": 0,
            "offsety": round(down * horizon - backdrop.above),
            "parallaxx": across,
            "parallaxy": down,
        }
        layer = _add_layer(root, "imagelayer", name.title(), locked=1, **placing, repeatx=1)
        add(layer, "image", source=f"{sprites}/backdrops/{name}.png", width=WIDTH, height=backdrop.above + DEPTH)
    behind = plan.walls | set(plan.ground)
    ruins = {cell: _terrain_tile(plan, cell, "wall", behind) for cell in plan.walls}
    _add_tiles(root, plan, "Ruins", ruins | plan.tiles["Ruins"])
    _add_tiles(root, plan, "Trees", plan.tiles["Trees"])
    _add_tiles(root, plan, "Plants", _plants(plan))
    _add_tiles(root, plan, "Fixtures", plan.tiles["Fixtures"])
    _add_tiles(root, plan, "Solid", _solid(plan))
    _add_objects(root, plan)
    return document(root)
