"""Which of the bundled figures a thing is drawn as."""

import re
import zlib
from functools import lru_cache

import pygame

from platformer.level.art import Colour
from platformer.level.names import truth
from platformer.simulation.things.binding import Pair
from platformer.simulation.things.thing import Thing
from platformer.view.things.figures import figures
from platformer.world.moving_zones import MovingZone

FORCES = ("water", "wind", "gravity")
_PLAIN_ITEMS = ("coin", "key", "gem", "heart")


def standard_name(pair: Pair) -> str:
    """The name of the standard rule that a thing's rule is, or extends; "" for any other."""
    ours = (kind for kind in type(pair.rule).__mro__ if kind.__module__.startswith("platformer.simulation.rules."))
    return next((getattr(kind, "name", "") for kind in ours), "")


def figure_name(pair: Pair) -> str:
    """For a thing with no tile; "" if there is no figure for it."""
    name, thing = standard_name(pair), pair.thing
    values = {setting.name: thing.value(setting.name) for setting in pair.rule.settings}  # a subclass may have fewer
    match name:
        case "pickup":
            return "heart" if values.get("heal") else item_figure(str(values.get("item")))
        case "switch":
            return "plate" if values.get("hold") else "timed_switch" if values.get("time") else "switch"
        case "walker":
            return "walker" if values.get("blocks", "none") == "none" else "tortoise"
        case "hazard":
            return _blade(thing)
        case "wind":
            x, y = values.get("force_x", 0), values.get("force_y", 0)
            name = f"wind {('right' if x > 0 else 'left') if abs(x) > abs(y) else ('down' if y > 0 else 'up')}"
        case "gravity":
            name = f"gravity {values.get('direction')}"
    return name if name in figures() else ""


def item_figure(item: str) -> str:
    """The figure for an item of any name."""
    return next((name for name in _PLAIN_ITEMS if name in item.lower()), "gem")


def thing_colour(pair: Pair) -> Colour | None:
    """That of the item which it gives or needs, so that a key matches its door."""
    items = (*pair.rule.gives(pair.thing), *pair.rule.needs(pair.thing))
    return item_colour(items[0]) if items else None


@lru_cache(maxsize=256)
def item_colour(item: str) -> Colour | None:
    """The colour that its name has in it, as "red key" does, or else one that is always its own."""
    if item.lower() in _PLAIN_ITEMS:
        return None
    words = re.findall("[a-z]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", item).lower())
    named = next((word for word in words if word in pygame.colordict.THECOLORS), None)
    hue = zlib.crc32(item.encode(errors="replace")) % 360
    red, green, blue, _ = pygame.Color(named).lerp("white", 0.3) if named else pygame.Color.from_hsva(hue, 60, 100, 100)
    return red, green, blue, 255


def _blade(thing: Thing) -> str:
    """A hazard that stays put, or is far from round, is better shown by its outline."""
    if not isinstance(thing.zone, MovingZone) or not 0.66 < thing.width / max(thing.height, 1e-6) < 1.5:
        return ""
    return "spike_ball" if truth(thing.source.properties.get("swing")) else "saw"
