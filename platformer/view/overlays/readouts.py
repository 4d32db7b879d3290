"""Cards of live numbers: the state and query result, plots, the speedometer and the input."""

import math
from collections.abc import Mapping, Sequence

import pygame

from platformer.kcc.behaviours.momentum import Momentum
from platformer.kcc.character.model import Character
from platformer.kcc.character.turning import screen_buttons
from platformer.kcc.input import BUTTONS
from platformer.view import style
from platformer.view.overlays.overlay import Overlay, Sample, Subject
from platformer.view.palette import Rgb

PLOT_SIZE = (190, 40)  # px
PLOT_TIME = 4.0  # s


def facts(rows: Mapping[str, str]) -> pygame.Surface:
    """Names and values, in two columns of a steady width."""
    lines = [[style.text(f"{name:<10}{value:<17}", 11, style.TEXT, "mono")] for name, value in rows.items()]
    return style.table(lines, (0, 1))


def _state(subject: Subject) -> pygame.Surface:
    each, query = subject.character, subject.character.query
    touched = {"floor": query.on_floor, "wall": query.wall_side, "roof": query.roof, "dynamic": query.dynamic}
    nx, ny = each.from_own(query.nx, query.ny)
    return facts(
        {
            "tick": str(subject.simulation.tick),
            "state": each.state.name if each.gravity == "down" else f"{each.state.name}, {each.gravity}",
            "feet": f"{each.x:.2f}, {each.y:.2f}",
            "velocity": f"{each.vx:z.1f}, {each.vy:z.1f}",
            "input": f"{each.input_speed:z.1f} of {each.max_speed:.0f}",
            "touching": " ".join(name for name, true in touched.items() if true) or "nothing",
            "normal": f"{nx:z.2f}, {ny:z.2f}",
            "ground": f"{query.angle:.1f}° {each.floor.surface if each.floor else ''}",
            "edge": query.edge,
            "events": " ".join(each.events)[:24],
        }
    )


def _plot(subject: Subject, values: Sequence[float], colour: Rgb, mark: float) -> pygame.Surface:
    """A graph of the last seconds, scaled to hold its values, zero, and a line at `mark`."""
    plot, (width, height) = pygame.Surface(PLOT_SIZE, pygame.SRCALPHA), PLOT_SIZE
    low, high = min(0.0, mark, *values), max(1.0, mark * 1.1, *values)
    step = width * subject.simulation.dt / PLOT_TIME

    def row(value: float) -> float:
        return 1 + (height - 3) * (high - value) / (high - low)

    for level in 0.0, mark:
        pygame.draw.line(plot, style.SLATE, (0, row(level)), (width, row(level)))
    points = [(width - 1 - age * step, row(value)) for age, value in enumerate(reversed(values))]
    if len(points) > 1:
        pygame.draw.lines(plot, colour, False, points, 2)
    return plot


def _speeds(subject: Subject) -> list[float]:
    """Along the floor that gravity gives, or along the ground for one that runs on walls. The last is the present."""
    each = subject.character
    hugs = isinstance(each.moveset.behaviour, Momentum)
    moments: list[Sample | Character] = [*subject.past(PLOT_TIME)[:-1], each]
    return [math.hypot(at.vx, at.vy) if hugs and at.grounded else abs(each.own(at.vx, at.vy)[0]) for at in moments]


def _plots(subject: Subject) -> pygame.Surface:
    past, each = subject.past(PLOT_TIME), subject.character
    depths = [each.own(sample.x, sample.y)[1] for sample in past] or [each.own(each.x, each.y)[1]]
    floor = max(depths)
    speeds, heights = _speeds(subject), [floor - depth for depth in depths]
    return style.column(
        [
            style.text(f"speed  {speeds[-1]:.0f} px/s   peak {max(speeds):.0f}", 11, style.GREEN),
            _plot(subject, speeds, style.GREEN, each.max_speed),
            style.text(f"height  {heights[-1]:z.0f} px   peak {max(heights):.1f}", 11, style.BLUE),
            _plot(subject, heights, style.BLUE, subject.simulation.level.tile_height),
        ]
    )


def _speedometer(subject: Subject) -> pygame.Surface:
    each = subject.character
    speeds = _speeds(subject)
    speed, top = speeds[-1], each.max_speed
    colour = style.GOLD if speed > top * 1.005 else style.TEXT
    share = f"px/s   {speed / top:.0%} of top speed" if top else "px/s"
    dial = style.row([style.text(f"{speed:3.0f}", 22, colour, "mono"), style.text(share, 11, style.MUTED)])
    return style.column([dial, _plot(subject, speeds, colour, top)])


def _input(subject: Subject) -> pygame.Surface:
    held = screen_buttons(subject.character.frame, subject.character.held)
    caps = [style.keycap(name, 10, style.GOLD if held & bit else style.SLATE) for name, bit in BUTTONS.items()]
    stick = pygame.Surface((PLOT_SIZE[0], 8), pygame.SRCALPHA)
    pygame.draw.rect(stick, style.SLATE, (0, 3, stick.width, 2))
    pygame.draw.circle(stick, style.GOLD, (stick.width / 2 + subject.character.axis_x * (stick.width / 2 - 4), 4), 4)
    return style.column([*(style.row(caps[first : first + 4], 3) for first in range(0, len(caps), 4)), stick], 3)


STATE = Overlay("state", "State and query result", card=_state)
PLOTS = Overlay(
    "plots", "Speed and height plots", card=_plots, note="They cover 4 s, and lines mark top speed and one tile."
)
SPEEDOMETER = Overlay("speedometer", "Speedometer", card=_speedometer, note="It comes on with the source behaviour.")
INPUT = Overlay("input", "Input", card=_input)
