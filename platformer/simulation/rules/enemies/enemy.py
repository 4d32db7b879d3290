"""What all enemies share."""

from typing import ClassVar, Final

from mypy_extensions import mypyc_attr

from platformer.errors import suggestion
from platformer.kcc.character.framed import OwnFrame
from platformer.kcc.character.model import Character
from platformer.kcc.input import JUMP
from platformer.kcc.settings import Setting, Values
from platformer.level.model import MapObject
from platformer.level.names import ENUM_NAME, plain
from platformer.simulation.things.game import Game
from platformer.simulation.things.rule import Rule
from platformer.simulation.things.thing import Thing
from platformer.world.moving_zones import MovingZone

KINDS: Final = ("walker", "flyer", "chaser", "turret")
DAZED: Final = 0.3  # s after a blow in which it neither hurts nor is hurt
SHOULDER: Final = 0.4  # of its height; feet that were above this came from above

ENEMY_SETTINGS: Final = (
    Setting("health", 1, "", "How many stomps or blows it takes; 0 for one that cannot be beaten.", high=1000),
    Setting("damage", 1, "", "The health that touching it takes.", high=1e6),
    Setting("bounce", 260.0, "px/s", "How fast a stomp throws a character up; a full jump if jump is held.", high=1e6),
    Setting("facing", "left", "", "The way that it looks at first.", choices=("left", "right")),
)


@mypyc_attr(allow_interpreted_subclasses=True)
class Enemy(Rule):
    """It hurts from the side and dies from above. A subclass is named for the `kind` of `enemy` that it is."""

    solid: ClassVar[bool | None] = False
    moves: ClassVar[bool] = True
    harmful: ClassVar[bool] = True

    def __init__(self, game: Game, values: Values) -> None:
        super().__init__(game, values)
        self.wounds = self.remember("wounds", kind="counter")
        self.dazed = self.remember("dazed", kind="timer")

    @classmethod
    def matches(cls, item: MapObject) -> bool:
        if plain(item.class_name) != "enemy":
            return False
        return cls.name == (kind_of(item) if kind_of(item) in KINDS else KINDS[0])  # `check` then refuses it

    def check(self, game: Game, thing: Thing) -> None:
        kind = kind_of(thing.source)
        if kind not in KINDS:
            raise game.level.error(thing.place, f"property 'kind': there is no '{kind}'; {suggestion(kind, KINDS)}")

    def rests(self, thing: Thing) -> bool:
        return True

    def tick(self, game: Game, thing: Thing) -> None:
        self.dazed.count_down(thing)

    def touch(self, game: Game, thing: Thing, character: Character) -> None:
        zone, own = thing.zone, game.character_of(thing)
        if self.dazed.get(thing) != 0.0 or (
            own is not None and own.solid_sides != 0 and thing.side(character) == "top"
        ):
            return
        frame, sank = character.frame, 0.0
        if isinstance(zone, MovingZone):
            sank = frame.to_own(zone.dx - zone.previous_dx, zone.dy - zone.previous_dy)[1]
        _, top, _, bottom = thing.own_bounds(frame)
        before, now = (
            frame.to_own(character.previous_x, character.previous_y)[1],
            frame.to_own(character.x, character.y)[1],
        )
        was_above = before <= bottom - sank - (bottom - top) * (1.0 - SHOULDER)
        fell = now - before > sank and (not character.grounded or character.query.landed)
        if was_above and fell and thing.number("health") > 0.0:
            held = character.config.jump_impulse if character.holds(JUMP) else 0.0
            with OwnFrame(character):
                character.launch(character.vx, -max(thing.number("bounce"), held))
            character.emit("stomp", zone)
            self.hit(game, thing, character)
        else:
            game.hurt(character, int(thing.number("damage")), thing)

    def hit(self, game: Game, thing: Thing, character: Character) -> None:
        wounds, health = self.wounds.get(thing) + 1.0, thing.number("health")
        if self.dazed.get(thing) != 0.0 or health == 0.0:
            return
        if wounds >= health:
            game.remove(thing)
            character.emit("defeat", thing.zone)
        else:
            self.wounds.set(thing, wounds)
            self.dazed.set(thing, DAZED)


def kind_of(item: MapObject) -> str:
    """An enemy's `kind`, in any spelling."""
    given = {plain(str(name)): value for name, value in item.properties.items()}
    kind = given.get("kind", "")
    return plain(str(given.get("kind" + ENUM_NAME, kind) if isinstance(kind, int) else kind)) or KINDS[0]


def first_facing(thing: Thing) -> int:
    """1 for right, -1 for left."""
    return 1 if thing.text("facing") == "right" else -1
