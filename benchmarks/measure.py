"""One measurement, in a process of its own, as JSON: python benchmarks/measure.py NAME [ARGUMENT...]

Times are CPU times. Which build is measured is decided by where Python finds `platformer`.
"""

import gc
import importlib.util
import itertools
import json
import os
import sys
import time
import tracemalloc
from collections.abc import Callable

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame
import pytmx
from peers import course

from platformer.kcc.controllers.files import load_controller
from platformer.kcc.input import JUMP, LEFT, RIGHT, Input
from platformer.level.model import Level
from platformer.replay.session import Session
from platformer.simulation.simulation import Simulation
from platformer.tiled import load_level
from platformer.view.renderer import Renderer
from platformer.view.viewport import Viewport

WINDOW = (1280, 720)
ZOOM = 3  # the sandbox's, in this window
FRAMES_PER_TURN = 30

Work = Callable[[], object]


def seconds(work: Work, times: int = 1) -> float:
    started = time.process_time()
    for _ in range(times):
        work()
    return (time.process_time() - started) / times


def side_by_side(works: dict[str, tuple[Work, int, float]], rounds: int) -> dict[str, float]:
    """Each work's mean time, times its factor. They take short turns, because a machine's speed drifts."""
    totals = dict.fromkeys(works, 0.0)
    for _ in range(rounds):
        for name, (work, times, factor) in works.items():
            totals[name] += seconds(work, times) * factor / rounds
    return totals


def ticking(simulation: Simulation, character_ticks: int) -> tuple[Work, int, float]:
    """In microseconds per bot and tick. The idle player's cost is counted, but the player is not."""
    bots = len(simulation.characters) - 1
    seconds(simulation.step, 200)
    return simulation.step, character_ticks // bots, 1e6 / bots


def on_course(preset: str, bots: int) -> Simulation:
    level = Level.from_rects(course.merged(), (40, course.FLOOR), bounds=(0, 0, course.W * course.T, 512))
    simulation = Simulation(level, load_controller(preset, {"jump_impulse": course.JUMP}))
    for number, bot in enumerate(simulation.add_bots(bots)):
        x, centre_y, _ = course.spawn(number)
        simulation.teleport(bot, x, centre_y + 12)
    return simulation


def interpreted_ticks() -> dict[str, float]:
    return side_by_side({"interpreted": ticking(on_course("simple", 100), 100_000)}, 1)


def course_ticks() -> dict[str, float]:
    crowds = {
        f"{preset} {bots}": on_course(preset, bots) for preset in ("simple", "advanced") for bots in (100, 10_000)
    }
    return side_by_side({name: ticking(simulation, 100_000) for name, simulation in crowds.items()}, 10)


def map_ticks(small: str, large: str) -> dict[str, float]:
    works = {}
    for name, path in (("small tick", small), ("large tick", large)):
        simulation = Simulation(load_level(path))
        simulation.add_bots(100)
        works[name] = ticking(simulation, 50_000)
    return side_by_side(works, 10)


def loading(small: str, large: str) -> dict[str, float]:
    """Milliseconds from a file to a simulation that is ready to step, and the megabytes that Python then holds."""
    pygame.display.set_mode(WINDOW)
    works = {
        "small load": (lambda: Simulation(load_level(small)), 1, 1e3),
        "large load": (lambda: Simulation(load_level(large)), 1, 1e3),
        "pytmx": (lambda: pytmx.load_pygame(large), 1, 1e3),
    }
    side_by_side(works, 1)
    figures = side_by_side(works, 8)
    for size, path in (("small", small), ("large", large)):
        tracemalloc.start()
        simulation = Simulation(load_level(path))
        simulation.step()
        gc.collect()
        figures[f"{size} memory"] = tracemalloc.get_traced_memory()[0] / 1e6
        tracemalloc.stop()
    return figures


def panning(draw: Callable[[float, float], object]) -> tuple[Work, int, float]:
    """In milliseconds per frame, while the view's top left corner runs over new ground at 150 px/s."""
    draw(0, 1480)
    corners = ((2.5 * frame, 1480 + abs(frame % 80 - 40)) for frame in itertools.count())
    return lambda: draw(*next(corners)), FRAMES_PER_TURN, 1e3


def our_frames(screen: pygame.Surface, path: str) -> tuple[Work, int, float]:
    simulation = Simulation(load_level(path))
    renderer, player = Renderer(simulation), simulation.player

    def draw(left: float, top: float) -> None:
        player.x = player.previous_x = left + 200
        renderer.draw(screen, Viewport(left, top, *WINDOW, ZOOM), 1.0)

    return panning(draw)


def pyscroll_frames(screen: pygame.Surface, path: str) -> tuple[Work, int, float]:
    import pyscroll

    layer = pyscroll.BufferedRenderer(pyscroll.TiledMapData(pytmx.load_pygame(path)), WINDOW, zoom=ZOOM)
    group, sprite = pyscroll.PyscrollGroup(layer), pygame.sprite.Sprite()
    sprite.image, sprite.rect = pygame.Surface((24, 32), pygame.SRCALPHA), pygame.Rect(0, 1568, 24, 32)
    group.add(sprite)

    def draw(left: float, top: float) -> None:
        sprite.rect.x = left + 200
        group.center((left + WINDOW[0] / ZOOM / 2, top + WINDOW[1] / ZOOM / 2))
        group.draw(screen)

    return panning(draw)


def frames(small: str, large: str) -> dict[str, float]:
    screen = pygame.display.set_mode(WINDOW)
    works = {"small frame": our_frames(screen, small), "large frame": our_frames(screen, large)}
    if importlib.util.find_spec("pyscroll"):
        works["pyscroll"] = pyscroll_frames(screen, large)
    return side_by_side(works, 15)


def hour_memory() -> str:
    """What Python holds after 10 and 60 minutes of play with rewind on, and how much of it is the recording."""
    session, held = Session(load_level("playground")), []
    tracemalloc.start()
    for tick in range(1, 60 * 3600 + 1):
        session.step(Input((LEFT if tick // 600 % 3 == 2 else RIGHT) | (JUMP if tick % 50 < 20 else 0)))
        if tick in (10 * 3600, 60 * 3600):
            gc.collect()
            total = tracemalloc.get_traced_memory()[0]
            inputs = sys.getsizeof(session.inputs) + sum(
                map(sys.getsizeof, {id(i): i for i in session.inputs}.values())
            )
            (track,) = session._tracks
            looks = {id(look): look for look in track._looks}.values()
            recording = inputs + sum(map(sys.getsizeof, (session._checks, track._motion, track._looks, *looks)))
            held.append(f"{(total - recording) / 1e6:.2f} MB and a recording of {recording / 1e6:.2f} MB")
    return f"Memory after 10 minutes of play: {held[0]}. After 60: {held[1]}."


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))
