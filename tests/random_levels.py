"""Random levels, controllers and input, and checks on them that share no code with the solver.

Every function takes its randomness from a `random.Random`, so hypothesis and the long soak use the same ones.
"""

import itertools
import math
import random

from scenes import TOLERANCE, Scene, controller, depth_in

from platformer.kcc.character.model import Ability
from platformer.kcc.controllers.catalogue import built_in
from platformer.kcc.input import ATTACK, DASH, DOWN, JUMP, LEFT, RIGHT, SPRINT, STRAFE, TURN, UP, Input
from platformer.level.model import Shape
from platformer.level.roles import Role
from platformer.simulation.simulation import Simulation

BEHAVIOURS = ("simple", "advanced", "source", "momentum")
SIZE = 480  # px; a level is this wide and high


def coordinate(rng, low, high, grid=None):
    """Often a round number, since exact fits and ties are where controllers fail. Always exact in binary."""
    grid = grid or rng.choice([1 / 64, 1, 8])
    return rng.randint(math.ceil(low / grid), max(math.floor(high / grid), math.ceil(low / grid))) * grid


def random_controller(rng, abilities=True, top_speed=30_000, **settings):
    speed = min(rng.choice([2, 60, 150, 150, 150, 600, 3000, 30_000]), top_speed)
    names = sorted(set(built_in(Ability)) - {"noclip", "gravity_flip"}) if abilities and rng.random() < 0.6 else []
    drawn = {
        "behaviour": rng.choice(BEHAVIOURS),
        "shape_extents": [rng.choice([1, 4, 6, 6, 8, 12.5]), rng.choice([2, 8, 12, 12, 16, 20.25])],
        "max_speed": speed,
        "acceleration": speed * rng.choice([10, 60]),
        "air_acceleration": speed * rng.choice([5, 60]),
        "braking": speed * 10,
        "gravity": rng.choice([600, 1200, 1200, 20_000]),
        "jump_impulse": rng.choice([200, 400, 400, min(5000, top_speed)]),
        "max_vertical_speed": rng.choice([600, top_speed]),
        "slope_angle": rng.choice([30, 45, 50, 50, 80]),
        "step_height": rng.choice([0, 4, 8]),
        "ledge_grab": rng.random() < 0.7,
        "two_way_assist": rng.choice([0, 3]),
        "platform_momentum": rng.choice([0, 1]),
        "abilities": {name: {} for name in names if rng.random() < 0.7},
    }
    return controller(**drawn | settings)


def random_inputs(seed, ticks, buttons=(JUMP, JUMP, JUMP, DOWN, UP, DASH, SPRINT, STRAFE, TURN, ATTACK)):
    rng, inputs = random.Random(seed), []
    while len(inputs) < ticks:
        held = rng.choice([LEFT, RIGHT, LEFT, RIGHT, 0])
        for button in buttons:
            held |= button if rng.random() < 0.15 else 0
        inputs += [Input(held)] * rng.choice([1, 3, 10, 25, 50])
    return inputs[:ticks]


def rock(rng, largest=50):
    """A convex polygon: a rectangle, a ramp, or any other."""
    x, y = coordinate(rng, 40, SIZE - 40), coordinate(rng, 150, SIZE - 40)
    width, height = coordinate(rng, 1, largest * 2), coordinate(rng, 1, largest)
    kind = rng.randint(0, 3)
    corners = list(Shape.rectangle(x, y, width, height).points)
    if kind == 2:
        corners.pop(rng.randint(0, 3))
    elif kind == 3:
        count, radius = rng.randint(3, 7), rng.randint(8, largest)
        angles = [(i + rng.randint(0, 70) / 100) * math.tau / count for i in range(count)]
        corners = [
            (x + round(radius * math.cos(a) * 64) / 64, y + round(radius * math.sin(a) * 64) / 64) for a in angles
        ]
    return corners


def random_room(rng, movers=True, crates=False):
    """Rocks and two-way platforms in a room sealed by a line with no thickness. `scene.room` is that line."""
    scene = Scene(SIZE / 2, 130, floor=False, width=SIZE)
    floor = [(x, coordinate(rng, 380, 460)) for x in range(SIZE - 20, 0, -rng.choice([55, 110, 440]))]
    scene.room = [(20, 20), (SIZE / 2, coordinate(rng, 0, 60)), (SIZE - 20, 20), *floor]
    scene.line(*scene.room, scene.room[0])
    for _ in range(rng.randint(0, 14)):
        scene.convex(*rock(rng), **rng.choice([{}, {}, {}, {}, {"friction": 0.1}, {"conveyor": 80}]))
    for _ in range(rng.randint(0, 3)):
        scene.convex(*rock(rng), role="oneway")
    for _ in range(rng.randint(0, 2)):
        scene.rect(coordinate(rng, 40, 400), coordinate(rng, 200, 300), 16, 160, "ladder")
    for _ in range(rng.randint(0, 4) if movers else 0):
        motion = {"move_x": rng.choice([0, -150, 150, 37]), "move_y": rng.choice([0, 0, -120, 90])}
        motion |= {"speed": rng.choice([20, 60, 120, 600, 6000]), "wait": rng.choice([0, 0.25])}
        motion |= {"spin": rng.choice([0, 0, 0, 20, -90, 720]), "easing": rng.choice(["linear", "easeInOutSine"])}
        scene.convex(*rock(rng, 40), role="mover", oneway=rng.random() < 0.25, **motion)
    for index in range(rng.randint(1, 4) if crates else 0):
        scene.rect(140 + 50 * index + rng.randint(0, 20), 64, rng.choice([8, 16, 24]), 16, "crate")
    return scene


def random_bowl(rng):
    """A round or wavy room to run laps of, with pebbles sunk in its wall."""
    scene = Scene(SIZE / 2, 240, floor=False, width=SIZE)

    def ring(x, y, across, down, count, wave=0.0):
        angles = [(i + 0.25) * math.tau / count for i in range(count)]
        arms = [(a, 1 + wave * math.sin(3 * a)) for a in angles]
        points = [(x + across * r * math.cos(a), y + down * r * math.sin(a)) for a, r in arms]
        return [(round(x * 64) / 64, round(y * 64) / 64) for x, y in points]

    across, down = rng.choice([60, 100, 190]), rng.choice([60, 100, 190])
    scene.room = ring(SIZE / 2, 256, across, down, rng.choice([12, 24, 48]), rng.choice([0, 0, 0.08, 0.2]))
    scene.line(*scene.room, scene.room[0])
    for _ in range(rng.choice([0, 0, 1, 3])):
        radius = rng.choice([2, 6, 30])
        pebble = ring(*rng.choice(scene.room), radius, radius, rng.choice([4, 16]))
        scene.convex(*pebble, **rng.choice([{}, {}, {"role": "oneway"}, {"conveyor": 100}]))
    return scene


def random_runner(rng):
    """A controller with the momentum behaviour that is soon fast enough for a roof."""
    speeds = {"max_speed": rng.choice([360, 700, 3000]), "acceleration": rng.choice([2000, 20_000]), "braking": 170}
    box = rng.choice([[8, 8], [6, 12], [10, 4]])
    return random_controller(rng, behaviour="momentum", shape_extents=box, gravity=800, slope_angle=50, **speeds)


def random_laps(rng):
    """Long runs, with a little of anything between them."""
    inputs = []
    for _ in range(3):
        inputs += [Input(rng.choice([LEFT, RIGHT]))] * 70 + random_inputs(rng.random(), rng.choice([1, 10, 30]))
    return inputs


def random_hills(rng, limit):
    """Unbroken ground, nowhere steeper than `limit` degrees, in pieces of any size."""
    points, x, y = [(0, 400)], 0, 400
    while x < SIZE:
        run = coordinate(rng, 1, rng.choice([4, 60]))
        steepness = rng.choice([0, 1, -1, rng.randint(-100, 100) / 100]) * math.tan(math.radians(limit))
        x, y = x + run, y + max(-y + 100, min(int(run * steepness * 64) / 64, 480 - y))
        points.append((x, y))
    scene = Scene(SIZE / 2, 50, floor=False, width=SIZE)
    kind = rng.choice(["pieces", "line", "two-way"])
    if kind == "pieces":
        for a, b in itertools.pairwise(points):
            scene.convex(a, b, (b[0], 500), (a[0], 500))
        return scene
    return scene.line(*points, role="solid" if kind == "line" else "oneway")


def encloses(polygon, x, y):
    crossings = sum(
        (ay > y) != (by > y) and x < ax + (y - ay) / (by - ay) * (bx - ax)
        for (ax, ay), (bx, by) in itertools.pairwise([*polygon, polygon[0]])
    )
    return crossings % 2 == 1


def _with_bounds(points):
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys), points


def _posed(item, body):
    left, top, right, bottom = item.bounds
    cx, cy, cos, sin = (left + right) / 2, (top + bottom) / 2, math.cos(body.angle), math.sin(body.angle)
    arms = [(x - cx, y - cy) for x, y in item.shapes[0].points]
    return [(cx + body.dx + x * cos - y * sin, cy + body.dy + x * sin + y * cos) for x, y in arms]


def _is_near(item, body, boxes):
    left, top, right, bottom = item.bounds
    centre, radius = ((left + right) / 2 + body.dx, (top + bottom) / 2 + body.dy), (right - left + bottom - top) / 2
    return any(math.dist(centre, (x, y)) <= radius + width + height for x, y, width, height in boxes)


def upright(character):
    """The bottom centre and the size of a character's box on the map."""
    x, y, width, height = character.x, character.y, character.width, character.height
    if character.gravity in ("left", "right"):
        return x + height / 2 * (1 if character.gravity == "left" else -1), y + width / 2, height, width
    return x, y + height * (character.gravity == "up"), width, height


def check_room(scene, control, scripts, meddle=None):
    """Plays one script for each character. Nobody is ever in a solid or out of the room, unless crushed.

    Returns how many ticks it ran, and how many crushes there were.
    """
    simulation = Simulation(scene.level(), control)
    characters = [simulation.player, *(simulation.add_character() for _ in scripts[1:])]
    still = [_with_bounds(points) for points in [*scene.solids, *itertools.pairwise([*scene.room, scene.room[0]])]]
    moving = [
        (item, simulation.world.body(item.id))
        for item in scene.objects
        if item.role in (Role.MOVER, Role.CRATE) and not item.properties.get("oneway")
    ]
    crushes = 0
    for inputs in zip(*scripts, strict=True):
        if meddle:
            meddle(simulation)
        simulation.step(*inputs)
        boxes = [upright(character) for character in characters]
        solids = still + [_with_bounds(_posed(item, body)) for item, body in moving if _is_near(item, body, boxes)]
        for number, character in enumerate(characters):
            x, y, width, height = boxes[number]
            where = f"character {number}, tick {simulation.tick}, at {x}, {y}"
            if "crush" in character.events:
                assert moving, f"crushed by nothing: {where}"
                crushes += 1
                continue
            if "respawn" in character.events and not encloses(scene.room, x, y - height / 2):
                return simulation.tick, crushes  # a mover stood on the spawn, and the nearest free place was outside
            assert encloses(scene.room, x, y - height / 2), f"out of the room: {where}"
            for left, top, right, bottom, points in solids:
                if x + width / 2 > left and x - width / 2 < right and y > top and y - height < bottom:
                    assert depth_in(x, y, width, height, points) <= TOLERANCE, f"in {points}: {where}"
    return simulation.tick, crushes
