"""The route finder: every route is played again here, and every miss has a twin that is found."""

import pickle
from dataclasses import replace

import pytest
from scenes import Scene, controller, play, ticks_with

from platformer.design.reach import Question, reach, words
from platformer.errors import InputError
from platformer.kcc.controllers.files import load_controller

MISS = 8000  # ticks; the budget of searches that should find nothing


def gap(width):
    return (
        Scene(floor=False, width=900)
        .rect(0, 400, 200, 32)
        .rect(200 + width, 400, 300, 32)
        .rect(400 + width, 368, 16, 32, "goal")
    )


def ledge(height):
    return Scene(width=640).rect(300, 400 - height, 340, height).rect(500, 368 - height, 16, 32, "goal")


def ask(scene, control=None, ticks=150_000, **asked):
    return reach(scene.level(), control or controller(), Question(seconds=None, ticks=ticks, **asked))


def solve(scene, control=None, **asked):
    """The trace of the route, which must end at the goal with no death."""
    answer = ask(scene, control, **asked)
    assert answer.found, answer.nearest
    trace = play(Question(**asked).simulation(scene.level(), control or controller()), answer.script)
    assert ticks_with(trace, "goal") == [len(trace)] and not ticks_with(trace, "death")
    assert answer.path[1:] == tuple((frame.x, frame.y) for frame in trace)
    return trace


@pytest.mark.parametrize(
    ("abilities", "widest"),
    [({}, 111), ({"air_jump": {}}, 211), ({"dash": {}}, 214)],
    ids=["plain", "air jump", "dash"],
)
def test_a_gap_within_two_px_of_the_limit_is_found_and_a_wider_one_is_not(abilities, widest):
    solve(gap(widest - 2), controller(abilities=abilities))
    assert not ask(gap(widest + 30), controller(abilities=abilities), MISS).found


def test_the_last_tick_of_coyote_time_is_used():
    solve(gap(121), controller(abilities={"coyote": {"time": 0.1}}))


def test_a_ledge_is_grabbed():
    assert ticks_with(solve(ledge(90), controller(ledge_grab=True)), "ledge_grab")
    assert not ask(ledge(90), controller(ledge_grab=True), MISS, without=("ledge_grab",)).found


def test_a_detour_far_from_the_goal():
    scene = Scene(x=900, width=1200).rect(960, 200, 16, 200).rect(200, 200, 760, 16).rect(1000, 368, 16, 32, "goal")
    for y in (350, 300, 250, 200):
        scene.rect(100, y, 100, 4, "oneway")
    assert min(frame.x for frame in solve(scene)) < 200


def test_a_spring_behind_the_start():
    assert ticks_with(solve(ledge(180).rect(230, 392, 16, 8, "spring", speed=760)), "spring")


def test_a_drop_through_a_two_way_platform():
    assert ticks_with(
        solve(Scene(y=300, width=400).rect(0, 300, 400, 4, "oneway").rect(300, 368, 16, 32, "goal")), "drop"
    )


def test_it_waits_for_a_ferry_that_starts_far_away():
    assert len(solve(gap(400).mover(540, 400, 40, 8, (-320, 0), 80))) > 7 * 60


def test_it_rides_one_mover_until_another_comes():
    scene = Scene(floor=False, width=1400).rect(0, 400, 200, 32).rect(980, 400, 200, 32).rect(1100, 368, 16, 32, "goal")
    solve(scene.mover(500, 400, 32, 8, (-280, 0), 50).mover(600, 400, 32, 8, (260, 0), 73), tidy=False)


def test_a_crate_is_pushed_to_climb_from():
    scene = ledge(90).rect(130, 368, 32, 32, "crate")
    solve(scene, controller(abilities={"push": {}}))
    answer = ask(scene, ticks=MISS)
    assert not answer.found and words.CRATES in words.describe(scene.level(), Question(), answer)


def test_hops_are_chained_for_speed():
    scene = Scene(floor=False, width=1200).rect(0, 400, 700, 32).rect(830, 400, 370, 32).rect(1100, 368, 16, 32, "goal")
    assert max(frame.vx for frame in solve(scene, load_controller("source"))) > 200


def test_a_death_is_no_way_through():
    assert not ask(gap(0).rect(250, 0, 4, 400, "hazard"), ticks=MISS).found


GLIDE = """
from platformer.kcc.input import STRAFE
from platformer.kcc.character.model import Ability

class Glide(Ability):
    def before(self, character):
        if character.holds(STRAFE):
            character.max_fall = 20.0

class Forgetful(Ability):
    ticks = 0
    def before(self, character):
        self.ticks += 1
        character.speed_scale = 4.0 if self.ticks > 1000 else 1.0
"""


def test_a_users_ability_on_any_button_is_used_and_can_be_left_out(tmp_path):
    (tmp_path / "mine.py").write_text(GLIDE)
    (tmp_path / "c.toml").write_text('[abilities."mine.py:Glide"]')
    control = load_controller(tmp_path / "c.toml")
    solve(gap(350), control)
    assert not ask(gap(350), control, MISS, without=("Glide",)).found


def test_a_route_that_does_not_replay_is_never_reported(tmp_path):
    (tmp_path / "mine.py").write_text(GLIDE)
    (tmp_path / "c.toml").write_text('[abilities."mine.py:Forgetful"]')
    with pytest.raises(InputError, match="did not replay"):
        ask(gap(250), load_controller(tmp_path / "c.toml"))


def test_without_reaches_the_controllers_of_zones():
    scene = gap(180).rect(0, 0, 900, 512, "", controller="explorer")
    solve(scene)
    assert not ask(scene, ticks=MISS, without=("dash", "air_jump", "wall_jump")).found


def test_checkpoints_are_reported_started_from_and_stopped_at():
    scene = gap(200).rect(20, 368, 8, 32, "checkpoint").rect(450, 368, 8, 32, "checkpoint")
    assert [each.reached for each in ask(scene, ticks=MISS).checkpoints] == [True, False]
    assert solve(scene, start="5")[0].x == pytest.approx(454, abs=1)
    back = ask(scene, target="4", after="right:20")
    assert back.script.startswith("right:2") and 28 < back.path[-1][0] < 34


def test_a_checkpoint_off_the_route_is_looked_for_when_asked():
    scene = Scene(x=500).rect(20, 368, 8, 32, "checkpoint").rect(530, 368, 16, 32, "goal")
    assert not ask(scene, tidy=False).checkpoints[0].reached
    assert ask(scene, every_checkpoint=True).checkpoints[0].reached


def test_a_survey_sorts_the_ground():
    scene = Scene(width=320).rect(130, 368, 16, 32, "goal").rect(200, 350, 32, 8).rect(40, 200, 32, 8)
    answer = ask(scene.rect(280, 396, 40, 4, "hazard"), ticks=MISS, survey=True)
    assert answer.found
    assert {(span.start, span.end, span.reached) for span in answer.ground} == {
        ((0, 400), (280, 400), True),
        ((200, 350), (232, 350), True),
        ((40, 200), (72, 200), False),
    }


def test_a_miss_says_how_near_it_got_and_is_the_same_every_time():
    scene, question = ledge(100), Question(seconds=None, ticks=MISS)
    one, other = (reach(scene.level(), controller(), question) for _ in range(2))
    assert replace(one, seconds=0) == replace(pickle.loads(pickle.dumps(other)), seconds=0)
    assert one.ending == "ticks" and one.nearest == pytest.approx((294, 334), abs=6)
    last = play(scene.simulation(), one.nearest_script)[-1]
    assert (last.x, last.y) == one.nearest
    text = " ".join(words.describe(scene.level(), question, one))
    assert "not found" in text and "8,000 ticks" in text and "32, 16" in text and "impossible" not in text


def test_it_stops_when_cancelled_or_out_of_time():
    heard = []
    answer = reach(gap(300).level(), controller(), progress=heard.append, cancelled=lambda: len(heard) == 2)
    assert answer.ending == "interrupted" and answer.ticks == heard[-1].ticks
    assert reach(gap(300).level(), controller(), Question(seconds=0.05)).ending == "time"


@pytest.mark.parametrize(("asked", "message"), [({"without": ("dahs",)}, "'dash'"), ({"start": "cave"}, "'cave'")])
def test_unknown_names_are_refused(asked, message):
    with pytest.raises(InputError, match=message):
        ask(gap(50), **asked)


def test_a_plain_jump_on_the_one_tick_that_works_is_found_early():
    scene = Scene(32, 128, floor=False, width=640).rect(0, 128, 256, 192).rect(391, 128, 249, 192)
    answer = ask(scene.rect(592, 96, 16, 32, "goal"), load_controller("advanced"), 30_000)
    assert answer.tidy and answer.script.startswith("right:100 right+jump:")


def test_the_route_is_tidy_if_the_budget_allows():
    assert ask(gap(80)).script == "right:39 right+jump:40 right:74"
    hurried = ask(gap(80), ticks=700)
    assert hurried.found and not hurried.tidy
    assert words.UNTIDY in words.describe(gap(80).level(), Question(tidy=True), hurried)


def test_a_long_route_is_tidied_only_when_that_is_asked_for():
    scene = Scene(width=1500).rect(1300, 370, 32, 30).rect(1450, 368, 16, 32, "goal")
    found = ask(scene)
    assert not found.tidy and words.AS_FOUND in words.describe(scene.level(), Question(), found)
    assert ask(scene, tidy=True).tidy


def test_a_crate_in_the_way_is_jumped_and_not_pushed_along():
    scene = Scene(width=640).rect(200, 384, 16, 16, "crate").rect(600, 368, 16, 32, "goal")
    assert len(solve(scene, controller(abilities={"push": {}}), tidy=False)) < 260


@pytest.mark.parametrize(("target", "x"), [("2", 294), ("250,380", 243), ("3", 494)], ids=["wall", "point", "zone"])
def test_any_object_or_point_is_a_target(target, x):
    assert ask(ledge(40), target=target).nearest[0] == pytest.approx(x, abs=3)
    assert not ask(ledge(40), ticks=2000, target="100,100").found
