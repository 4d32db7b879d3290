"""Tells subscribers what happened."""

from collections.abc import Callable
from typing import Any, NamedTuple

from platformer.kcc.casts import contacts
from platformer.kcc.character import Character
from platformer.simulation.tick import with_notices


class Event(NamedTuple):
    """Something that happened to a character. `subject` is what it was about: a contact, a zone, a solid, or None."""

    name: str
    character: Character
    subject: Any


Listener = Callable[[Event], object]


class Signals:
    """The subscribers of one simulation."""

    def __init__(self) -> None:
        self._listeners: dict[str, tuple[Listener, ...]] = {}
        self.muted = False  # while ticks that have been heard already are run again

    def subscribe(self, name: str, listener: Listener) -> Callable[[], None]:
        """Has `listener` called for each event of this name, and returns a function that ends that."""
        self._listeners[name] = (*self._listeners.get(name, ()), listener)

        def unsubscribe() -> None:
            self._listeners[name] = tuple(other for other in self._listeners[name] if other is not listener)

        return unsubscribe

    def send(self, characters: list[Character]) -> None:
        """Sends a tick's signals. All are gathered first, so a listener is free to change the simulation."""
        events: list[Event] = []
        if self._listeners.get("collision") and not self.muted:
            events += [
                Event("collision", each, contact) for each in characters if each.alive for contact in contacts(each)
            ]
        for character in with_notices(characters):
            if self._listeners and not self.muted:
                events += [
                    Event(name, character, about) for name, about in character.notices if name in self._listeners
                ]
            character.notices.clear()
        for event in events:
            for listener in self._listeners[event.name]:
                listener(event)
