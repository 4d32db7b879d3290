"""One measurement, in a process of its own, as JSON: python benchmarks/measure.py NAME [ARGUMENT...]

Times are CPU times. Which build is measured is decided by where Python finds `platformer`.
"""

import gc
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

from platformer.kcc.files import load_controller
from platformer.kcc.input import JUMP, LEFT, RIGHT, Input
from platformer.level.model import Layer, Level, MapObject, Shape
from platformer.level.roles import Role
from platformer.simulation.session import Session
from platformer.simulation.simulation import Simulation
from platformer.tiled import load_level
from platformer.view.renderer import Renderer
from platformer.view.viewport import Viewport

WINDOW = (1280, 720)
ZOOM = 3  # the sandbox's, in this window
FRAMES = 500


def seconds(work: Callable[[], object], times: int = 1) -> float:
    started = time.process_time()
    for _ in range(times):
        work()
    return (time.process_time() - started) / times


def tick_cost(simulation: Simulation) -> float:
    """Microseconds per bot and tick. The idle player's cost is counted, but the player is not."""
    bots = len(simulation.characters) - 1
    seconds(simulation.step, 300)
    return seconds(simulation.step, max(100_000 // bots, 100)) / bots * 1e6


def course_tick(preset: str, bots: str) -> float:
    solids = [MapObject(i, (Shape(tuple(points)),), Role.SOLID) for i, points in enumerate(course.merged(), 1)]
    level = Level((0, 0, course.W * course.T, 512), (40, course.FLOOR), (Layer(objects=tuple(solids)),))
    simulation = Simulation(level, load_controller(preset, {"jump_impulse": course.JUMP}))
    for number, bot in enumerate(simulation.add_bots(int(bots))):
        x, centre_y, _ = course.spawn(number)
        simulation.teleport(bot, x, centre_y + 12)
    return tick_cost(simulation)


def map_tick(path: str) -> float:
    simulation = Simulation(load_level(path))
    simulation.add_bots(100)
    return tick_cost(simulation)


def load_time(path: str) -> float:
    """Milliseconds from a file to a simulation that is ready to step."""
    Simulation(load_level(path))
    return seconds(lambda: Simulation(load_level(path)), 3) * 1e3


def pytmx_load_time(path: str) -> float:
    pygame.display.set_mode(WINDOW)
    pytmx.load_pygame(path)
    return seconds(lambda: pytmx.load_pygame(path), 3) * 1e3


def load_memory(path: str) -> float:
    """Megabytes that Python holds for a loaded simulation."""
    Simulation(load_level(path))
    tracemalloc.start()
    simulation = Simulation(load_level(path))
    gc.collect()
    simulation.step()
    return tracemalloc.get_traced_memory()[0] / 1e6


def pan(draw: Callable[[float, float], object]) -> float:
    """Milliseconds per frame while the view's top left corner runs along the ground at 150 px/s."""
    draw(0, 1480)
    corners = iter([(2.5 * frame, 1480 + abs(frame % 80 - 40)) for frame in range(FRAMES)])
    return seconds(lambda: draw(*next(corners)), FRAMES) * 1e3


def frame_time(path: str) -> float:
    screen, simulation = pygame.display.set_mode(WINDOW), Simulation(load_level(path))
    renderer, player = Renderer(simulation), simulation.player

    def draw(left: float, top: float) -> None:
        player.x = player.previous_x = left + 200
        renderer.draw(screen, Viewport(left, top, *WINDOW, ZOOM), 1.0)

    return pan(draw)


def pyscroll_frame_time(path: str) -> float:
    import pyscroll

    screen, sprite = pygame.display.set_mode(WINDOW), pygame.sprite.Sprite()
    layer = pyscroll.BufferedRenderer(pyscroll.TiledMapData(pytmx.load_pygame(path)), WINDOW, zoom=ZOOM)
    group = pyscroll.PyscrollGroup(layer)
    sprite.image, sprite.rect = pygame.Surface((24, 32), pygame.SRCALPHA), pygame.Rect(0, 1568, 24, 32)
    group.add(sprite)

    def draw(left: float, top: float) -> None:
        sprite.rect.x = left + 200
        group.center((left + WINDOW[0] / ZOOM / 2, top + WINDOW[1] / ZOOM / 2))
        group.draw(screen)

    return pan(draw)


def crowd_frame_time() -> float:
    """Milliseconds to step, animate and draw 1,000 bots on the playground, seen from its spawn."""
    screen, simulation = pygame.display.set_mode(WINDOW), Simulation(load_level("playground"))
    simulation.add_bots(1000)
    renderer, (x, y) = Renderer(simulation), simulation.level.spawn

    def frame() -> None:
        simulation.step()
        renderer.update()
        renderer.draw(screen, Viewport(max(x - 200, 0), y - 170, *WINDOW, ZOOM), 1.0)

    seconds(frame, 100)
    return seconds(frame, 200) * 1e3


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
            recording = inputs + sys.getsizeof(session._checks)
            held.append(f"{(total - recording) / 1e6:.2f} MB and a recording of {recording / 1e6:.2f} MB")
    return f"Memory after 10 minutes of play: {held[0]}. After 60: {held[1]}."


def search() -> object:
    import reach

    return reach.measure()


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))
