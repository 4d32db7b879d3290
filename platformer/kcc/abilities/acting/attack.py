"""The attack."""

import math
from typing import ClassVar, Final

from mypy_extensions import mypyc_attr

from platformer.kcc.abilities.acting.swing import Point, Swing
from platformer.kcc.abilities.acting.tracks import Span, Timeline
from platformer.kcc.character.memory import EXPIRED
from platformer.kcc.character.model import Ability, Character
from platformer.kcc.character.order import HANDS_FULL
from platformer.kcc.input import ATTACK
from platformer.kcc.settings import DataSetting, Setting, Values
from platformer.world.grid import Bounded

MOST_STRUCK: Final = 6  # that one swing strikes and leaves standing
LOFT: Final = 0.5  # the share of a knock that is added upward, so that friction does not swallow it


@mypyc_attr(allow_interpreted_subclasses=True)
class Attack(Ability):
    """A swing that strikes things and knocks crates, each once. It follows the slope and leaves movement alone."""

    settings: ClassVar[tuple[Setting, ...]] = (
        DataSetting("tracks", "attacks/swipe.toml", "", "The file of hitbox tracks.", reader=Timeline),
        Setting("aim_angle", 40.0, "degrees", "How far aim assist may turn a swing; 0 turns it off.", high=90),
        Setting("aim_range", 30.0, "px", "How far from the box's centre aim assist looks.", high=1000),
        Setting("knock", 200.0, "px/s", "The speed given to a crate of mass 1.", high=1e6),
        Setting("bounce", 0.0, "px/s", "How fast striking an enemy or a character throws the attacker off.", high=1e6),
        Setting("buffer", 0.1, "s", "A press this near the end of a swing starts another.", high=10),
    )

    def __init__(self, values: Values) -> None:
        super().__init__(values)
        self.buttons = ATTACK
        self.timeline = Timeline(values.table("tracks"), values.scale)
        self.aim_angle = math.radians(values.number("aim_angle"))
        self.aim_range = values.number("aim_range")
        self.knock = values.number("knock")
        self.bounce = values.number("bounce")
        self.buffer = values.number("buffer")
        self.time = self.remember("time", kind="timer")  # s into the swing; 0 when there is none
        self.facing = self.remember("facing", kind="flag")
        self.angle = self.remember("angle", kind="number")  # radians
        self.in_air = self.remember("in_air", kind="flag")
        self.queued = self.remember("queued", kind="flag")
        # Each holds a body's order + 1.
        self.knocked = [self.remember(f"knocked_{slot}", kind="flag") for slot in range(MOST_STRUCK)]

    def progress(self, character: Character) -> float:
        """How much of the swing is done, from 0 to 1; -1 when there is none."""
        time = self.time.get(character)
        return -1.0 if time == 0.0 else min(time / self.timeline.duration, 1.0)

    def side(self, character: Character) -> int:
        """The way that the swing faces: 1 right, -1 left."""
        return int(self.facing.get(character)) or character.facing

    def tilt(self, character: Character) -> float:
        """How far the swing is turned from level, in degrees clockwise, whichever way it faces."""
        return math.degrees(self.angle.get(character))

    def hitboxes(self, character: Character) -> list[list[Point]]:
        """The corners of each hitbox that struck on this tick, in the character's own frame."""
        swing = self._swing(character)
        return [swing.corners(span) for span in self._live_spans(character)]

    def cone(self, character: Character) -> tuple[float, float, float, float, float]:
        """Where aim assist looks: its apex x and y, its heading and half its width in radians, and its range in px."""
        heading = _slope(character) + (0.0 if character.facing > 0 else math.pi)
        x, y = character.own(character.x, character.y)
        return x, y - character.height * 0.5, heading, self.aim_angle, self.aim_range

    def after(self, character: Character) -> None:
        time, pressed = self.time.get(character), character.presses(ATTACK)
        if time == 0.0 and not pressed:
            return
        left = self.timeline.duration - time
        if pressed and left <= self.buffer:
            self.queued.set(character, 1.0)
        hands_full = character.state.name in HANDS_FULL
        if time == 0.0 or left < EXPIRED or hands_full:
            again = pressed or self.queued.get(character) != 0.0
            for memory in self.memories:
                memory.set(character, 0.0)
            if hands_full or not again:
                return
            time = 0.0
            self.in_air.set(character, 0.0 if character.grounded else 1.0)
            character.emit("attack")
        if time <= self.timeline.wind_up:  # it can be turned until it strikes
            self.facing.set(character, float(character.facing))
            self.angle.set(character, self._aim(character))
        self.time.set(character, time + character.dt)
        for span in self._live_spans(character):
            self._strike(character, span)

    def _swing(self, character: Character) -> Swing:
        return Swing(character, self.facing.get(character), self.angle.get(character))

    def _live_spans(self, character: Character) -> list[Span]:
        time, in_air = self.time.get(character), self.in_air.get(character) != 0.0
        tracks = self.timeline.tracks if time > 0.0 else []
        return [track.span(time) for track in tracks if track.is_live(time, character.dt, in_air)]

    def _aim(self, character: Character) -> float:
        """Along the ground, turned toward the target in sight that is nearest to that line and to the character."""
        swing = Swing(character, float(character.facing), _slope(character))
        turn, best = 0.0, math.inf
        for zone in swing.targets(self.aim_range):
            if swing.touches((0.0, self.aim_range, 0.25, 0.75), zone) and swing.sees(zone):
                return swing.angle  # dead ahead: turning could only lose it
            bearing, distance = swing.bearing(zone), swing.distance(zone)
            if abs(bearing) >= self.aim_angle or distance >= self.aim_range:
                continue
            score = abs(bearing) / self.aim_angle + distance / self.aim_range
            if score < best and swing.sees(zone):
                turn, best = bearing, score
        return swing.angle + turn

    def _strike(self, character: Character, span: Span) -> None:
        swing = self._swing(character)
        for zone in swing.targets(swing.reach(span)):
            reaction = zone.reaction
            if (
                reaction is None
                or self._has_struck(character, zone)
                or not (swing.touches(span, zone) and swing.sees(zone))
            ):
                continue
            character.emit("hit", zone)
            reaction.hit(character)
            if zone.enabled:
                self._note_blow(character, zone)
            if reaction.harmful:
                self.bounce_off(character, (zone.left + zone.right) * 0.5, (zone.top + zone.bottom) * 0.5)
        ground = character.ground
        for body in swing.surroundings(swing.reach(span)).bodies:
            if not body.dynamic or body.pivoted or (ground is not None and ground.body is body):
                continue
            if swing.touches(span, body) and swing.sees(body) and self._note_blow(character, body):
                ix, iy = swing.cos * swing.side * self.knock, (swing.sin * swing.side - LOFT) * self.knock
                body.apply_impulse(ix, iy, body.home_x + body.dx, body.home_y + body.dy)
                character.emit("hit", body)

    def bounce_off(self, character: Character, x: float, y: float) -> None:
        """Throws it away from a point that it has struck: up from one below its feet, and otherwise back."""
        if self.bounce > 0.0 and y > character.y:
            character.launch(character.vx, -self.bounce)
        elif self.bounce > 0.0:
            character.launch(self.bounce if x < character.x else -self.bounce, character.vy)

    def _has_struck(self, character: Character, thing: Bounded) -> bool:
        return any(slot.get(character) == float(thing.order + 1) for slot in self.knocked)

    def _note_blow(self, character: Character, thing: Bounded) -> bool:
        """False if this swing has struck it already, or can remember no more."""
        for slot in self.knocked:
            if slot.get(character) == 0.0 and not self._has_struck(character, thing):
                slot.set(character, float(thing.order + 1))
                return True
        return False


def _slope(character: Character) -> float:
    """The ground's angle in radians, clockwise; 0 in the air."""
    return math.atan2(character.ground_nx, -character.ground_ny)
