"""Skins from plain pictures, a game's own clips, and Aseprite exports whose frames have moved."""

import pygame
import pytest
from scenes import Scene

from platformer import InputError, State, load_skin


def strip(*reds, size=(32, 32), figure=(12, 6, 8, 24), columns=None):
    """A frame for each red; None leaves a cell empty."""
    columns = columns or len(reds)
    sheet = pygame.Surface((size[0] * columns, size[1] * -(-len(reds) // columns)), pygame.SRCALPHA)
    for n, red in enumerate(reds):
        if red is not None:
            sheet.fill((red, 200, 0), pygame.Rect(figure).move(n % columns * size[0], n // columns * size[1]))
    return sheet


def folder_of(folder, pictures):
    for name, picture in pictures.items():
        (folder / name).parent.mkdir(exist_ok=True)
        pygame.image.save(picture, folder / name)
    return folder


def reds(skin, name):
    return [frame.image.get_at((0, 0)).r for frame in skin.clip(name).frames]


FULL = {"size": (24, 24), "figure": (0, 0, 24, 24)}
NARROW = {"size": (16, 32), "figure": (4, 6, 8, 24)}
WIDE = {"size": (96, 32), "figure": (40, 6, 8, 24)}
LAYOUTS = {
    "folders": {"Idle/0.png": strip(1), "run/f2.png": strip(2), "run/f9.png": strip(3), "run/f10.PNG": strip(4)},
    "loose": {"cat-idle-00.png": strip(1), **{f"cat-run-{n:02}.png": strip(n) for n in (2, 3, 4)}},
    "brackets": {"Idle (1).png": strip(1), **{f"Running ({n}).png": strip(n) for n in (2, 3, 4)}},
    "strips": {"idle.png": strip(1), "run.png": strip(2, 3, 4, None)},
    "narrow": {"stand.png": strip(1, **NARROW), "walk.png": strip(2, 3, 4, **NARROW)},
    "wide": {"_Idle.png": strip(1, **WIDE), "_Run.png": strip(2, 3, 4, **WIDE)},
    "no gaps": {"idle.png": strip(1, **FULL), "run.png": strip(2, 3, 4, **FULL)},
    "sized": {"Idle (24x24).png": strip(1, **FULL), "Run (24x24).png": strip(2, 3, 4, **FULL)},
    "counted": {"spr_idle_strip1.png": strip(1), "spr_run_strip3.png": strip(2, 3, 4)},
    "a pack": {"Pink_Cat_Idle_1.png": strip(1), "Pink_Cat_Run_3.png": strip(2, 3, 4)},
    "both ways": {"idle_right.png": strip(1), "run_left.png": strip(9, 9), "run_right.png": strip(2, 3, 4)},
    "variants": {"idle.png": strip(1), "run1.png": strip(2, 3, 4), "run2.png": strip(9, 9)},
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_folder_as_artists_lay_it_out(tmp_path, actor, layout):
    (tmp_path / "._idle.png").write_text("not a picture")
    skin = load_skin(folder_of(tmp_path, LAYOUTS[layout]))
    assert (reds(skin, "idle"), reds(skin, "run")) == ([1], [2, 3, 4])
    bounds = actor(Scene().simulation(), skin=skin).bounds()
    assert (bounds.top, bounds.bottom, bounds.centerx) == (-24, 0, 0)


@pytest.mark.parametrize("clips", [["idle", "run"], {"idle": [0], "run": range(3, 6)}])
def test_a_grid_by_rows_or_by_cells(tmp_path, clips):
    folder_of(tmp_path, {"hero.png": strip(1, None, None, 2, 3, 4, columns=3)})
    skin = load_skin(tmp_path / "hero.png", frame_size=(32, 32), clips=clips, fps=20)
    assert (reds(skin, "idle"), reds(skin, "run")) == ([1], [2, 3, 4])
    assert skin.clip("run").duration == pytest.approx(0.15)


def test_one_picture_is_a_strip_only_if_it_has_gaps(tmp_path):
    folder_of(tmp_path, {"coin.png": strip(1, 2, 3), "plank.png": strip(1, 2, 3, **FULL)})
    assert [reds(load_skin(tmp_path / name), "idle") for name in ("coin.png", "plank.png")] == [[1, 2, 3], [1]]


@pytest.mark.parametrize(
    ("pictures", "name", "options", "message"),
    [
        ({}, "", {}, "holds no pictures"),
        ({"idle.png": strip(None)}, "", {}, "its first frame is empty"),
        ({"run.png": strip(1, 2, 3, size=(22, 24), figure=(0, 0, 22, 24))}, "", {}, "run.png: cannot tell where"),
        ({"a.png": strip(1, 2)}, "a.png", {"frame_size": (30, 32)}, "a.png: its 64x32 px do not divide"),
        ({"a.png": strip(1, 2)}, "a.png", {"frame_size": (32, 32), "clips": {"run": [2]}}, "'run': .* from 0 to 1"),
    ],
)
def test_art_that_cannot_be_read_is_named(tmp_path, pictures, name, options, message):
    with pytest.raises(InputError, match=message):
        load_skin(folder_of(tmp_path, pictures) / name, **options)


def test_a_game_plays_a_clip_once_or_until_it_stops_it(tmp_path, actor):
    skin = load_skin(folder_of(tmp_path, {"idle.png": strip(1), "cheer.png": strip(2, 3)}))
    player = actor(Scene().simulation(), skin=skin)
    player.view.play("cheer")
    clips = player.play("wait:20")
    assert clips.count("cheer") in (12, 13) and clips[-1] == "idle"
    player.view.play("cheer", loop=True)
    assert set(player.play("right+jump:40")) == {"cheer"}
    player.view.play(None)
    assert player.play("wait:60")[-1] == "idle"
    with pytest.raises(ValueError, match="did you mean 'cheer'"):
        player.view.play("cheers")


def test_a_games_own_state_plays_the_clip_of_its_name(tmp_path, actor):
    skin = load_skin(folder_of(tmp_path, {"idle.png": strip(1), "glide.png": strip(2, 3)}))
    player = actor(Scene().simulation(), skin=skin)

    class Gliding(State):
        def update(self, character):
            pass

    player.character.enter(Gliding("glide", 10))
    assert set(player.play("wait:30")) == {"glide"}
    player.character.release()
    assert player.play("wait:5")[-1] == "idle"


@pytest.mark.parametrize(
    ("names", "tags", "version"),
    [
        ([f"hero {n}.aseprite" for n in (0, 2, 3, 4, 5)], [("idle", 0, 2), ("run", 3, 4)], "1.3.7"),
        ([f"hero {n}.ase" for n in (1, 2, 4, 6, 9)], [("idle", 0, 2), ("gone", 3, 3), ("run", 4, 7)], "1.3.7"),
        ([f"hero {n}.aseprite" for n in (0, 2, 3, 4, 5)], [("idle", 0, 1), ("run", 2, 3), ("x", 4, 4)], "1.2.25"),
        ([f"hero {n}.png" for n in (1, 2, 3, 4, 5)], [("idle", 0, 1), ("run", 2, 3)], "1.3.7"),
        (
            [f"hero #{n}.aseprite" for n in ("idle 0", "idle 2", "run 0", "run 1", "run 2")],
            [("idle", 1, 3), ("run", 7, 8), ("run 2", 9, 9)],
            "1.3.7",
        ),
        (["idle_0", "idle_1", "run_0", "run_1", "fall_0"], [("idle", 1, 2), ("run", 5, 6), ("fall", 7, 7)], "1.3.7"),
    ],
    ids=["ignore empty", "an empty tag", "renumbered tags", "counted from 1", "split tags", "split, with own names"],
)
def test_aseprites_tags_count_the_sprites_frames_not_the_exports(export, names, tags, version):
    def edit(document):
        document["frames"] = dict(zip(names, document["frames"], strict=True))
        document["meta"]["version"] = version

    skin = load_skin(export(tags, count=5, edit=edit))
    assert (reds(skin, "idle"), reds(skin, "run")) == ([0, 1], [2, 3])
