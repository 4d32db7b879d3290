"""All the abilities at once, on random input, in a room that calls on each."""

import random
from dataclasses import replace

import pytest
from pytest import approx
from scenes import FLOOR, TOLERANCE, Scene, controller, play

from platformer.kcc.character.model import Ability
from platformer.kcc.character.order import ABILITY_ORDER
from platformer.kcc.controllers.catalogue import built_in
from platformer.kcc.controllers.files import load_controller, presets
from platformer.kcc.input import ATTACK, DASH, DOWN, JUMP, LEFT, RIGHT, SPRINT, UP, Input
from platformer.simulation.simulation import Simulation

WIDTH = 300
EVERYTHING = {name: {} for name in built_in(Ability) if name not in ("noclip", "gravity_flip")}


def room(mirrored=False, scale=1):
    scene = Scene(WIDTH / 2 * scale, 200 * scale, floor=False, width=WIDTH * scale)
    for x, y, width, height, role in [
        (0, 200, WIDTH, 32, "solid"),
        (0, 0, WIDTH, 20, "solid"),
        (0, 0, 20, 200, "solid"),
        (280, 0, 20, 200, "solid"),
        (20, 130, 61, 54, "solid"),
        (215, 121, 40, 79, "solid"),
        (100, 150, 70, 4, "oneway"),
        (123, 70, 16, 130, "ladder"),
        (170, 62, 27, 12, "solid"),
        (190, 185, 6, 6, "target"),
    ]:
        left = WIDTH - x - width if mirrored else x
        scene.rect(left * scale, y * scale, width * scale, height * scale, role)
    return scene


def mashing(seed, ticks, mirrored=False):
    rng, held = random.Random(seed), 0
    left, right = (RIGHT, LEFT) if mirrored else (LEFT, RIGHT)
    for _ in range(ticks):
        if rng.random() < 0.06:
            held = held & ~(LEFT | RIGHT) | rng.choice([left, right, left, right, 0])
        if rng.random() < 0.05:
            held = held & ~(UP | DOWN) | rng.choice([UP, DOWN, 0, 0])
        for button, chance in ((JUMP, 0.07), (DASH, 0.02), (ATTACK, 0.02), (SPRINT, 0.03)):
            held ^= button * (rng.random() < chance)
        yield Input(held)


def path(scene, control, inputs, facing=1, scale=1.0):
    simulation, points = Simulation(replace(scene.level(), scale=scale), control), []
    simulation.player.facing = facing
    for controls in inputs:
        simulation.step(controls)
        points.append((simulation.player.x, simulation.player.y, simulation.player.state.name))
    return points


def is_clear(player, scene):
    """The room's solids are all upright rectangles."""
    for (left, top), _, (right, bottom), _ in scene.solids:
        across = min(right - player.x, player.x - left) + player.width / 2
        if min(across, player.y - top, bottom - player.y + player.height) > TOLERANCE:
            return False
    return True


def test_every_built_in_ability_has_its_place_in_the_order():
    assert sorted(ABILITY_ORDER) == sorted(built_in(Ability))


def test_the_order_in_a_file_changes_nothing():
    forward, backward = (controller(abilities=dict(list(EVERYTHING.items())[::way])) for way in (1, -1))
    assert list(forward.build().abilities) == list(backward.build().abilities)


def test_no_state_overlaps_a_solid_or_outlasts_its_input(behaviour):
    scene, states = room(), set()
    simulation = scene.simulation(behaviour=behaviour, abilities=EVERYTHING, ledge_grab=True)
    player = simulation.player
    for seed in range(8):
        for controls in mashing(seed, 400):
            simulation.step(controls)
            states.add(player.state.name)
            assert is_clear(player, scene)
        play(simulation, "wait:20 down+jump:1 wait:60 down+jump:1 wait:60")
        assert player.state.name in ("grounded", "grab_on_edge", "ladder")
    assert states == set(player.moveset.states) - ({"ledge_climb"} if behaviour != "advanced" else set())


def test_at_rest_no_ability_remembers_anything_but_the_ground():
    simulation = room().simulation(abilities=EVERYTHING, ledge_grab=True)
    player = simulation.player
    for seed in range(4):
        for controls in mashing(seed, 300):
            simulation.step(controls)
        simulation.teleport(player, 180, 200)
        play(simulation, "wait:40")
        kept = {name for name, value in zip(player.moveset.memory_names, player.memory, strict=True) if value}
        assert kept <= {"coyote.left", "grab_on_edge state.let_go"}


@pytest.mark.parametrize("seed", range(2))
def test_mirroring_or_scaling_the_level_does_the_same_to_the_path(behaviour, seed):
    control = controller(behaviour, EVERYTHING, ledge_grab=True)
    plain = path(room(), control, mashing(seed, 400))
    mirrored = path(room(mirrored=True), control, mashing(seed, 400, mirrored=True), facing=-1)
    assert [(WIDTH - x, y, state) for x, y, state in mirrored] == [approx(point, abs=0.01) for point in plain]
    doubled = path(room(scale=2), control, mashing(seed, 400), scale=2.0)
    assert [(x / 2, y / 2, state) for x, y, state in doubled] == [approx(point, abs=0.1) for point in plain]


@pytest.mark.parametrize("seed", range(2))
def test_swapping_at_any_moment_keeps_the_motion_and_leaves_it_free(seed):
    scene, rng = room(), random.Random(seed)
    controllers = [load_controller(name) for name in presets() if name != "flip"] + [
        load_controller("explorer", {"shape_extents": [9, 20]})
    ]
    simulation = scene.simulation("explorer")
    player = simulation.player
    for controls in mashing(seed, 1200):
        simulation.step(controls)
        if rng.random() < (0.2 if player.state.priority else 0.03):
            before, size = (player.x, player.y, player.vx), (player.width, player.height)
            simulation.swap(player, rng.choice(controllers))
            if (player.width, player.height) == size:
                assert (player.x, player.y, player.vx) == approx(before, abs=TOLERANCE)
        assert is_clear(player, scene)
        assert player.alive and 20 < player.x < 280 and 20 < player.y < 201


def test_an_ability_that_is_not_called_on_changes_nothing(behaviour):
    script = "right:20 right+jump:25 left:40 wait:10"
    idle = {
        name: {} for name in EVERYTHING if name not in ("apex_hang", "heavy_fall", "running_jump", "sustained_jump")
    }
    trace = Scene().run(script, behaviour=behaviour, abilities=idle)
    assert trace == Scene().run(script, behaviour=behaviour)
    assert trace[-1].y == approx(FLOOR)
