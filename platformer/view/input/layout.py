"""Keys by their position, and what the user's keyboard layout prints on them."""

import string

import pygame

_MARKS = {
    "-": "minus",
    "=": "equals",
    "[": "leftbracket",
    "]": "rightbracket",
    "\\": "backslash",
    ";": "semicolon",
    "'": "apostrophe",
    "`": "grave",
    ",": "comma",
    ".": "period",
    "/": "slash",
}

#: SDL's scancodes, by the character that a US keyboard has at each position.
POSITIONS: dict[str, int] = {
    character: getattr(pygame, f"KSCAN_{_MARKS.get(character, character).upper()}")
    for character in (*string.ascii_lowercase, *string.digits, *_MARKS)
}
_US_CHARACTERS = {scancode: character for character, scancode in POSITIONS.items()}
_ALPHABETS = range(0x21, 0x1800)  # Latin to Khmer; Chinese, Japanese and Korean keyboards report Latin keys
NOT_LATIN = range(0x370, _ALPHABETS.stop)  # from Greek on
_SCANCODES = 512


def position_of(event: pygame.Event) -> str | None:
    """The US character at a key event's position. An event that a program made up may have no scancode."""
    if scancode := getattr(event, "scancode", 0):
        return _US_CHARACTERS.get(scancode)
    return _US_CHARACTERS.get(POSITIONS.get(chr(event.key), 0)) if 0 < event.key < 128 else None


def read_layout() -> dict[str, str]:
    """The character at each position now. Until there is a display, it is the US one."""
    # pygame has no call for this, but its table of pressed keys looks each key up by its scancode.
    scancodes = pygame.key.ScancodeWrapper(range(_SCANCODES))  # type: ignore[arg-type]
    typed: dict[int, str] = {scancodes[code]: chr(code) for code in _ALPHABETS}
    return {character: typed.get(scancode, character) for character, scancode in POSITIONS.items()}
