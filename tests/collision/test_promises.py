"""What holds on any level, with any controller and any input. `--hypothesis-profile long` tries 50 times as many."""

import dataclasses
import itertools
import math
import random

from hypothesis import given, settings
from hypothesis import strategies as st
from random_levels import (
    SIZE,
    check_room,
    random_bowl,
    random_controller,
    random_hills,
    random_inputs,
    random_laps,
    random_room,
    random_runner,
)
from scenes import Scene

from platformer.kcc.input import LEFT, NO_INPUT, RIGHT, Input
from platformer.level.model import Shape
from platformer.simulation.simulation import Simulation

randoms = st.integers(0, 2**32).map(random.Random)
TICKS = 300
FAR = 1e6  # px
FEWER = settings(max_examples=settings().max_examples // 3)


def path(level, control, inputs):
    simulation, points = Simulation(level, control), []
    for controls in inputs:
        simulation.step(controls)
        points.append((simulation.player.x, simulation.player.y))
    return points


def assert_same_path(one, other, change):
    for tick, (a, b) in enumerate(zip(one, other, strict=True), 1):
        assert math.dist(a, b) <= 0.01, f"{change}, tick {tick}: {a} against {b}"


def with_objects(level, objects, **changes):
    return dataclasses.replace(level, layers=(dataclasses.replace(level.layers[0], objects=tuple(objects)),), **changes)


def mapped(item, move, **properties):
    shapes = tuple(Shape(tuple(move(*point) for point in shape.points), shape.closed) for shape in item.shapes)
    return dataclasses.replace(item, shapes=shapes, properties={**item.properties, **properties})


@given(randoms)
def test_never_in_a_solid_nor_through_a_wall(rng):
    scene, control = random_room(rng, crates=rng.random() < 0.3), random_controller(rng)
    ticks, _ = check_room(scene, control, [random_inputs(rng.random(), 200) for _ in range(2)])
    assert ticks > 0


@given(randoms)
def test_a_piston_never_passes_through_at_any_speed(rng):
    speed, thickness = rng.choice([60, 600, 6000, 60_000]), rng.choice([0.5, 1, 16])
    scene = Scene(300, width=SIZE).mover(50, -5000, thickness, 5400, (350, 0), speed)
    simulation = Simulation(scene.level(), random_controller(rng))
    piston, player = simulation.world.body(2), simulation.player
    for controls in random_inputs(rng.random(), TICKS):
        simulation.step(controls)
        assert player.alive
        assert player.x - player.half_width >= 50 + thickness + piston.dx - 0.05 or player.y < -5000
        if player.y < -4000:
            break


@given(randoms)
def test_grounded_on_walkable_ground_and_still_at_rest(rng):
    limit = rng.choice([30, 45, 50, 80])
    control = random_controller(rng, abilities=False, slope_angle=limit, ledge_grab=False)
    if control.behaviour == "source":  # which leaves a ramp at speed, by design
        control = random_controller(rng, False, 60, slope_angle=limit, behaviour="source")
    if control.behaviour == "momentum":  # which flies off the top of a wall
        limit = min(limit, 50)
    simulation = Simulation(random_hills(rng, limit).level(), control)
    player = simulation.player
    while not player.grounded:
        simulation.step()
    for controls in random_inputs(rng.random(), TICKS, buttons=()):
        simulation.step(controls)
        assert player.grounded, f"tick {simulation.tick}"
    for _ in range(3000 if control.behaviour == "momentum" else 120):  # it may coast down a long way
        simulation.step()
        if player.vx == player.vy == 0:
            break
    resting = player.x, player.y
    for _ in range(20):
        simulation.step()
        assert (player.x, player.y, player.grounded) == (*resting, True)


@given(randoms)
def test_walkable_ground_never_snags(rng):
    limit = rng.choice([30, 45, 50, 80])
    control = random_controller(rng, False, slope_angle=limit, behaviour=rng.choice(["simple", "advanced"]))
    simulation = Simulation(random_hills(rng, limit).level(), control)
    player, controls = simulation.player, Input(rng.choice([LEFT, RIGHT]))
    while not player.grounded:
        simulation.step(NO_INPUT)
    for _ in range(TICKS):
        simulation.step(controls)
        at_the_map_edge = min(player.x, SIZE - player.x) < player.half_width + 0.05
        assert at_the_map_edge or (player.x - player.previous_x) * controls.axis > 0


@given(randoms)
def test_no_move_is_longer_than_its_speed_and_one_steps_worth(rng):
    control = random_controller(rng, False, 150, behaviour=rng.choice(["simple", "advanced"]))
    simulation = Simulation(random_room(rng, movers=False).level(), control)
    player, config = simulation.player, simulation.player.config
    for controls in random_inputs(rng.random(), TICKS):
        simulation.step(controls)
        running, sliding = (150 + 80) / 60, (player.config.snap + 2 * 150 / 60) / config.steepest
        assert abs(player.x - player.previous_x) <= running + sliding + 2, f"tick {simulation.tick}"


def split(level):
    """With each solid cut into a middle and its corners."""
    objects, ids = [], itertools.count(1000)
    for item in level.objects():
        points = item.shapes[0].points
        if item.role != "solid" or not item.shapes[0].closed:
            objects.append(item)
            continue
        middles = [((ax + bx) / 2, (ay + by) / 2) for (ax, ay), (bx, by) in itertools.pairwise([*points, points[0]])]
        corners = [(middles[i - 1], points[i], middles[i]) for i in range(len(points))]
        objects += [dataclasses.replace(item, id=next(ids), shapes=(Shape(tuple(p)),)) for p in [*corners, middles]]
    return with_objects(level, objects)


def reordered(level, rng):
    objects = list(level.objects())
    rng.shuffle(objects)
    return with_objects(level, [dataclasses.replace(item, id=number) for number, item in enumerate(objects, 1)])


def moved(level, far):
    objects = [mapped(item, lambda x, y: (x + far, y + far)) for item in level.objects()]
    bounds, spawn = tuple(v + far for v in level.bounds), tuple(v + far for v in level.spawn)
    return with_objects(level, objects, bounds=bounds, spawn=spawn)


def mirrored(level):
    objects = []
    for item in level.objects():
        backwards = {key: -item.properties[key] for key in ("move_x", "spin", "conveyor") if key in item.properties}
        objects.append(mapped(item, lambda x, y: (SIZE - x, y), **backwards))
    return with_objects(level, objects)


def assert_the_path_is_the_levels_alone(level, control, inputs, rng):
    """The order of objects changes no bit. Seams, a million pixels and a mirror change nothing that can be seen."""
    inputs = [Input(RIGHT), *inputs]  # the first tick mirrors the facing
    swapped = [Input(each.held ^ (LEFT | RIGHT) if each.held & (LEFT | RIGHT) else each.held) for each in inputs]
    plain = path(level, control, inputs)
    assert plain == path(reordered(level, rng), control, inputs)
    assert_same_path(plain, path(split(level), control, inputs), "split")
    assert_same_path(plain, [(x - FAR, y - FAR) for x, y in path(moved(level, FAR), control, inputs)], "moved")
    assert_same_path(plain, [(SIZE - x, y) for x, y in path(mirrored(level), control, swapped)], "mirrored")


@given(randoms)
def test_reordering_splitting_moving_or_mirroring_a_level_changes_no_path(rng):
    level, control = random_room(rng).level(), random_controller(rng)
    assert_the_path_is_the_levels_alone(level, control, random_inputs(rng.random(), 200), rng)


@FEWER
@given(randoms)
def test_reordering_crates_changes_no_bit(rng):
    level, control = random_room(rng, crates=True).level(), random_controller(rng)
    inputs = random_inputs(rng.random(), 200)
    assert path(level, control, inputs) == path(reordered(level, rng), control, inputs)


@FEWER
@given(randoms)
def test_the_promises_hold_on_curves(rng):
    scene, control, inputs = random_bowl(rng), random_runner(rng), random_laps(rng)
    assert check_room(scene, control, [inputs])[0] > 0
    assert_the_path_is_the_levels_alone(scene.level(), control, inputs[:60], rng)


@given(randoms)
def test_the_same_input_gives_the_same_bits_even_after_a_restore(rng):
    level, control = random_room(rng, crates=True).level(), random_controller(rng)
    inputs, back = random_inputs(rng.random(), 90), rng.randrange(70)
    straight, rewound = Simulation(level, control), Simulation(level, control)
    for tick, controls in enumerate(inputs[: back + 20]):
        if tick == back:
            snapshot = rewound.snapshot()
            for other in random_inputs(rng.random(), rng.randrange(40)):
                rewound.step(other)
            rewound.restore(snapshot)
        straight.step(controls)
        rewound.step(controls)
        if tick - back in (0, 1, 19):  # a difference may be gone again by the end
            assert straight.state_hash() == rewound.state_hash(), f"tick {straight.tick}"
