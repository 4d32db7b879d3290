"""Exports a recording as an animated GIF, with no window."""

import io
from collections.abc import Iterator
from pathlib import Path

import pygame
from PIL import Image

from platformer.errors import InputError
from platformer.files import write_whole
from platformer.replay.replayer import Replayer
from platformer.sandbox.launch import Launch
from platformer.sandbox.run.ghosts import ghost_legend
from platformer.sandbox.run.run import Run
from platformer.view import style
from platformer.view.character import Effects, load_skin
from platformer.view.clock import FixedClock

FRAME_TIME = 0.04  # s; a GIF counts in hundredths
MOST_PIXELS = 500_000_000  # in all frames together, which are held in memory


def export_gif(launch: Launch, path: Path, start: float = 0.0, end: float | None = None) -> None:
    """Plays the launch's recording, and writes the part between two times in seconds. Raises InputError."""
    replayer, skin = launch.session, load_skin(launch.skin)
    assert isinstance(replayer, Replayer)
    length = replayer.last_tick * replayer.simulation.dt
    end = length if end is None else min(end, length)
    if not start <= end:
        raise InputError(f"{path}: nothing to export from {start:g} s to {end:g} s; the run lasts {length:.2f} s")
    longest = MOST_PIXELS / (launch.size[0] * launch.size[1]) * FRAME_TIME
    if end - start > longest:
        raise InputError(f"{path}: at this size a GIF can last {longest:.0f} s; choose a part with --start and --end")
    run = Run(replayer, skin, Effects(), launch.overlays)
    run.add_ghosts(launch.ghosts)
    frames = _frames(run, replayer, pygame.Surface(launch.size), start, end)
    encoded = io.BytesIO()
    next(frames).save(encoded, "GIF", save_all=True, append_images=frames, duration=FRAME_TIME * 1000, loop=0)
    write_whole(path, encoded.getvalue())


def _frames(run: Run, replayer: Replayer, surface: pygame.Surface, start: float, end: float) -> Iterator[Image.Image]:
    clock = FixedClock(1 / run.simulation.dt)
    for index in range(round(end / FRAME_TIME) + 1):
        for _ in range(clock.advance(FRAME_TIME)):
            if replayer.advance():
                run.ticked()
        alpha = 1.0 if replayer.finished else clock.alpha
        if index < round(start / FRAME_TIME):
            run.camera.follow(run.player, FRAME_TIME, alpha)
            continue
        run.draw(surface, FRAME_TIME, alpha)
        run.overlays.draw(surface, run.viewport, alpha)
        if names := ghost_legend(run.ghosts):
            style.place(surface, names, topright=(surface.width - 6, 6))
        picture = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
        yield picture.quantize(255, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
