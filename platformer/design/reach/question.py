"""What a search is asked."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from platformer.errors import InputError, suggestion
from platformer.kcc.character.model import Ability
from platformer.kcc.controllers.catalogue import built_in
from platformer.kcc.controllers.controller import Controller
from platformer.level.model import Level, MapObject, Point
from platformer.level.roles import Role
from platformer.replay.session import Session
from platformer.simulation.simulation import Simulation, default_controller
from platformer.simulation.things.loading import RulesSource

LEDGE_GRAB = "ledge_grab"  # a setting and not an ability, but a designer thinks of it as one


@dataclass(frozen=True)
class Question:
    """From where, to where, with what, and for how long. An object goes by its name or its id."""

    start: str | None = None  # a checkpoint; None is the spawn
    target: str | None = None  # any object, or a point as "x,y"; None is any goal
    after: str = ""  # an input script that is played first; the route begins with it
    without: tuple[str, ...] = ()  # abilities to leave out, of the controllers that zones switch to as well
    seconds: float | None = 30.0
    ticks: int | None = None  # simulated ticks: unlike `seconds`, a budget that gives the same answer on every run
    every_checkpoint: bool = False  # with a route in hand, go on to look for the checkpoints that it missed
    survey: bool = False  # and for all the ground that can be reached
    tick_rate: float = 60
    #: With a route in hand, spend more of the budget on one that a person could play. That takes some twenty times
    #: the work of finding it, so None does it only for a short route.
    tidy: bool | None = None
    rules: RulesSource | None = None  # None is the map's own. Only a name can be sent to another process

    def simulation(self, level: Level, controller: Controller | None = None) -> Simulation:
        """A new simulation at this question's start, in which its route can be played."""
        controller, zones = self._controllers(level, controller)
        simulation = Simulation(level, controller, tick_rate=self.tick_rate, zone_controllers=zones, rules=self.rules)
        if self.start is not None:
            simulation.teleport(simulation.player, *find_checkpoint(level, self.start).feet)
        return simulation

    def session(self, level: Level, controller: Controller | None = None, solid: Sequence[str] = ()) -> Session:
        """The same as a session, which can be recorded. `solid` is what the level was loaded with."""
        controller, zones = self._controllers(level, controller)
        session = Session(
            level, controller, tick_rate=self.tick_rate, solid=solid, zone_controllers=zones, rules=self.rules
        )
        if self.start is not None:
            session.teleport(*find_checkpoint(level, self.start).feet)
        return session

    def _controllers(self, level: Level, controller: Controller | None) -> tuple[Controller, dict[str, Controller]]:
        """The player's controller and those of the zones, less what is to be left out."""
        controller = controller or default_controller(level)
        if not self.without:
            return controller, {}
        zones = {
            name: moveset.controller
            for name, moveset in Simulation(level, controller, rules=self.rules).switches.items()
        }
        known = {*built_in(Ability), LEDGE_GRAB, *controller.abilities, *map(short_name, controller.abilities)}
        for name in self.without:
            if name not in known:
                raise InputError(f"--without: no ability is called '{name}'; {suggestion(name, known)}")
        return stripped(controller, self.without), {name: stripped(each, self.without) for name, each in zones.items()}


def stripped(controller: Controller, names: tuple[str, ...]) -> Controller:
    """A controller, under the same name, with none of these abilities."""
    abilities = {name: values for name, values in controller.abilities.items() if not _is_among(name, names)}
    values = {**controller.values, LEDGE_GRAB: False} if LEDGE_GRAB in names else controller.values
    return replace(controller, abilities=abilities, values=values)


def short_name(ability: str) -> str:
    """What to call an ability: one from "file.py:Class" goes by its class."""
    return ability.rpartition(":")[2]


def _is_among(ability: str, names: tuple[str, ...]) -> bool:
    return ability in names or short_name(ability) in names


def find_checkpoint(level: Level, name: str) -> MapObject:
    """The checkpoint with this name, or else with this id."""
    return _find(level, name, list(level.objects(Role.CHECKPOINT)), "checkpoint")


def find_target(level: Level, name: str) -> MapObject | Point:
    """The checkpoint or else any object with this name or id, or else the point that "x,y" names."""
    if any(name in (item.name, str(item.id)) for item in level.objects(Role.CHECKPOINT)):
        return find_checkpoint(level, name)
    try:
        x, y = map(float, name.split(","))
    except ValueError:
        x = y = math.nan
    if math.isfinite(x + y) and not any(item.name == name for item in level.objects()):
        return x, y
    return _find(level, name, list(level.objects()), "object")


def _find(level: Level, name: str, items: list[MapObject], kind: str) -> MapObject:
    matches = [item for item in items if item.name == name] or [item for item in items if str(item.id) == name]
    if not matches:
        known = [item.name or str(item.id) for item in items if item.name or kind == "checkpoint"]
        raise level.error(f"{kind} '{name}'", f"there is none with this name or id; {suggestion(name, known)}")
    if len(matches) > 1:
        ids = ", ".join(str(item.id) for item in matches)
        raise level.error(f"{kind} '{name}'", f"several have this name; give one of their ids: {ids}")
    return matches[0]
