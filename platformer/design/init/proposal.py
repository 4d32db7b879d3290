"""Runs each guess in turn, and writes what comes of them."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from platformer.assets import find_map
from platformer.design.init import by_words, ends, ground, hero, links, motion, terrain, things
from platformer.design.init.draft import Draft
from platformer.design.init.lines import Change, Key, mapping_for, with_changes
from platformer.design.init.survey import FLOORS
from platformer.files import write_whole
from platformer.tiled.worlds.document import is_world, read_world

#: Each sees the level as those before it have left it.
_STEPS = (
    by_words.objects,
    by_words.tile_layers,
    by_words.tiles,
    ground.marked_objects,
    ground.shapes,
    ground.art_layers,
    ground.named_layers,
    ground.main_layer,
    ground.more_layers,
    terrain.markers,
    terrain.slopes,
    ends.spawn,
    ends.goal,
    links.doors_switches_and_portals,
    motion.movers,
    hero.size,
    things.rules,
)
_MOST_ROUNDS = 6


@dataclass(frozen=True)
class MapChanges:
    """The lines for one map, and the mapping file that they go in."""

    path: Path
    file: Path
    changes: tuple[Change, ...]

    @property
    def text(self) -> str:
        """The lines under their heading, as they would be in an empty file."""
        return with_changes("", self.file, self.path, self.changes)


@dataclass(frozen=True)
class Proposal:
    """What `init` would write for a map, or for each map of a world."""

    maps: tuple[MapChanges, ...]
    doubts: tuple[str, ...]  # what it could not place
    unread: bool  # whether the changes would alter what is solid
    world: Path | None = None

    @property
    def changes(self) -> tuple[Change, ...]:
        """Those of all its maps."""
        return tuple(change for each in self.maps for change in each.changes)


def propose(name_or_path: str | Path) -> Proposal:
    """The best reading of a map or a world. Writes nothing. Raises InputError if it cannot be loaded."""
    path = find_map(name_or_path)
    world = path if is_world(path) else None
    paths = dict.fromkeys(each for each, _, _ in read_world(path).maps) if world else [path]
    maps, doubts, unread = [], [], False
    for draft in (Draft(each, world) for each in paths):
        before = _solids(draft)
        _guess(draft)
        maps.append(MapChanges(draft.path, draft.file, tuple(draft.changes)))
        doubts += [f"{draft.path.name}: {doubt}" if world else doubt for doubt in things.doubts(draft)]
        unread |= _solids(draft) != before
    return Proposal(tuple(maps), tuple(doubts), unread, world)


def _guess(draft: Draft) -> None:
    """Goes round until no step has more to say, so that a second `init` adds nothing."""
    quiet = 0
    for step in _STEPS * _MOST_ROUNDS:
        step(draft)
        quiet = 0 if draft.reread() else quiet + 1
        if quiet == len(_STEPS):
            return


def _solids(draft: Draft) -> set[object]:
    level, found = draft.level, set[object]()
    for sheet in draft.sheets:
        found.update((sheet.index, item.role, item.shapes) for item in sheet.now.objects if item.role in FLOORS)
        roles = {gid: level.cell_role(sheet.now, gid) for gid in sheet.counts}
        found.update((sheet.index, role, gid, level.tile(gid).shapes) for gid, role in roles.items() if role in FLOORS)
    return found


def apply(proposal: Proposal) -> None:
    """Adds a proposal's lines to the mapping files. Raises InputError if one cannot be written."""
    for each in proposal.maps:
        _write(each.path, proposal.world, each.changes)


def assign(map_path: Path, key: Key, value: Any, world: Path | None = None) -> Path:
    """Sets one line of a map's section, or with None takes it out, and returns the file.

    The key is `("layers", name)`, `("tilesets", name, "tiles", "12")` or `("objects", "7")`.
    """
    return _write(map_path, world, (Change(key, value, ""),))


def _write(map_path: Path, world: Path | None, changes: tuple[Change, ...]) -> Path:
    file, text = mapping_for(map_path, world)
    if (changed := with_changes(text, file, map_path, changes)) != text:
        write_whole(file, changed)
    return file
