"""The animation state machine: states and transitions, read from a TOML file."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import Any

from platformer.errors import InputError, suggestion
from platformer.files import read_toml

FACTS = (
    "grounded", "moving", "running", "turning", "sliding", "pushing", "crouching", "rolling", "in_water",
    "at_edge",
    "rising", "falling", "landing_soon", "attacking", "finished", "waiting",
)  # fmt: skip
_DRIVES = ("time", "ground", "climb", "progress")
_FACES = ("character", "travel", "wall", "attack")


@dataclass(frozen=True)
class AnimationState:
    name: str
    drive: str = "time"
    face: str = "character"
    loop: bool = True
    stride: float = 1.0  # body heights in one cycle, for a clip that gives none
    fallback: tuple[str, ...] = ()


@dataclass(frozen=True)
class Thresholds:
    """Where the facts begin to hold: px/s for 16 px tiles, and s for the last three."""

    moving: float = 2
    running: float = 70
    rising: float = 70
    falling: float = 70
    sliding: float = 0.2
    landing_soon: float = 0.1
    waiting: float = 7


@dataclass(frozen=True)
class _Transition:
    origins: frozenset[str]
    target: AnimationState
    required: frozenset[str]
    forbidden: frozenset[str]


class AnimationMachine:
    """Holds no state of its own, so all the characters of a skin share one."""

    def __init__(self, path: Path) -> None:
        self._path = path
        document = read_toml(path)
        self._table(document, "top level", ("initial", "transitions", "thresholds", "states"))
        states = self._table(document.get("states", {}), "states")
        self.states = {name: self._read_state(name, table) for name, table in states.items()}
        self.initial = self.states[self._choice(document.get("initial", "idle"), self.states, "initial")]
        limits = self._table(document.get("thresholds", {}), "thresholds", [f.name for f in fields(Thresholds)])
        self.thresholds = Thresholds(**{key: self._positive(limits[key], f"thresholds.{key}") for key in limits})
        rules = self._list(document.get("transitions", []), dict, "transitions")
        self._transitions = [self._read_transition(rule, f"transition {n}") for n, rule in enumerate(rules, 1)]
        facts = {fact for rule in self._transitions for fact in rule.required}
        self._movement_states = {fact.removeprefix("state:") for fact in facts if fact.startswith("state:")}
        self._answers: dict[tuple[str, tuple[str, ...]], AnimationState] = {}

    def next_state(self, state: AnimationState, facts: tuple[str, ...]) -> AnimationState:
        """The target of the first transition that applies, or else `state`."""
        answer = self._answers.get((state.name, facts))
        if answer is None:
            targets = (
                rule.target
                for rule in self._transitions
                if state.name in rule.origins and rule.required.issubset(facts) and rule.forbidden.isdisjoint(facts)
            )
            answer = self._answers[state.name, facts] = next(targets, state)
        return answer

    def knows(self, movement_state: str) -> bool:
        """Whether a transition asks for this state of the character."""
        return movement_state in self._movement_states

    def nearest_names(self, name: str) -> Iterator[str]:
        """`name`, then its fallbacks, then theirs, and last of all the initial state's."""
        seen: set[str] = set()
        for queue in ([name], [self.initial.name]):
            for candidate in queue:
                if candidate not in seen:
                    seen.add(candidate)
                    yield candidate
                    queue.extend(self.states[candidate].fallback if candidate in self.states else ())

    def _read_state(self, name: str, value: object) -> AnimationState:
        place = f"states.{name}"
        table = self._table(value, place, ("drive", "face", "loop", "stride", "fallback"))
        loop = table.get("loop", True)
        if not isinstance(loop, bool):
            raise self._error(f"{place}.loop", "must be true or false")
        return AnimationState(
            name,
            self._choice(table.get("drive", "time"), _DRIVES, f"{place}.drive"),
            self._choice(table.get("face", "character"), _FACES, f"{place}.face"),
            loop,
            self._positive(table.get("stride", 1), f"{place}.stride"),
            tuple(self._list(table.get("fallback", []), str, f"{place}.fallback")),
        )

    def _read_transition(self, table: dict[str, Any], place: str) -> _Transition:
        self._table(table, place, ("from", "to", "when"))
        if "to" not in table:
            raise self._error(place, "'to' is missing")
        origins = self._list(table.get("from", list(self.states)), str, f"{place}, from")
        conditions = self._list(table.get("when", []), str, f"{place}, when")
        for fact in (condition.removeprefix("not ") for condition in conditions):
            if not fact.startswith(("state:", "event:")):
                self._choice(fact, FACTS, f"{place}, when")
        return _Transition(
            frozenset(self._choice(name, self.states, f"{place}, from") for name in origins),
            self.states[self._choice(table["to"], self.states, f"{place}, to")],
            frozenset(fact for fact in conditions if not fact.startswith("not ")),
            frozenset(fact.removeprefix("not ") for fact in conditions if fact.startswith("not ")),
        )

    def _error(self, place: str, cause: str) -> InputError:
        return InputError(f"{self._path}: {place}: {cause}")

    def _choice(self, value: object, known: Collection[str], place: str) -> str:
        if not isinstance(value, str) or value not in known:
            raise self._error(place, f"{value!r} is unknown; {suggestion(str(value), known)}")
        return value

    def _table(self, value: object, place: str, keys: Collection[str] = ()) -> dict[str, Any]:
        if not isinstance(value, dict):
            raise self._error(place, "must be a table")
        for key in value if keys else ():
            self._choice(key, keys, place)
        return value

    def _list(self, value: object, kind: type, place: str) -> list[Any]:
        if not isinstance(value, list) or not all(isinstance(item, kind) for item in value):
            raise self._error(place, f"must be a list of {'names' if kind is str else 'tables'}")
        return value

    def _positive(self, value: object, place: str) -> float:
        if isinstance(value, bool) or not isinstance(value, int | float) or not 0.001 <= value <= 100_000:
            raise self._error(place, f"must be a number from 0.001 to 100000, not {value!r}")
        return float(value)


@cache
def default_machine() -> AnimationMachine:
    return AnimationMachine(Path(__file__).with_name("animation.toml"))
