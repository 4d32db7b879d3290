"""Finds the rules of a mapping file that match nothing, which are usually misspelt."""

import difflib
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from platformer.errors import suggestion
from platformer.level.names import plain
from platformer.tiled.meaning.mapping import FILE_NAME, MappingFile
from platformer.tiled.meaning.rules import matches
from platformer.tiled.read.node import excerpt, is_file

_MOST_CHOICES = 12
_NEAR = 0.75  # difflib's ratio
_NOUNS = {
    "layers": "layer",
    "classes": "class",
    "names": "object's name",
    "objects": "object's id",
    "properties": "property",
    "rename": "property",
    "heights": "tile's property",
    "tilesets": "tileset",
    "maps": "map",
}


def unused_rules(
    mapping: MappingFile, map_path: Path, tile_ids: Iterable[tuple[str, Collection[int]]]
) -> Iterator[str]:
    """A warning for each, once the whole map has been put to the mapping. `tile_ids` has those of each tileset.

    A rule in a file that several maps share may be meant for another, so it is reported only if it nearly matches.
    """
    for ending in (".txt", ".toml"):  # Windows hides the one that its editors add
        if is_file(path := map_path.with_name(FILE_NAME + ending)):
            yield f"{path} is not read; rename it to {FILE_NAME}"
    if mapping.path is None:
        return
    is_shared = _is_shared(mapping.path, map_path)
    for place, table, pattern in mapping.unmatched():
        name = pattern.partition("=")[0] if table == "properties" else pattern
        known = mapping.asked[table]
        near = table != "objects" and _nearest(name, known)
        is_own = place.startswith("maps.") and not place.startswith("maps.*.")
        if is_shared and (table == "maps" or not (near or is_own)):
            continue
        if near:
            help_ = f"; did you mean {excerpt(near)}?"
        elif name != pattern and any(matches(name, each) for each in known):
            help_ = " with that value"
        else:
            help_ = f"; {suggestion('', known)}" if 0 < len(known) <= _MOST_CHOICES else ""
        yield f"{mapping.path}: {place} matches no {_NOUNS[table]}{help_}"
    for name, ids in tile_ids:
        for place, wanted, _ in mapping.tileset(name).tiles:
            if not any(local_id in wanted for local_id in ids) and not any(c in place for c in "*?"):
                yield f"{mapping.path}: {place} matches no tile: ids in {excerpt(name)} go up to {max(ids, default=0)}"


def _nearest(name: str, known: Iterable[str]) -> str:
    """What a name may be a slip for. One that differs only by a number is another thing, as in "Terrain 2"."""
    spellings = {plain(each): each for each in sorted(known) if _letters(each) != _letters(name)}
    return next((spellings[near] for near in difflib.get_close_matches(plain(name), spellings, 1, _NEAR)), "")


def _letters(name: str) -> str:
    return "".join(filter(str.isalpha, plain(name)))


def _is_shared(mapping_path: Path, map_path: Path) -> bool:
    own = map_path.resolve()
    if mapping_path.resolve().parent != own.parent:
        return True
    suffixes = {".tmx", ".tmj", own.suffix}
    return any(path != own for suffix in suffixes for path in own.parent.glob(f"*{suffix}"))
