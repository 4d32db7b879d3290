"""The overlay of things: their shapes, their states, and what each one acts on."""

from platformer.level.model import Point
from platformer.level.roles import THING_COLOURS
from platformer.simulation.things.binding import OBJECT, Pair
from platformer.simulation.things.game import Game
from platformer.view import style
from platformer.view.overlays.overlay import Overlay, Subject
from platformer.view.overlays.pen import Pen
from platformer.view.overlays.terrain import outline_zone
from platformer.view.palette import Rgb
from platformer.view.things.choice import standard_name
from platformer.view.things.states import remembered
from platformer.world.placed import Placed

MOST_LABELS = 40
MOST_LINKS = 64  # of one thing
OWN = style.BLUE  # a game's own rule
ABSENT = style.MUTED


def colour_of(pair: Pair) -> Rgb:
    """That of its class."""
    return THING_COLOURS.get("enemy" if pair.rule.harmful and pair.rule.moves else standard_name(pair), OWN)


def is_shown(pair: Pair) -> bool:
    """Whether it is more than a role, which the collision overlay shows."""
    return pair.thing.rule != pair.thing.source.role or "damage" in pair.thing.source.properties


def state_of(game: Game, pair: Pair) -> list[str]:
    """What it remembers, in words."""
    return [f"{name} {round(value, 1):g}" for name, value in remembered(game, pair).items()]


def _draw(pen: Pen, subject: Subject) -> None:
    simulation, labels = subject.simulation, 0
    game, world = simulation.game, simulation.world
    for zone in world.zones_in(*pen.viewport.bounds) if simulation.rules.on else ():
        for pair in filter(is_shown, simulation.things.pairs(zone.id)):
            thing, colour = pair.thing, colour_of(pair)
            if not thing.present and thing.rule != "absent" and thing.key not in game.memories:
                continue  # it is gone for good
            outline_zone(pen, zone, colour if thing.present else ABSENT, 2 if thing.present else 1)
            references = [thing.value(setting.name) for setting in pair.rule.settings if setting.unit == OBJECT]
            for target in [item for reference in references for item in game.find(reference)][:MOST_LINKS]:
                pen.line(colour, _middle(world.placed[thing.id]), end := _middle(world.placed[target.id]), 1)
                pen.dot(colour, end)
            words = [*state_of(game, pair), *pair.rule.needs(thing)]
            is_plain = not words and not references and not pair.rule.moves and standard_name(pair)
            if not is_plain and (labels := labels + 1) <= MOST_LABELS:
                pen.label(colour, (thing.x, thing.y - thing.height), " · ".join([thing.rule, *words])[:60])


def _middle(placed: Placed) -> Point:
    (left, top, width, height), part = placed.item.rect, placed.body or placed.zone
    return left + width / 2 + (part.dx if part else 0.0), top + height / 2 + (part.dy if part else 0.0)


_LEGEND = tuple((THING_COLOURS[name], name) for name in ("pickup", "door", "switch", "portal", "enemy"))
THINGS = Overlay("things", "Things and their links", (*_LEGEND, (ABSENT, "absent")), _draw)
