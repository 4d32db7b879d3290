"""The sandbox without its window."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from platformer.design.playtest import Trap
from platformer.errors import InputError
from platformer.replay.script import parse_script
from platformer.sandbox.launch import Launch
from platformer.sandbox.messages import Messages
from platformer.sandbox.run.attempts import AttemptLog
from platformer.sandbox.run.background_search import Searches
from platformer.sandbox.run.controller_list import unused
from platformer.sandbox.run.hints import ControllerHints
from platformer.sandbox.run.launcher import Launcher
from platformer.sandbox.run.playback import Mode, Playback
from platformer.sandbox.run.rule_tuning import RuleTuning
from platformer.sandbox.run.run import Run
from platformer.sandbox.run.tuning import Tuning
from platformer.sandbox.settings.preferences import Preferences
from platformer.view import style
from platformer.view.character import load_skin
from platformer.view.input.reader import InputReader
from platformer.view.overlays import Overlay
from platformer.view.sound import Sounds

DESIGNERS_TOPICS = ("summary", "warnings", "rules", "surf")


class Workbench:
    """Joins the parts: `playback` moves time, `tuning` holds the controllers, and `launcher` starts runs."""

    def __init__(
        self, launch: Launch, preferences: Preferences, searches: Searches, more_overlays: Sequence[Overlay] = ()
    ) -> None:
        preferences = preferences.for_players() if launch.player_only else preferences
        self.launch, self.preferences, self.searches = launch, preferences, searches
        self.wants_route = False  # whether to play the search's route as soon as it has one
        self.messages = Messages(DESIGNERS_TOPICS if launch.player_only else ())
        self.skin = load_skin(launch.skin)
        self.sounds = Sounds(preferences.muted or launch.frames is not None, preferences.volume)
        run = Run(launch.session, self.skin, preferences.effects, launch.overlays, more_overlays)
        run.add_ghosts(launch.ghosts)
        self.playback = Playback(run, InputReader(preferences.bindings), self._after_tick, self._before_new_tick)
        self.playback.script = launch.script
        self.tuning = Tuning(launch, self.playback, self.messages)
        self.rule_tuning = RuleTuning(launch.rules, self.playback, self.messages)
        self.launcher = Launcher(launch, self.playback, self.tuning, self.rule_tuning, self.messages)
        self.attempts = AttemptLog(launch.log, run.session)
        self._hints = ControllerHints(self.messages)
        self._own_keys: Mapping[str, str] = {}
        self._bind_own_buttons()

    @property
    def run(self) -> Run:
        """The one that is being played."""
        return self.playback.run

    @contextmanager
    def guard(self, topic: str = "action", title: str = "That could not be done") -> Iterator[None]:
        """Shows an error in place of raising it. One from code, the user's as a rule, also pauses."""
        try:
            yield
        except InputError as error:
            self.messages.fail(topic, title, error)
        except Exception as error:
            self.messages.fail("code", "Paused by an error. Mend the code and save it to go on.", error)
            self.playback.mode = Mode.PAUSED

    def set_preferences(self, preferences: Preferences) -> None:
        """Puts new keys, sound and effects into force."""
        self.preferences = preferences = preferences.for_players() if self.launch.player_only else preferences
        self.playback.reader.bindings, self._own_keys = preferences.bindings, {}
        self._bind_own_buttons()
        self.sounds.muted, self.sounds.volume = preferences.muted, preferences.volume
        self.run.renderer.effects = preferences.effects

    def save_recording(self) -> None:
        """Writes the run to a new file in the working folder."""
        path = unused(Path(), f"{self.run.name}-run", ".json")
        self.run.session.recording().save(path)
        self.messages.log("record", f"Recorded {self.run.session.last_tick} ticks to {path.resolve()}", style.GREEN)

    def update(self, seconds: float) -> None:
        """Call on every frame, after its ticks."""
        self._bind_own_buttons()
        self._hints.update(self.run, self.preferences.bindings)
        asked, shown = (self.run.level, self.tuning.chosen.controller, self.rule_tuning.rules), self.run.overlays.on
        search = self.searches.route
        search.update(*asked, seconds, wanted=self.wants_route or "reach" in shown)
        self.searches.playtest.update(*asked, seconds, wanted="playtest" in shown)
        if self.wants_route and (not search.busy or (search.answer and search.answer.found)):
            self._play_route()
        with self.guard("log", "The attempt could not be kept yet"):
            self.attempts.follow(self.run.session)

    @property
    def traps(self) -> Sequence[Trap]:
        """Those that the playtest overlay shows."""
        findings = self.searches.playtest.answer
        return findings.traps if findings and "playtest" in self.run.overlays.on else ()

    def play_way_into(self, trap: Trap) -> None:
        """Starts again, and plays the input that leads there."""
        self.messages.say("route", "Playing the way into this trap", style.GOLD)
        self._demonstrate(trap.script)

    def _bind_own_buttons(self) -> None:
        rules, reader = self.rule_tuning.rules, self.playback.reader
        if list(rules.keys.items()) != list(self._own_keys.items()):
            reader.bindings, self._own_keys = self.preferences.bindings, rules.keys
            with self.guard("buttons", "The rules' buttons have no keys"):
                reader.add_buttons(rules)
                self.messages.resolve("buttons")
                if rules.keys:
                    self.messages.say(
                        "buttons", ", ".join(f"{reader.bindings.label(name)}: {name}" for name in rules.keys)
                    )

    def _play_route(self) -> None:
        self.wants_route = False
        if not (answer := self.searches.route.answer):
            raise InputError(str(self.searches.route.error))
        words = "Playing the route" if answer.found else "No route was found. This is the nearest it got"
        self.messages.say("route", words, style.GREEN if answer.found else style.GOLD)
        self._demonstrate(answer.nearest_script)

    def _demonstrate(self, script: str) -> None:
        self.launcher.restart(parse_script(script, self.rule_tuning.rules.bits))
        self.attempts.leave_out(self.run.session)

    def _before_new_tick(self) -> None:
        self.tuning.apply_choice()
        self.rule_tuning.apply()

    def _after_tick(self) -> None:
        self.sounds.play(self.run.player, self.run.renderer.noises)
        self.messages.resolve("code")
        if "checkpoint" in self.run.player.events:
            self.messages.say("checkpoint", "Checkpoint", style.GREEN)
        if self.playback.replay:
            self.launcher.follow_replay(self.playback.replay)
