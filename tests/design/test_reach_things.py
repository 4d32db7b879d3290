"""The route finder among keys, switches and enemies. Every route is played again here."""

from typing import ClassVar

import pytest
from scenes import Scene, controller, play, ticks_with

from platformer import Rule, StandardRules
from platformer.design.reach import Question, reach
from platformer.design.reach.exploration import Exploration
from platformer.kcc.controllers.files import load_controller
from platformer.replay.script import parse_script

MISS = 8000  # ticks


def hall(x=300, **properties):
    return Scene(x, width=640, rules="standard", **properties).rect(560, 368, 16, 32, "goal")


def ask(scene, control=None, ticks=100_000, **asked):
    return reach(scene.level(), control or controller(), Question(seconds=None, ticks=ticks, **asked))


def solve(scene, control=None, **asked):
    answer = ask(scene, control, **asked)
    assert answer.found, answer.nearest
    trace = play(Question().simulation(scene.level(), control or controller()), answer.script)
    assert ticks_with(trace, "goal") == [len(trace)] and not ticks_with(trace, "death")
    return trace, answer


def test_it_goes_back_past_an_enemy_for_a_key():
    scene = hall().rect(400, 0, 16, 400, "door").rect(180, 384, 16, 16, "enemy").rect(40, 350, 48, 8)
    assert not ask(scene, ticks=MISS).found
    trace, answer = solve(scene.rect(60, 334, 8, 8, "key"))
    assert ticks_with(trace, "unlock") and answer.tidy


def test_coins_that_open_nothing_add_no_states():
    plain, rich = (hall().rect(400, 0, 16, 400) for _ in range(2))
    for x in range(40, 380, 20):
        rich.rect(x, 370, 8, 8, "coin")
    assert ask(rich, ticks=MISS).states == ask(plain, ticks=MISS).states


def test_a_door_that_takes_many_coins():
    scene = hall().rect(400, 0, 16, 400, "door", needs="coin", amount=10)
    for number in range(12):
        scene.rect(20 + 28 * number, 380 - 40 * (number % 2), 8, 8, "coin")
    assert len(ticks_with(solve(scene, tidy=False)[0], "collect")) >= 10


def test_two_switches_must_both_be_thrown():
    scene = hall().rect(400, 0, 16, 400).rect(450, 0, 16, 400)
    solve(scene.rect(100, 330, 8, 8, "switch", target=3).rect(200, 392, 8, 8, "switch", target=4))


def test_it_races_to_a_door_that_will_shut():
    def scene(seconds):
        return hall().rect(400, 0, 16, 400).rect(100, 392, 8, 8, "switch", target=3, time=seconds)

    solve(scene(2.2))
    assert not ask(scene(1.5), ticks=MISS).found


def test_it_times_a_saw_in_a_tunnel():
    scene = hall(100).rect(200, 0, 300, 370).rect(340, 330, 24, 24, "hazard", move_y=46, speed=25)
    assert ticks_with(scene.run("right:200"), "death")
    assert len(solve(scene)[1].script.split()) == 2


def test_it_stomps_an_enemy_to_get_higher():
    scene = Scene(100, width=640, rules="standard").rect(300, 300, 340, 100).rect(560, 268, 16, 32, "goal")
    trace, _ = solve(scene.rect(260, 344, 16, 16, "enemy", kind="flyer", range=8), tidy=False)
    assert ticks_with(trace, "stomp")


def test_it_breaks_through_a_wall_and_takes_a_portal():
    scene = hall().rect(400, 0, 16, 368).rect(400, 368, 16, 32, "breakable").rect(500, 0, 16, 400)
    scene.rect(600, 368, 16, 32, "portal").rect(450, 368, 16, 32, "portal", to=6)
    trace, _ = solve(scene, load_controller("advanced"), tidy=False)
    assert ticks_with(trace, "break") and ticks_with(trace, "portal")


def test_a_tidy_route_takes_no_harm_that_it_need_not():
    assert not ticks_with(solve(hall(100, health=3).rect(300, 384, 16, 16, "enemy"))[0], "hurt")


class Gate(Rule):
    name = "gate"
    solid = True

    def __init__(self, game, values):
        super().__init__(game, values)
        self.rung = self.remember("rung", kind="flag", on="game")

    def after(self, game, character):
        if character.x < 100 and character.presses(game.button("ring")):
            self.rung.set(game, 1)

    def touch(self, game, thing, character):
        if self.rung.get(game):
            game.remove(thing)


class Belfry(StandardRules):
    things = (Gate,)
    buttons: ClassVar = {"ring": "f"}


def test_a_users_rule_and_button():
    level, question = hall().rect(400, 0, 16, 400, "gate").level(), Question(seconds=None, ticks=100_000, rules=Belfry)
    game = question.simulation(level, controller())
    for controls in parse_script(reach(level, controller(), question).script, game.rules.bits):
        game.step(controls)
    assert game.player.finished


def test_a_pickup_is_a_target():
    assert ask(hall().rect(100, 340, 8, 8, "coin"), target="3").nearest[0] == pytest.approx(104, abs=12)


def test_the_guide_leads_through_a_portal():
    scene = Scene(300, rules="standard").rect(400, -400, 16, 800).rect(480, 368, 16, 32, "goal")
    scene.thing("portal", 40, 384, to=5).thing("portal", 440, 384)
    search = Exploration(scene.level(), controller(), Question(), None, None)
    distance = search.guides.of(search.context.situations.now())
    assert distance(100, 388) < distance(300, 388) < distance(380, 388) < 500
