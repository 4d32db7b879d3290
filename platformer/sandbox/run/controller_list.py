"""The controllers that the user can swap between, each with its own unsaved changes."""

import importlib
import itertools
import linecache
import os
import re
import shlex
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any

from platformer.errors import InputError
from platformer.files import read_text
from platformer.kcc.controllers.controller import Controller, Tunable
from platformer.kcc.controllers.files import DEFAULT_PRESET, load_controller, presets
from platformer.kcc.controllers.saving import is_bundled, save_controller
from platformer.kcc.settings import Value, spelled

#: Tab goes through the presets in this order, then through any others.
FIRST_PRESETS = (DEFAULT_PRESET, "explorer", "precision", "floaty", "simple", "halflife", "source", "borealis")
FIXED_MODULES = ("platformer", "__main__")  # to reload the second would start the game again
LONGEST_STEM = 56  # letters, of up to 4 bytes each; a name may have 255 bytes
LONGEST_REMARK = 200  # characters


class Slot:
    """A controller as its file has it, and as it has been tuned since."""

    def __init__(self, saved: Controller, overrides: Mapping[str, Any] | None = None, *, allow_code: bool = True):
        """`overrides` are laid over the file whenever it is read. A file that a map names may not name code."""
        self._overrides, self._allow_code = dict(overrides or {}), allow_code
        self._tweaks: dict[str, Any] = {}
        self.panel_only = False  # offered in the panel, but not gone through by the key or shown as a ghost
        self._adopt(saved)

    @property
    def name(self) -> str:
        """The preset's or the file's."""
        return self.saved.name

    @property
    def unsaved(self) -> bool:
        """Whether it has been tuned away from its file."""
        return self.controller.abilities.keys() != self.saved.abilities.keys() or any(map(self.differs, self.tunables))

    def differs(self, key: str) -> bool:
        """Whether a setting has been tuned away from its file."""
        return self.tunables[key].value != self.saved_value(key)

    def same_settings(self, other: "Slot") -> bool:
        """Whether both would move a character alike."""
        mine, theirs = self.controller, other.controller
        parts = [(each.behaviour, each.states, each.abilities.keys()) for each in (mine, theirs)]
        return parts[0] == parts[1] and self.tunables == other.tunables

    def saved_value(self, key: str) -> Value:
        """A setting as the file has it."""
        return self._saved_values.get(key, self.tunables[key].setting.default)

    def tune(self, key: str, value: object) -> None:
        """Changes a setting, or switches an ability, by its dotted key. Raises InputError."""
        self._use(self.controller.changed({key: value}))
        self._tweaks.pop(key, None)
        self._tweaks[key] = value

    def reset(self) -> None:
        """Drops the tuning."""
        self._tweaks = {}
        self._use(self.saved)

    def save(self, folder: Path) -> Path:
        """Writes its file; a preset gets a new one in a folder. Raises InputError."""
        path = self.file or unused(folder, f"my-{self.name}", ".toml")
        if path.exists() and not self._allow_code:
            load_controller(path, allow_code=False)  # saving reads what is there now
        save_controller(self.controller, path)
        self._overrides, self._tweaks, self._allow_code = {}, {}, self._allow_code or not self.file
        self._adopt(load_controller(path))
        return path

    def reload(self) -> None:
        """Reads its files and code again. Tuning stays, except where the file has changed too."""
        for module in self._modules():
            importlib.reload(module)
        linecache.checkcache()  # tracebacks quote the new lines
        saved = load_controller(self.saved.files[-1], self._overrides, allow_code=self._allow_code)
        saved.build()
        before, tweaks, self._tweaks = self._saved_values, self._tweaks, {}
        self._adopt(saved)
        for key, value in tweaks.items():
            if before.get(key) == self._saved_values.get(key) and (key in self.tunables or key not in before):
                with suppress(InputError):  # the setting is gone, or has another range
                    self.tune(key, value)

    def sources(self) -> set[Path]:
        """The files that `reload` reads."""
        code = [Path(place) for place in self._code() if place.endswith(".py")]
        code += [Path(module.__file__) for module in self._modules() if module.__file__]
        return {path.resolve() for path in (*self.saved.files, *code)} if self.saved.files else set()

    def as_flags(self) -> str:
        """The tuning, for a command line."""
        return shlex.join(word for key, value in self._tweaks.items() for word in ("--set", f"{key}={spelled(value)}"))

    def _adopt(self, saved: Controller) -> None:
        self._use(saved)
        self.saved = saved
        # The user's file that it is saved to; a preset has none.
        self.file: Path | None = next((path for path in saved.files[-1:] if not is_bundled(path)), None)
        self.remark = _first_comment(saved.files[-1]) if saved.files else ""
        self._saved_values = {key: each.value for key, each in self.tunables.items()}

    def _use(self, controller: Controller) -> None:
        """Its declarations are kept, since finding them reads the user's code, which may be broken by then."""
        self.tunables: dict[str, Tunable] = {each.key: each for each in controller.tunables()}
        self.controller = controller

    def _code(self) -> set[str]:
        controller = self.controller
        names = controller.behaviour, *controller.states, *controller.abilities, *controller.dormant
        return {name.rpartition(":")[0] for name in names if ":" in name}

    def _modules(self) -> list[ModuleType]:
        own = [name for name in self._code() if name in sys.modules and name.partition(".")[0] not in FIXED_MODULES]
        return [sys.modules[name] for name in sorted(own)]


class ControllerList:
    """The presets, and whatever else has been opened."""

    def __init__(self) -> None:
        names = dict.fromkeys([*(name for name in FIRST_PRESETS if name in presets()), *presets()])
        self.slots = [Slot(load_controller(name)) for name in names]

    def put(self, slot: Slot) -> Slot:
        """Adds a slot, in place of any that is untuned and of the same file."""
        for index, each in enumerate(self.slots):
            if slot.saved.files and _same_file(each.saved, slot.saved) and not each.unsaved:
                self.slots[index] = slot
                return slot
        self.slots.append(slot)
        return slot

    def find(self, controller: Controller) -> Slot | None:
        """The slot that was loaded from the same file as a controller."""
        return next((slot for slot in self.slots if controller.files and _same_file(slot.saved, controller)), None)

    def find_equal(self, slot: Slot) -> Slot | None:
        """The one that has the same name and settings as another."""
        return next((each for each in self.slots if each.name == slot.name and each.same_settings(slot)), None)

    def after(self, slot: Slot) -> Slot:
        """The next one, round and round."""
        names = [each.name for each in self.slots]
        index = self.slots.index(slot) if slot in self.slots else names.index(slot.name) if slot.name in names else -1
        return next(each for each in self.slots[index + 1 :] + self.slots if not each.panel_only)

    def keep_unsaved(self, folders: Sequence[Path]) -> Iterator[str]:
        """Writes each tuned controller to a new file, in the first folder that takes it, and says where."""
        for slot in (slot for slot in self.slots if slot.unsaved):
            for folder in folders:
                with suppress(Exception):  # saving reads the user's code, which may be broken
                    folder.mkdir(parents=True, exist_ok=True)
                    path = unused(folder, f"{slot.name.partition('-unsaved')[0]}-unsaved", ".toml")
                    save_controller(slot.controller, path)
                    yield f"Unsaved changes are kept. To go on with them: --controller {path.resolve()}"
                    break
            else:
                yield f"Unsaved changes to {slot.name} could not be written. To go on with them: {slot.as_flags()}"


def unused(folder: Path, stem: str, suffix: str) -> Path:
    """A path that nothing has yet: STEM, or else STEM-2 and so on. STEM may be any text from any file."""
    stem = re.sub(r"[^\w. -]+", "-", stem).lstrip(". -")[-LONGEST_STEM:]
    paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}{suffix}" for number in itertools.count(1))
    return next(path for path in paths if not os.path.lexists(path))


def _same_file(one: Controller, other: Controller) -> bool:
    return [path.resolve() for path in one.files[-1:]] == [path.resolve() for path in other.files[-1:]]


def _first_comment(path: Path) -> str:
    """A file's first line, if that is a comment. A preset's says how it feels."""
    with suppress(InputError):
        if (line := read_text(path).partition("\n")[0]).startswith("#"):
            return line.lstrip("#").strip()[:LONGEST_REMARK]
    return ""
