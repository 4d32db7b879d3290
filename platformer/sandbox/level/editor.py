"""Gives roles by writing the mapping file, and reloads the map at once."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from platformer.assets import is_bundled
from platformer.design.init import Proposal, apply
from platformer.errors import InputError
from platformer.files import read_bytes, write_whole
from platformer.level.model import Level
from platformer.level.roles import Role
from platformer.sandbox.level.rules_text import texts_with
from platformer.sandbox.level.suggestions import Suggestions
from platformer.sandbox.level.targets import THINGS, Members, Objects, Target, targets_at
from platformer.sandbox.workbench import Workbench
from platformer.tiled.meaning.mapping import FILE_NAME
from platformer.tiled.meaning.rules import NO_ROLE
from platformer.view import style

Contents = dict[Path, bytes | None]  # None for a file that is not there


class LevelEditor:
    """What the designer has picked, and the changes made to the map that is being played."""

    def __init__(self, workbench: Workbench) -> None:
        self.suggestions = Suggestions()
        self.picked: list[Target] = []  # all that was under the last click
        self.chosen: Target | None = None
        self.for_every_map = False  # whether rules go outside this map's section
        self._workbench, self._path = workbench, workbench.run.level.path
        self._changes: list[tuple[Contents, Contents]] = []  # each with its files before and after
        self._members: dict[Target, Members] = {}
        self._known: Level | None = None  # that those are of
        self.unseen = Objects(())  # those that the game does not draw, and that have no role but the spawn's

    @property
    def level(self) -> Level:
        """The one that is being played."""
        return self._workbench.run.level

    @property
    def can_write(self) -> bool:
        """Not for a bundled map, or for one made in code."""
        return bool(self.level.path and not is_bundled(self.level.path))

    @property
    def can_undo(self) -> bool:
        """Whether there is a change to take back."""
        return bool(self._changes)

    def update(self) -> None:
        """Follows the level that is being played."""
        level = self.level
        if level is not self._known:
            self._known, self._members = level, {}
            self.unseen = Objects(
                item for item in level.objects() if not item.sprite and item.role in (None, Role.SPAWN)
            )
        if level.path != self._path:
            self._path, self._changes = level.path, []
            self.picked, self.chosen = [], None

    def members(self, target: Target) -> Members:
        """All that a target stands for now."""
        self.update()
        if target not in self._members:
            self._members[target] = Members(self.level, target)
        return self._members[target]

    def pick(self, x: float, y: float, reach: float) -> None:
        """Offers what is at a point of the map, and chooses the first of it."""
        self.picked = targets_at(self._workbench.run.simulation.world, x, y, reach)
        self.chosen = next(iter(self.picked), None)

    def choose(self, target: Target) -> None:
        """Chooses what the next role is for, and brings some of it into view."""
        self.chosen, run, members = target, self._workbench.run, self.members(target)
        if target not in self.picked:
            self.picked = [target]
        if not any(members.outlines(run.viewport.bounds)) and (place := members.somewhere()):
            (x, y), size = run.viewport.to_screen(*place), (run.viewport.width, run.viewport.height)
            run.camera.pan(size, size[0] // 2 - x, size[1] // 2 - y)

    def give(self, word: str) -> None:
        """Gives the chosen target a role, a thing's class or "none". With "" its rule is taken out."""
        assert self.chosen
        was_thing = self.chosen.keys[0] == "objects" and not self.members(self.chosen).roles.isdisjoint(THINGS)
        texts = texts_with(self.level, self.chosen, word, self.for_every_map, was_thing)
        self._change(
            texts, partial(_write, {path: text.encode() for path, text in texts.items() if text or path.exists()})
        )
        self._report(self.chosen, word)

    def accept(self, proposal: Proposal) -> None:
        """Writes what `init` would."""
        self._change([each.file for each in proposal.maps], partial(apply, proposal))
        self._workbench.messages.say("role", f"Wrote init's lines in {FILE_NAME}", style.GREEN)

    def _change(self, paths: Iterable[Path], write: Callable[[], object]) -> None:
        """Writes to these files and reloads. If the map cannot then be played, they are put back."""
        before = _contents(paths)
        try:
            write()
            self._reload()
        except InputError:
            _write(before)
            raise
        self._changes.append((before, _contents(before)))

    def undo(self) -> None:
        """Takes the last change back, unless its files have been edited since."""
        before, after = self._changes.pop()
        if _contents(after) != after:
            self._changes = []
            raise InputError(f"{next(iter(after))}: not undone, because the file has been edited since")
        _write(before)
        self._reload()

    def _reload(self) -> None:
        before = self.level
        self._workbench.launcher.reload_map()
        self._workbench.messages.resolve("action")
        self._workbench.messages.dismiss("summary", "warnings", "unread")  # the page shows them
        if (before.spawn, before.scale, before.body_scale) != (
            self.level.spawn,
            self.level.scale,
            self.level.body_scale,
        ):
            self._workbench.launcher.restart()

    def _report(self, target: Target, word: str) -> None:
        others = self.members(target).roles - {"" if word == NO_ROLE else word}
        words = f"{FILE_NAME}: {target.title} {f'is now {word}' if word else 'has no rule of its own'}"
        if word and others:
            words += f", but some of it stays {' or '.join(sorted(role or NO_ROLE for role in others))}"
            words += ", by a rule, class or shape of its own"
        self._workbench.messages.say("role", words, style.GOLD if word and others else style.GREEN)


def _contents(paths: Iterable[Path]) -> Contents:
    return {path: read_bytes(path) if path.exists() else None for path in paths}


def _write(contents: Contents) -> None:
    for path, content in contents.items():
        if content is None:
            path.unlink(missing_ok=True)
        elif not path.exists() or read_bytes(path) != content:
            write_whole(path, content)
