"""Runs each guess in turn, and writes what comes of them."""

import shlex
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from platformer.assets import find_map
from platformer.design.init.doubts import ground_doubts
from platformer.design.init.draft import Draft
from platformer.design.init.evidence.art import gid_counts
from platformer.design.init.evidence.survey import FLOORS
from platformer.design.init.guesses import by_words, ends, ground, hero, links, motion, terrain, things
from platformer.design.init.lines import Change, Key, mapping_for, with_changes
from platformer.errors import InputError
from platformer.files import write_whole
from platformer.level.model import Level, Shape
from platformer.level.roles import Role
from platformer.tiled.read.node import excerpt
from platformer.tiled.worlds.document import is_world, read_world

#: Each sees the level as those before it have left it.
_STEPS = (
    by_words.objects,
    by_words.tile_layers,
    by_words.tiles,
    ground.marked_objects,
    ground.figures,
    ground.shapes,
    ground.side_walls,
    ground.art_layers,
    ground.passed_layers,
    ground.named_layers,
    ground.main_layer,
    ground.more_layers,
    terrain.back_walls,
    terrain.markers,
    terrain.slopes,
    ends.both_ends,
    ends.spawn,
    ends.goal,
    terrain.planks_in_the_way,
    links.doors_switches_and_portals,
    motion.movers,
)
_LAST_STEPS = (hero.size, things.rules)  # these leave what is solid as it is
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
    maps, doubts, is_unread = [], [], False
    for draft in _drafts(path):
        before = _solids(draft.level)
        _guess(draft, _STEPS)
        _guess(draft, _LAST_STEPS + _STEPS)
        maps.append(MapChanges(draft.path, draft.file, tuple(draft.changes)))
        found = [*ground_doubts(draft), *things.doubts(draft)]
        doubts += [f"{draft.path.name}: {doubt}" if draft.world else doubt for doubt in found]
        is_unread |= _solids(draft.level) != before
    return Proposal(tuple(maps), tuple(doubts), is_unread, path if is_world(path) else None)


def unread(level: Level) -> str:
    """One line that says so if `init` would change what is solid in a level; otherwise "".

    There is none for a level whose solids were chosen some other way, such as with `--solid`.
    """
    try:
        for draft in _drafts(level.path) if level.path else ():
            before = _solids(draft.level)
            if draft.world or before == _solids(level):
                _guess(draft, _STEPS)
                if changed := _solids(draft.level) ^ before:
                    names = dict.fromkeys(
                        excerpt(draft.level.layers[index].name) for index in sorted(c[0] for c in changed)
                    )
                    where = f"{'layers' if len(names) > 1 else 'layer'} {', '.join(names)}"
                    command = f"platformer init {shlex.quote(str(level.path))}"
                    return f"the map may be misread: `{command}` would change what is solid in {where}"
    except InputError:  # its files have changed since it was loaded
        pass
    return ""


def _drafts(path: Path) -> Iterator[Draft]:
    if is_world(path):
        return (Draft(each, path) for each in dict.fromkeys(each for each, _, _ in read_world(path).maps))
    return iter([Draft(path)])


def _guess(draft: Draft, steps: tuple[Callable[[Draft], None], ...]) -> None:
    """Goes round until no step has more to say, so that a second `init` adds nothing."""
    quiet = 0
    for step in steps * _MOST_ROUNDS:
        step(draft)
        quiet = 0 if draft.reread() else quiet + 1
        if quiet == len(steps):
            return


def _solids(level: Level) -> set[tuple[int, Role | None, int, tuple[Shape, ...]]]:
    """Each kind of solid, with the index of its layer."""
    found = set()
    for index, layer in enumerate(level.layers):
        found |= {(index, item.role, 0, item.shapes) for item in layer.objects}
        found |= {(index, level.cell_role(layer, gid), gid, level.tile(gid).shapes) for gid in gid_counts(layer)}
    return {each for each in found if each[1] in (*FLOORS, Role.MOVER)}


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
