"""Keyboards that are not laid out as a US one."""

import pygame
import pytest

from platformer.sandbox.settings.preferences import load_preferences
from platformer.view.input import bindings
from platformer.view.input.reader import InputReader


def press(reader, letter, scancode, kind=pygame.KEYDOWN):
    return reader.handle(pygame.Event(kind, key=ord(letter), scancode=scancode))


@pytest.mark.parametrize("letters", ["waz", "цфя", "zqw", "way", ",a;"])
def test_default_keys_go_by_position(letters):
    reader, scancodes = InputReader(pads=False), (pygame.KSCAN_W, pygame.KSCAN_A, pygame.KSCAN_Z)
    assert [press(reader, *key) for key in zip(letters, scancodes, strict=True)] == [["up"], ["left"], ["jump"]]


def test_a_key_named_by_its_letter_goes_by_that():
    reader = InputReader({"left": ["a"], "jump": ["я"]}, pads=False)
    assert press(reader, "q", pygame.KSCAN_A) == []
    assert press(reader, "a", pygame.KSCAN_Q) == ["left"]
    assert press(reader, "я", pygame.KSCAN_Z) == ["jump"]


def test_a_key_comes_up_after_the_layout_is_switched():
    reader = InputReader({"left": ["a"]}, pads=False)
    press(reader, "a", pygame.KSCAN_A)
    press(reader, "ф", pygame.KSCAN_A, pygame.KEYUP)
    assert not reader.holds("left")


def test_a_stored_letter_takes_its_key_from_the_default_at_that_position(tmp_path, monkeypatch):
    monkeypatch.setattr(bindings, "read_layout", lambda: {"v": "k", "k": "t"})  # Dvorak
    (path := tmp_path / "settings.toml").write_text('[keys]\njump = "k"')
    keys = load_preferences(path).bindings
    assert [keys.labels(action) for action in ("jump", "noclip", "shake")] == [["K"], [], ["T"]]
    assert press(InputReader(keys, pads=False), "k", pygame.KSCAN_V) == ["jump"]


def test_a_stored_latin_letter_works_on_a_layout_that_has_none(tmp_path, monkeypatch):
    monkeypatch.setattr(bindings, "read_layout", lambda: {"v": "м", "k": "л"})
    (path := tmp_path / "settings.toml").write_text('[keys]\njump = "k"')
    keys = load_preferences(path).bindings
    assert [keys.labels(action) for action in ("jump", "noclip", "shake")] == [["K"], ["м".upper()], []]
    assert press(InputReader(keys, pads=False), "л", pygame.KSCAN_K) == ["jump"]
    assert press(InputReader({"jump": ["e"]}, pads=False), "ğ", pygame.KSCAN_E) == []  # Turkish F has its own E
