"""What the user is told, and shown, when a map opens or a controller comes into force."""

from platformer.assets import bundled_maps
from platformer.kcc.behaviours.source import Source
from platformer.kcc.character.model import Moveset
from platformer.kcc.input import BUTTONS
from platformer.level.model import Level
from platformer.sandbox.messages import Messages
from platformer.sandbox.run.run import Run
from platformer.view import style
from platformer.view.input.bindings import Bindings
from platformer.view.overlays import DEBUG

SOURCE_OVERLAYS = {"speedometer"}
MOST_WARNINGS = 3
BEHAVIOUR_USES = {"momentum": "roll"}  # what a behaviour does with its button, where the name does not say
JUMP_TAKERS = {"gravity_flip"}  # abilities that put the jump button to another use


class ControllerHints:
    """Call `update` on every frame."""

    def __init__(self, messages: Messages) -> None:
        self._messages = messages
        self._was_source = self._was_debugging = False
        self._moveset: Moveset | None = None

    def update(self, run: Run, bindings: Bindings) -> None:
        """Brings up the overlays and the advice that a controller needs, if it has just come into force."""
        player, overlays, key = run.player, run.overlays, bindings.label
        before, self._moveset = self._moveset, player.moveset
        if before and before.controller.name != player.moveset.controller.name:
            self._messages.say("swap", swap_line(before, player.moveset, bindings))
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
                f"in the air. {key('strafe')} strafes for speed."
            )
            if run.name != "surf":
                self._messages.say("surf", f"Press {key('surf_map')} for the surf map, made for this controller")
            self._messages.say("source", words)


def swap_line(old: Moveset, new: Moveset, bindings: Bindings) -> str:
    """What a controller has that the last had not, and the keys that it uses besides those for running and jumping."""
    behaviour = new.controller.behaviour
    added = [f"the {_plain(behaviour)} behaviour"] * (behaviour != old.controller.behaviour)
    added += [_plain(name) for name in new.abilities if name not in old.abilities]
    uses = [(BEHAVIOUR_USES.get(behaviour, ""), new.behaviour.buttons)]
    uses += [(_plain(name), ability.buttons) for name, ability in new.abilities.items()]
    uses += [(_plain(name), BUTTONS["jump"]) for name in new.abilities if name in JUMP_TAKERS]
    keys = []
    for button, bit in BUTTONS.items():
        if names := [name or button for name, buttons in uses if buttons & bit]:
            keys.append(f"{bindings.label(button)} for {' or '.join(names)}")
    line = f"{new.controller.name} " + (f"adds {', '.join(added)}." if added else "adds no new move.")
    return f"{line} Keys: {', '.join(keys)}." if keys else line


def _plain(name: str) -> str:
    return name.rpartition(":")[2].replace("_", " ")


def summarise_map(messages: Messages, level: Level, before: Level | None = None) -> None:
    """Says how a map was read; after a reload, only what is new. A bundled map needs no summary."""
    is_own = level.path is not None and level.path.resolve() not in bundled_maps().values()
    if level.summary and is_own and not (before and before.summary == level.summary):
        messages.say("summary", level.summary.partition("; mapping: ")[0])  # the terminal has the file's whole path
    if warnings := [each for each in level.warnings if not (before and each in before.warnings)]:
        more = [f"and {len(warnings) - MOST_WARNINGS} more: see `platformer check`"] * (len(warnings) > MOST_WARNINGS)
        messages.say("warnings", "\n".join([*warnings[:MOST_WARNINGS], *more]), style.GOLD)
