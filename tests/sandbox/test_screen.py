"""Frame pacing, dense screens, fonts and the places of cards."""

import itertools
import os
import random
import subprocess
import sys
from types import SimpleNamespace

import pygame
import pytest
from sandbox_driver import FLOOR, room, thing

from platformer.errors import InputError
from platformer.sandbox import pacing
from platformer.view import style
from platformer.view.cards import CardLayout


def paced(monkeypatch, rate, vsync):
    """The times at which 1,000 frames are shown, and what the pacer says that each lasted. Sleeps end late."""
    clock, chance, shown, lengths = SimpleNamespace(now=0.0), random.Random(1), [], []

    def sleep(seconds):
        clock.now += seconds + chance.uniform(0, 0.001)

    monkeypatch.setattr(pacing, "time", SimpleNamespace(perf_counter=lambda: clock.now, sleep=sleep))
    pacer = pacing.FramePacer(rate)
    for _ in range(1100):
        clock.now += chance.uniform(0.001, 0.003)
        if vsync:
            clock.now = (clock.now * vsync // 1 + 1) / vsync
        shown.append(clock.now)
        lengths.append(pacer.wait())
    assert sum(lengths) == pytest.approx(clock.now, abs=0.01)
    return shown[100:], lengths[100:]


@pytest.mark.parametrize(("rate", "vsync"), [(60, 0), (120, 0), (144, 0), (60, 59.94), (143, 143.86), (144, 143.86)])
def test_frames_come_evenly_at_the_screens_rate(monkeypatch, rate, vsync):
    shown, lengths = paced(monkeypatch, rate, vsync)
    assert 999 / (shown[-1] - shown[0]) == pytest.approx(vsync or rate, abs=0.1)
    assert max(lengths) - min(lengths) < 0.0004


@pytest.mark.parametrize(("density", "size"), [(1.25, (1000, 750)), (1.5, (600, 450)), (2, (800, 600))])
def test_a_dense_screen_is_filled_by_whole_pixels_and_a_click_lands_where_it_points(start, density, size):
    game, pixels = start(), pygame.Surface((round(800 * density), round(600 * density)))
    display = game.app.display
    display._window = SimpleNamespace(size=(800, 600), get_surface=lambda: pixels, flip=lambda: None, title="")
    game.frames(1)
    display.show()
    assert display.surface.size == size
    assert pygame.image.tobytes(pixels, "RGB") == pygame.image.tobytes(
        pygame.transform.scale(display.surface, pixels.size), "RGB"
    )
    x, y = game.run.viewport.to_screen(200, FLOOR - 50)
    game.click((round(x * 800 / size[0]), round(y * 600 / size[1])))
    assert game.player.x == pytest.approx(200, abs=1)


@pytest.mark.parametrize("face", ["plain", "bold", "mono"])
@pytest.mark.parametrize("letters", ["あカ働", "한글漢", "这们跳", "這們躍"])
def test_east_asian_letters_are_not_all_one_box(letters, face):
    def picture(words):
        return pygame.image.tobytes(style.text(f"Go\n{letters[0]}{words}", face=face), "RGBA")

    assert len({picture(letter) for letter in (*letters, "\u0e01")}) == 4  # no font has the last


def test_a_machine_without_sound_prints_nothing(folder):
    environment = {name: value for name, value in os.environ.items() if name != "SDL_AUDIODRIVER"}
    code = "import sys, platformer; platformer.Sounds(); print('done', file=sys.stderr)"
    assert subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True).stderr.split() == [
        b"done"
    ]


@pytest.mark.parametrize("panel", [False, True])
def test_at_800_by_600_no_card_covers_another_or_hides_the_player(start, monkeypatch, panel):
    layouts, draw = [], CardLayout.draw
    monkeypatch.setattr(CardLayout, "draw", lambda layout: (layouts.append(layout), draw(layout)))
    text = room(thing(3, "sign", 0, 0, 400, FLOOR, text="Some words. " * 6), thing(4, "goal", 30, FLOOR - 16))
    game = start(text=text, controller="source", panel=panel, overlays=["debug", "plots", "input"])
    for place in itertools.product((20, 40, 300), (30, 150, FLOOR)):
        game.session.teleport(*place)
        if place == (300, FLOOR):
            game.workbench.messages.fail("map", "The map was not reloaded", InputError("room.tmx: line 3"))
        game.frames(2)
        rects = [card.rect for card in layouts[-1].cards]
        assert len(rects) > 4 and not any(a.colliderect(b) for a, b in itertools.combinations(rects, 2)), place
        assert game.run.overlays.character_rect.collidelist(rects) < 0, place


def test_the_panels_foot_says_what_is_under_the_pointer(start, monkeypatch):
    game = start(panel=True)
    panel = game.app.window.panel

    def foot(position):
        monkeypatch.setattr(panel._manager, "get_mouse_position", lambda: position)
        return panel._doc()

    assert foot(panel.buttons["flip"].rect.center).startswith("No jump")
    assert foot(game.row("jump height").rect.center).endswith("in place of jump_impulse.")
    game.click(panel.buttons["Overlays"].rect.center)
    assert "draws on the game" in foot((0, 0))
