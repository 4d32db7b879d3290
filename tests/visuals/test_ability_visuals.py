import itertools

import pygame
import pytest
from scenes import FLOOR, Scene

from platformer.view.character import Effects, load_skin

ALL = {name: {} for name in ("attack", "crouch", "dash", "ladder", "ledge_climb", "push", "wall_slide")}


def able(scene, **settings):
    return scene.simulation(abilities=ALL, ledge_grab=True, **settings)


@pytest.mark.parametrize(
    ("scene", "script", "clip"),
    [
        (Scene(), "down:3", "crouch"),
        (Scene(), "down+right:9", "crawl"),
        (Scene(), "dash:3", "dash"),
        (Scene(), "up+dash:3", "dash_up"),
        (Scene(y=100), "down+dash:3", "dash_down"),
        (Scene(), "attack:5", "attack"),
        (Scene(), "right:9 right+attack:5", "attack_run"),
        (Scene(), "jump:9 attack:5", "attack_air"),
        (Scene(), "down:3 down+attack:5", "attack_crouch"),
        (Scene().rect(92, 200, 16, 200, "ladder"), "up:20", "ladder"),
        (Scene().rect(120, 100, 50, 300), "right+jump:30", "wall_slide"),
        (Scene().rect(120, 320, 50, 80), "right+jump:45 up:5", "ledge_climb"),
    ],
)
def test_each_ability_has_its_clip(actor, scene, script, clip):
    assert actor(able(scene)).play(script)[-1] == clip


def test_pushing_a_crate_does_not_flicker(actor):
    assert set(actor(able(Scene().rect(110, FLOOR - 16, 16, 16, "crate"))).play("right:90")[10:]) == {"push"}


def test_the_staff_is_out_while_the_hitboxes_are_live(actor):
    player = actor(able(Scene()), effects=Effects.none())
    attack = player.character.moveset.abilities["attack"]
    reaches = [(bool(attack.hitboxes(each)), player.bounds().right) for each in player.ticks("attack:18")]
    live = [reach for is_live, reach in reaches if is_live]
    assert len(live) > 3 and all(25 <= reach <= 30 for reach in live)
    assert all(reach < 15 for _, reach in itertools.takewhile(lambda pair: not pair[0], reaches))


def test_a_second_swing_starts_the_clip_again(actor, export):
    player = actor(able(Scene()), skin=load_skin(export([("idle", 0, 0), ("attack", 1, 3)])), effects=Effects.none())
    frames = [player.picture().get_at((60, 50)).r for _ in player.ticks("attack:1 wait:14 attack:1 wait:30")]
    assert [frame for frame, _ in itertools.groupby(frames)] == [1, 2, 3, 1, 2, 3, 0]


def test_a_skin_with_no_crouch_still_ducks(actor, export):
    player = actor(able(Scene()), skin=load_skin(export()))
    player.play("down:20")
    assert 14 <= player.bounds().height <= 17


@pytest.mark.parametrize("trail", [True, False])
def test_a_dash_leaves_a_trail(actor, export, trail):
    player = actor(able(Scene()), skin=load_skin(export()), effects=Effects.none().changed({"trail": trail}))
    player.play("dash:8")
    assert len(pygame.mask.from_surface(player.picture(), 0).connected_components()) == (5 if trail else 1)


def test_the_skin_follows_a_swap_to_a_larger_box(actor, export):
    player = actor(able(Scene()), skin=load_skin(export()))
    player.simulation.swap(player.character, Scene().simulation(shape_extents=[12, 24]).controller)
    assert player.bounds().height == 48
