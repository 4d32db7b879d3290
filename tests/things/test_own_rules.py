"""A user's own rules, and the promises with things in play."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from random_levels import SIZE, coordinate, random_controller, random_inputs, random_room
from scenes import TOLERANCE, Scene, depth_in, play

from platformer import Input, InputError, Rule, Rules, Setting, Simulation, StandardRules, load_rules


class Bell(Rule):
    name = "bell"
    settings = (Setting("worth", 2, "", "Coins for a ring."),)

    def __init__(self, game, values):
        super().__init__(game, values)
        self.rings = self.remember("rings", kind="counter")
        self.heard = self.remember("heard", kind="tally", on="character")
        self.luck = self.remember("luck", on="game")

    def enter(self, game, thing, character):
        self.rings.set(thing, self.rings.get(thing) + 1)
        self.heard.set(character, self.heard.get(character) + 1)
        self.luck.set(game, game.random())
        game.give(character, "coin", thing.number("worth"))

    def leave(self, game, thing, character):
        game.spawn("pickup", (thing.x + 100 * game.random(), 300, 8, 8))


class Gun(Rule):
    name = "gun"

    def after(self, game, character):
        if character.presses(game.button("shoot")):
            for thing in game.things_in((character.x, character.y - 20, 300, 10)):
                game.hit(thing, character)


class Western(StandardRules):
    things = (Bell, Gun)
    buttons = {"shoot": "f"}  # noqa: RUF012


class BellsOnly(Rules):
    things = (Bell,)


def belfry(rules):
    scene = Scene().thing("bell", 130, 384).thing("bell", 170, 384, worth=10).thing("door", 220, 300, 8, 100)
    return Simulation(scene.rect(260, 384, 16, 16, "goal").level(), rules=rules)


@pytest.mark.parametrize(("rules", "finished"), [(Western, False), (Bell, False), (BellsOnly, True)])
def test_own_rules_extend_the_standard_ones_or_replace_them(rules, finished):
    game = belfry(rules)
    play(game, "right:90")
    assert (game.player.items, game.player.finished) == ({"coin": 12}, finished)


def test_memory_spawns_and_random_numbers_are_in_snapshots_and_saves():
    game, other = belfry(Western), belfry(Western)
    play(game, "right:28")
    saved, snapshot = game.save(), game.snapshot()
    trace, end = play(game, "right:30 left:60"), game.state_hash()
    game.restore(snapshot)
    other.load(saved)
    for each in game, other:
        assert (play(each, "right:30 left:60"), each.state_hash()) == (trace, end)
    assert len({item.rect[0] for item in other.objects("pickup")}) == 4
    with pytest.raises(InputError, match="its rules are Western, and these are standard"):
        belfry("standard").load(saved)


def test_a_games_own_button():
    game = Simulation(Scene().thing("enemy", 300, 384, speed=0).level(), rules=Western)
    game.step(Input(game.rules.bits["shoot"]))
    assert game.objects("enemy") == [] and game.player.events == ("defeat",)


def test_settings_are_tuned_as_it_runs_and_a_property_still_wins():
    game = belfry(load_rules(Western, {"bell.worth": 3}))
    before = game.snapshot()
    game.rules = game.rules.changed({"bell.worth": 4})
    play(game, "right:60")
    assert game.player.items == {"coin": 14}
    game.restore(before)
    play(game, "right:60")
    assert game.player.items == {"coin": 13}
    with pytest.raises(InputError, match="did you mean 'worth'"):
        game.rules.changed({"bell.wroth": 1})


def test_rules_are_found_in_a_file_but_never_by_a_map(tmp_path):
    file = tmp_path / "mine.py"
    file.write_text("from platformer import Rule\nclass Mine(Rule):\n    name = 'mine'\n")
    rules = load_rules(f"{file}:Mine")
    assert rules.files == (file,) and {"mine", "door"} <= {rule.name for rule in rules.classes}
    assert not Scene(rules=f"{file}:Mine").simulation().rules.on
    for name, words in (f"{file}:Yours", "no class Yours"), ("standrad", "did you mean 'standard'"):
        with pytest.raises(InputError, match=words):
            load_rules(name)


def room_with_things(rng):
    scene = random_room(rng, crates=rng.random() < 0.2)
    scene.properties |= {"rules": "standard", "health": 3}
    first = len(scene.objects) + 1
    for _ in range(14):
        kind = rng.choice(["pickup", "key", "door", "switch", "crumble", "breakable", "portal", "enemy", "enemy"])
        other = first + rng.randrange(14)
        properties = {"target": other, "to": other, "time": rng.choice([0, 0.3]), "hold": rng.random() < 0.3}
        properties |= {"kind": rng.choice(["walker", "flyer", "chaser", "turret"]), "period": 0.4, "respawn": 0.3}
        properties |= {"blocks": rng.choice(["none", "none", "top", "all"]), "move_x": rng.choice([0, 0, 0, 80])}
        scene.thing(kind, coordinate(rng, 120, SIZE - 140), coordinate(rng, 140, 360), 24, 16, **properties)
    return scene


@given(st.integers(0, 2**32).map(random.Random))
def test_with_things_nobody_is_in_a_solid_and_snapshots_and_saves_are_exact(rng):
    scene, control = room_with_things(rng), random_controller(rng, top_speed=600)
    game, other = (Simulation(scene.level(), control) for _ in range(2))
    inputs, middle, player = random_inputs(rng.random(), 120), rng.randrange(100), game.player
    for tick, controls in enumerate(inputs):
        if tick == middle:
            snapshot, saved = game.snapshot(), game.save()
        game.step(controls)
        still = [item.shapes[0].points for item in game.objects("solid") if item.class_name]
        for points in [*scene.solids, *still] if player.alive else ():
            assert depth_in(player.x, player.y, player.width, player.height, points) <= TOLERANCE, tick
    end = game.state_hash()
    game.restore(snapshot)
    other.load(saved)
    for each in game, other:
        for controls in inputs[middle:]:
            each.step(controls)
        assert each.state_hash() == end
