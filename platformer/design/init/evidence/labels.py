"""Reads an object, a tile or a layer by its words, and says what rule each sense calls for."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from platformer.design.init.draft import Item, Sheet, Value
from platformer.design.init.evidence.words import (
    Sense,
    colour_in,
    is_all_known,
    sense_of,
    telling_values,
    true_flags,
    words_in,
)
from platformer.level.model import Properties, Tile
from platformer.level.names import plain
from platformer.level.roles import Role

_WEAK = (Sense.START, Sense.PLANT, Sense.FRONT, Sense.ACTORS)  # any other label says more
_NOT_FROM_FILES = (Sense.GROUND, Sense.COLLIDER, Sense.HELPER, Sense.SCENERY, Sense.START)  # "platformer_pack.png"
_NOT_FLAGS = (Sense.START, Sense.END, Sense.PRIZE, Sense.PLANT, Sense.FLYER, Sense.FRONT, Sense.ACTORS)
_ROLES = {
    Sense.ONEWAY: Role.ONEWAY,
    Sense.MOVER: Role.MOVER,
    Sense.LADDER: Role.LADDER,
    Sense.HAZARD: Role.HAZARD,
    Sense.SPRING: Role.SPRING,
    Sense.CHECKPOINT: Role.CHECKPOINT,
    Sense.COLLIDER: Role.SOLID,
    Sense.GROUND: Role.SOLID,
}
ENEMY_KINDS = {Sense.ENEMY: "walker", Sense.FLYER: "flyer", Sense.TURRET: "turret"}
_PLAIN_PICKUPS = ("pickup", "pickable", "collectible", "collectable", "collect", "item")
NOTHING: Value = {"role": "none"}


@dataclass(frozen=True)
class Label:
    """A word that something is known by, and where it was found."""

    text: str
    place: str  # such as "the class"
    sense: Sense

    def __str__(self) -> str:
        return f"{self.place} '{self.text}'"


def _labels(place: str, *texts: str, without: Iterable[Sense] = ()) -> list[Label]:
    return [Label(text, place, sense) for text in texts if (sense := sense_of(text)) and sense not in without]


def _values(properties: Properties) -> list[Label]:
    return [label for name, said in telling_values(properties) for label in _labels(f"{name} =", said)]


def flag_labels(properties: Properties) -> list[Label]:
    """From the properties that are on. One such as `shadows` says nothing of what a thing is."""
    labels = _labels("the property", *true_flags(properties), without=_NOT_FLAGS)
    labels = [each for each in labels if each.sense is not Sense.HELPER or "sensor" in each.text.lower()]
    return sorted(labels, key=lambda label: (label.sense is Sense.HELPER, label.sense.value))


def picture_labels(tile: Tile) -> list[Label]:
    """From the names of a tile's image and tileset."""
    stem = tile.image.path.stem if tile.image and not tile.image.embedded else ""
    return _labels("the image", stem, without=_NOT_FROM_FILES) + _labels(
        "the tileset", tile.tileset, without=_NOT_FROM_FILES
    )


def tile_labels(tile: Tile) -> list[Label]:
    """From a tile's class and properties."""
    return [*_labels("the class", tile.class_name), *_values(tile.properties), *flag_labels(tile.properties)]


def layer_labels(sheet: Sheet) -> list[Label]:
    """From a layer's properties, and the names of itself and its groups."""
    properties = sheet.now.properties
    flags = [each for each in flag_labels(properties) if each.sense not in (Sense.COLLIDER, Sense.GROUND)]
    return [*_values(properties), *flags, *_labels("the layer", *sheet.names)]


def own_labels(item: Item) -> list[Label]:
    """From what is written on an object or its tile."""
    written = item.written
    labels = [*_labels("the class", written.class_name), *_values(written.properties)]
    labels += [*_labels("the name", written.name), *flag_labels(written.properties)]
    return labels + (tile_labels(item.tile) if item.tile else [])


def item_labels(item: Item) -> Iterator[Label]:
    """All of an object's labels, the most telling first."""
    yield from own_labels(item)
    inherited = layer_labels(item.sheet)
    if item.tile and not (item.sheet.now.look.backdrop or any(each.sense is Sense.SCENERY for each in inherited)):
        yield from picture_labels(item.tile)
    yield from inherited


def best(labels: Iterable[Label]) -> Label | None:
    """The first label, unless it is vague: a "spawn" named "coin" is a coin, and a "Platform" may be a lift."""
    labels = list(labels)
    first = min(labels, key=lambda label: label.sense in _WEAK, default=None)
    if first and first.sense in (Sense.GROUND, Sense.COLLIDER):
        exact = (Sense.ONEWAY, Sense.MOVER, Sense.CRUMBLE, Sense.BREAKABLE, Sense.LADDER, Sense.HAZARD, Sense.GOAL)
        starts = (label for label in labels if label.sense is Sense.START and is_all_known(label.text))
        is_among = first.place == "the layer"  # as one object called "start" may be among the colliders
        return next((label for label in labels if label.sense in exact), next(starts, first) if is_among else first)
    if first and first.sense is Sense.WATER:
        return next((label for label in labels if label.sense is Sense.HAZARD), first)
    if first and (first.sense in (Sense.DOOR, Sense.PORTAL) or plain(first.text) in ("sensor", *_PLAIN_PICKUPS)):
        return next((label for label in labels if label.sense is Sense.GOAL), first)
    return first


def says_it_collides(labels: Iterable[Label]) -> bool:
    """Whether any label says so outright, as "Deadly Collision" does."""
    return any(Sense.COLLIDER in words_in(label.text) and "hitbox" not in label.text.lower() for label in labels)


def rule_for(label: Label, *names: str) -> Value | None:
    """The rule for a sense that needs nothing else to work. `names` may hold a key's colour."""
    sense, word = label.sense, words_in(label.text)[label.sense]
    if sense in _ROLES:
        return {"role": _ROLES[sense].value}
    if sense in ENEMY_KINDS:
        return {"role": "none", "class": "enemy", "kind": ENEMY_KINDS[sense]}
    if sense is Sense.PICKUP:
        return {"role": "none", "class": "pickup", "item": "coin" if word in _PLAIN_PICKUPS else word}
    if sense is Sense.KEY:
        return {"role": "none", "class": "key", "item": f"{colour_in(label.text, *names)} key".strip()}
    if sense in (Sense.CRUMBLE, Sense.BREAKABLE):
        return {"role": "solid", "class": sense.name.lower()}
    return {"role": "none", "class": "water"} if sense is Sense.WATER else None
