"""From level to level, and from one day to the next."""

import pygame
import pytest
from scenes import play

from platformer import Camera, Campaign, InputError, Level, Renderer, Simulation, load_controller, load_rules

LEGEND = {"#": "solid", "P": "spawn", "G": "goal", "o": "coin", "x": ("hazard", {"damage": 1}), "e": "enemy"}


def level(row, size=16, **properties):
    rows = ["." * len(row)] * 2 + [row, "#" * len(row)]
    return Level.from_grid(rows, size, LEGEND, properties={"rules": "standard", "health": 3, **properties})


def campaign(second="..P.o..o...e...G"):
    return Campaign([level("PooG....."), level(second, 32, controller="simple")])


def test_the_next_level_keeps_the_player_its_items_its_wounds_and_the_listeners():
    story, heard = campaign(), []
    game, player = story.game, story.game.player
    game.on("collect", heard.append)
    play(game, "right:40")
    game.hurt(player)
    assert player.finished and story.next_level()
    assert game.player is player and (player.x, player.y, player.height, game.tick) == (80, 96, 48, 0)
    assert (player.items, player.health, player.finished, game.controller.name) == ({"coin": 2}, 2, False, "simple")
    play(game, "right:20")
    assert len(heard) == 3
    assert not story.next_level() and story.finished and story.index == 1


def test_a_level_that_was_come_into_plays_as_a_new_one_does():
    game, second = campaign().game, level("..P.o..o...e...G")
    play(game, "left+jump:9")
    early = game.snapshot()
    game.change_level(second)
    fresh = Simulation(second)
    assert play(game, "right:50 right+jump:60") == play(fresh, "right:50 right+jump:60")
    assert game.state_hash() == fresh.state_hash()
    with pytest.raises(ValueError, match="and level that it came from"):
        game.restore(early)


def test_every_player_comes_along_with_its_own_controller_even_from_a_listener():
    story = campaign()
    game = story.game
    second = game.add_character(load_controller("floaty"))
    game.on("goal", lambda event: story.next_level())
    play(game, "right:40")
    assert story.index == 1 and game.players[1] is second and second.moveset.controller.name == "floaty"
    assert (second.x, second.y) == (80, 96)


def test_a_level_that_cannot_be_run_changes_nothing():
    game = campaign().game
    before = game.state_hash()
    with pytest.raises(InputError, match="property 'health'"):
        game.change_level(level("P", health="lots"))
    assert game.state_hash() == before


def test_the_renderer_and_the_camera_follow():
    def picture(game, renderer, camera):
        surface = pygame.Surface((320, 180))
        camera.follow(game.player, 1 / 60)
        renderer.draw(surface, camera.viewport(surface.size))
        return pygame.image.tobytes(surface, "RGB")

    story = campaign()
    old = story.game, Renderer(story.game), Camera(story.game.level)
    first = picture(*old)
    story.next_level()
    new = Simulation(story.levels[1])
    assert first != picture(*old) == picture(new, Renderer(new), Camera(new.level))


@pytest.fixture
def saved(tmp_path):
    story = campaign()
    play(story.game, "right:40")
    story.next_level()
    play(story.game, "right:20")
    story.save(tmp_path / "save.json")
    return story, tmp_path / "save.json"


def test_a_saved_game_goes_on_from_the_very_tick(saved):
    (story, path), later = saved, campaign()
    assert later.load(path) and later.index == 1
    assert play(later.game, "right:90") == play(story.game, "right:90")
    later.restart_level()
    assert (later.game.player.items, later.game.tick, len(later.game.objects("coin"))) == ({"coin": 2}, 0, 2)


def test_a_level_that_has_changed_begins_again_with_what_was_carried_in(saved):
    later = campaign("P.......G")
    assert not later.load(saved[1])
    assert (later.index, later.game.tick, later.game.player.items) == (1, 0, {"coin": 2})


@pytest.mark.parametrize(("speed", "bounce", "same"), [(150, 260, True), (99, 260, False), (150, 99, False)])
def test_a_save_keeps_an_upgrade_but_not_the_tuning_of_an_older_program(tmp_path, speed, bounce, same):
    def story(speed, bounce):
        hero = load_controller("simple", {"max_speed": speed})
        return Campaign([level("Po.G"), level("P.G")], hero, rules=load_rules("standard", {"walker.bounce": bounce}))

    old, new = story(150, 260), story(speed, bounce)
    old.game.swap(old.game.player, old.game.controller.changed({"max_speed": 200}))
    old.next_level()
    old.save(tmp_path / "save.json")
    assert new.load(tmp_path / "save.json") is same and new.index == 1
    assert (new.game.player.max_speed, new.game.rules.value("walker.bounce")) == (200 if same else speed, bounce)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"state"', '"sta', "a damaged one"),
        ('"version":1', '"version":9', "version 9 is newer"),
        ('"level":1', '"level":5', "saved in level 6, and this game has 2"),
        ('"coin":2', '"coin":-2', "a damaged one"),
        ('"state":"', '"state":"AAAA', "a damaged one"),
    ],
)
def test_a_bad_save_changes_nothing(saved, old, new, message):
    path, later = saved[1], campaign()
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(InputError, match=rf"save\.json: .*{message}"):
        later.load(path)
    assert (later.index, later.game.state_hash()) == (0, campaign().game.state_hash())
