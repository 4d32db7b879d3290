"""What the PyInstaller hook asks for. tools/frozen_build.py tries a real build."""

import shutil

import pytest

from platformer.assets import bundled
from platformer.freezing import game, library


def test_a_game_takes_the_files_that_it_names_and_no_others(tmp_path):
    for name in ("art/hero/0.png", "art/notes.docx", "art/.hidden.png", "one.txt", "secret.json", "dist/old.png"):
        (tmp_path / name).parent.mkdir(exist_ok=True, parents=True)
        (tmp_path / name).touch()
    code = compile("f(HERE / 'art', ['one.txt'], '.', '..', '/', 'dist', 'a\\0b', 'x' * 3, secret)", "game.py", "exec")
    files, warnings = game.files_named(str(tmp_path), game.words_in(code))
    assert [(source.removeprefix(str(tmp_path)), place) for source, place in files] == [
        ("/art/hero/0.png", "art/hero"),
        ("/one.txt", "."),
    ]
    assert not warnings


def test_the_start_of_an_f_string_names_the_files_that_it_may_stand_for(tmp_path):
    wanted = ["art/run_0.png", "art/run_left.png", "level1.txt", "level12.txt"]
    (tmp_path / "art").mkdir()
    for name in (*wanted, "art/sketch.png", "level_ideas.txt"):
        (tmp_path / name).touch()
    code = compile("f'art/run_{n}.png', f'level{n}.txt', 'gone/x'", "game.py", "exec")
    files, _ = game.files_named(str(tmp_path), game.words_in(code))
    assert [source for source, _ in files] == [str(tmp_path / name) for name in wanted]


def test_a_tileset_outside_the_games_folder_is_reported(tmp_path):
    shutil.copytree(bundled("sprites"), tmp_path / "sprites")
    (tmp_path / "game").mkdir()
    shutil.copy(bundled("maps/playground.tmx"), tmp_path / "game")
    files, warnings = game.files_named(str(tmp_path / "game"), ["playground.tmx"])
    assert len(files) == 1 and any("tiles.tsx is outside" in warning for warning in warnings)


def test_abilities_are_listed_because_nothing_imports_them():
    assert {"platformer.kcc.abilities.moving.dash", "platformer.view.renderer"} <= set(library.modules(()))


@pytest.mark.parametrize(
    ("source", "wanted"),
    [
        ("from pygame.locals import *; import platformer; legend = {'*': 'Workbench'}", False),
        ("from platformer import *", True),
        ("from platformer import Workbench", True),
        ("import platformer as p\ndef main(): p.Workbench()", True),
    ],
)
def test_the_workbench_is_taken_only_by_a_game_that_uses_it(source, wanted):
    names = set(game.names_in(compile(source, "game.py", "exec")))
    assert ("platformer.sandbox.guest.workbench" in library.modules(names)) is wanted
