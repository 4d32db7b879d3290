"""The look of text, cards and key caps, shared by the overlays and the window. Text is always drawn as it is."""

import importlib.util
import itertools
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

import pygame

from platformer.errors import printable
from platformer.view.palette import Rgb

Face = Literal["plain", "bold", "mono"]

TEXT: Rgb = (240, 243, 248)
MUTED: Rgb = (158, 170, 192)
GOLD: Rgb = (255, 208, 92)
GREEN: Rgb = (120, 226, 160)
BLUE: Rgb = (116, 196, 255)
RED: Rgb = (255, 122, 116)
NIGHT: Rgb = (18, 22, 36)
SLATE: Rgb = (56, 66, 92)

PAD = 10  # px inside a card
MARGIN = 12  # px between cards, and from the window's edge
LONGEST_TEXT = 2000  # characters

_FILES = {"plain": "NotoSans-Regular.ttf", "bold": "NotoSans-Bold.ttf", "mono": "FiraCode-Regular.ttf"}
#: By the first word of a character's Unicode name. Each has Latin letters and its language's ideographs too.
_EAST_ASIAN = {
    "HANGUL": "NotoSansKR-{}.ttf",
    "HIRAGANA": "NotoSansJP-{}.otf",
    "KATAKANA": "NotoSansJP-{}.otf",
    "CJK": "NotoSansSC-{}.otf",
    "IDEOGRAPHIC": "NotoSansSC-{}.otf",
    "FULLWIDTH": "NotoSansSC-{}.otf",
    "HALFWIDTH": "NotoSansJP-{}.otf",
}


def text(words: str, size: int = 14, colour: Rgb = TEXT, face: Face = "plain", wrap: int = 0) -> pygame.Surface:
    """A picture of some words, wrapped at a width in px if one is given. Do not draw on it: it is shared."""
    return _text(words[:LONGEST_TEXT], size, colour, face, max(wrap, 0))


def keycap(label: str, size: int = 12, colour: Rgb = SLATE) -> pygame.Surface:
    """A key with a label on it."""
    words = text(label, size, TEXT if colour == SLATE else NIGHT, "bold")
    cap = pygame.Surface((max(words.width + 10, words.height + 2), words.height + 2), pygame.SRCALPHA)
    pygame.draw.rect(cap, colour, cap.get_rect(), border_radius=4)
    cap.blit(words, words.get_rect(center=cap.get_rect().center))
    return cap


@lru_cache(maxsize=8)
def legend(entries: tuple[tuple[Rgb, str], ...], width: int) -> pygame.Surface | None:
    """Colours and what they stand for, flowed into lines of a width in px."""
    lines: list[list[pygame.Surface]] = []
    for colour, words in entries:
        dot = pygame.Surface((9, 9), pygame.SRCALPHA)
        pygame.draw.rect(dot, colour, dot.get_rect(), border_radius=3)
        entry = row([dot, text(words, 11)], 4)
        if not lines or sum(piece.width + 8 for piece in lines[-1]) + entry.width > width:
            lines.append([])
        lines[-1].append(entry)
    return column([row(line, 8) for line in lines], 0) if lines else None


def row(pieces: Sequence[pygame.Surface], gap: int = 6) -> pygame.Surface:
    """Pictures side by side, centred on one line."""
    width = sum(piece.width + gap for piece in pieces) - gap
    line, x = pygame.Surface((max(width, 0), max((piece.height for piece in pieces), default=0)), pygame.SRCALPHA), 0
    for piece in pieces:
        line.blit(piece, (x, (line.height - piece.height) // 2))
        x += piece.width + gap
    return line


def column(pieces: Sequence[pygame.Surface], gap: int = 2, *, centred: bool = False) -> pygame.Surface:
    """Pictures one above another."""
    height = sum(piece.height + gap for piece in pieces) - gap
    stack, y = pygame.Surface((max((piece.width for piece in pieces), default=0), max(height, 0)), pygame.SRCALPHA), 0
    for piece in pieces:
        stack.blit(piece, ((stack.width - piece.width) // 2 if centred else 0, y))
        y += piece.height + gap
    return stack


def table(rows: Sequence[Sequence[pygame.Surface]], gap: tuple[int, int] = (10, 0)) -> pygame.Surface:
    """Rows of pictures, with their columns lined up."""
    widths = [max(cell.width for cell in cells) + gap[0] for cells in zip(*rows, strict=True)]
    heights = [max(cell.height for cell in cells) for cells in rows]
    size = max(sum(widths) - gap[0], 0), max(sum(heights) + gap[1] * (len(rows) - 1), 0)
    sheet, y = pygame.Surface(size, pygame.SRCALPHA), 0
    for cells, height in zip(rows, heights, strict=True):
        for index, cell in enumerate(cells):
            sheet.blit(cell, (sum(widths[:index]), y + (height - cell.height) // 2))
        y += height + gap[1]
    return sheet


def card(content: pygame.Surface, edge: Rgb | None = None, opacity: int = 224, pad: int = PAD) -> pygame.Surface:
    """A picture on a dark, rounded card."""
    back = pygame.Surface((content.width + 2 * pad + 4, content.height + 2 * pad - 6), pygame.SRCALPHA)
    pygame.draw.rect(back, (*NIGHT, opacity), back.get_rect(), border_radius=8)
    if edge:
        pygame.draw.rect(back, edge, back.get_rect(), 2, border_radius=8)
    back.blit(content, (pad + 2, pad - 3))
    return back


def place(surface: pygame.Surface, picture: pygame.Surface, **anchor: tuple[int, int]) -> pygame.Rect:
    """Draws a picture by one of its points, such as `midtop=(x, y)`, but never over the surface's edge."""
    where = picture.get_rect(**anchor).clamp(surface.get_rect())
    surface.blit(picture, where)
    return where


def usual_fonts() -> list[Path]:
    """The font of each face."""
    return [_path(file) for file in _FILES.values()]


def east_asian_font(words: str, face: Face = "plain") -> Path | None:
    """The font for words with Korean, Japanese or Chinese in them."""
    scripts = set() if words.isascii() else {unicodedata.name(letter, "").partition(" ")[0] for letter in set(words)}
    weight = "Bold" if face == "bold" else "Regular"
    return next((_path(file.format(weight)) for script, file in _EAST_ASIAN.items() if script in scripts), None)


@lru_cache(maxsize=1024)
def _text(words: str, size: int, colour: Rgb, face: Face, wrap: int) -> pygame.Surface:
    words = printable(words.replace("\t", "    ").replace("\r\n", "\n")) or " "
    lines = itertools.groupby(words.split("\n"), lambda line: east_asian_font(line, face) or _path(_FILES[face]))
    parts = [_font(file, size).render("\n".join(part) or " ", True, colour, wraplength=wrap) for file, part in lines]
    return parts[0] if len(parts) == 1 else column(parts, 0)


@cache
def _font(path: Path, size: int) -> pygame.Font:
    if not _font.cache_info().currsize:
        pygame.font.init()
        pygame.register_quit(_font.cache_clear)  # a font does not outlive pygame.quit
    return pygame.Font(path, size)


@cache
def _path(font: str) -> Path:
    """The fonts are those that come with pygame_gui, so that the panel and the rest match."""
    package = importlib.util.find_spec("pygame_gui")
    assert package and package.submodule_search_locations  # in a frozen game it may be a bare folder of fonts
    return Path(next(iter(package.submodule_search_locations)), "data", font)
