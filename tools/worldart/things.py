"""The art of the standard rules' things: one sheet of clips for the game, and a still of each for Tiled."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from PIL import Image

from platformer.design.starter.xml import Value
from tools.worldart.creatures import creatures
from tools.worldart.devices import bumper, devices
from tools.worldart.forces import force_figures
from tools.worldart.motions import Figure, facing_left
from tools.worldart.sheet import Art, rectangle

SHEET_WIDTH = 640  # px
STONE: dict[str, Value] = {"surface": "stone"}
#: The class and properties of each figure that is a tile. New ones go at the end, so that ids stay as they are.
TILES: dict[str, tuple[str, dict[str, Value]]] = {
    "gem": ("pickup", {"item": "gem"}),
    "heart": ("pickup", {"item": "heart", "amount": 0, "heal": 1}),
    "switch": ("switch", {}),
    "timed_switch": ("switch", {"time": 4.0}),
    "plate": ("switch", {"hold": True}),
    "gate": ("solid", {"surface": "metal"}),
    "bridge": ("solid", {**STONE, "absent": True}),
    "crumble": ("crumble", STONE),
    "breakable": ("breakable", STONE),
    "portal": ("portal", {}),
    "saw": ("hazard", {"damage": 1}),
    "spike_ball": ("hazard", {"damage": 1}),
    "walker": ("enemy", {"kind": "walker"}),
    "tortoise": ("enemy", {"kind": "walker", "blocks": "top", "health": 0, "damage": 0}),
    "chaser": ("enemy", {"kind": "chaser"}),
    "flyer": ("enemy", {"kind": "flyer"}),
    "turret": ("enemy", {"kind": "turret"}),
}


@cache
def figures() -> dict[str, Figure]:
    """Every one by name."""
    return {**devices(), **creatures(), **force_figures()}


def thing_props() -> dict[str, Art]:
    """The tiles."""
    props = {}
    for name, (kind, properties) in TILES.items():
        figure = figures()[name]
        still, box = facing_left(figure) if kind == "enemy" else (figure.still, figure.box)
        props[name] = Art([still], kind, properties, rectangle(*box) if box else ())
    return {**props, "bumper": Art([bumper()], "bumper", shape=rectangle(3, 3, 21, 21))}


def save_figures(folder: Path) -> None:
    """Writes things.png, in which each clip is a strip, and things.json, which says where."""
    strips = [(name, clip, *run) for name, figure in figures().items() for clip, run in figure.clips.items()]
    index: dict[str, Any] = {
        name: {"fit": each.fit, "box": each.box or (0, 0, *each.still.size), "clips": dict.fromkeys(each.clips)}
        for name, each in figures().items()
    }
    sheet, x, y, bottom = Image.new("RGBA", (SHEET_WIDTH, 4 * SHEET_WIDTH)), 0, 0, 0
    for name, clip, frames, ms in sorted(strips, key=lambda strip: -strip[2][0].height):
        width, height = frames[0].size
        if x + width * len(frames) > SHEET_WIDTH:
            x, y = 0, bottom
        index[name]["clips"][clip] = {"first": (x, y, width, height), "count": len(frames), "ms": ms}
        for frame in frames:
            sheet.paste(frame, (x, y))
            x, bottom = x + width, max(bottom, y + height)
    sheet.crop((0, 0, SHEET_WIDTH, bottom)).save(folder / "things.png", optimize=True)
    lines = ",\n".join(f"  {json.dumps(name)}: {json.dumps(entry)}" for name, entry in index.items())
    (folder / "things.json").write_text(f"{{\n{lines}\n}}\n")
