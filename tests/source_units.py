"""The published constants' units, and runs that start at a chosen velocity."""

from scenes import Scene, play

METRE = 20
HAMMER = 0.01905 * METRE
PRESETS = ("halflife", "source")
GRAVITY = {"halflife": 15.34 * METRE, "source": 600 * HAMMER}
JUMP = {"halflife": (2 * 15.34 * 0.85) ** 0.5 * METRE, "source": 160 * HAMMER}
RUN = {"halflife": 6 * METRE, "source": 190 * HAMMER}


def moving(preset, vx, scene=None, **settings):
    """A simulation whose player already has a level speed."""
    simulation = (scene or Scene(1000, width=40000)).simulation(preset, **settings)
    simulation.player.vx = float(vx)
    return simulation


def hop(simulation, take_off="jump", air="wait"):
    """The trace of one jump, up to and including its landing."""
    trace = play(simulation, f"{take_off}:1")
    while not trace[-1].grounded:
        trace += play(simulation, f"{air}:1")
    return trace
