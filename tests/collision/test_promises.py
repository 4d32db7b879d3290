"""What holds on any level, with any controller and any input. `--hypothesis-profile long` tries 50 times as many."""

import dataclasses
import itertools
import math
import random

from hypothesis import given
from hypothesis import strategies as st
from random_levels import SIZE, check_room, random_controller, random_hills, random_inputs, random_room
from scenes import Scene

from platformer.kcc.input import LEFT, NO_INPUT, RIGHT, Input
from platformer.level.model import Shape
from platformer.simulation.simulation import Simulation

randoms = st.integers(0, 2**32).map(random.Random)
TICKS = 300


def path(level, control, inputs):
    simulation, points = Simulation(level, control), []
    for controls in inputs:
        simulation.step(controls)
        points.append((simulation.player.x, simulation.player.y))
    return points


def assert_same_path(one, other, tolerance=0.01):
    for tick, (a, b) in enumerate(zip(one, other, strict=True), 1):
        assert math.dist(a, b) <= tolerance, f"tick {tick}: {a} against {b}"


def with_objects(level, objects, **changes):
    return dataclasses.replace(level, layers=(dataclasses.replace(level.layers[0], objects=tuple(objects)),), **changes)


def mapped(item, move, **properties):
    shapes = tuple(Shape(tuple(move(*point) for point in shape.points), shape.closed) for shape in item.shapes)
    return dataclasses.replace(item, shapes=shapes, properties={**item.properties, **properties})


@given(randoms)
def test_never_in_a_solid_nor_through_a_wall(rng):
    scene, control = random_room(rng, crates=rng.random() < 0.3), random_controller(rng)
    ticks, _ = check_room(scene, control, [random_inputs(rng.random(), TICKS) for _ in range(2)])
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
    simulation = Simulation(random_hills(rng, limit).level(), control)
    player = simulation.player
    while not player.grounded:
        simulation.step()
    for controls in random_inputs(rng.random(), TICKS, buttons=()):
        simulation.step(controls)
        assert player.grounded, f"tick {simulation.tick}"
    for _ in range(3000 if control.behaviour == "momentum" else 120):  # it may coast down a long way
        simulation.step()
        if player.vx == 0:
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


@given(randoms)
def test_splitting_solids_changes_nothing(rng):
    level, control = random_room(rng).level(), random_controller(rng)
    objects, ids = [], itertools.count(1000)
    for item in level.objects():
        points = item.shapes[0].points
        if item.role != "solid" or not item.shapes[0].closed:
            objects.append(item)
            continue
        middles = [((ax + bx) / 2, (ay + by) / 2) for (ax, ay), (bx, by) in itertools.pairwise([*points, points[0]])]
        corners = [(middles[i - 1], points[i], middles[i]) for i in range(len(points))]
        objects += [dataclasses.replace(item, id=next(ids), shapes=(Shape(tuple(p)),)) for p in [*corners, middles]]
    inputs = random_inputs(rng.random(), TICKS)
    assert_same_path(path(level, control, inputs), path(with_objects(level, objects), control, inputs))


@given(randoms)
def test_reordering_objects_changes_no_bit(rng):
    level, control = random_room(rng, crates=rng.random() < 0.3).level(), random_controller(rng)
    objects, inputs = list(level.objects()), random_inputs(rng.random(), TICKS)
    rng.shuffle(objects)
    renumbered = [dataclasses.replace(item, id=number) for number, item in enumerate(objects, 1)]
    assert path(level, control, inputs) == path(with_objects(level, renumbered), control, inputs)


@given(randoms)
def test_moving_the_level_a_million_pixels_changes_nothing(rng):
    level, control, far = random_room(rng).level(), random_controller(rng), 1e6
    objects = [mapped(item, lambda x, y: (x + far, y + far)) for item in level.objects()]
    moved = with_objects(
        level, objects, bounds=tuple(v + far for v in level.bounds), spawn=tuple(v + far for v in level.spawn)
    )
    inputs = random_inputs(rng.random(), TICKS)
    assert_same_path(path(level, control, inputs), [(x - far, y - far) for x, y in path(moved, control, inputs)])


@given(randoms)
def test_mirroring_the_level_and_input_mirrors_the_path(rng):
    level, control = random_room(rng).level(), random_controller(rng)
    objects = [
        mapped(
            item,
            lambda x, y: (SIZE - x, y),
            **{key: -item.properties[key] for key in ("move_x", "spin", "conveyor") if key in item.properties},
        )
        for item in level.objects()
    ]
    inputs = [Input(RIGHT), *random_inputs(rng.random(), TICKS)]  # the first tick mirrors the facing
    swapped = [Input(each.held ^ (LEFT | RIGHT) if each.held & (LEFT | RIGHT) else each.held) for each in inputs]
    mirrored = path(with_objects(level, objects), control, swapped)
    assert_same_path(path(level, control, inputs), [(SIZE - x, y) for x, y in mirrored])


@given(randoms)
def test_the_same_input_gives_the_same_bits_even_after_a_restore(rng):
    level, control = random_room(rng, crates=True).level(), random_controller(rng)
    inputs, back = random_inputs(rng.random(), 200), rng.randrange(200)
    straight, rewound = Simulation(level, control), Simulation(level, control)
    for controls in inputs[:back]:
        straight.step(controls)
        rewound.step(controls)
    snapshot = rewound.snapshot()
    for controls in random_inputs(rng.random(), rng.randrange(130)):
        rewound.step(controls)
    rewound.restore(snapshot)
    for controls in inputs[back:]:
        straight.step(controls)
        rewound.step(controls)
        assert straight.state_hash() == rewound.state_hash(), f"tick {straight.tick}"
