"""The sandbox without its window: the run, the controllers, and what can be done to them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from platformer.assets import bundled_maps
from platformer.errors import InputError
from platformer.kcc.behaviours.source import Source
from platformer.kcc.character.model import Character
from platformer.kcc.controllers.controller import Controller
from platformer.kcc.controllers.files import load_controller
from platformer.kcc.input import Input
from platformer.level.model import Level
from platformer.replay.recording import Recording
from platformer.replay.replayer import Replayer
from platformer.replay.session import Session
from platformer.sandbox.launch import Launch
from platformer.sandbox.run.controller_list import ControllerList, Slot
from platformer.sandbox.run.ghosts import COLOURS, raise_ghosts
from platformer.sandbox.run.map_list import MapList
from platformer.sandbox.run.playback import Mode, Playback
from platformer.sandbox.run.run import Run
from platformer.sandbox.settings.preferences import Preferences
from platformer.sandbox.ui.messages import Messages
from platformer.simulation.named_controllers import default_controller
from platformer.view import style
from platformer.view.character import load_skin
from platformer.view.input.reader import InputReader
from platformer.view.overlays import DEBUG, Overlay
from platformer.view.sound import Sounds

SOURCE_OVERLAYS = {"speedometer"}
MOST_WARNINGS = 3


class Workbench:
    """The user's choice of controller outlives a rewind, so that a jump can be tried again with new settings."""

    def __init__(self, launch: Launch, preferences: Preferences, more_overlays: Sequence[Overlay] = ()) -> None:
        self.launch, self.preferences = launch, preferences
        self.messages = Messages()
        self.skin = load_skin(launch.skin)
        self.sounds = Sounds(preferences.muted or launch.frames is not None, preferences.volume)
        self.maps = MapList()
        self.maps.note(launch.session.simulation.level, launch.solid)
        self.shelf = ControllerList()
        self._more_overlays = more_overlays
        self._visitor: tuple[Controller, Slot] | None = None
        self._own_replay = False
        self._was_source = self._was_debugging = False
        session = launch.session
        self.chosen = Slot(session.simulation.controller, launch.overrides, allow_code=launch.controller is not None)
        if not isinstance(session, Replayer):
            self.shelf.put(self.chosen)
        # What a map that names no controller is played with.
        self._fallback = self.chosen if launch.controller or not _names_controller(session.simulation.level) else None
        self.stage = Run(session, self.skin, preferences.effects, launch.overlays, more_overlays)
        self.playback = Playback(self.stage, InputReader(preferences.bindings), self._after_tick, self._apply_choice)
        self.playback.script = launch.script
        if launch.ghosts:
            self._add_ghosts(launch.ghosts)
        self._introduce(self.stage.level)
        self._notice_controller()

    @property
    def slot(self) -> Slot:
        """The controller to show and tune: the user's choice, unless a zone or a recording has put in another."""
        if not self.playback.replay and not self._zone_rules():
            return self.chosen
        controller = self.stage.player.moveset.controller
        if self._visitor is None or self._visitor[0] is not controller:
            slot = Slot(controller, allow_code=False)
            self._visitor = controller, self.shelf.twin(slot) or slot
        return self._visitor[1]

    @contextmanager
    def guard(self, topic: str, title: str) -> Iterator[None]:
        """Shows an error in place of raising it. One from code, the user's as a rule, also pauses."""
        try:
            yield
        except InputError as error:
            self.messages.fail(topic, title, error)
        except Exception as error:
            self.messages.fail("code", "Paused by an error. Mend the code and save it to go on.", error)
            self.playback.mode = Mode.PAUSED

    def prefer(self, preferences: Preferences) -> None:
        """Puts new keys, sound and effects into force."""
        self.preferences = preferences
        self.playback.reader.bindings = preferences.bindings
        self.sounds.muted, self.sounds.volume = preferences.muted, preferences.volume
        self.stage.renderer.effects = preferences.effects

    def choose(self, slot: Slot) -> None:
        """Swaps to a controller now."""
        self.stage.session.swap(slot.controller)
        if slot not in self.shelf.slots:
            self.shelf.put(slot)
        self.playback.replay, self.chosen, self._fallback, slot.spare = None, slot, slot, False
        self._notice_controller()

    def offer_draft(self, folder: Path) -> None:
        """Puts on the shelf the last controller that was left unsaved, if it names no code."""
        with suppress(OSError, InputError):
            for path in sorted(folder.glob("*.toml"), key=lambda path: path.stat().st_mtime)[-1:]:
                controller = load_controller(path, allow_code=False)
                if not self.shelf.find(controller):
                    self.shelf.put(Slot(controller, allow_code=False)).spare = True

    def tune(self, key: str, value: object) -> None:
        """Changes a setting, or switches an ability, by its dotted key."""
        slot = self.slot
        try:
            slot.tune(key, value)
        except InputError as error:
            self.messages.say("tune", str(error), style.RED)
        else:
            self.choose(slot)

    def reset(self) -> None:
        """Goes back to what the controller's file says."""
        slot = self.slot
        slot.reset()
        self.choose(slot)

    def save(self) -> None:
        """Saves the controller: to its file, or for a preset to a new one in the working folder."""
        slot = self.slot
        was_preset = slot.saved.files[-1] if slot.saved.files and not slot.file else None
        path = slot.save(Path())
        self.choose(slot)
        if was_preset:  # the slot is now the copy's
            self.shelf.slots.insert(self.shelf.slots.index(slot), Slot(load_controller(was_preset)))
        self.messages.log("save", f"Saved {path.resolve()}", style.GREEN)

    def open_map(self, name: str | Path, *, keep_controller: bool = False) -> None:
        """Starts a new run on a map, with the controller that it names, if it does."""
        level = self.maps.load(name)
        self.messages.dismiss("surf", "summary", "warnings", "checkpoint")  # they were of the last map
        self._start(level, self.slot if keep_controller else self._slot_for(level))
        self._introduce(level)

    def restart(self, script: Iterator[Input] | None = None) -> None:
        """Starts a new run on the same map."""
        self._start(self.stage.level, self.chosen)
        self.playback.script = script

    def reload_map(self) -> None:
        """Reads the map again, and starts a new run from where the player is."""
        old, mode = self.stage, self.playback.mode
        assert old.level.path
        level = self.maps.load(old.level.path)
        same = level.properties.get("controller") == old.level.properties.get("controller")
        self._start(level, self.slot if same else self._slot_for(level), carry_on=True)
        self.stage.camera, old.camera.level = old.camera, level
        self.playback.mode = Mode.RUNNING if mode is Mode.RUNNING else Mode.PAUSED
        self._introduce(level, old.level)

    def replay(self, recording: Recording | None = None, *, ghosts: bool = False) -> None:
        """Plays a recording, or this run from its start; with `ghosts`, on the other controllers too."""
        trusted = [slot.controller for slot in (self.chosen, *self.shelf.slots)]
        trusted += filter(None, [self.launch.controller])
        level = None if recording else self.stage.level
        recording = recording or self.stage.session.recording()
        replayer = Replayer(recording, level, trusted=trusted)
        self._show(replayer, recording.solid)
        self._own_replay = level is not None
        if ghosts:
            played = replayer.simulation.controller.name
            others = [slot for slot in self.shelf.slots if not slot.spare and (slot.name != played or slot.unsaved)]
            others.sort(key=lambda slot: not (slot.unsaved or slot.file))  # the user's own come first
            self._add_ghosts([slot.controller for slot in others[: len(COLOURS)]])

    def _start(self, level: Level, slot: Slot, *, carry_on: bool = False) -> None:
        solid = self.maps.solid(level)
        session = Session(level, slot.controller, solid=solid)
        session.set_bots(self.launch.bots)
        if carry_on:
            session.carry_over(_bound_for(level, self.stage.player))
        self._show(session, solid)
        self.chosen = slot
        self._notice_controller()

    def _show(self, session: Session, solid: Sequence[str]) -> None:
        old = self.stage
        self.stage = Run(session, old.renderer.skin, self.preferences.effects, old.overlays.on, self._more_overlays)
        if self.stage.level is old.level:
            self.stage.camera.magnification = old.camera.magnification
        self.maps.note(self.stage.level, solid)
        self.playback.begin(self.stage)
        for topic in "map", "replay":
            self.messages.mend(topic)

    def _slot_for(self, level: Level) -> Slot:
        if self._fallback and (self.launch.controller or not _names_controller(level)):
            return self._fallback
        controller = default_controller(level)
        return self.shelf.find(controller) or self.shelf.put(Slot(controller, allow_code=False))

    def _add_ghosts(self, controllers: Sequence[Controller]) -> None:
        self.stage.ghosts = raise_ghosts(self.stage.session.recording(), self.stage.level, controllers, self.skin)

    def _zone_rules(self) -> bool:
        return self.stage.player.moveset in self.stage.simulation.switches.values()

    def _apply_choice(self) -> None:
        if self.stage.player.moveset.controller is not self.chosen.controller and not self._zone_rules():
            self.stage.session.swap(self.chosen.controller)
            self._notice_controller()

    def _after_tick(self) -> None:
        self.sounds.play(self.stage.player)
        self.messages.mend("code")
        if "checkpoint" in self.stage.player.events:
            self.messages.say("checkpoint", "Checkpoint", style.GREEN)
        if replay := self.playback.replay:
            if not self._own_replay:
                self.chosen = self.slot  # taking over goes on with what was recorded
            if replay.problems and (replay.tick == 1 or replay.tick == replay.diverged_at):
                self.messages.fail("replay", "This replay is not the run", InputError("\n".join(replay.problems)))
        if replay or "swap" in self.stage.player.events:
            self._notice_controller()

    def _notice_controller(self) -> None:
        """Brings up what a controller needs, when it comes into force."""
        player, overlays, key = self.stage.player, self.stage.overlays, self.preferences.bindings.label
        if player.config.draw_debug != self._was_debugging:
            self._was_debugging = player.config.draw_debug
            overlays.on = overlays.on | set(DEBUG) if self._was_debugging else overlays.on - set(DEBUG)
        if isinstance(player.moveset.behaviour, Source) == self._was_source:
            return
        self._was_source = not self._was_source
        overlays.on = overlays.on | SOURCE_OVERLAYS if self._was_source else overlays.on - SOURCE_OVERLAYS
        self.messages.dismiss("source", "surf")
        if self._was_source:
            words = (
                f"This controller jumps low. To get higher, crouch jump: press {key('jump')}, then hold {key('down')} "
                f"in the air. {key('strafe')} strafes for speed, {key('turn')} turns, {key('sprint')} sprints."
            )
            if self.stage.name != "surf":
                self.messages.say("surf", f"Press {key('surf_map')} for the surf map, made for this controller")
            self.messages.say("source", words)

    def _introduce(self, level: Level, before: Level | None = None) -> None:
        """Says how a map was read; after a reload, only what is new. A bundled map needs no summary."""
        is_own = level.path is not None and level.path.resolve() not in bundled_maps().values()
        if level.summary and is_own and not (before and before.summary == level.summary):
            self.messages.say("summary", level.summary)
        if warnings := [each for each in level.warnings if not (before and each in before.warnings)]:
            more = [f"and {len(warnings) - MOST_WARNINGS} more: see `platformer check`"] * (
                len(warnings) > MOST_WARNINGS
            )
            self.messages.say("warnings", "\n".join([*warnings[:MOST_WARNINGS], *more]), style.GOLD)


def _bound_for(level: Level, player: Character) -> Character:
    """A copy of the player which, if it has no checkpoint yet, respawns where the new level's spawn is."""
    copy = Character(player.world, player.moveset, player.dt, player.x, player.y)
    copy.restore(player.save())
    if (copy.respawn_x, copy.respawn_y) == player.world.level.spawn:
        copy.respawn_x, copy.respawn_y = level.spawn
    return copy


def _names_controller(level: Level) -> bool:
    return bool(level.properties.get("controller"))
