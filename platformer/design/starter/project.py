"""A new Tiled project: a playable level, its art, a template for every role and thing, and a controller to tune."""

import json
import os
import sys
import xml.etree.ElementTree as ET
from pathlib import Path

from platformer.assets import bundled
from platformer.design.starter.classes import object_types, property_types
from platformer.design.starter.xml import Value, add, add_properties, document
from platformer.errors import FileError, InputError
from platformer.files import write_whole
from platformer.level.roles import Role

LEVEL = "level.tmx"
PROJECT = "game.tiled-project"
CONTROLLER = "controller.toml"
OBJECT_TYPES = "objecttypes.xml"

#: Sizes in px of the templates that are plain rectangles. The spawn is a point, and the rest are props.
_RECTANGLES: dict[str, tuple[int, int]] = {
    Role.SOLID: (48, 16),
    Role.ONEWAY: (48, 4),
    Role.HAZARD: (32, 8),
    Role.LADDER: (16, 64),
    Role.BACKWALL: (96, 48),
    "water": (96, 48),
    "wind": (48, 96),
    "gravity": (96, 96),
}
#: Templates of things, each named after its picture in sprites/props/.
THING_TEMPLATES = (
    *("coin", "gem", "heart", "key", "door", "switch", "timed_switch", "plate", "gate", "bridge", "crumble"),
    *("breakable", "portal", "saw", "spike_ball", "walker", "tortoise", "chaser", "flyer", "turret"),
)
_TEMPLATE_PROPERTIES: dict[str, dict[str, Value]] = {
    Role.SIGN: {"text": "Write your words in the text property."},
    "saw": {"move_x": 64.0},
    "wind": {"force_y": -1700.0},
}

_CONTROLLER_TEXT = """\
# How the player moves in this project, in pixels and seconds. Save it while you play, and the game follows.
# `platformer controllers` lists every setting; `platformer metrics --controller controller.toml` measures the result.
extends = "advanced"

max_speed = 150
gravity = 1200
jump_impulse = 400  # a jump is jump_impulse^2 / (2 * gravity) high: about 4 tiles

# Remove a line's # to add that ability.
# [abilities.dash]
# [abilities.air_jump]
# [abilities.wall_slide]
# [abilities.wall_jump]
"""


def _art() -> dict[str, bytes]:
    """The two tilesets with their images, and the backdrops."""
    sprites = bundled("sprites")
    paths = [
        path for pattern in ("tiles.*", "props.tsx", "props/*.png", "backdrops/*.png") for path in sprites.glob(pattern)
    ]
    return {f"sprites/{path.relative_to(sprites).as_posix()}": path.read_bytes() for path in sorted(paths)}


def _level() -> bytes:
    root = ET.parse(bundled("maps") / "starter" / LEVEL).getroot()
    for element in root.iterfind(".//*[@source]"):
        element.set("source", element.attrib["source"].removeprefix("../../"))
    add_properties(root, {"controller": CONTROLLER, "rules": "standard"})
    return document(root)


def _template(name: str, props: ET.Element) -> bytes:
    root = add(None, "template")
    if name == Role.SPAWN:
        item = add(root, "object", type=name)
        add(item, "point")
    elif name in _RECTANGLES:
        item = add(root, "object", type=name, width=_RECTANGLES[name][0], height=_RECTANGLES[name][1])
    else:
        wanted = f"tile/image[@source='props/{name}.png']/.." if name in THING_TEMPLATES else f"tile[@type='{name}']"
        tile = props.findall(wanted)[0]
        image, gid = tile.findall("image")[0].attrib, int(tile.attrib["id"]) + 1
        add(root, "tileset", firstgid=1, source="../sprites/props.tsx")
        kind = "pickup" if name == "coin" else tile.attrib["type"]
        item = add(root, "object", type=kind, gid=gid, width=image["width"], height=image["height"])
    add_properties(item, _TEMPLATE_PROPERTIES.get(name, {}))
    return document(root)


def _command(name: str, verb: str, shortcut: str) -> dict[str, Value]:
    return {
        "name": name,
        # Tiled is seldom started from the shell that has `platformer` on its PATH.
        "command": sys.executable,
        "arguments": f"-m platformer {verb} %mapfile",  # the map's `controller` property says how it is played
        "workingDirectory": "%projectpath",
        "shortcut": shortcut,
        "enabled": True,
        "saveBeforeExecute": True,
        "showOutput": True,
    }


def _json(content: object) -> bytes:
    return f"{json.dumps(content, indent=4)}\n".encode()


def _project() -> bytes:
    project = {
        "folders": ["."],
        "commands": [
            _command("Play this map", "play", "F5"),
            _command("Check this map", "check", "F6"),
            _command("Find a way to the goal", "reach", "F7"),
            _command("Playtest this map", "playtest --report playtest.html --open", "F8"),
        ],
        "objectTypesFile": OBJECT_TYPES,
        "propertyTypes": property_types(),
    }
    return _json(project)


def _session(level: bytes) -> bytes:
    """Makes the project open on the level, ready to paint ground."""
    layers = [element.get("name") for element in ET.fromstring(level) if element.get("id")]
    view = {"scale": 2, "selectedLayer": layers.index("Solid"), "viewCenter": {"x": 160, "y": 240}}
    return _json({"activeFile": LEVEL, "openFiles": [LEVEL], "project": PROJECT, "fileStates": {LEVEL: view}})


def _files() -> dict[str, bytes]:
    level, props = _level(), ET.parse(bundled("sprites/props.tsx")).getroot()
    return {
        LEVEL: level,
        "game.tiled-session": _session(level),
        PROJECT: _project(),
        OBJECT_TYPES: object_types(),
        CONTROLLER: _CONTROLLER_TEXT.encode(),
        **{
            f"templates/{name}.tx": _template(name, props) for name in (*map(str, Role), *_RECTANGLES, *THING_TEMPLATES)
        },
        **_art(),
    }


def _refuse_obstacles(folder: Path, paths: list[Path]) -> None:
    for parent in sorted({parent for path in paths for parent in path.parents}):
        if os.path.lexists(parent) and not parent.is_dir():
            raise InputError(f"{parent}: is a file, where a folder is needed; nothing was written")
    if taken := [path for path in paths if os.path.lexists(path)]:
        others = f" (and {len(taken) - 1} more of the project's files in {folder})" if len(taken) > 1 else ""
        raise InputError(f"{taken[0]}: already exists{others}; nothing was written. Choose another folder")


def write_starter(folder: Path) -> None:
    """Writes the project into a folder, which may exist. If any of its files is there already, it writes none."""
    files = {folder / name: content for name, content in _files().items()}
    written: list[Path] = []
    try:
        _refuse_obstacles(folder, list(files))
        for path, content in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            written.append(path)
            write_whole(path, content)
    except (OSError, FileError) as error:
        for path in written:  # half a project would block the next try
            path.unlink(missing_ok=True)
        if isinstance(error, FileError):
            raise
        raise InputError(f"{error.filename or folder}: cannot be written: {error.strerror}") from error
