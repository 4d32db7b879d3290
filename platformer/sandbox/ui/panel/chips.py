"""Rows for words that come from the user's files, which may be long, and in any script."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame_gui.core import UIContainer

from platformer.sandbox.ui.panel.rows import Row
from platformer.view import style
from platformer.view.palette import Rgb, mix

GAP = 3  # px between chips
DOT = 9  # px


class Chip(NamedTuple):
    """Something to click."""

    label: str
    command: Callable[[], object]
    lit: bool = False
    dots: Sequence[Rgb] = ()
    note: str = ""  # at its right end


class TextRow(Row):
    """A picture of some words, as high as they need."""

    def __init__(self, box: UIContainer, area: pygame.Rect, words: str, picture: pygame.Surface) -> None:
        self._words = picture
        super().__init__(box, area, words, "")

    def _picture(self) -> pygame.Surface:
        picture = pygame.Surface(self._area.size, pygame.SRCALPHA)
        picture.blit(self._words)
        return picture


class ChipRow(Row):
    """Chips side by side, in `cells` equal places."""

    def __init__(self, box: UIContainer, area: pygame.Rect, chips: Sequence[Chip], cells: int, doc: str) -> None:
        self.chips, self._pitch = chips, (area.width + GAP) // cells
        self._hovered: int | None = None
        super().__init__(box, area, chips[0].label, doc)

    def rect_of(self, index: int) -> pygame.Rect:
        """Where a chip is in the window."""
        return self._place(index).move(self.rect.topleft)

    def handle(self, event: pygame.Event) -> None:
        if event.type not in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            return
        under = (index for index in range(len(self.chips)) if self.rect_of(index).collidepoint(event.pos))
        index = next(under, None) if self._image.hover_point(*event.pos) else None  # not if scrolled out of sight
        if index != self._hovered:
            self._hovered = index
            self._image.set_image(self._picture())
        if index is not None and event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.chips[index].command()

    def _place(self, index: int) -> pygame.Rect:
        return pygame.Rect(index * self._pitch, 0, self._pitch - GAP, self._area.height - GAP)

    def _picture(self) -> pygame.Surface:
        picture = pygame.Surface(self._area.size, pygame.SRCALPHA)
        for index, chip in enumerate(self.chips):
            place, colour = self._place(index), style.NIGHT if chip.lit else style.TEXT
            fill = style.GOLD if chip.lit else mix(style.SLATE, style.TEXT, 0.18 * (index == self._hovered))
            pygame.draw.rect(picture, fill, place, border_radius=4)
            left, right = place.left + 5, place.right - 2
            for dot in chip.dots:
                pygame.draw.rect(picture, dot, (left, place.centery - DOT // 2, DOT, DOT), border_radius=3)
                left += DOT + 3
            if chip.note:
                note = style.text(chip.note, 11, colour if chip.lit else style.MUTED)
                right = picture.blit(note, note.get_rect(midright=(right - 4, place.centery))).left - 6
            words = style.text(chip.label.replace("\n", " "), 12, colour)
            picture.blit(words, (left, place.centery - words.height // 2), (0, 0, max(right - left, 0), words.height))
        return picture
