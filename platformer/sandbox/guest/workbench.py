"""Rewind, recording, hot reload and tuning for a game that has its own loop."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from time import perf_counter

import pygame

from platformer.arguments import expect
from platformer.errors import suggestion
from platformer.kcc.controllers.controller import Controller
from platformer.kcc.input import Input
from platformer.replay.recording import load_recording
from platformer.replay.replayer import Replayer
from platformer.sandbox import workbench
from platformer.sandbox.guest.reloading import GuestLauncher, GuestReloader, overrides_of
from platformer.sandbox.guest.session import GuestSession
from platformer.sandbox.launch import Launch
from platformer.sandbox.run.background_search import Searches
from platformer.sandbox.run.controller_list import Slot
from platformer.sandbox.run.playback import REWIND_SPEEDS, Mode
from platformer.sandbox.settings.preferences import Preferences
from platformer.sandbox.ui.hud import Hud
from platformer.sandbox.ui.panel import Panel
from platformer.sandbox.ui.panel.pages import PAGES
from platformer.simulation.simulation import Simulation
from platformer.simulation.things.rule_set import Rules
from platformer.view.clock import LONGEST_FRAME
from platformer.view.input.bindings import Bindings
from platformer.view.input.reader import InputReader
from platformer.view.overlays import DEBUG
from platformer.view.renderer import Renderer
from platformer.view.viewport import Viewport

#: Few games use these.
KEYS = {
    "rewind": ("backspace",),
    "back": ("f1",),
    "tune": ("f2",),
    "debug": ("f3",),
    "pause": ("f4",),
    "save_controller": ("f5",),
    "save_recording": ("f6",),
    "replay": ("f7",),
    "step_back": ("f8",),
    "step": ("f9",),
}


class Workbench:
    """Brings rewind, recording, hot reload and the tuning panel into your own loop.

    Give `handle` each event, call `step` in place of `game.step`, and call `draw` last in each frame. Backspace
    rewinds, F2 shows the panel, F3 shows the overlays, and F4 pauses. `keys` changes the keys of its actions, as in
    `{"rewind": ["r"]}`.
    """

    def __init__(
        self, game: Simulation, renderer: Renderer, *, keys: Mapping[str, Iterable[str]] | None = None
    ) -> None:
        expect(game, Simulation, "as from Simulation(level)")
        expect(renderer, Renderer, "as from Renderer(game)")
        for action in (keys or {}).keys() - KEYS.keys():
            raise ValueError(f"the workbench has no action '{action}'; {suggestion(action, KEYS)}")
        self._game, self._renderer = game, renderer
        self._keys = InputReader(Bindings({**KEYS, **(keys or {})}))
        self._session, controller = GuestSession(game), game.player.moveset.controller
        named = game.rules if game.rules.files else None
        launch = Launch(self._session, controller, named, overrides_of(controller))
        self._bench = bench = workbench.Workbench(launch, Preferences(self._keys.bindings, muted=True), Searches())
        self._launcher = bench.launcher = GuestLauncher(
            launch, bench.playback, bench.tuning, bench.rule_tuning, bench.messages
        )
        self._reloader, self._playback = GuestReloader(bench, renderer), bench.playback
        self._panel: Panel | None = None
        self._games_own = controller  # the last that the game, and not the user, gave the player
        self._retracing = self._one_tick = self._leapt = False
        self._replayer: Replayer | None = None
        self._rewound_for, self._drawn_at = 0.0, perf_counter()
        bench.messages.dismiss("summary", "rules")
        hints = (f"{self._keys.bindings.label(action)}: {action}" for action in ("rewind", "tune", "debug", "pause"))
        bench.messages.say("keys", ", ".join(hints))

    @property
    def running(self) -> bool:
        """Whether time is going on. While it is not, draw with an `alpha` of 1."""
        return self._playback.mode is Mode.RUNNING

    def handle(self, event: pygame.Event) -> bool:
        """Acts on a pygame event.

        Returns True if the event was for the workbench, so that the game should ignore it.
        """
        panel = self._panel
        typing = panel is not None and panel.typing
        with self._bench.guard():
            self._follow()
            if panel and (typing or event.type not in (pygame.KEYDOWN, pygame.TEXTINPUT)):
                panel.handle(event)
            if typing and event.type in (pygame.KEYDOWN, pygame.TEXTINPUT):
                return True
            if actions := self._keys.handle(event):
                self._perform(actions[0])
                return True
        on_panel = panel is not None and event.type == pygame.MOUSEBUTTONDOWN and panel.area.collidepoint(event.pos)
        return bool(on_panel)

    def step(self, *inputs: Input) -> bool:
        """Runs the game's next tick and returns True. While it rewinds, replays or is paused, it returns False.

        An error in the tick is shown on the screen, and pauses the game.
        """
        playback, moves = self._playback, any(each.held for each in inputs)
        with self._bench.guard():
            session = self._follow()
            if self._keys.holds("rewind"):
                self._rewind()
                return False
            if playback.mode is Mode.REWINDING:
                playback.mode = Mode.WAITING
            if moves and playback.mode is not Mode.PAUSED:
                playback.mode, self._retracing, self._replayer = Mode.RUNNING, False, None
            if not (self.running or self._one_tick):
                return False
            self._one_tick = False
            if self._replayer or self._retracing:
                self._replay_tick()
                return False
            self._settle_controller()
            self._bench.rule_tuning.apply()
            session.step(*inputs)
            self._bench.run.overlays.update()
            self._bench.messages.resolve("code")
            return True
        return False

    def draw(self, surface: pygame.Surface, viewport: Viewport, alpha: float = 1.0) -> None:
        """Reloads what has changed on disk, and draws the overlays, the messages and the panel."""
        bench, now = self._bench, perf_counter()
        seconds, self._drawn_at = min(now - self._drawn_at, LONGEST_FRAME), now
        self._follow()
        self._reloader.poll()
        self._follow()
        bench.messages.age(seconds)
        if self._panel:
            self._panel.update(surface.size, seconds, 1.0)
        beside = min(self._panel.area.width, surface.width - 1) if self._panel else 0
        view = surface.subsurface(0, 0, surface.width - beside, surface.height)
        with bench.guard():  # the arcs run the game's code
            bench.run.overlays.draw_marks(view, viewport, alpha)
        hud = Hud(view, bench.run, self._keys.bindings)
        if not self.running:
            hud.footer(self._playback)
        hud.cards()
        hud.messages(bench.messages)
        hud.draw()
        if self._panel:
            self._panel.draw(surface)

    def save_recording(self, path: str | Path) -> None:
        """Writes a recording of the run since the level began, or since a saved game was loaded."""
        self._follow().recording().save(path)

    def replay(self, path: str | Path) -> None:
        """Plays a recording of this level in the game, until the player moves. A bad file raises `InputError`."""
        game = self._game
        trusted: list[Controller | Rules] = [game.rules, game.controller]
        trusted += [each.moveset.controller for each in game.characters]
        replayer = Replayer(load_recording(path), game.given_level, trusted=trusted)
        game.load(replayer.simulation.save())
        self._replayer, self._playback.mode = replayer, Mode.RUNNING

    def close(self) -> None:
        """Stops watching files for changes. Call it when the game ends."""
        self._reloader.close()

    def _follow(self) -> GuestSession:
        if self._bench.run.session is self._session and not self._session.is_current and not self._replayer:
            self._launcher.follow()
        if self._bench.run.session is not self._session:
            assert isinstance(self._bench.run.session, GuestSession)
            self._session, self._retracing, self._replayer = self._bench.run.session, False, None
            self._leapt = True
        self._bench.run.overlays.subject.renderer = self._renderer
        return self._session

    def _settle_controller(self) -> None:
        """Tuning outlasts a rewind and a new level. A swap that the game makes in the course of play stands."""
        tuning, moveset = self._bench.tuning, self._game.player.moveset
        if self._leapt and tuning.chosen.controller is not self._games_own:
            tuning.apply_choice()
        elif moveset.controller is not tuning.chosen.controller and moveset not in self._game.switches.values():
            self._games_own = moveset.controller
            tuning.chosen = tuning.controllers.put(Slot(self._games_own, overrides_of(self._games_own)))
        self._leapt = False

    def _perform(self, action: str) -> None:
        bench, playback, session = self._bench, self._playback, self._session
        if action == "tune":
            self._panel = None if self._panel else Panel(bench, [page for page in PAGES if page != "Level"])
        elif action == "back" and bench.messages.problems:
            bench.messages.problems.popitem()
        elif action == "debug":
            bench.run.overlays.on = set() if bench.run.overlays.on else set(DEBUG)
        elif action == "pause":
            playback.toggle_pause()
        elif action == "save_controller":
            bench.tuning.save()
        elif action == "save_recording":
            bench.save_recording()
        elif action == "replay":
            self._seek(session.first_tick)
            playback.mode, self._retracing = Mode.RUNNING, True
            bench.messages.say("replay", "Replay. Move to take over")
        elif action in ("step", "step_back"):
            playback.mode, self._one_tick = Mode.PAUSED, action == "step" and session.tick == session.last_tick
            self._seek(session.tick + (1 if action == "step" else -1))

    def _rewind(self) -> None:
        self._rewound_for = self._rewound_for + self._game.dt if self._playback.mode is Mode.REWINDING else 0.0
        self._playback.mode, self._retracing = Mode.REWINDING, False
        self._seek(self._session.tick - int(min(REWIND_SPEEDS[0] + self._rewound_for, REWIND_SPEEDS[1])))

    def _seek(self, tick: int) -> None:
        self._replayer, self._leapt = None, True
        self._follow().seek(tick)
        self._bench.run.overlays.update()

    def _replay_tick(self) -> None:
        if self._replayer and self._replayer.advance():
            self._game.load(self._replayer.simulation.save())
            if self._replayer.tick == self._replayer.diverged_at:
                self._bench.messages.log("replay", "\n".join(self._replayer.problems))
        elif self._retracing and self._session.tick < self._session.last_tick:
            self._seek(self._session.tick + 1)
        else:
            self._playback.mode, self._retracing, self._replayer = Mode.WAITING, False, None
