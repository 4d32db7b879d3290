"""The new text of the mapping files when a target is given a role, or a class of the standard rules."""

import re
import tomllib
from pathlib import Path
from typing import Any

from platformer.design.init.lines import Change, Key, mapping_for, with_changes
from platformer.level.model import Level
from platformer.level.roles import ROLES, THING_PROPERTIES, Role
from platformer.sandbox.level.targets import THINGS, Target
from platformer.tiled.meaning.rules import MARKED, NO_ROLE

_EVERY_MAP = Path("*")
_EVERY_MAP_HEADING = '[maps."*"]'


def texts_with(level: Level, target: Target, word: str, for_every_map: bool, was_thing: bool) -> dict[Path, str]:
    """By file. With no `word` the rule is taken out. In a world, only an object's rule is for one map."""
    assert level.path
    maps, world = [part.path for part in level.parts] or [level.path], level.path if level.parts else None
    is_shared = target.keys[0] != "objects" and bool(for_every_map or world)
    more = [Change(("map", "rules"), "standard", "")] if word in THINGS else []
    if word not in ("", NO_ROLE) and any(
        a.inert and a.cells is not None for a in level.layers if a.key == target.layer
    ):
        more.append(Change(("layers", target.layer), MARKED, ""))  # no tile has a role in a layer that is only art
    texts: dict[Path, str] = {}
    for path in maps:
        file, text = mapping_for(path, world)
        text = texts.get(file, text)
        wanted = [_change(text, path, target.keys, word, was_thing)] if target.map_path in (None, path) else []
        wanted += more
        if is_shared:
            text = with_changes(_with_shared_section(text) if word else text, file, _EVERY_MAP, wanted)
            # The map's own section comes later, and so wins wherever it speaks of the same thing.
            wanted = [each for each in wanted if _said(text, path, each.key[:2]) is not None]
        texts[file] = with_changes(text, file, path, wanted)
    return texts


def _change(text: str, map_path: Path, keys: Key, word: str, was_thing: bool) -> Change:
    """The old rule's properties stay, as far as the new role reads them."""
    old = _said(text, map_path, keys)
    read = ROLES[Role(word)].properties if word in list(Role) else THING_PROPERTIES.get(word, {})
    kept = {name: value for name, value in old.items() if name in read} if isinstance(old, dict) else {}
    rule = {"role": NO_ROLE, "class": word} if word in THINGS else {"role": word}
    if was_thing and word not in THINGS:  # the class may be from a wider rule, and would outrank the role
        rule["class"] = word
    return Change(keys, rule | kept if word else None, "")


def _said(text: str, map_path: Path, keys: Key) -> Any:
    """The value of a key in a map's section, or None."""
    value: Any = tomllib.loads(text)
    for key in ("maps", map_path.name, *keys):
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _with_shared_section(text: str) -> str:
    """It goes before those of single maps, and the comments above them, so that they win over it."""
    first = re.search(r"^(#.*\n)*\[maps\b", text, re.MULTILINE)
    if first is None or _said(text, _EVERY_MAP, ()) is not None:
        return text
    line_end = "\r\n" if "\r\n" in text else "\n"
    return text[: first.start()] + _EVERY_MAP_HEADING + 2 * line_end + text[first.start() :]
