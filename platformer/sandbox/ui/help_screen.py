"""The help screen, with the keys as they are bound now."""

from functools import lru_cache

import pygame

from platformer.sandbox.settings.keys import GROUPS, MOUSE
from platformer.view import style
from platformer.view.input.bindings import Bindings

COLUMNS = (("Move", "Time"), ("Play", "Workbench", "Mouse"), ("View", "Overlays"))
PAD_COLOUR = (140, 170, 220)


def draw_help(surface: pygame.Surface, bindings: Bindings, settings_file: str) -> None:
    """Covers the window with it."""
    style.place(surface, _sheet(bindings, settings_file, surface.size), center=surface.get_rect().center)


@lru_cache(maxsize=1)
def _sheet(bindings: Bindings, settings_file: str, room: tuple[int, int]) -> pygame.Surface:
    shown = [kept for titles in COLUMNS if (kept := [title for title in titles if _is_offered(title, bindings)])]
    for size in range(14, 8, -1):
        columns = [style.column([_group(title, bindings, size) for title in titles], size) for titles in shown]
        tallest = max(column.height for column in columns)
        body = style.row(
            [style.column([each, pygame.Surface((0, tallest - each.height))], 0) for each in columns], 2 * size
        )
        footer = f"Light keys are a gamepad's. Change any of them in {settings_file}"
        sheet = style.card(
            style.column([body, style.text(footer, size - 1, style.MUTED, wrap=body.width)], size), None, 240, 20
        )
        if sheet.width <= room[0] and sheet.height <= room[1]:
            return sheet
    return pygame.transform.smoothscale_by(sheet, min(room[0] / sheet.width, room[1] / sheet.height))


def _is_offered(title: str, bindings: Bindings) -> bool:
    """The mouse comes and goes with the workbench."""
    return any(action.name in bindings.names for action in GROUPS.get(title, GROUPS["Workbench"]))


def _group(title: str, bindings: Bindings, size: int) -> pygame.Surface:
    rows = [[style.text(meaning, size), style.keycap(gesture, size - 2)] for gesture, meaning in MOUSE.items()]
    if title in GROUPS:
        actions = [action for action in GROUPS[title] if action.name in bindings.names]
        rows = [[style.text(action.meaning, size), _caps(bindings, action.name, size - 2)] for action in actions]
    return style.column([style.text(title, size + 1, style.GOLD, "bold"), style.table(rows, (12, 2))], 3)


def _caps(bindings: Bindings, action: str, size: int) -> pygame.Surface:
    keys = [style.keycap(label, size) for label in bindings.labels(action) if label != "Right Shift"]
    keys += [style.keycap(label, size, PAD_COLOUR) for label in bindings.labels(action, pad=True)]
    return style.row(keys, 3) if keys else style.text("no key", size, style.MUTED)
