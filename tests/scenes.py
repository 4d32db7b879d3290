"""Small levels built in code, and runs through them."""

import itertools
import json
import math
from dataclasses import replace
from types import SimpleNamespace

from platformer.kcc.controllers.files import load_controller
from platformer.level.builder import LevelBuilder
from platformer.level.model import Level, Shape
from platformer.replay.script import parse_script
from platformer.replay.trace import trace_line
from platformer.simulation.simulation import Simulation

FLOOR = 400
TOLERANCE = 0.05
APEX = 400**2 / (2 * 1200)


def controller(behaviour="advanced", abilities=None, **settings):
    """The default settings with no abilities, no step and no ledge grab, but for those given."""
    plain = {"behaviour": behaviour, "step_height": 0, "ledge_grab": False, "abilities": abilities or {}}
    return load_controller("simple", plain | settings)


def rise(run, degrees):
    return run * math.tan(math.radians(degrees))


def ticks_with(trace, event):
    return [frame.tick for frame in trace if event in frame.events]


def is_still(trace):
    return len(trace) > 1 and all((frame.x, frame.y) == (trace[0].x, trace[0].y) for frame in trace)


def depth_in(x, y, width, height, polygon):
    """How deep a box is inside a convex polygon or a segment; 0 or less when apart. Shares nothing with the solver."""
    corners = [(x + side * width / 2, y - up * height) for side in (-1, 1) for up in (0, 1)]
    axes = [(1, 0), (0, 1)]
    for (ax, ay), (bx, by) in itertools.pairwise([*polygon, polygon[0]]):
        length = math.hypot(bx - ax, by - ay)
        axes.append(((ay - by) / length, (bx - ax) / length))
    depth = math.inf
    for nx, ny in axes:
        ours, theirs = [px * nx + py * ny for px, py in corners], [px * nx + py * ny for px, py in polygon]
        depth = min(depth, max(ours) - min(theirs), max(theirs) - min(ours))
        if depth <= 0:
            break
    return depth


def play(simulation, script):
    """The first player's trace."""
    trace = []
    for controls in parse_script(script):
        simulation.step(controls)
        trace.append(SimpleNamespace(**json.loads(trace_line(simulation.tick, simulation.player))))
    return trace


class Scene:
    """A level of objects, with a floor whose top is at FLOOR. Ids count from 1, in order of adding, the floor first."""

    def __init__(self, x=100, y=FLOOR, floor=True, width=2000, **properties):
        self.spawn, self.width, self.properties = (x, y), width, properties
        self.builder, self.solids = LevelBuilder(), []
        self.objects = self.builder.objects
        if floor:
            self.rect(0, FLOOR, width, 32)

    def thing(self, class_name, x, y, width=16, height=16, **properties):
        """An object with a class and no role."""
        self.rect(x, y, width, height, None, **properties)
        self.objects[-1] = replace(self.objects[-1], class_name=class_name)
        return self

    def add(self, role, shape, rotation=0, **properties):
        self.builder.add(role or "", shape, properties, rotation)
        return self

    def rect(self, x, y, width, height, role="solid", **properties):
        return self.convex(*Shape.rectangle(x, y, width, height).points, role=role, **properties)

    def convex(self, *points, role="solid", **properties):
        if role == "solid":
            self.solids.append(points)
        return self.add(role, Shape(points), **properties)

    def polygon(self, *points, role="solid", **properties):
        """Any polygon; `run` does not check it for overlap."""
        return self.add(role, Shape(points), **properties)

    def line(self, *points, role="solid", **properties):
        return self.add(role, Shape(points, closed=False), **properties)

    def mover(self, x, y, width, height, by=(0, 0), speed=60, **properties):
        return self.rect(x, y, width, height, "mover", move_x=by[0], move_y=by[1], speed=speed, **properties)

    def level(self):
        return Level.from_builder(self.builder, self.spawn, (0, 0, self.width, 512), self.properties)

    def simulation(self, preset=None, rate=60, **settings):
        control = load_controller(preset, settings) if preset else controller(**settings)
        return Simulation(self.level(), control, tick_rate=rate)

    def run(self, script, preset=None, rate=60, **settings):
        """The trace, after checking that no tick overlaps a still, convex solid."""
        trace = play(self.simulation(preset, rate, **settings), script)
        for frame, solid in itertools.product(trace, self.solids):
            assert depth_in(frame.x, frame.y, frame.width, frame.height, solid) <= TOLERANCE, f"in a solid: {frame}"
        return trace
