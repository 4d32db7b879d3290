"""Fills in the report's template. Everything from a map is escaped on the way."""

import base64
import io
import math
import os
import shlex
import subprocess
from collections.abc import Sequence
from importlib import resources
from typing import Any

import jinja2
import pygame
import shapely

from platformer.design.playtest import runs, words
from platformer.design.reach.words import ground_share
from platformer.errors import printable
from platformer.level.model import Point
from platformer.view.palette import Rgb
from platformer.view.pictures import playtest as colours
from platformer.view.pictures.reach import dimmed_map
from platformer.view.report import Entry

MOST_PIXELS = 3_000_000  # in one map's picture
LONGEST_SIDE = 8000  # px
PAGE_WIDTH = 1180  # px
LISTED_MOVES = 8
AFTERMATH = 20  # ticks of a route that are replayed after a move


def report_page(entries: Sequence[Entry], failures: dict[str, str], timing_error: float) -> str:
    """The whole page. `failures` says why each map that could not be tested could not."""
    environment = jinja2.Environment(
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,  # a macro's markup stays markup
    )
    environment.filters |= {"points": _points, "css": _css, "place": words.place, "percent": words.percent}
    template = environment.from_string(resources.files(__package__).joinpath("page.html").read_text(encoding="utf-8"))
    maps = [_section(entry, timing_error) for entry in entries]
    return template.render(maps=maps, failures=failures, timing_error=timing_error, words=words, colours=colours)


def _section(entry: Entry, timing_error: float) -> dict[str, Any]:
    findings, level, question = entry.findings, entry.job.level, entry.job.question
    left, top, right, bottom = level.bounds
    width, height = max(right - left, 1), max(bottom - top, 1)
    zoom = min(1.0, math.sqrt(MOST_PIXELS / (width * height)), LONGEST_SIDE / max(width, 2 * height))
    start = question.simulation(level, entry.job.controller)
    art, viewport = dimmed_map(level, findings.reach.path, zoom, start)
    picture = io.BytesIO()
    pygame.image.save(art, picture, "png")
    box = (*viewport.to_map(0, 0), art.width / zoom, art.height / zoom)
    shown = min(max(PAGE_WIDTH / box[2], 0.5 / level.scale), 2.0 / level.scale)  # page px for each of the map's

    def command(name: str, *more: str) -> str:
        arguments = ["platformer", name, entry.name, *entry.flags, *more]
        return subprocess.list2cmdline(arguments) if os.name == "nt" else shlex.join(arguments)

    def play(script: str, ticks: int | None = None) -> str:
        if question.without:  # which `play` cannot do
            return script
        return command("play", "--input", script if ticks is None else _first(script, ticks))

    return {
        **entry._asdict(),
        "picture": base64.b64encode(picture.getvalue()).decode(),
        "box": box,
        "shown": shown,
        "scrolls": round(box[2] * shown) > PAGE_WIDTH,
        "ground": math.floor(ground_share(findings.reach) * 100),
        "listed": words.tightest_moves(findings, LISTED_MOVES),
        "chance": math.prod(findings.chance(move, timing_error) for move in findings.moves or ()),
        "notes": words.caveats(findings, question),
        "people": None if entry.attempts is None else runs.summary(entry.attempts),
        "play": play,
        "aftermath": AFTERMATH,
        "look": lambda point: command(
            "reach", *(f"--without={each}" for each in question.without), f"--to={point[0]:.0f},{point[1]:.0f}"
        ),
    }


def _first(script: str, ticks: int) -> str:
    steps = []
    for buttons, length in (step.split(":") for step in script.split()):
        if ticks > 0:
            steps.append(f"{buttons}:{min(int(length), ticks)}")
        ticks -= int(length)
    return " ".join(steps)


def _points(path: Sequence[Point]) -> str:
    """As SVG takes them, less those that make no difference."""
    kept = shapely.LineString(path).simplify(0.3, preserve_topology=False).coords if len(path) > 2 else path
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in kept)


def _css(colour: Rgb) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)
