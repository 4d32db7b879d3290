"""Starts runs: on another map, on the same one again, or from a recording."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from platformer.errors import InputError
from platformer.kcc.character.model import Character
from platformer.kcc.controllers.controller import Controller
from platformer.kcc.input import Input
from platformer.level.art import ImageFile
from platformer.level.model import Level
from platformer.replay.recording import Recording
from platformer.replay.replayer import Replayer
from platformer.replay.session import Session
from platformer.sandbox.launch import Launch
from platformer.sandbox.messages import Messages
from platformer.sandbox.run.controller_list import Slot
from platformer.sandbox.run.ghosts import COLOURS
from platformer.sandbox.run.hints import summarise_map
from platformer.sandbox.run.map_list import MapList
from platformer.sandbox.run.playback import Mode, Playback
from platformer.sandbox.run.rule_tuning import RuleTuning
from platformer.sandbox.run.tuning import Tuning
from platformer.simulation.things.loading import idle_notice
from platformer.simulation.things.rule_set import Rules
from platformer.tiled.read.images import read_pixels
from platformer.view import style


class Launcher:
    """Each method that starts a run raises InputError, and leaves the present one going, if it cannot."""

    def __init__(
        self, launch: Launch, playback: Playback, tuning: Tuning, rules: RuleTuning, messages: Messages
    ) -> None:
        self._launch, self._playback, self._tuning, self._messages = launch, playback, tuning, messages
        self._rules, self._replays_own_run = rules, False
        self.maps = MapList()
        self.maps.note(playback.run.level, launch.solid)
        summarise_map(messages, playback.run.level)
        if launch.unread:
            messages.say("unread", "This map may be misread. The panel's Level page has suggestions.", style.GOLD)
        self._point_out_idle_things()

    def open_map(self, name: str | Path, *, keep_controller: bool = False) -> None:
        """Starts a new run on a map, with the controller that it names, if it does."""
        level = self.maps.load(name)
        self._messages.dismiss(
            "surf", "summary", "warnings", "unread", "rules", "checkpoint"
        )  # they were of the last map
        self._start(level, self._tuning.slot if keep_controller else self._tuning.slot_for(level))
        summarise_map(self._messages, level)
        self._point_out_idle_things()

    def restart(self, script: Iterator[Input] | None = None) -> None:
        """Starts a new run on the same map."""
        self._start(self._playback.run.level, self._tuning.chosen)
        self._playback.script = script

    def reload_map(self) -> None:
        """Reads the map again, and starts a new run from where the player is."""
        playback = self._playback
        old, mode = playback.run, playback.mode
        level = old.simulation.given_level
        level = self.maps.load(level.path) if level.path else level.read_again() if level.read_again else level
        _refuse_spoilt_images(old.level, level)
        same = level.properties.get("controller") == old.level.properties.get("controller")
        self._start(level, self._tuning.slot if same else self._tuning.slot_for(level), carry_on=True)
        playback.run.camera, old.camera.level = old.camera, level
        playback.mode = Mode.RUNNING if mode is Mode.RUNNING else Mode.PAUSED
        summarise_map(self._messages, level, old.level)

    def use_rules(self, rules: Rules) -> None:
        """Starts a new run under other rules, from where the player is."""
        before, self._rules.named = self._rules.named, rules
        try:
            self.reload_map()
        except Exception:
            self._rules.named = before
            raise
        self._messages.dismiss("rules")

    def replay(self, recording: Recording | None = None, *, ghosts: bool = False) -> None:
        """Plays a recording, or this run from its start; with `ghosts`, on the other controllers too."""
        slots = self._tuning.controllers.slots
        trusted: list[Controller | Rules] = [slot.controller for slot in (self._tuning.chosen, *slots)]
        trusted += filter(None, [self._launch.controller, self._rules.named])
        level = None if recording else self._playback.run.level
        recording = recording or self._playback.run.session.recording()
        replayer = Replayer(recording, level, trusted=trusted)
        self._show(replayer, recording.solid)
        self._replays_own_run = level is not None
        if ghosts:
            played = replayer.simulation.controller.name
            others = [slot for slot in slots if not slot.panel_only and (slot.name != played or slot.unsaved)]
            others.sort(key=lambda slot: not (slot.unsaved or slot.file))  # the user's own come first
            self._playback.run.add_ghosts([slot.controller for slot in others[: len(COLOURS)]])

    def follow_replay(self, replay: Replayer) -> None:
        """Call after each of its ticks."""
        if not self._replays_own_run:
            self._tuning.chosen = self._tuning.slot  # taking over goes on with what was recorded
        if replay.tick == replay.diverged_at and not replay.map_changed:  # nothing for the user to mend
            self._messages.log("replay", replay.problems[-1], style.GOLD)
        elif replay.map_changed and replay.tick in (1, replay.diverged_at):
            self._messages.fail("replay", "This replay is not the run", InputError("\n".join(replay.problems)))

    def _point_out_idle_things(self) -> None:
        simulation = self._playback.run.simulation
        if not (self._rules.named or simulation.rules.on) and (notice := idle_notice(simulation.level)):
            self._messages.say("rules", notice[0].upper() + notice[1:])

    def _start(self, level: Level, slot: Slot, *, carry_on: bool = False) -> None:
        before = _copy_for(level, self._playback.run.player)
        session = self._session(level, slot)
        if carry_on:
            session.carry_over(before)
        self._show(session, self.maps.solid(level))
        self._tuning.chosen = slot

    def _session(self, level: Level, slot: Slot) -> Session:
        session = Session(level, slot.controller, solid=self.maps.solid(level), rules=self._rules.for_level(level))
        session.set_bots(self._launch.bots)
        return session

    def _show(self, session: Session, solid: Sequence[str]) -> None:
        run = self._playback.run.followed_by(session)
        self.maps.note(run.level, solid)
        self._playback.begin(run)
        for topic in "map", "replay":
            self._messages.resolve(topic)


def _refuse_spoilt_images(old: Level, new: Level) -> None:
    """A map opens with a placeholder for an image that cannot be read, but that must not replace a good one."""
    before = {image.path: image.embedded for image in _images(old) if not image.missing}
    for image in _images(new):
        if image.path in before and image.embedded != before[image.path] and read_pixels(image) is None:
            raise InputError(f"{image.path}: the image is missing, damaged or not yet all saved")


def _images(level: Level) -> set[ImageFile]:
    images = *(tile.image for tile in level.tiles.values()), *(layer.look.image for layer in level.layers)
    return {image for image in images if image}


def _copy_for(level: Level, player: Character) -> Character:
    """A copy of the player which, if it has no checkpoint yet, respawns where the new level's spawn is."""
    feet = (player.x, player.y) if player.frame is player.usual_frame else player.usual_frame.feet_of(*player.bounds)
    copy = Character(player.world, player.moveset, player.dt, *feet)
    copy.vx, copy.vy, copy.facing = player.vx, player.vy, player.facing
    copy.respawn_x, copy.respawn_y = player.respawn_x, player.respawn_y
    if (copy.respawn_x, copy.respawn_y) == player.world.level.spawn:
        copy.respawn_x, copy.respawn_y = level.spawn
    return copy
