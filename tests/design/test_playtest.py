"""Traps, missed pickups and timing windows, against what is known by construction or by brute force."""

import pickle
from dataclasses import replace

import pytest
from planted_levels import KINDS, plant, score
from scenes import Scene, controller, play, ticks_with

from platformer.design.playtest import playtest, words
from platformer.design.reach import Question
from platformer.design.reach.route.timing import Window
from platformer.kcc.controllers.files import load_controller


def run(scene, control=None, ticks=40_000):
    return playtest(scene.level(), control or controller(), Question(seconds=None, ticks=ticks))


def pit(depth, **properties):
    """The controller jumps 66 px high."""
    scene = Scene(32, 200, floor=False, width=400, **properties).rect(0, 200, 160, 300).rect(208, 200, 192, 300)
    return scene.rect(160, 200 + depth, 48, 16).rect(368, 168, 16, 32, "goal")


def gap(width):
    scene = Scene(floor=False, width=350 + width).rect(0, 400, 200, 32).rect(200 + width, 400, 150, 32)
    return scene.rect(300 + width, 368, 16, 32, "goal")


def take_offs(scene, control):
    """The ticks on which a full running jump gets to the goal."""
    game, works = Question().simulation(scene.level(), control), []
    start = game.snapshot()
    for ticks in range(1, 70):
        game.restore(start)
        trace = play(game, f"right:{ticks} right+jump:60 right:70")
        works += [ticks] * bool(ticks_with(trace, "goal"))
    return works


def test_a_pit_is_one_trap_and_its_input_leads_in():
    scene = pit(150).rect(60, 168, 8, 32, "checkpoint").rect(300, 168, 8, 32, "checkpoint")
    findings = run(scene)
    (trap,) = findings.traps
    last = play(Question().simulation(scene.level(), controller()), trap.script)[-1]
    assert trap.cause == "dead_end" and (last.x, last.y) == trap.feet and last.y == 350
    assert len(trap.script.split()) <= 2 and not findings.passed


@pytest.mark.parametrize("scene", [pit(64), pit(150).rect(160, 342, 8, 8, "hazard")], ids=["a jump", "a death"])
def test_a_way_out_is_no_trap(scene):
    assert run(scene).passed


def test_a_death_is_no_way_out_if_the_checkpoint_is_in_the_pit():
    scene = pit(150).rect(160, 342, 8, 8, "hazard").rect(196, 318, 8, 32, "checkpoint")
    (trap,) = run(scene).traps
    assert trap.cause == "respawn"
    assert ticks_with(play(Question().simulation(scene.level(), controller()), trap.script), "checkpoint")


def test_a_pit_of_springs_is_a_trap_though_nobody_stands_in_it():
    assert len(run(pit(200).rect(160, 392, 48, 8, "spring", speed=300)).traps) == 1


def test_a_key_spent_on_the_wrong_door():
    scene = Scene(150, width=320, rules="standard").rect(60, 0, 16, 400, "door").rect(240, 0, 16, 400, "door")
    scene.rect(170, 384, 8, 8, "key").rect(290, 368, 16, 32, "goal")
    (trap,) = run(scene, ticks=80_000).traps
    assert trap.cause == "things" and trap.feet[0] < 100
    assert run(scene.rect(20, 384, 8, 8, "key"), ticks=80_000).passed


def test_what_is_out_of_reach_is_named():
    scene = pit(48, rules="standard").rect(100, 104, 8, 8, "coin").rect(300, 96, 8, 8, "coin")
    findings = run(scene.rect(20, 20, 8, 8, "checkpoint"))
    assert [(each.id, each.centre) for each in findings.missed] == [(6, (304, 100))]
    assert [each.reached for each in findings.reach.checkpoints] == [False]


@pytest.mark.parametrize(("width", "abilities"), [(60, {}), (95, {}), (109, {}), (115, {"coyote": {}})])
def test_the_window_is_that_of_brute_force_and_the_press_is_in_its_middle(width, abilities):
    control = controller(abilities=abilities)
    findings, works = run(gap(width), control, 30_000), take_offs(gap(width), control)
    (move,) = findings.moves
    assert findings.tightest == len(works)
    assert abs(move.tick - (works[0] + works[-1]) / 2) <= 0.5 and len(findings.reach.script.split()) == 3


def test_the_second_press_of_a_move_has_a_window_too():
    (move,) = run(gap(190), controller(abilities={"air_jump": {}}), 80_000).moves
    assert len(move.presses) >= 3 and move.window == min(window.ticks for _, window in move.presses) < 12


def test_the_long_easy_way_is_chosen_over_the_short_hard_one():
    scene = gap(105)
    assert run(scene).tightest < 4
    assert run(scene.rect(215, 350, 60, 4, "oneway"), ticks=60_000).tightest >= 24


def test_a_saw_makes_a_window_of_a_plain_walk():
    scene = Scene(width=400, rules="standard").rect(150, 0, 150, 372).rect(360, 368, 16, 32, "goal")
    scene.rect(200, 335, 40, 20, "hazard", move_y=45, speed=40)
    findings, game = run(scene, ticks=80_000), Question().simulation(scene.level(), controller())
    start, works = game.snapshot(), []
    for ticks in range(135):  # one period
        game.restore(start)
        works += [ticks] * (not ticks_with(play(game, f"wait:{ticks} right:80"), "death"))
    assert findings.reach.script.startswith(f"wait:{(works[0] + works[-1]) // 2} right")
    assert findings.tightest == len(works)


def test_the_chance_is_that_of_a_normal_error():
    assert Window(2, 2, True, True).chance(2.5) == pytest.approx(0.6827, abs=1e-4)
    assert Window(2, 59, True, False).chance(2.5) == pytest.approx(0.8413, abs=1e-4)


def test_it_says_when_the_budget_ran_out_and_gives_the_same_answer_every_time():
    one, other = (run(pit(150), ticks=2500) for _ in range(2))
    assert one == replace(pickle.loads(pickle.dumps(other)), reach=replace(other.reach, seconds=one.reach.seconds))
    text = " ".join(words.describe("pit", one, Question(seconds=None, ticks=2500), 50))
    assert not one.covered and "before the level was covered" in text and "2,500 ticks" in text
    assert one.reach.ticks < 3000 and not one.traps and one.doubts


def test_with_no_way_to_the_goal_nothing_is_called_a_trap():
    findings = run(gap(130), ticks=5000)
    assert not findings.passed and not findings.traps and findings.tightest is None


@pytest.mark.parametrize("seed", [index * 2 + (index + 1) % 2 for index in range(len(KINDS))])
def test_a_planted_fault_is_found_and_a_sound_level_passes(seed):
    found, false_alarm, window_error, _ = score(plant(seed))
    assert found is (True if seed % 2 else None) and not false_alarm and abs(window_error or 0) <= 1


def test_the_route_has_no_flick_of_a_button_and_no_press_at_the_edge_of_its_window():
    scene = Scene(40, 160, floor=False, width=560).rect(0, 160, 160, 176).rect(160, 304, 64, 32)
    scene.rect(224, 160, 96, 176).rect(416, 160, 144, 176).rect(512, 128, 16, 32, "goal")
    findings = run(scene, load_controller("advanced"), 200_000)
    assert "down" not in findings.reach.script and len(findings.moves) == 2
    assert all(findings.chance(move, 50) > 0.93 for move in findings.moves)
