"""Hot reload of a Tiled project's classes, and of worlds."""

import json

import watchfiles
from sandbox_driver import FLOOR, Driver, room, thing, wait_for

from platformer.sandbox.reload.watcher import Watcher


def test_a_project_that_appears_or_changes_takes_effect(start, folder):
    game = start(thing(3, "spring", 400, FLOOR - 16))
    for speed in 700, 900:
        spring = {"type": "class", "name": "spring", "members": [{"name": "speed", "type": "float", "value": speed}]}
        (folder / "game.tiled-project").write_text(json.dumps({"propertyTypes": [spring]}))
        game.until(lambda speed=speed: next(game.run.level.objects("spring")).properties.get("speed") == speed, "it")


def test_a_world_follows_its_maps_and_new_ones_that_match(folder):
    (folder / "room_0_0.tmx").write_text(room())
    pattern = {"regexp": r"room_(\d+)_(\d+)\.tmx", "multiplierX": 1920, "multiplierY": 400}
    (folder / "game.world").write_text(json.dumps({"patterns": [pattern]}))
    game = Driver(folder / "game.world")
    try:
        (folder / "room_1_0.tmx").write_text(room())
        game.until(lambda: game.run.level.bounds[2] == 3840, "the new map")
        (folder / "room_1_0.tmx").write_text(room(thing(3, "goal", 40, FLOOR - 16)))
        game.until(lambda: [item.feet for item in game.run.level.objects("goal")] == [(1968, FLOOR)], "its goal")
    finally:
        game.app.close()


def test_a_file_that_appears_before_the_watch_has_begun_is_noticed(folder, monkeypatch):
    watcher, watch, project = Watcher(), watchfiles.watch, folder / "game.tiled-project"
    monkeypatch.setattr(watchfiles, "watch", lambda *paths, **options: project.touch() or watch(*paths, **options))
    watcher.watch([folder / "room.tmx"])
    try:
        wait_for(lambda: project in watcher.changes(), "the project")
    finally:
        watcher.close()
