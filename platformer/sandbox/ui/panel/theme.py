"""How pygame_gui's widgets look: like the rest of the window."""

import warnings
from typing import Any

import pygame_gui
from pygame_gui.core import UIAppearanceTheme

from platformer.view import style
from platformer.view.palette import Rgb, mix

# On a page that needs no scroll bar, pygame_gui makes it 0 px wide and then complains of its border.
warnings.filterwarnings("ignore", "Clamping border_width", module="pygame_gui")

BACKGROUND: Rgb = (24, 29, 46)
WELL: Rgb = (13, 16, 27)


def _colours(**colours: Rgb) -> dict[str, str]:
    return {name: "#{:02x}{:02x}{:02x}".format(*colour) for name, colour in colours.items()}


def _fill(normal: Rgb, hovered: Rgb, pressed: Rgb) -> dict[str, str]:
    return _colours(normal_bg=normal, hovered_bg=hovered, active_bg=pressed, selected_bg=pressed)


_FLAT = {"shape": "rounded_rectangle", "shape_corner_radius": "4", "border_width": "0", "shadow_width": "0"}
_TEXT = {"text_shadow_size": "0", "text_horiz_alignment_padding": "2", "text_vert_alignment_padding": "0"}
_FONT = {"name": "noto_sans", "size": "13"}
_LIGHT = mix(style.SLATE, style.TEXT, 0.18)

_THEME: dict[str, Any] = {
    "defaults": {
        "colours": _fill(style.SLATE, _LIGHT, style.GOLD)
        | _colours(dark_bg=WELL, normal_text=style.TEXT, hovered_text=style.TEXT)
        | _colours(
            selected_text=style.NIGHT, active_text=style.NIGHT, disabled_bg=BACKGROUND, disabled_text=style.SLATE
        )
    },
    "button": {"misc": _FLAT | _TEXT, "font": _FONT},
    "#tab": {
        "misc": _FLAT | _TEXT,
        "font": _FONT,
        "colours": _fill(BACKGROUND, style.SLATE, BACKGROUND)
        | _colours(normal_text=style.MUTED, selected_text=style.GOLD, active_text=style.GOLD),
    },
    "text_entry_line": {"misc": _FLAT | {"padding": "4,0"}, "font": {"name": "noto_sans", "size": "12"}},
    "horizontal_slider": {"misc": _FLAT | {"enable_arrow_buttons": "0", "sliding_button_width": "14"}},
    "horizontal_slider.#sliding_button": {"misc": _FLAT, "colours": _fill(style.BLUE, style.TEXT, style.GOLD)},
    "vertical_scroll_bar": {  # its width is fixed, so a border that cannot be seen makes it slim
        "misc": _FLAT | {"enable_arrow_buttons": "0", "border_width": "5"},
        "colours": _colours(dark_bg=BACKGROUND, normal_border=BACKGROUND),
    },
    "vertical_scroll_bar.#sliding_button": {"misc": _FLAT, "colours": _fill(style.SLATE, _LIGHT, _LIGHT)},
}


class _ShallowTheme(UIAppearanceTheme):
    """Styles a widget by itself and its parent alone: pygame_gui takes many milliseconds over each longer ancestry."""

    def build_all_combined_ids(self, *ancestries: Any) -> list[str]:
        return super().build_all_combined_ids(*(ids and ids[-2:] for ids in ancestries))


class ThemedManager(pygame_gui.UIManager):
    """Holds widgets that have this look."""

    def __init__(self) -> None:
        super().__init__((1, 1), enable_live_theme_updates=False)

    def create_new_theme(self, theme_path: object = None) -> UIAppearanceTheme:
        theme = _ShallowTheme(self.resource_loader, "en")
        theme.load_theme(_THEME)
        return theme
