"""What a 1280x720 frame costs, against an earlier release: python benchmarks/frames.py RELEASE_PYTHON [NAME...]

Run it with the Python of the install to be measured. `window` needs a screen, such as Xvfb's. Times are CPU times.
The two installs take short turns, because a machine's speed drifts.
"""

import argparse
import itertools
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

MAPS = Path(__file__).resolve().parent.parent / "maps"
RELEASED_MAPS = ("playground", "gauntlet", "mechanics")
NEWER_MAPS = ("temple",)
SIZE = (1280, 720)  # px
TURN = 20  # frames
WARM_UP = 2  # turns that are not counted
PACING = "right:40 left:40 " * 10
ROUTE_FRAMES = 900
WINDOW_RUNS = 3

Frames = Iterator[Any]  # draws a frame on each `next`, and gives the surface


def route(name: str) -> str:
    return (MAPS / "routes" / f"{name}.txt").read_text()


def playing(name: str, script: str) -> Frames:
    """A game's own loop."""
    import pygame

    import platformer

    screen, game = pygame.display.set_mode(SIZE), platformer.Simulation(platformer.load_level(name))
    renderer, camera = platformer.Renderer(game), platformer.Camera(game.level)
    for controls in platformer.parse_script(script):
        game.step(controls)
        renderer.update()
        camera.follow(game.player, 1 / 60)
        renderer.draw(screen, camera.viewport(SIZE))
        yield screen


def crowd() -> Frames:
    """1,000 bots on the playground, seen from its spawn."""
    import pygame

    import platformer

    screen, game = pygame.display.set_mode(SIZE), platformer.Simulation(platformer.load_level("playground"))
    game.add_bots(1000)
    renderer, (x, y) = platformer.Renderer(game), game.level.spawn
    while True:
        game.step()
        renderer.update()
        renderer.draw(screen, platformer.Viewport(max(x - 200, 0), y - 170, *SIZE, 3))
        yield screen


def window_frames(name: str) -> list[float]:
    """Each frame of the sandbox's own loop, as it plays a map's route with the debug overlays on."""
    import platformer
    from platformer.replay.session import Session
    from platformer.sandbox.app import Sandbox
    from platformer.sandbox.launch import Launch

    starts = []

    class Timed(Sandbox):
        def frame(self, seconds: float) -> None:
            starts.append(time.thread_time())
            super().frame(1 / 60)
            self.window.closing = len(starts) > ROUTE_FRAMES

    session = Session(platformer.load_level(name))
    Timed(Launch(session, script=iter(platformer.parse_script(route(name))), overlays=["debug"], size=SIZE)).run()
    return [end - start for start, end in itertools.pairwise(starts)]


def serve(scene: str, *arguments: str) -> None:
    """In a child process: a turn for each line of its input."""
    frames = {"playing": playing, "crowd": crowd}[scene](*arguments)
    for _ in sys.stdin:
        began = time.process_time()
        for _ in range(TURN):
            next(frames)
        print((time.process_time() - began) / TURN, flush=True)


def child(python: str, *arguments: str, **environment: str) -> subprocess.Popen[str]:
    quiet = {"SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    flags = [] if python == sys.executable else ["-E"]  # or PYTHONPATH could give the release today's code
    command, pipe = [python, *flags, __file__, "--child", *arguments], subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=os.environ | quiet | environment)


def in_turns(pythons: list[str], turns: int, *scene: str) -> list[float]:
    """Each install's mean frame, in ms."""
    with ExitStack() as stack:
        children = [stack.enter_context(child(each, "serve", *scene, SDL_VIDEODRIVER="dummy")) for each in pythons]
        times = []
        for _ in range(WARM_UP + turns):
            for each in children:
                print(file=each.stdin, flush=True)
                times.append(float(each.stdout.readline()) * 1e3)
    return [statistics.fmean(times[index :: len(pythons)][WARM_UP:]) for index in range(len(pythons))]


def compared(title: str, old: float, new: float, target: str = "") -> None:
    print(f"{title}: release {old:.2f} ms, today {new:.2f} ms, {old / new:.1f} times faster{target}", flush=True)


def on_maps(release: str, title: str, script: Callable[[str], str], frames: int) -> None:
    pairs = []
    for name in RELEASED_MAPS:
        pairs.append(in_turns([release, sys.executable], frames // TURN, "playing", name, script(name)))
        compared(f"{name}, {title}", *pairs[-1])
    compared(f"All three, {title}", *map(statistics.fmean, zip(*pairs, strict=True)), " (target 3)")


def pacing(release: str) -> None:
    on_maps(release, "pacing at the spawn", lambda _: PACING, 160)


def routes(release: str) -> None:
    on_maps(release, "running over new ground", route, ROUTE_FRAMES)
    for name in NEWER_MAPS:
        (frame,) = in_turns([sys.executable], ROUTE_FRAMES // TURN, "playing", name, route(name))
        print(f"{name}, running over new ground: today {frame:.2f} ms", flush=True)


def bots(release: str) -> None:
    compared("1,000 bots", *in_turns([release, sys.executable], 13, "crowd"), " (target 2)")


def window(_: str) -> None:
    """All runs draw the same frames, so the least that each took is its cost without the machine's other work."""
    for name in (*RELEASED_MAPS, *NEWER_MAPS):
        runs = []
        for _run in range(WINDOW_RUNS):
            with (
                tempfile.TemporaryDirectory() as home,
                child(sys.executable, "window", name, XDG_CONFIG_HOME=home) as each,
            ):
                runs.append(json.load(each.stdout))
        cuts = [statistics.quantiles(run, n=100) for run in (map(min, *runs), *runs)]
        least, *single = (f"{each[98] / each[49]:.2f}" for each in cuts)
        print(
            f"{name}, in the window: median {cuts[0][49] * 1e3:.1f} ms, and the worst in a hundred {least} times that",
            f"(target 2 at most; single runs {', '.join(single)})",
            flush=True,
        )


def main() -> None:
    known = {each.__name__: each for each in (pacing, routes, bots, window)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", help="a Python that has the release installed")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(known)}; all by default")
    options = parser.parse_args()
    if unknown := set(options.names) - set(known):
        parser.error(f"no measurement is called {min(unknown)}")
    for name in options.names or known:
        known[name](options.release)


if __name__ == "__main__":
    if sys.argv[1:3] == ["--child", "serve"]:
        serve(*sys.argv[3:])
    elif sys.argv[1:3] == ["--child", "window"]:
        print(json.dumps(window_frames(sys.argv[3])))
    else:
        main()
