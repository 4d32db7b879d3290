"""The panel's pages, built from what the settings and overlays declare."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import pygame
from pygame_gui.core import UIContainer

from platformer.design.playtest.words import place, trap_words
from platformer.kcc.character.model import Ability, Behaviour
from platformer.kcc.controllers.catalogue import built_in, find
from platformer.kcc.controllers.controller import SHARED_SETTINGS, Tunable
from platformer.kcc.controllers.layers import dotted
from platformer.sandbox.ui.panel.chips import Chip, ChipRow
from platformer.sandbox.ui.panel.level_page import HINT
from platformer.sandbox.ui.panel.ranges import slider_range
from platformer.sandbox.ui.panel.rows import HEIGHT, ChoiceRow, Row, TypedRow
from platformer.sandbox.workbench import Workbench
from platformer.simulation.things.loading import BUILT_IN, StandardRules, load_rules
from platformer.view import style
from platformer.view.pictures.playtest import TRAP

#: What the foot of each page says while the pointer is over nothing.
HINTS = {
    "Movement": "Drag a slider, or type a value and press Enter. Changes apply at once, and you can keep playing.",
    "Abilities": "Switch an ability on to see its settings. Point at anything to read what it does.",
    "Rules": "The level's things, such as coins and enemies. Changes last until you quit; Save does not keep them.",
    "Overlays": "Each one draws on the game while you play. Its key, if it has one, is in brackets.",
    "Level": HINT,
}
PAGES = tuple(HINTS)
#: What a designer reaches for first. The other common settings come last.
SECTIONS = {
    "Jump": ("jump_height", "time_to_apex", "jump_impulse", "gravity", "max_vertical_speed"),
    "Run": ("max_speed", "acceleration", "braking", "air_acceleration", "air_braking"),
}
RULE_HINT = "These are for objects that lack the property. To keep a value, give it to them in Tiled."

Tune = Callable[[str, object], None]


class Page:
    """Rows, one under another."""

    def __init__(self, name: str, workbench: Workbench, box: UIContainer, width: int) -> None:
        self.rows: list[Row] = []
        self.height = 0  # px
        self._workbench, self._tuning, self._box, self._width = workbench, workbench.tuning, box, width
        self._settings: list[tuple[Row, Callable[[], bool]]] = []
        {"Movement": self._movement, "Abilities": self._abilities, "Rules": self._rules, "Overlays": self._overlays}[
            name
        ]()

    def refresh(self) -> None:
        """Shows the present values, and marks those that differ from the file."""
        for row in self.rows:
            row.refresh()
        for row, differs in self._settings:
            row.mark(differs())

    def _movement(self) -> None:
        slot = self._tuning.slot
        ignored = find(Behaviour, slot.controller.behaviour).ignores
        left = {key: each for key, each in slot.tunables.items() if not each.ability and key not in ignored}
        sections = {title: [left.pop(key) for key in keys if key in left] for title, keys in SECTIONS.items()}
        common = [left.pop(setting.name) for setting in SHARED_SETTINGS if setting.name in left]
        sections |= {f"Behaviour: {_label(slot.controller.behaviour)}": list(left.values()), "Body": common}
        for title, tunables in sections.items():
            if tunables:
                self.rows.append(Row(self._box, self._next_area(), title, "", style.BLUE))
                self._add_settings(tunables)

    def _abilities(self) -> None:
        slot = self._tuning.slot
        for name in sorted(slot.controller.switches(), key=lambda name: (":" not in name, name)):
            doc = built_in(Ability)[name].__doc__ if name in built_in(Ability) else name
            colour = style.BLUE if self._is_on(name) else style.MUTED
            row = ChoiceRow(self._box, self._next_area(), _label(name), (doc or "").partition("\n")[0], colour)
            self.rows.append(
                row.bind(partial(self._is_on, name), partial(self._tuning.tune, dotted(name, "enabled")), ())
            )
            self._add_settings(each for each in slot.tunables.values() if each.ability == name)

    def _rules(self) -> None:
        """A built-in rule is listed only if the level has things of it."""
        tuning, simulation = self._workbench.rule_tuning, self._workbench.run.simulation
        rules, things = tuning.rules, simulation.game.by_id.values()
        if not rules.files and rules.name in BUILT_IN:
            doc = "Coins, keys, doors, switches and enemies. The map property rules = standard keeps them on."
            row = ChoiceRow(self._box, self._next_area(), "Standard rules", doc, style.BLUE)
            self.rows.append(row.bind(lambda: tuning.rules.on, self._switch_rules, ()))
        in_use = {thing.rule for each in things for thing in each}
        for rule in rules.classes if rules.on else ():
            own = [each for each in rules.tunables() if each.ability == rule.name]
            if own and (rule.name in in_use or rule not in StandardRules().classes):
                self.rows.append(Row(self._box, self._next_area(), _label(rule.name), RULE_HINT, style.BLUE))
                for each in own:
                    now, usual = partial(tuning.value, each.key), each.setting.default
                    self._add_setting(each, now, tuning.tune, usual, partial(_differs, now, usual))

    def _switch_rules(self, on: object) -> None:
        self._workbench.launcher.use_rules(load_rules("standard" if on else "none"))

    def _overlays(self) -> None:
        workbench = self._workbench
        for number, trap in enumerate(workbench.traps, 1):
            chip = Chip(
                f"Play the way into trap {number}",
                partial(workbench.play_way_into, trap),
                dots=[TRAP],
                note=place(trap.feet),
            )
            self.rows.append(ChipRow(self._box, self._next_area(), [chip], 1, trap_words(trap)))
        for name, overlay in workbench.run.overlays.known.items():
            keys = workbench.preferences.bindings.labels(f"overlay_{name}")
            doc = f"Key: {keys[0]}" if keys else f"To give it a key, set overlay_{name} in the settings file."
            row = ChoiceRow(self._box, self._next_area(), overlay.title + (f"  ({keys[0]})" if keys else ""), doc)
            self.rows.append(row.bind(partial(self._is_shown, name), partial(self._show, name), ()))

    def _add_settings(self, tunables: Iterable[Tunable]) -> None:
        tuning = self._tuning

        def now(tunable: Tunable) -> Any:
            return tuning.slot.tunables.get(tunable.key, tunable).value

        def differs(key: str) -> bool:
            return tuning.slot.differs(key)

        for each in tunables:
            self._add_setting(
                each, partial(now, each), tuning.tune, tuning.slot.saved_value(each.key), partial(differs, each.key)
            )

    def _add_setting(
        self, tunable: Tunable, now: Callable[[], Any], tune: Tune, usual: Any, differs: Callable[[], bool]
    ) -> None:
        for part in (0, 1) if isinstance(tunable.value, tuple) else (None,):
            self.rows.append(self._setting_row(tunable, part, now, tune, usual))
            self._settings.append((self.rows[-1], differs))

    def _setting_row(self, tunable: Tunable, part: int | None, whole: Callable[[], Any], tune: Tune, usual: Any) -> Row:
        """`part` picks one number of a pair."""
        key, setting = tunable.key, tunable.setting

        def pick(value: Any) -> Any:
            return value if part is None else value[part]

        def put(value: object) -> None:
            tune(key, value if part is None else (value, whole()[1]) if part == 0 else (whole()[0], value))

        label = _label(setting.name) + ("" if part is None else " " + "xy"[part])
        where = self._box, self._next_area(), label, f"{setting.name}: {setting.doc}"
        if isinstance(setting.default, bool) or setting.choices:
            return ChoiceRow(*where).bind(whole, put, setting.choices)
        span = None if isinstance(setting.default, str) else slider_range(setting, pick(usual))
        level = self._workbench.run.level
        return TypedRow(*where).bind(lambda: pick(whole()), put, setting.unit, span, level.tile_height / level.scale)

    def _is_on(self, ability: str) -> bool:
        return ability in self._tuning.slot.controller.abilities

    def _is_shown(self, overlay: str) -> bool:
        return overlay in self._workbench.run.overlays.on

    def _show(self, overlay: str, _: object) -> None:
        self._workbench.run.overlays.toggle(overlay)

    def _next_area(self) -> pygame.Rect:
        self.height += HEIGHT
        return pygame.Rect(0, self.height - HEIGHT, self._width, HEIGHT)


def _differs(now: Callable[[], Any], usual: Any) -> bool:
    return bool(now() != usual)


def _label(name: str) -> str:
    """A user's class goes by its own name, without its file's."""
    return name.rpartition(":")[2].replace("_", " ")
