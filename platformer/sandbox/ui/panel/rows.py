"""The panel's rows. Words are pictures, never pygame_gui's text, which looks them up as translations."""

from collections.abc import Callable, Sequence

import pygame
import pygame_gui
from pygame_gui.core import UIContainer
from pygame_gui.elements import UIButton, UIHorizontalSlider, UIImage, UITextEntryLine

from platformer.sandbox.ui.panel.ranges import SliderRange
from platformer.view import style
from platformer.view.palette import Rgb

HEIGHT = 26  # px
CONTROL_WIDTH = 52  # px
LABEL_WIDTH = 128  # px
UNIT_WIDTH = 56  # px


class Row:
    """A label, and the words that explain it while the pointer is over it."""

    def __init__(self, box: UIContainer, area: pygame.Rect, label: str, doc: str, colour: Rgb | None = None) -> None:
        """With a colour, it is a heading."""
        self.label, self.doc = label, doc
        self._box, self._area, self._colour = box, area, colour
        self._marked = False
        self._image = UIImage(area, self._picture(), box.ui_manager, container=box)

    @property
    def rect(self) -> pygame.Rect:
        """Where it is in the window."""
        return pygame.Rect(self._image.rect)

    def mark(self, changed: bool) -> None:
        """Shows whether it differs from the file."""
        if changed != self._marked:
            self._marked = changed
            self._image.set_image(self._picture())

    def refresh(self) -> None:
        """Shows the present value."""

    def handle(self, event: pygame.Event) -> None:
        """Acts on an event of its own widgets."""

    def _picture(self) -> pygame.Surface:
        picture = pygame.Surface(self._area.size, pygame.SRCALPHA)
        colour = style.GOLD if self._marked else self._colour or style.TEXT
        words = style.text(self.label, 14 if self._colour else 12, colour, "bold" if self._colour else "plain")
        picture.blit(words, (0, (picture.height - words.height) // 2), (0, 0, self._label_width(), words.height))
        return picture

    def _label_width(self) -> int:
        return self._area.width - CONTROL_WIDTH

    def _control_area(self, width: int = CONTROL_WIDTH) -> pygame.Rect:
        return pygame.Rect(self._area.right - width, self._area.top + 2, width, HEIGHT - 4)


class ChoiceRow(Row):
    """A button that goes through some choices; a switch has two."""

    def bind(self, get: Callable[[], bool | str], put: Callable[[bool | str], None], choices: Sequence[str]) -> Row:
        """With no choices it is a switch."""
        self._get, self._put, self._choices = get, put, choices
        area = self._control_area(2 * CONTROL_WIDTH if choices else CONTROL_WIDTH)
        self.button = UIButton(area, "", self._box.ui_manager, self._box, command=self._next)
        return self

    def refresh(self) -> None:
        value = self._get()
        self.button.set_text(plain(value) if isinstance(value, str) else "on" if value else "off")
        light(self.button, value is True)

    def _next(self) -> None:
        value, choices = self._get(), list(self._choices)
        self._put(choices[(choices.index(str(value)) + 1) % len(choices)] if choices else not value)


class TypedRow(Row):
    """A field to type in, with a slider for a number. Enter, or leaving the field, applies what is typed."""

    def bind(
        self,
        get: Callable[[], float | str],
        put: Callable[[float | str], None],
        unit: str,
        span: SliderRange | None,
        tile: float,
    ) -> Row:
        """`put` is given the text itself when that is no number. A tile is `tile` of the setting's px."""
        self._get, self._put, self._span, self._unit, self._tile = get, put, span, unit, tile
        self._shown: float | str | None = None
        manager, area = self._box.ui_manager, self._area
        field = self._control_area(CONTROL_WIDTH if span else area.width - LABEL_WIDTH - UNIT_WIDTH).move(
            -UNIT_WIDTH, 0
        )
        self.field = UITextEntryLine(field, manager, self._box)
        self.slider = None
        if span:
            track = pygame.Rect(area.left + LABEL_WIDTH, area.centery - 6, field.left - area.left - LABEL_WIDTH - 6, 12)
            self.slider = UIHorizontalSlider(track, span.low, (span.low, span.high), manager, self._box)
        place = pygame.Rect(field.right + 4, area.top, UNIT_WIDTH - 4, HEIGHT)
        self._units = UIImage(place, pygame.Surface(place.size, pygame.SRCALPHA), manager, container=self._box)
        return self

    def refresh(self) -> None:
        if self.field.is_focused:
            return
        if self._shown is not None and self.field.get_text() != _spelled(self._shown):
            self._apply(self.field.get_text())
        if (value := self._get()) != self._shown:
            self._shown = value
            self.field.set_text(_spelled(value))
            self._show_units()
            if self.slider and not self.slider.grabbed_slider and not isinstance(value, str):
                self.slider.set_current_value(value, warn=False)

    @property
    def in_tiles(self) -> str:
        """The value in tiles, if its unit has pixels."""
        if not self._unit.startswith("px") or not isinstance(self._shown, int | float):
            return ""
        tiles = self._shown / self._tile
        number = f"{tiles:.2g}" if abs(tiles) < 10 else f"{tiles:.0f}"
        return f"{number} {self._unit.replace('px', 'tiles')}" if abs(tiles) < 1000 else ""

    def handle(self, event: pygame.Event) -> None:
        source = getattr(event, "ui_element", None)
        if event.type == pygame_gui.UI_HORIZONTAL_SLIDER_MOVED and source is self.slider and self._span:
            self._slide_to(event.value)
        elif event.type == pygame_gui.UI_TEXT_ENTRY_FINISHED and source is self.field:
            self._box.ui_manager.set_focus_set(None)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._click_track(event.pos)

    def select_all(self) -> None:
        """Makes typing replace the value."""
        self.field.select_range = [0, len(self.field.get_text())]
        self.field.selection_in_progress = False

    def cancel(self) -> None:
        """Forgets what has been typed."""
        self._shown = None

    def _show_units(self) -> None:
        picture = pygame.Surface(self._units.rect.size, pygame.SRCALPHA)
        lines = [words for words in (self._unit.replace("degrees", "deg"), self.in_tiles) if words]
        for index, words in enumerate(lines):
            text = style.text(words, 12 - len(lines), style.BLUE if index else style.MUTED)
            picture.blit(text, text.get_rect(midleft=(0, HEIGHT // 2 + 11 * index - 6 * (len(lines) - 1))))
        self._units.set_image(picture)

    def _click_track(self, position: tuple[int, int]) -> None:
        """Brings the handle under the pointer, where pygame_gui will take hold of it."""
        slider, span = self.slider, self._span
        if not slider or not span or not slider.sliding_button or not slider.hover_point(*position):
            return
        handle = slider.sliding_button.rect
        if not handle.collidepoint(position):
            share = (position[0] - slider.rect.left - handle.width / 2) / (slider.rect.width - handle.width)
            slider.set_current_value(span.snap(span.low + share * (span.high - span.low)), warn=False)
            self._slide_to(slider.get_current_value())

    def _slide_to(self, value: float) -> None:
        """Merely taking hold of the handle leaves a value that is between its pixels alone."""
        assert self._span and self.slider
        now, pixel = self._get(), (self._span.high - self._span.low) / self.slider.scrollable_width
        if isinstance(now, str) or (abs(value - now) >= pixel or value in self._span[:2]):
            self._put(self._span.snap(value))

    def _apply(self, typed: str) -> None:
        self._shown = None
        try:
            number = float(typed.replace(",", ".")) if self._span else None
        except ValueError:
            number = None
        self._put(typed if number is None else number)

    def _label_width(self) -> int:
        return LABEL_WIDTH - 3


def plain(words: str) -> str:
    """Words that are safe on a button: pygame_gui takes a dot for the way to a translation file."""
    return "".join(each if each.isprintable() and each not in "./\\" else " " for each in words)


def light(button: UIButton, lit: bool) -> None:
    """Shows a button as chosen, or not."""
    if lit != button.is_selected:
        button.select() if lit else button.unselect()  # type: ignore[no-untyped-call]


def _spelled(value: float | str) -> str:
    return value if isinstance(value, str) else f"{value:.4g}" if abs(value) < 1000 else f"{value:.0f}"
