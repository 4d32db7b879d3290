"""The playtest overlay, and people's runs from `play --log` to `playtest --runs`."""

import base64
import contextlib
import io
import json
import re

import pygame
import pytest
from sandbox_driver import FLOOR, room, thing

from platformer.cli import main
from platformer.replay.recording import load_recording
from platformer.view.pictures.playtest import TRAP, trap_mark

GOAL = thing(3, "goal", 180, FLOOR - 16)


def cell(*things):
    """A ledge with the spawn and the goal, and to its right a floor too far down to jump back from."""
    ledge = thing(4, "solid", 0, FLOOR, 128, 160)
    return room(ledge, *things, floor=FLOOR + 150).replace('width="120" height="25"', 'width="11" height="32"')


def test_a_click_plays_the_way_into_a_trap_and_a_reload_asks_again(start, folder):
    goal = thing(3, "goal", 40, FLOOR - 16)
    game = start(text=cell(goal), controller="simple", overlays=["playtest"], log=folder / "runs")
    game.until(lambda: not game.workbench.searches.playtest.busy, "the findings")
    (trap,) = game.workbench.traps
    assert trap.feet[1] == FLOOR + 150

    def is_led_in():
        assert game.playback.script is not None
        game.until(lambda: game.playback.script is None, "the way in")
        return game.player.y == FLOOR + 150 and game.workbench.traps == (trap,)

    game.click(trap_mark(trap, game.run.viewport))
    assert is_led_in()
    game.press("o")
    game.frames(2)
    game.click(game.row("Play the way into trap 1").rect.center)
    assert is_led_in()
    (folder / "room.tmx").write_text(cell(goal, thing(5, "hazard", 128, FLOOR + 140, 48, 10)))
    game.until(lambda: not game.workbench.traps, "the reload")
    assert game.workbench.searches.playtest.busy and not game.problems
    assert not (folder / "runs").exists(), "what the sandbox plays is nobody's attempt"


def test_a_trap_out_of_view_has_a_mark_at_the_edge_that_can_be_clicked(start):
    game = start(text=cell(thing(3, "goal", 40, FLOOR - 16)), controller="simple", overlays=["playtest"])
    game.until(lambda: game.workbench.traps, "the findings")
    game.run.camera.zoom_by((800, 600), 2, (400, 300))
    game.frames(2)
    (trap,), viewport = game.workbench.traps, game.run.viewport
    x, y = trap_mark(trap, viewport)
    assert viewport.to_screen(*trap.feet)[1] > 600 and y == 532
    assert game.app.display.surface.get_at((x - 8, y))[:3] == TRAP
    game.click((x, y))
    assert game.playback.script is not None


def test_every_attempt_is_kept_and_drawn(start, folder, capsys):
    text = room(GOAL, thing(4, "hazard", 40, FLOOR - 8, 16, 8), thing(5, "coin", 140, FLOOR - 16))
    text = text.replace(
        "<objectgroup", '<properties><property name="rules" value="standard"/></properties><objectgroup'
    )
    game = start(text=text, size=(160, 120), log=folder / "runs/day one")
    game.hold("left", 30)
    game.press("home", "home")  # nothing is pressed between them, so that is no attempt
    game.hold("right", 45)
    game.app.close()
    assert sorted(len(load_recording(path).inputs) for path in folder.glob("runs/day one/room-*.json")) == [31, 46]
    (folder / "runs/notes.json").write_text("{}")
    with pytest.raises(SystemExit):
        main(["playtest", "room.tmx", "--runs", "runs", "--ticks", "500", "--json", "--report", "r.html"])
    out, errors = capsys.readouterr()
    runs = json.loads(out)["runs"]
    assert (runs["attempts"], runs["finished"]) == (2, 1) and "skipped runs/notes.json" in errors.replace("\\", "/")
    assert [death["x"] for death in runs["deaths"]] == [pytest.approx(61, abs=2)]
    page = (folder / "r.html").read_text(encoding="utf-8")
    assert len(set(re.findall("<title>room-.*?<", page))) == 2 and "deaths: 1" in page and "earlier version" not in page


def report_on(folder, text):
    (folder / "room.tmx").write_text(text)
    with contextlib.suppress(SystemExit):
        main(["playtest", "room.tmx", "--rules", "standard", "--ticks", "200", "--report", "r.html"])
    return (folder / "r.html").read_text(encoding="utf-8")


def test_the_reports_map_shows_things_that_have_no_tile(folder):
    page = report_on(folder, cell(thing(3, "goal", 40, FLOOR - 16), thing(5, "pickup", 64, 96)))
    picture = pygame.image.load(io.BytesIO(base64.b64decode(re.search('base64,(.*?)"', page)[1])))
    red, _, blue, _ = picture.get_at((72, 104))
    assert red > blue + 50, "a gold coin, on a blue sky"


def test_the_report_fits_a_small_map_to_the_page_and_says_that_a_long_one_scrolls(folder):
    small = report_on(folder, room(GOAL))
    long = report_on(folder, room(GOAL).replace('width="120"', 'width="300"'))
    assert 'class="fits"' in small and "Scroll the map" not in small
    assert 'class="fits"' not in long and "Scroll the map" in long


def test_an_attempt_that_cannot_be_written_is_kept_for_later(start, folder):
    game = start(size=(160, 120), log=folder / "runs")
    (folder / "runs").write_text("in the way")
    game.hold("right", 3)
    game.press("home")
    assert "cannot be written" in game.problems
    (folder / "runs").unlink()
    game.app.close()
    assert len(list(folder.glob("runs/*.json"))) == 1


def test_a_player_has_no_workbench(start, folder):
    game = start(size=(320, 200), player_only=True)
    game.hold("right", 10)
    game.frames(20)
    run, x, name = game.run, game.player.x, game.tuning.slot.name
    game.press("t", "o", "1", "f3", "tab", "n", "y", "f7", ",")
    game.hold("backspace", 30)
    game.click((20, 20))
    game.post(pygame.DROPFILE, file=str(folder / "room.tmx"))
    game.press("h", "h", "p", "p")
    assert (game.run, game.player.x, game.tuning.slot.name) == (run, x, name) and x > 110
    assert not (game.app.window.panel or game.run.overlays.on or game.workbench.wants_route or game.problems)
    game.press("home")
    assert game.player.x == 100
