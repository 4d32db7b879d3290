"""The sandbox's frame loop."""

import itertools
from collections.abc import Iterator
from pathlib import Path

import pygame

from platformer.kcc.files import load_controller, presets
from platformer.kcc.input import Input
from platformer.sandbox.display import Display
from platformer.simulation.simulation import Simulation
from platformer.view.camera import Camera
from platformer.view.character import CharacterView, Effects, load_skin
from platformer.view.clock import FixedClock
from platformer.view.input_reader import InputReader
from platformer.view.level_picture import save_picture
from platformer.view.level_view import LevelView
from platformer.view.overlays import DEBUG, Overlays


def run(simulation: Simulation, script: Iterator[Input], frames: int | None, screenshot: Path | None) -> None:
    """Plays until the window is closed."""
    display, level = Display((1280, 720), watched=frames is None), simulation.level
    reader, clock, timer, camera = InputReader(), FixedClock(), pygame.Clock(), Camera(level)
    art, overlays, names = LevelView(level), Overlays(simulation, ()), itertools.cycle(presets())
    views = [CharacterView(simulation, each, load_skin(), Effects()) for each in simulation.characters]
    for _ in itertools.count() if frames is None else range(frames):
        seconds = timer.tick(display.frame_rate) / 1000 if frames is None else simulation.dt
        for event in pygame.event.get():
            reader.handle(event)
            if event.type == pygame.QUIT:
                return
            if event.type == pygame.KEYDOWN and event.key == pygame.K_TAB:
                simulation.swap(simulation.player, load_controller(next(names)))
            if event.type == pygame.KEYDOWN and event.key == pygame.K_F3:
                overlays.on ^= set(DEBUG)
        for _ in range(clock.advance(seconds)):
            simulation.step(next(script, reader.read()))
            overlays.update()
            for view in views:
                view.update()
        camera.follow(simulation.player, seconds, clock.alpha)
        surface, time = display.surface, simulation.tick * simulation.dt
        viewport = camera.viewport(surface.size)
        poses = {body.id: (body.dx, body.dy, body.angle * 57.29578) for body in simulation.world.bodies}
        art.draw_back(surface, viewport, time, poses)
        for view in views:
            view.draw(surface, viewport, clock.alpha)
        art.draw_front(surface, viewport, time, poses)
        overlays.draw(surface, viewport, clock.alpha)
        pygame.display.flip()
    if screenshot:
        save_picture(display.surface, screenshot)
