"""What the user is told, and shown, when a map opens or a controller comes into force."""

from platformer.assets import bundled_maps
from platformer.kcc.behaviours.source import Source
from platformer.level.model import Level
from platformer.sandbox.messages import Messages
from platformer.sandbox.run.run import Run
from platformer.view import style
from platformer.view.input.bindings import Bindings
from platformer.view.overlays import DEBUG

SOURCE_OVERLAYS = {"speedometer"}
MOST_WARNINGS = 3


class ControllerHints:
    """Call `update` on every frame."""

    def __init__(self, messages: Messages) -> None:
        self._messages = messages
        self._was_source = self._was_debugging = False

    def update(self, run: Run, bindings: Bindings) -> None:
        """Brings up the overlays and the advice that a controller needs, if it has just come into force."""
        player, overlays, key = run.player, run.overlays, bindings.label
        if player.config.draw_debug != self._was_debugging:
            self._was_debugging = player.config.draw_debug
            overlays.on = overlays.on | set(DEBUG) if self._was_debugging else overlays.on - set(DEBUG)
        if isinstance(player.moveset.behaviour, Source) == self._was_source:
            return
        self._was_source = not self._was_source
        overlays.on = overlays.on | SOURCE_OVERLAYS if self._was_source else overlays.on - SOURCE_OVERLAYS
        self._messages.dismiss("source", "surf")
        if self._was_source:
            words = (
                f"This controller jumps low. To get higher, crouch jump: press {key('jump')}, then hold {key('down')} "
                f"in the air. {key('strafe')} strafes for speed, {key('turn')} turns, {key('sprint')} sprints."
            )
            if run.name != "surf":
                self._messages.say("surf", f"Press {key('surf_map')} for the surf map, made for this controller")
            self._messages.say("source", words)


def summarise_map(messages: Messages, level: Level, before: Level | None = None) -> None:
    """Says how a map was read; after a reload, only what is new. A bundled map needs no summary."""
    is_own = level.path is not None and level.path.resolve() not in bundled_maps().values()
    if level.summary and is_own and not (before and before.summary == level.summary):
        messages.say("summary", level.summary)
    if warnings := [each for each in level.warnings if not (before and each in before.warnings)]:
        more = [f"and {len(warnings) - MOST_WARNINGS} more: see `platformer check`"] * (len(warnings) > MOST_WARNINGS)
        messages.say("warnings", "\n".join([*warnings[:MOST_WARNINGS], *more]), style.GOLD)
