"""Hot reload: what is saved on disk takes effect, and what is broken leaves the last good version running."""

import os
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from platformer.errors import InputError
from platformer.sandbox.reload.watcher import Watcher
from platformer.sandbox.run.controller_list import Slot
from platformer.sandbox.run.playback import Mode
from platformer.sandbox.settings.preferences import load_preferences
from platformer.sandbox.workbench import Workbench
from platformer.simulation.things.loading import load_rules
from platformer.view import style
from platformer.view.character import load_skin

MOST_NAMED = 3  # files in a notice
MAPPING_FILE = "platformer.toml"
READ_SUFFIXES = (".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".json", ".xml", ".png", ".toml", ".py")


class Source(NamedTuple):
    """Something that is read from files."""

    title: str
    files: set[Path]
    reload: Callable[[], bool]  # says whether that is worth a notice
    patterns: tuple[str, ...] = ()  # regular expressions for the names of new files that it would read


class Reloader:
    """Call `poll` on every frame."""

    def __init__(self, workbench: Workbench, settings_file: Path | None) -> None:
        self._workbench, self._settings_file = workbench, settings_file
        self._watcher = Watcher()
        self._listed_for: tuple[object, ...] = ()
        self._sources: dict[str, Source] = {}
        self._broken: set[str] = set()
        self._emptied: set[Path] = set()
        self._working_folder = Path.cwd()

    def poll(self) -> None:
        """Reloads whatever has changed."""
        self._follow_sources()
        changes = self._watcher.changes()
        if changes:
            with suppress(OSError):
                os.chdir(self._working_folder)  # if that was made again, relative paths lead into the old one
            self._emptied = set(filter(_is_empty, self._emptied | changes))
        for topic, source in self._sources.items() if changes else ():
            own = {path for path in changes if any(re.search(each, path.name) for each in source.patterns)}
            own |= changes & source.files
            # What a broken file lacks, such as a new tileset, is not known yet: any change may be the cure.
            if own or (topic in self._broken and any(map(_may_be_read, changes))):
                self._reload(topic, source, own)

    def close(self) -> None:
        """Stops watching."""
        self._watcher.close()

    def _needs(self) -> tuple[object, ...]:
        """What the list of sources depends on."""
        return self._workbench.run.level, *(slot.saved for slot in self._workbench.tuning.controllers.slots)

    def _follow_sources(self) -> None:
        if (needs := self._needs()) != self._listed_for:
            with suppress(FileNotFoundError):  # the working folder is gone for now
                self._listed_for, self._sources = needs, self._list_sources()
                self._watcher.watch(file for source in self._sources.values() for file in source.files)

    def _reload(self, topic: str, source: Source, changes: Iterable[Path]) -> None:
        messages = self._workbench.messages
        try:
            self._refuse_unsaved(source)
            noteworthy = source.reload()
        except Exception as error:
            self._broken.add(topic)
            messages.fail(topic, f"{source.title} was not reloaded. The last good version is still in use.", error)
            return
        if noteworthy or topic in self._broken:
            names = sorted(path.name for path in changes) or [source.title.lower()]
            words = ", ".join(names) if len(names) <= MOST_NAMED else f"{len(names)} files"
            messages.log("reload", f"Reloaded {words}", style.GREEN)
        self._broken.discard(topic)
        messages.resolve(topic)

    def _refuse_unsaved(self, source: Source) -> None:
        """Many editors empty a file before they write it, and an empty TOML file is a valid one."""
        if emptied := self._emptied & source.files:
            raise InputError(f"{min(emptied)}: the file is empty. If it is meant to be, put a comment in it")
        if not self._working_folder.is_dir() and any(self._working_folder in file.parents for file in source.files):
            raise InputError(f"{self._working_folder}: the folder is gone")

    def _list_sources(self) -> dict[str, Source]:
        workbench, sources = self._workbench, {}
        level, skin = workbench.run.level, workbench.skin
        if level.path:
            zones = [file for each in workbench.run.simulation.switches.values() for file in each.controller.files]
            missing = [image.path for image in level.missing_images]
            files = [level.path, level.path.with_name(MAPPING_FILE), *level.files, *missing, *zones]
            sources["map"] = Source("The map", resolved(files), self._reload_map, level.file_patterns)
        elif level.read_again:
            sources["map"] = Source("The level", resolved(level.files), self._reload_map)
        for slot in workbench.tuning.controllers.slots:
            if slot.sources():
                title = f"The controller {slot.file.name if slot.file else slot.name}"
                sources[f"controller {id(slot)}"] = Source(title, slot.sources(), partial(self._reload_slot, slot))
        if (rules := workbench.rule_tuning.named) and rules.files:
            sources["rules"] = Source("The rules' code", resolved(rules.files), partial(self._reload_rules, rules.name))
        if Path(workbench.launch.skin).exists():
            sources["skin"] = Source("The skin", resolved(skin.files), self._reload_skin)
        if self._settings_file:
            sources["settings"] = Source("The settings file", resolved([self._settings_file]), self._reload_settings)
        return sources

    def _reload_map(self) -> bool:
        self._workbench.launcher.reload_map()
        return True

    def _reload_slot(self, slot: Slot) -> bool:
        workbench, before = self._workbench, slot.controller.to_table()
        slot.reload()
        has_code = any(path.suffix == ".py" for path in slot.sources())
        if not has_code and before == slot.controller.to_table():  # as after the sandbox's own save
            return False
        if slot is workbench.tuning.slot:
            workbench.tuning.choose(slot)
        self._go_on_after_error()
        return True

    def _reload_rules(self, name: str) -> bool:
        self._workbench.launcher.use_rules(load_rules(name))
        self._go_on_after_error()
        return True

    def _go_on_after_error(self) -> None:
        workbench = self._workbench
        if "code" in workbench.messages.problems and workbench.playback.mode is Mode.PAUSED:
            workbench.messages.resolve("code")
            workbench.playback.mode = Mode.RUNNING

    def _reload_skin(self) -> bool:
        workbench = self._workbench
        workbench.skin = workbench.run.renderer.skin = load_skin(workbench.launch.skin)
        return True

    def _reload_settings(self) -> bool:
        assert self._settings_file
        workbench = self._workbench
        before = workbench.preferences
        workbench.set_preferences(load_preferences(self._settings_file, workbench.run.overlays.known))
        return (
            before.bindings.names != workbench.preferences.bindings.names
            or before.effects != workbench.preferences.effects
        )


def resolved(paths: Iterable[Path]) -> set[Path]:
    """The paths as the watcher reports them."""
    return {path.resolve() for path in paths}


def _is_empty(path: Path) -> bool:
    try:
        return path.stat().st_size == 0
    except OSError:
        return False


def _may_be_read(path: Path) -> bool:
    """Not a log, which the error itself may be written to, nor an editor's scratch file."""
    return path.suffix.lower() in READ_SUFFIXES
