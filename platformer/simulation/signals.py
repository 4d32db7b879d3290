"""Tells subscribers what happened."""

import difflib
import warnings
from collections.abc import Callable
from typing import Any, NamedTuple

from platformer.kcc.character.framed import OwnFrame
from platformer.kcc.character.model import Character
from platformer.kcc.solver.casts import contacts
from platformer.kcc.solver.query import Contact
from platformer.simulation.events import EVENTS
from platformer.simulation.tick import with_events


class Event(NamedTuple):
    """Something that happened on a tick. The listeners of `Simulation.on` are given one.

    Attributes:
        name: What happened, such as "land" or "collect".
        character: The `Character` that it happened to.
        subject: What it was about, such as the `Solid` of a landing or the `Zone` of a coin. It may be None.
    """

    name: str
    character: Character
    subject: Any


Listener = Callable[[Event], object]


def map_contacts(character: Character) -> list[Contact]:
    """Every solid that a character touches, in the map's terms."""
    with OwnFrame(character):
        found, to_map = contacts(character), character.frame.to_map
    return [Contact(each.solid, *to_map(each.x, each.y), *to_map(each.nx, each.ny)) for each in found]


class Signals:
    """The subscribers of one simulation."""

    def __init__(self) -> None:
        self.muted = False  # while ticks that have been heard already are run again
        self._listeners: dict[str, dict[object, Listener]] = {}

    @property
    def listening(self) -> bool:
        """Whether anything would be heard."""
        return bool(self._listeners) and not self.muted

    def subscribe(self, name: str, listener: Listener) -> Callable[[], None]:
        """Has `listener` called for each event of this name, and returns a function that ends that."""
        if not isinstance(name, str) or not callable(listener):
            raise TypeError(f"expected an event's name and a function of one Event, not {name!r} and {listener!r}")
        if name not in EVENTS and (near := difflib.get_close_matches(name, EVENTS, n=1, cutoff=0.8)):
            warnings.warn(f"no built-in event is called '{name}'; did you mean '{near[0]}'?", stacklevel=3)
        ticket, listeners = object(), self._listeners.setdefault(name, {})
        listeners[ticket] = listener

        def unsubscribe() -> None:
            listeners.pop(ticket, None)

        return unsubscribe

    def send(self, characters: list[Character]) -> None:
        """Sends a tick's signals. All are gathered first, so a listener is free to change the simulation."""
        events: list[Event] = []
        if self._listeners.get("collision"):
            events += [
                Event("collision", each, contact) for each in characters if each.alive for contact in map_contacts(each)
            ]
        for character in with_events(characters):
            events += [Event(name, character, about) for _, name, about in character.log if name in self._listeners]
        for event in events:
            listeners = self._listeners[event.name]
            for ticket, listener in list(listeners.items()):
                if ticket in listeners:  # else an earlier listener has ended it
                    listener(event)
