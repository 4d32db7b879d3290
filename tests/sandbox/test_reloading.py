"""Hot reload while files are being written, and folders replaced."""

import shutil

import pytest
from sandbox_driver import FLOOR, Driver, room
from tiled_files import noise

from platformer.view.viewport import Viewport


@pytest.mark.parametrize("how", ["deleted", "deleted for a while", "renamed"])
@pytest.mark.parametrize("inside", [False, True])
def test_it_survives_its_folder_being_made_again(folder, monkeypatch, how, inside):
    project = folder / "project"

    def make(floor):
        project.mkdir(exist_ok=True)
        (project / "own.toml").write_text("max_speed = 80")
        (project / "room.tmx").write_text(room(floor=floor))

    make(FLOOR)
    monkeypatch.chdir(project if inside else folder)
    prefix = "" if inside else "project/"
    game = Driver(f"{prefix}room.tmx", f"{prefix}own.toml", size=(420, 200), panel=True)
    try:
        game.tuning.tune("gravity", 900)
        project.rename(folder / "old") if how == "renamed" else shutil.rmtree(project)
        if how == "deleted for a while":
            game.until(lambda: "project" in game.problems, "the error")
        for floor in FLOOR + 10, FLOOR + 20:
            make(floor)
            game.until(lambda floor=floor: game.player.y > floor - 1 and not game.problems, "the lower floor")
        assert (game.player.max_speed, game.player.config.gravity) == (80, 900)
    finally:
        game.app.close()


@pytest.mark.parametrize("share", [0, 0.02, 0.5, None])
def test_part_of_an_image_or_none_keeps_the_last_good_one(start, folder, share):
    noise(image := folder / "t.png", 16, 16)
    tileset = '<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="t.png"/></tileset>'
    tile = '<object id="3" gid="1" x="1500" y="100" width="16" height="16"/>'  # out of sight, so not yet decoded
    game = start(text=room(tile).replace("<objectg", f"{tileset}<objectg"), size=(320, 200))
    whole = image.read_bytes()

    def colours():
        surface = game.app.display.surface
        game.run.renderer.draw(surface, Viewport(1500, 84, 16, 16))
        return [surface.get_at((x, 8)) for x in range(16)]

    image.unlink() if share is None else image.write_bytes(whole[: int(len(whole) * share)])
    game.until(lambda: "t.png" in game.problems, "the error")
    meanwhile = colours()
    image.write_bytes(whole)
    game.until(lambda: not game.problems, "the reload")
    assert colours() == meanwhile


@pytest.mark.parametrize("name", ["own.toml", "base.toml"])
def test_a_controller_file_that_is_empty_for_a_moment_keeps_the_tuning(start, folder, name):
    (folder / "base.toml").write_text("max_speed = 80\ngravity = 700")
    (folder / "own.toml").write_text('extends = "base.toml"')
    game, text = start(controller="own.toml", size=(320, 200)), (folder / name).read_text()
    game.tuning.tune("gravity", 900)
    (folder / name).write_text("")
    game.until(lambda: f"{name}: the file is empty" in game.problems, "the error")
    assert (game.player.max_speed, game.player.config.gravity) == (80, 900)
    (folder / name).write_text(text)
    game.until(lambda: not game.problems, "the reload")
    assert (game.player.max_speed, game.player.config.gravity) == (80, 900)
