"""Hot reload for a game that keeps its own simulation and renderer."""

from contextlib import suppress
from functools import partial
from typing import Any

from platformer.errors import InputError
from platformer.kcc.controllers.controller import Controller
from platformer.kcc.controllers.files import load_controller
from platformer.kcc.controllers.layers import dotted
from platformer.level.model import Level
from platformer.sandbox.guest.session import GuestSession
from platformer.sandbox.reload.reloader import Reloader, Source, resolved
from platformer.sandbox.run.controller_list import Slot
from platformer.sandbox.run.launcher import Launcher
from platformer.sandbox.workbench import Workbench
from platformer.view.character import Skin
from platformer.view.renderer import Renderer


class GuestLauncher(Launcher):
    """Each run is of the game's own simulation."""

    def follow(self) -> None:
        """Begins a timeline from where the game is now."""
        mode = self._playback.mode
        self._show(GuestSession(self._playback.run.simulation), ())
        self._playback.mode = mode

    def _session(self, level: Level, slot: Slot) -> GuestSession:
        game = self._playback.run.simulation
        game.change_level(level, rules=self._rules.named and self._rules.for_level(level))
        return GuestSession(game)


class GuestReloader(Reloader):
    """It watches the skins of the game's renderer as well."""

    def __init__(self, workbench: Workbench, renderer: Renderer) -> None:
        super().__init__(workbench, None)
        self._renderer = renderer

    def _needs(self) -> tuple[object, ...]:
        return *super()._needs(), self._renderer.skins

    def _list_sources(self) -> dict[str, Source]:
        return super()._list_sources() | {
            f"skin {id(skin)}": Source(f"The skin {skin.name}", resolved(skin.files), partial(self._read_again, skin))
            for skin in self._renderer.skins
            if skin.read_again
        }

    def _read_again(self, skin: Skin) -> bool:
        assert skin.read_again
        vars(skin).update(vars(skin.read_again()))  # in place, since the game holds it
        self._renderer.reset()
        return True


def overrides_of(controller: Controller) -> dict[str, Any]:
    """What a game has changed since a controller was read, which must be changed again when it is read anew."""
    with suppress(InputError, IndexError):
        base = load_controller(controller.files[-1])
        changes: dict[str, Any] = {"behaviour": controller.behaviour} if controller.behaviour != base.behaviour else {}
        switches = base.abilities.keys() ^ controller.abilities.keys()
        changes |= {dotted(name): name in controller.abilities for name in sorted(switches)}
        usual = {each.key: each.value for each in base.changed(changes).tunables()}
        given = dict(controller.values)
        for name, values in controller.abilities.items():
            given |= {dotted(name, key): value for key, value in values.items()}
        return changes | {key: value for key, value in given.items() if usual.get(key, value) != value}
    return {}
