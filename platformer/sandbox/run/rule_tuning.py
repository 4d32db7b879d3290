"""Which rules are in force, and changes to their settings."""

from contextlib import suppress
from typing import Any

from platformer.errors import InputError
from platformer.level.model import Level
from platformer.sandbox.messages import Messages
from platformer.sandbox.run.playback import Playback
from platformer.simulation.things.loading import default_rules
from platformer.simulation.things.rule_set import Rules
from platformer.view import style


class RuleTuning:
    """Changed settings outlive a rewind, a restart and a reload, as a controller's do."""

    def __init__(self, named: Rules | None, playback: Playback, messages: Messages) -> None:
        self.named = named  # by the user; without any, each map has its own
        self.changes: dict[str, Any] = {}  # by dotted key
        self._playback, self._messages = playback, messages
        self._applied: Rules | None = None  # the last that were seen to have the changes

    @property
    def rules(self) -> Rules:
        """Those of the run."""
        return self._playback.run.simulation.rules

    def for_level(self, level: Level) -> Rules:
        """The rules to start a map with."""
        return self._with_changes(self.named or default_rules(level))

    def value(self, key: str) -> Any:
        """A setting's present value."""
        return self.rules.value(key)

    def tune(self, key: str, value: object) -> None:
        """Changes a setting by its dotted key."""
        try:
            self.changes[key] = self.rules.changed({key: value}).value(key)
        except InputError as error:
            self._messages.say("tune", str(error), style.RED)
            return
        self._playback.replay, self._applied = None, None
        self.apply()

    def reset(self) -> None:
        """Goes back to the values that the rules declare."""
        for each in self.rules.tunables():
            if each.key in self.changes:
                self.changes[each.key] = each.setting.default
        self._applied = None
        self.apply()

    def apply(self) -> None:
        """Gives the run the changes, if it lacks any, as after a rewind."""
        if self.changes and self.rules is not self._applied:
            self._playback.run.session.tune_rules(self._with_changes(self.rules))
            self._applied = self.rules

    def _with_changes(self, rules: Rules) -> Rules:
        for key, value in self.changes.items() if rules.on else ():
            with suppress(InputError):  # the code may have lost the setting since
                rules = rules.changed({key: value})
        return rules
