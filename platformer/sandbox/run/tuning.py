"""Which controller is in force, and changes to it."""

from contextlib import suppress
from pathlib import Path

from platformer.errors import InputError
from platformer.kcc.controllers.controller import Controller
from platformer.kcc.controllers.files import load_controller
from platformer.level.model import Level
from platformer.sandbox.launch import Launch
from platformer.sandbox.messages import Messages
from platformer.sandbox.run.controller_list import ControllerList, Slot
from platformer.sandbox.run.playback import Playback
from platformer.simulation.named_controllers import default_controller
from platformer.view import style


class Tuning:
    """The user's choice of controller outlives a rewind, so that a jump can be tried again with new settings."""

    def __init__(self, launch: Launch, playback: Playback, messages: Messages) -> None:
        self._playback, self._messages = playback, messages
        self._named_by_user = launch.controller is not None
        simulation = launch.session.simulation
        self.controllers = ControllerList()
        self.chosen = Slot(simulation.controller, launch.overrides, allow_code=self._named_by_user)
        if not playback.replay:
            self.controllers.put(self.chosen)
        # What a map that names no controller is played with.
        self._fallback = self.chosen if self._keeps_choice_on(simulation.level) else None
        self._imposed: tuple[Controller, Slot] | None = None  # by a zone or a recording

    @property
    def slot(self) -> Slot:
        """The controller to show and tune: the user's choice, unless a zone or a recording has put in another."""
        if not self._playback.replay and not self._is_set_by_zone():
            return self.chosen
        controller = self._playback.run.player.moveset.controller
        if self._imposed is None or self._imposed[0] is not controller:
            slot = Slot(controller, allow_code=False)
            self._imposed = controller, self.controllers.find_equal(slot) or slot
        return self._imposed[1]

    def slot_for(self, level: Level) -> Slot:
        """The controller to start a map with."""
        if self._fallback and self._keeps_choice_on(level):
            return self._fallback
        controller = default_controller(level)
        return self.controllers.find(controller) or self.controllers.put(Slot(controller, allow_code=False))

    def choose(self, slot: Slot) -> None:
        """Swaps to a controller now."""
        self._playback.run.session.swap(slot.controller)
        if slot not in self.controllers.slots:
            self.controllers.put(slot)
        self._playback.replay, self.chosen, self._fallback, slot.panel_only = None, slot, slot, False

    def apply_choice(self) -> None:
        """Swaps back to the user's choice, if a rewind has undone it."""
        run = self._playback.run
        if run.player.moveset.controller is not self.chosen.controller and not self._is_set_by_zone():
            run.session.swap(self.chosen.controller)

    def offer_draft(self, folder: Path) -> None:
        """Lists the last controller that was left unsaved, if it names no code."""
        with suppress(OSError, InputError):
            for path in sorted(folder.glob("*.toml"), key=lambda path: path.stat().st_mtime)[-1:]:
                controller = load_controller(path, allow_code=False)
                if not self.controllers.find(controller):
                    self.controllers.put(Slot(controller, allow_code=False)).panel_only = True

    def tune(self, key: str, value: object) -> None:
        """Changes a setting, or switches an ability, by its dotted key."""
        slot = self.slot
        try:
            slot.tune(key, value)
        except InputError as error:
            self._messages.say("tune", str(error), style.RED)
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
            self.controllers.slots.insert(self.controllers.slots.index(slot), Slot(load_controller(was_preset)))
        self._messages.log("save", f"Saved {path.resolve()}", style.GREEN)

    def _keeps_choice_on(self, level: Level) -> bool:
        return self._named_by_user or not level.properties.get("controller")

    def _is_set_by_zone(self) -> bool:
        run = self._playback.run
        return run.player.moveset in run.simulation.switches.values()
