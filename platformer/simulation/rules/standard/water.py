"""Water."""

import math

from platformer.kcc.character.model import Character
from platformer.kcc.character.motion import approach
from platformer.kcc.settings import Setting
from platformer.kcc.solver.casts import TOUCH
from platformer.simulation.things.game import Game
from platformer.simulation.things.rule import Rule
from platformer.simulation.things.thing import Thing


class Water(Rule):
    """A character in it sinks slowly, and jump is a stroke. With its head out, jump is a leap onto the bank."""

    name = "water"
    solid = False
    settings = (
        Setting("sink_speed", 70.0, "px/s", "Top sinking speed. Holding down doubles it.", high=1e6),
        Setting("sink_gravity", 320.0, "px/s²", "The most gravity that is left in it."),
        Setting("stroke", 130.0, "px/s", "The rising speed that a stroke gives.", high=1e6),
        Setting("leap", 28.0, "px", "About how far a stroke at the surface takes the feet above it.", high=1e4),
        Setting("speed_scale", 0.6, "", "Multiplies the top running speed.", high=10),
        Setting("steering", 300.0, "px/s²", "Added to a swimmer's own steering, of which some have little."),
        Setting("drag", 4000.0, "px/s²", "How quickly it slows one that comes in faster than those speeds."),
    )

    def enter(self, game: Game, thing: Thing, character: Character) -> None:
        if not character.in_water and "splash" not in character.events:
            character.emit("splash", thing.zone)

    def before(self, game: Game, thing: Thing, character: Character) -> None:
        if character.in_water:  # it is in two at once
            return
        character.in_water = True
        gravity, drag = character.config.gravity, thing.number("drag") * game.dt
        if gravity * character.gravity_scale > thing.number("sink_gravity"):
            character.gravity_scale = thing.number("sink_gravity") / gravity
        sinking = thing.number("sink_speed") * (2.0 if character.axis_y > 0.0 else 1.0)
        character.max_fall = min(character.max_fall, max(sinking, character.vy - drag))
        character.speed_scale *= thing.number("speed_scale")
        if character.state.priority != 0:
            return
        most = character.max_speed * character.speed_scale
        character.vx = approach(character.vx, min(max(character.vx, -most), most), drag)
        if not character.grounded:
            character.vx = approach(character.vx, character.axis_x * most, thing.number("steering") * game.dt)
        if character.wants_jump:
            self._stroke(game, thing, character)

    def _stroke(self, game: Game, thing: Thing, character: Character) -> None:
        x, y = character.frame.to_map(character.x, character.y - character.height * 0.75)
        is_under = any(each.rule == self.name for each in game.things_in((x - TOUCH, y - TOUCH, 2 * TOUCH, 2 * TOUCH)))
        if character.grounded and (not is_under or character.axis_y > 0.0):
            return  # it is wading, or dropping through a platform
        speed = thing.number("stroke")
        if not is_under:
            lift = character.config.gravity * thing.number("leap") + thing.number("sink_gravity") * character.height
            speed = max(speed, math.sqrt(2.0 * lift))
        character.wants_jump = False
        character.launch(character.vx, min(character.vy, -speed))
        character.emit("stroke", thing.zone)
