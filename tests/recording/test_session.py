"""Rewinding."""

import gc
import random

import pytest
from recorded_runs import do_everything, new_session, pusher, replay, run, state
from scenes import Scene, controller

from platformer import Snapshot, load_controller
from platformer.replay.replayer import Replayer
from platformer.replay.session import Session

FRAGILE = """
from platformer import Ability, Button

class Fragile(Ability):
    def after(self, character):
        if character.holds(Button.DASH):
            raise ZeroDivisionError

    def before(self, character):
        character.speed_scale = {speed}
"""


def test_a_seek_finds_each_tick_as_it_was_with_its_probes_and_sends_no_signal():
    session, seen, heard = new_session(), {}, []
    player = session.simulation.player
    player.probes = []
    for script in ["right:1"] * 70 + ["right+jump:1"] * 60:
        after = run(session, script)[0]
        seen[session.tick] = after, player.probes
    session.simulation.on("jump", heard.append)
    for tick in [*range(129, 0, -1), *random.Random(1).sample(range(1, 130), 40)]:
        session.seek(tick)
        assert (state(session), player.probes) == seen[tick]
    session.seek(-5)
    assert (state(session), player.probes) == (state(new_session()), [])
    assert all(probes for _, probes in list(seen.values())[:70])
    assert heard == [] and session.last_tick == 130


def test_a_seek_crosses_commands_both_ways():
    session = new_session()
    states = do_everything(session)
    for tick in (200, 20, 150, len(states), 92, 230):
        session.seek(tick)
        assert state(session) == states[tick - 1]
    session.seek(92)
    assert session.simulation.controller.name == "advanced" and len(session.simulation.characters) == 3


@pytest.mark.parametrize("seed", range(6))
def test_a_run_rewound_and_resumed_replays_to_the_bit(seed):
    dice, session, states = random.Random(seed), new_session(), []
    for _ in range(25):
        if dice.random() < 0.4:
            session.seek(session.tick - dice.randrange(50))
            del states[session.tick :]
        session.drop()
        match dice.randrange(8):
            case 0 | 1:
                session.drag(dice.choice([3, 4, 5]), dice.uniform(60, 260), dice.uniform(100, 220))
            case 2:
                session.swap(pusher(max_speed=dice.uniform(80, 250)))
            case 3:
                session.teleport(dice.uniform(60, 260), 150)
            case 4:
                session.set_bots(dice.randrange(4))
        states += run(session, f"{dice.choice(['right', 'right', 'left', 'right+jump'])}:{dice.randrange(1, 50)}")
    replayer = Replayer(session.recording())
    assert replay(replayer) == states and replayer.problems == []
    assert any(abs(body.dx) > 5 for body in session.simulation.world.bodies if body.dynamic)


def test_a_drag_takes_a_crate_to_the_pointer_but_not_through_the_floor():
    session = new_session()
    crate = session.simulation.world.body(5)
    session.drag(5, 330, 100)
    run(session, "wait:60")
    assert (crate.home_x + crate.dx, crate.home_y + crate.dy) == pytest.approx((330, 100), abs=3)
    session.drag(5, 330, 5000)
    run(session, "wait:60")
    assert crate.home_y + crate.dy == pytest.approx(200, abs=2)


def test_a_minute_can_be_rewound_and_older_snapshots_are_let_go():
    session = Session(Scene().level(), controller(), tick_rate=10)
    session.set_bots(1)
    kept = []
    for _ in range(2):
        run(session, "wait:630")
        gc.collect()
        kept.append(sum(type(each) is Snapshot and each.owner is session.simulation.world for each in gc.get_objects()))
    assert kept[0] == kept[1] > 0
    session.seek(0)
    assert 600 <= session.last_tick - session.tick < 620
    run(session, "left:2")
    assert Replayer(session.recording(), session.simulation.level).last_tick == session.tick


def fragile(folder, speed):
    (folder / "fragile.py").write_text(FRAGILE.format(speed=speed))
    return load_controller("simple", {"abilities": {f"{folder / 'fragile.py'}:Fragile": {}}})


def test_a_step_that_raises_is_undone(tmp_path):
    session = new_session()
    session.swap(fragile(tmp_path, 1.0))
    states = run(session, "right:40")
    with pytest.raises(ZeroDivisionError):
        run(session, "right+dash:1")
    assert state(session) == states[-1] and session.last_tick == 40


def test_rewinding_runs_code_as_it_was_before_an_edit(tmp_path):
    session = new_session()
    run(session, "wait:3")
    session.swap(fragile(tmp_path, 0.5))
    states = run(session, "left:20")
    session.swap(fragile(tmp_path, 0.1))
    session.seek(13)
    assert state(session) == states[9]


def test_a_new_session_carries_on_from_an_old_one():
    old, new = new_session(), new_session()
    run(old, "left+jump:10")
    new.carry_over(old.simulation.player)
    a, b = old.simulation.player, new.simulation.player
    assert (a.x, a.y, a.vx, a.vy, a.facing) == (b.x, b.y, b.vx, b.vy, b.facing)
