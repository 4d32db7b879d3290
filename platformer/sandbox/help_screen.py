"""The help screen, with the keys as they are bound now."""

from functools import lru_cache

import pygame

from platformer.sandbox.keys import GROUPS, MOUSE
from platformer.view import ink
from platformer.view.bindings import Bindings

COLUMNS = (("Move", "Time"), ("Play", "Workbench", "Mouse"), ("View", "Overlays"))
PAD_COLOUR = (140, 170, 220)


def draw_help(surface: pygame.Surface, bindings: Bindings, settings_file: str) -> None:
    """Covers the window with it."""
    ink.place(surface, _sheet(bindings, settings_file, surface.size), center=surface.get_rect().center)


@lru_cache(maxsize=1)
def _sheet(bindings: Bindings, settings_file: str, room: tuple[int, int]) -> pygame.Surface:
    for size in range(14, 8, -1):
        columns = [ink.column([_group(title, bindings, size) for title in titles], size) for titles in COLUMNS]
        tallest = max(column.height for column in columns)
        body = ink.row(
            [ink.column([each, pygame.Surface((0, tallest - each.height))], 0) for each in columns], 2 * size
        )
        footer = f"Light keys are a gamepad's. Change any of them in {settings_file}"
        sheet = ink.card(
            ink.column([body, ink.text(footer, size - 1, ink.MUTED, wrap=body.width)], size), None, 240, 20
        )
        if sheet.width <= room[0] and sheet.height <= room[1]:
            return sheet
    return pygame.transform.smoothscale_by(sheet, min(room[0] / sheet.width, room[1] / sheet.height))


def _group(title: str, bindings: Bindings, size: int) -> pygame.Surface:
    rows = [[ink.text(meaning, size), ink.keycap(gesture, size - 2)] for gesture, meaning in MOUSE.items()]
    if title in GROUPS:
        rows = [[ink.text(action.meaning, size), _caps(bindings, action.name, size - 2)] for action in GROUPS[title]]
    return ink.column([ink.text(title, size + 1, ink.GOLD, "bold"), ink.table(rows, (12, 2))], 3)


def _caps(bindings: Bindings, action: str, size: int) -> pygame.Surface:
    keys = [ink.keycap(label, size) for label in bindings.labels(action) if label != "Right Shift"]
    return ink.row([*keys, *(ink.keycap(label, size, PAD_COLOUR) for label in bindings.labels(action, pad=True))], 3)
