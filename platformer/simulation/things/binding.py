"""Ties an object's zone to the rules that it is a thing of."""

from collections.abc import Mapping
from typing import Any, Final

from platformer.errors import suggestion
from platformer.kcc.character.model import Character
from platformer.kcc.settings import Setting
from platformer.level.model import Level, MapObject
from platformer.level.names import ENUM_NAME, plain, truth
from platformer.simulation.things.game import Game
from platformer.simulation.things.rule import Rule
from platformer.simulation.things.thing import Thing
from platformer.world.parts import Reaction

OBJECT: Final = "object"  # the unit of a setting that refers to objects, by an id or a name


class Pair:
    """A thing and its rule."""

    def __init__(self, rule: Rule, thing: Thing) -> None:
        self.rule, self.thing = rule, thing


class Binding(Reaction):
    """Passes what happens to a zone on to its rules, in their order."""

    def __init__(self, game: Game, pairs: list[Pair], solid: bool) -> None:
        super().__init__()
        self.game, self.pairs = game, pairs
        self.solid = solid and len(pairs) > 0  # so that characters touch it without overlapping it
        self.hittable = any(overrides(pair.rule, "hit") for pair in pairs)
        self.harmful = any(pair.rule.harmful for pair in pairs)
        self.touchers = [pair for pair in pairs if overrides(pair.rule, "touch")]
        self.steerers = [pair for pair in pairs if overrides(pair.rule, "before")]

    def hit(self, character: Any) -> None:
        striker: Character = character
        was_in_frame = striker.leave_frame()
        for pair in self.pairs:
            pair.rule.hit(self.game, pair.thing, striker)
        if was_in_frame:
            striker.enter_frame()

    def before(self, character: Any) -> None:
        for pair in self.steerers:
            pair.rule.before(self.game, pair.thing, character)

    def overlap(self, character: Character, entered: bool) -> None:
        """A character has begun to overlap it, or still does."""
        for pair in self.pairs:
            if entered:
                pair.rule.enter(self.game, pair.thing, character)
            else:
                pair.rule.stay(self.game, pair.thing, character)

    def leave(self, character: Character) -> None:
        """A character has ceased to overlap it."""
        for pair in self.pairs:
            pair.rule.leave(self.game, pair.thing, character)

    def touch(self, character: Character) -> None:
        """A character overlaps it or is against it."""
        for pair in self.touchers:
            if character.alive and pair.thing.present:
                pair.rule.touch(self.game, pair.thing, character)


def overrides(rule: Rule, hook: str) -> bool:
    """Whether a rule has a hook of its own. One that has not costs nothing per tick."""
    return getattr(type(rule), hook) is not getattr(Rule, hook)


def own_settings(level: Level, item: MapObject, settings: tuple[Setting, ...], place: str) -> dict[str, Any]:
    """The settings that an object's properties give, in any spelling. Raises InputError."""
    if not item.properties:
        return {}
    given: Mapping[str, Any] = {plain(str(name)): value for name, value in item.properties.items()}
    own: dict[str, Any] = {}
    for setting in settings:
        if (key := plain(setting.name)) in given:
            raw = item.properties.get(setting.name, given[key])
            raw = given.get(key + ENUM_NAME, raw) if isinstance(setting.default, str) and isinstance(raw, int) else raw
            own[setting.name] = _read(level, setting, raw, place)
    return own


def _read(level: Level, setting: Setting, raw: Any, place: str) -> Any:
    name, default = setting.name, setting.default
    if setting.unit == OBJECT:
        is_name = isinstance(raw, str) and not raw.strip().lstrip("-").isdecimal()
        return raw.strip() if is_name else int(level.number({name: raw}, name, 0, place, -1e12, 1e12))
    if isinstance(default, bool):
        if truth(raw) is None and raw not in (0, 1):
            raise level.error(place, f"property '{name}' must be true or false, not {raw!r}")
        return bool(raw) if truth(raw) is None else truth(raw)
    if not isinstance(default, str):
        number = level.number({name: raw}, name, 0, place, setting.low, setting.high)
        if isinstance(default, int) and not setting.unit and number != int(number):
            raise level.error(place, f"property '{name}' must be a whole number, not {raw!r}")
        return number
    text = str(raw).strip() or default
    known = {plain(choice): choice for choice in setting.choices}
    if known and plain(text) not in known:
        raise level.error(place, f"property '{name}': there is no '{text}'; {suggestion(text, setting.choices)}")
    return known.get(plain(text), text)
