"""Ids, freeing, events, and numbers that are none."""

import gc
import math
import weakref

import pytest
from scenes import FLOOR, Scene, play

from platformer import Button, Input, move_and_slide


@pytest.mark.parametrize("kind", ["coin", "hazard", "solid", "oneway", "mover", "crate"])
def test_what_is_removed_is_freed_and_its_id_is_never_used_again(kind):
    game, ids, gone = Scene().simulation(), set(), []
    for _ in range(20):
        item = game.add_object(kind, (110, 360, 8, 8))
        ids.add(item.id)
        gone.append(weakref.ref(item))
        game.step()
        game.remove_object(item)
        game.step()
    del item
    gc.collect()
    assert len(ids) == 20 and [each() for each in gone[:-1]] == [None] * 19
    assert len(game.world.placed) == 1 and not game.world.edits.disabled


def test_a_characters_id_is_never_used_again():
    game = Scene().simulation()
    second = game.add_character()
    game.remove_character(second)
    assert game.add_character().id > second.id


def test_two_players_may_take_one_coin():
    game = Scene().rect(140, 384, 8, 8, None, worth=1).simulation()
    game.add_character()
    game.add_object("coin", (120, 384, 8, 8))
    game.on("zone_enter", lambda event: game.remove_object(event.subject.source))
    for _ in range(30):
        game.step(*[Input(Button.RIGHT)] * 2)
    assert [item.role for item in game.objects()] == ["solid"]


def test_a_landing_that_runs_off_its_floor_within_the_tick_still_names_it():
    floors = []
    for quarters in range(130, 146):
        scene = Scene(floor=False, y=FLOOR - 60)
        scene.rect(100, FLOOR, quarters / 4, 16)
        game = scene.simulation()
        game.on("land", lambda event: floors.append((event.subject, event.character.floor)))
        play(game, "right:22")
    assert all(subject is not None for subject, _ in floors) and any(floor is None for _, floor in floors)


def test_a_list_of_characters_stays_as_it_was_handed_out():
    game = Scene().simulation()
    for _ in game.characters:
        game.add_character()
    assert len(game.players) == 2


@pytest.mark.parametrize("number", [math.nan, math.inf, -math.inf])
@pytest.mark.parametrize("name", ["vx", "vy", "max_speed", "respawn_x", "respawn_y", "speed_scale", "gravity_scale"])
def test_nan_and_infinity_are_refused_where_they_are_assigned(name, number):
    game = Scene().simulation()
    before = game.state_hash()
    with pytest.raises(ValueError, match=f"{name} must be a finite number"):
        setattr(game.player, name, number)
    for misuse in lambda: game.player.launch(1.0, number), lambda: move_and_slide(game.player, number, 0.0):
        with pytest.raises(ValueError, match="finite"):
            misuse()
    assert game.state_hash() == before


def test_a_memory_and_a_limit_may_be_infinite_but_never_nan():
    player = Scene().simulation("advanced").player
    memory = player.moveset.abilities["coyote"].memories[0]
    player.max_fall = math.inf
    memory.set(player, math.inf)
    with pytest.raises(ValueError, match="max_fall"):
        player.max_fall = math.nan
    with pytest.raises(ValueError, match=memory.name):
        memory.set(player, math.nan)
