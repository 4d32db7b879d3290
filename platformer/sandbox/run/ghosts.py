"""One run's input, played on other controllers."""

import itertools
from collections.abc import Sequence
from dataclasses import replace

import pygame

from platformer.kcc.controllers.controller import Controller
from platformer.kcc.controllers.tables import full_table
from platformer.replay.recording import Recording
from platformer.replay.replayer import Replayer
from platformer.simulation.simulation import Simulation
from platformer.view import style
from platformer.view.character import CharacterView, Effects
from platformer.view.character.skin import Skin
from platformer.view.overlays import Pen, Subject
from platformer.view.overlays.motion import draw_trail
from platformer.view.palette import Rgb
from platformer.view.viewport import Viewport

COLOURS: tuple[Rgb, ...] = (
    (70, 190, 255),
    (255, 110, 190),
    (150, 240, 90),
    (255, 170, 50),
    (180, 140, 255),
    style.TEXT,
)
OPACITY = 170


class Ghost:
    """It has a world of its own, so that it pushes its own crates and never disturbs the real run."""

    def __init__(self, recording: Recording, real: Simulation, controller: Controller, skin: Skin, colour: Rgb) -> None:
        level = real.level
        commands = [command for command in recording.commands if command.kind not in ("swap", "bots")]
        own = replace(
            recording,
            controller=full_table(controller.build(level.scale, level.body_scale)),
            commands=commands,
            others=(),
        )
        self.name, self.colour = controller.name, colour
        self.replayer = Replayer(own, level, trusted=[controller, real.rules], as_it_happened=False)
        simulation = self.replayer.simulation
        self._subject = Subject(simulation, simulation.player)
        self._view = CharacterView(simulation, simulation.player, skin, Effects.none(), (*colour, OPACITY))

    def keep_up(self, tick: int) -> None:
        """Goes to the real run's tick."""
        if tick == self.replayer.tick + 1 and self.replayer.advance():
            self._view.update()
        elif min(tick, self.replayer.last_tick) != self.replayer.tick:
            self.replayer.seek(tick)
            self._view.reset()
        self._subject.take_sample()

    def draw(self, surface: pygame.Surface, viewport: Viewport, alpha: float) -> None:
        """Draws it and its trail."""
        draw_trail(Pen(surface, viewport), self._subject, self.colour, self.colour)
        self._view.draw(surface, viewport, 1.0 if self.replayer.finished else alpha)


def make_ghosts(recording: Recording, real: Simulation, controllers: Sequence[Controller], skin: Skin) -> list[Ghost]:
    """A ghost for each controller, in colours of their own."""
    return [
        Ghost(recording, real, controller, skin, colour)
        for controller, colour in zip(controllers, itertools.cycle(COLOURS))
    ]


def ghost_legend(ghosts: Sequence[Ghost]) -> pygame.Surface | None:
    """Which colour is whose."""
    names = style.legend(tuple((ghost.colour, ghost.name) for ghost in ghosts), 0)
    return style.card(names, pad=7) if names else None
