"""What `platformer controllers` prints and the reference page holds, gathered from the declarations themselves."""

import ast
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from platformer.files import read_text
from platformer.kcc.abilities.acting.tracks import DURATION, KEY_SETTINGS, WHEN
from platformer.kcc.character.model import Ability, Behaviour
from platformer.kcc.controllers.catalogue import PACKAGES, built_in
from platformer.kcc.controllers.controller import SHARED_SETTINGS, Controller, in_order
from platformer.kcc.controllers.files import load_controller, presets
from platformer.kcc.settings import Setting, Value, spelled


class Section(NamedTuple):
    """A titled table."""

    kind: str  # "Behaviour" or "Ability" when it is about one, else ""
    name: str
    summary: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]

    @property
    def title(self) -> str:
        """Its heading."""
        return f"{self.kind}: {self.name}" if self.kind else self.name


def sections() -> list[Section]:
    """The presets, the common settings, and every built-in behaviour and ability."""
    rows = []
    for name, path in presets().items():
        controller = load_controller(name)
        feel = read_text(path).partition("\n")[0].removeprefix("#").strip()
        rows.append((name, controller.behaviour, feel, ", ".join(in_order(controller.abilities))))
    return [
        Section("", "Presets", "", ("Preset", "Behaviour", "Feel", "Abilities"), rows),
        _settings("", "Common settings", "Keys at the top of a file, for any behaviour.", SHARED_SETTINGS),
        *(_part(Behaviour, name) for name in built_in(Behaviour)),
        *(_part(Ability, name) for name in sorted(built_in(Ability))),
        _settings(
            "",
            "Hitbox tracks",
            "Keys of an attack's track file: `duration` at the top, `when` in a `[[track]]`, the rest in its `keys`.",
            (DURATION, WHEN, *KEY_SETTINGS),
        ),
    ]


def describe(controller: Controller) -> Section:
    """Every value that a controller runs with."""
    summary = f"Behaviour: {controller.behaviour}. Abilities: {', '.join(in_order(controller.abilities)) or 'none'}."
    rows = [(each.key, _amount(each.value, each.setting), each.setting.doc) for each in controller.tunables()]
    return Section("", controller.name, summary, ("Key", "Value", "Meaning"), rows)


def markdown(parts: Iterable[Section]) -> str:
    """The reference page."""
    lines = [
        "# Controller reference",
        "",
        "Made by `platformer controllers --markdown`. [Controllers](../controllers.md) explains the files.",
    ]
    for section in parts:
        lines += ["", f"## {section.title}", *(["", section.summary] if section.summary else [])]
        if section.rows:
            lines += ["", f"| {' | '.join(section.header)} |", "|---" * len(section.header) + "|"]
            lines += [f"| `{first}` | {' | '.join(rest)} |" for first, *rest in section.rows]
    return "\n".join(lines) + "\n"


def _part(kind: Any, name: str) -> Section:
    """Reads the docstring from the source, as a compiled class has none."""
    found = built_in(kind)[name]
    tree = ast.parse(read_text(next(Path(PACKAGES[kind].__path__[0]).rglob(f"{name}.py"))))
    node = next(node for node in tree.body if isinstance(node, ast.ClassDef) and node.name == found.__name__)
    return _settings(kind.__name__, name, " ".join((ast.get_docstring(node) or "").split()), found.settings)


def _settings(kind: str, name: str, summary: str, settings: Iterable[Setting]) -> Section:
    rows = [(each.name, _amount(each.default, each), _range(each), each.doc) for each in settings]
    return Section(kind, name, summary, ("Key", "Default", "Range", "Meaning"), rows)


def _amount(value: Value, setting: Setting) -> str:
    return f"{spelled(round(value, 3) if isinstance(value, float) else value)} {setting.unit}".rstrip()


def _range(setting: Setting) -> str:
    if isinstance(setting.default, bool | str):
        return ", ".join(setting.choices)
    return f"{setting.low:g} to {setting.high:g}".replace("e+0", "e")
