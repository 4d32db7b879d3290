"""Hot reload: what is saved on disk takes effect, and what is broken leaves the last good version running."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from platformer.sandbox.reload.watcher import Watcher
from platformer.sandbox.run.controller_list import Slot
from platformer.sandbox.run.playback import Mode
from platformer.sandbox.settings.preferences import load_preferences
from platformer.sandbox.workbench import Workbench
from platformer.view import style
from platformer.view.character import load_skin

MAPPING_FILE = "platformer.toml"


class Subject(NamedTuple):
    """Something that is read from files."""

    title: str
    files: set[Path]
    reload: Callable[[], bool]  # says whether that is worth a notice


class Reloader:
    """Call `poll` on every frame."""

    def __init__(self, bench: Workbench, settings_file: Path | None) -> None:
        self._bench, self._settings_file = bench, settings_file
        self._watcher = Watcher()
        self._listed_for: tuple[object, ...] = ()
        self._subjects: dict[str, Subject] = {}
        self._broken: set[str] = set()

    def poll(self) -> None:
        """Reloads whatever has changed."""
        bench = self._bench
        if self._listed_for != (needs := (bench.stage.level, *(slot.saved for slot in bench.shelf.slots))):
            self._listed_for, self._subjects = needs, self._list_subjects()
            self._watcher.watch(file for subject in self._subjects.values() for file in subject.files)
        changes = self._watcher.changes()
        for topic, subject in self._subjects.items() if changes else ():
            # What a broken file lacks, such as a new tileset, is not known yet: any change may be the cure.
            if changes & subject.files or (topic in self._broken and any(map(_may_be_read, changes))):
                self._reload(topic, subject, changes & subject.files)

    def close(self) -> None:
        """Stops watching."""
        self._watcher.close()

    def _reload(self, topic: str, subject: Subject, changes: Iterable[Path]) -> None:
        messages = self._bench.messages
        try:
            noteworthy = subject.reload()
        except Exception as error:
            self._broken.add(topic)
            messages.fail(topic, f"{subject.title} was not reloaded. The last good version is still in use.", error)
            return
        if noteworthy or topic in self._broken:
            names = ", ".join(sorted(path.name for path in changes)) or subject.title.lower()
            messages.log("reload", f"Reloaded {names}", style.GREEN)
        self._broken.discard(topic)
        messages.mend(topic)

    def _list_subjects(self) -> dict[str, Subject]:
        bench, subjects = self._bench, {}
        level, skin = bench.stage.level, Path(bench.launch.skin)
        if level.path:
            zones = [file for each in bench.stage.simulation.switches.values() for file in each.controller.files]
            missing = [image.path for image in level.missing_images]
            files = [level.path, level.path.with_name(MAPPING_FILE), *level.files, *missing, *zones]
            subjects["map"] = Subject("The map", _resolved(files), self._reload_map)
        for slot in bench.shelf.slots:
            if slot.sources():
                title = f"The controller {slot.name}"
                subjects[f"controller {id(slot)}"] = Subject(title, slot.sources(), partial(self._reload_slot, slot))
        if skin.is_file():
            files = [skin.with_suffix(suffix) for suffix in (".json", ".png", ".animation.toml")]
            subjects["skin"] = Subject("The skin", _resolved(files), self._reload_skin)
        if self._settings_file:
            subjects["settings"] = Subject("The settings file", _resolved([self._settings_file]), self._reload_settings)
        return subjects

    def _reload_map(self) -> bool:
        self._bench.reload_map()
        return True

    def _reload_slot(self, slot: Slot) -> bool:
        bench, before = self._bench, slot.controller.to_table()
        slot.reload()
        has_code = any(path.suffix == ".py" for path in slot.sources())
        if not has_code and before == slot.controller.to_table():  # as after the sandbox's own save
            return False
        if slot is bench.slot:
            bench.choose(slot)
        if "code" in bench.messages.problems and bench.playback.mode is Mode.PAUSED:
            bench.messages.mend("code")
            bench.playback.mode = Mode.RUNNING
        return True

    def _reload_skin(self) -> bool:
        bench = self._bench
        bench.skin = bench.stage.renderer.skin = load_skin(bench.launch.skin)
        return True

    def _reload_settings(self) -> bool:
        assert self._settings_file
        bench = self._bench
        before = bench.preferences
        bench.prefer(load_preferences(self._settings_file, bench.stage.overlays.known))
        return before.bindings.names != bench.preferences.bindings.names or before.effects != bench.preferences.effects


def _resolved(paths: Iterable[Path]) -> set[Path]:
    return {path.resolve() for path in paths}


def _may_be_read(path: Path) -> bool:
    """Not a log, which the error itself may be written to, nor an editor's scratch file."""
    return path.suffix.lower() in (".tsx", ".tsj", ".tx", ".tj", ".json", ".xml", ".png", ".toml", ".py")
