"""Measured figures against those that the settings give by formula, and the arcs."""

import pytest
from scenes import APEX, Scene, controller, play

from platformer.design.arcs import jump_arcs
from platformer.design.metrics import measure
from platformer.kcc.controllers.files import load_controller


def test_a_plain_controller():
    assert measure(controller()).figures == pytest.approx(
        {
            "tap_height": APEX,
            "jump_height": APEX,
            "air_time": 2 * 400 / 1200,
            "jump_length": 100,
            "longest_gap": 111,  # the jump and the box's width, less a toehold
            "highest_ledge": 66,
            "wall_climb": 0,
            "gripped_wall": 0,
            "top_speed": 150,
            "time_to_top_speed": 150 / 1500,
            "stopping_distance": (125 + 100 + 75 + 50 + 25) / 60,
        }
    )


def test_what_each_ability_adds():
    abilities = {"air_jump": {}, "coyote": {"time": 0.1}, "variable_jump": {}, "jump_buffer": {}}
    added = measure(controller(abilities=abilities)).added
    # An air jump adds a whole jump, even though putting off the take-off would use it up.
    assert added["air_jump"] == pytest.approx({"longest_gap": 100, "highest_ledge": APEX}, abs=3)
    assert added["coyote"] == pytest.approx({"longest_gap": 14}, abs=2)
    assert list(added["variable_jump"]) == ["tap_height"] and added["variable_jump"]["tap_height"] < -30
    assert added["jump_buffer"] == {}


def test_a_ledge_grab_adds_the_box_and_wall_jumps_climb():
    measured = measure(controller(abilities={"wall_jump": {}}, ledge_grab=True))
    assert measured.added["ledge_grab"]["highest_ledge"] == 24 + 4
    assert measured.added["wall_jump"] == {"wall_climb": measured.figures["wall_climb"]}


def test_a_grip_takes_it_a_jump_and_its_stamina_up_a_wall():
    measured = measure(controller(abilities={"wall_climb": {"stamina": 4.5}}))
    assert measured.figures["gripped_wall"] == pytest.approx(APEX + 90 + 90**2 / 2400, abs=0.1) and not measured.endless


def test_sprint_counts_and_a_slide_that_never_ends_is_marked():
    assert measure(load_controller("source")).figures["top_speed"] == pytest.approx(121.92)
    assert measure(controller(braking=0)).endless == {"stopping_distance"}


def test_a_jump_that_never_comes_down_gives_lower_bounds():
    measured = measure(controller(gravity=0))
    assert {"tap_height", "jump_height", "longest_gap"} <= measured.endless and measured.figures[
        "longest_gap"
    ] == pytest.approx(2250, abs=1)


def test_a_controller_that_cannot_jump_or_run_is_measured_too():
    figures = measure(controller(jump_impulse=0, max_speed=0)).figures
    assert figures["jump_height"] == figures["highest_ledge"] == figures["top_speed"] == 0


def test_arcs_are_the_real_jumps():
    simulation = Scene().rect(170, 360, 50, 40).simulation("advanced")
    tap, full, running = jump_arcs(simulation, simulation.player)
    start = simulation.snapshot()
    for arc, script in ((tap, "right+jump:1 right:99"), (full, "right+jump:99")):
        simulation.restore(start)
        assert arc.points[1:] == tuple((frame.x, frame.y) for frame in play(simulation, script))[: len(arc.points) - 1]
    assert tap.points[-1][1] == 400 and full.points[-1][1] == running.points[-1][1] == 360
    assert running.points[1][0] == 102.5


def test_arcs_leave_the_simulation_alone():
    runs = []
    for looks in (False, True):
        simulation = Scene().rect(130, 384, 16, 16, "crate").mover(300, 300, 40, 8, (50, 0)).simulation("advanced")
        simulation.add_bots(2)
        heard = []
        simulation.on("jump", lambda event, heard=heard, simulation=simulation: heard.append(simulation.tick))
        hashes = []
        for _ in range(4):
            play(simulation, "right:15")
            assert not looks or len(jump_arcs(simulation, simulation.player)) == 3
            hashes.append(simulation.state_hash())
        runs.append((hashes, heard))
    assert runs[0] == runs[1]


def test_no_arcs_in_the_air():
    simulation = Scene(y=100).simulation()
    assert jump_arcs(simulation, simulation.player) == []
