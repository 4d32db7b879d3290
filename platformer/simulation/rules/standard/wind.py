"""Wind."""

from platformer.kcc.character.model import Character
from platformer.kcc.settings import Setting
from platformer.kcc.solver.belts import convey
from platformer.kcc.solver.ground import leave_ground
from platformer.kcc.solver.slide import shift
from platformer.simulation.things.game import Game
from platformer.simulation.things.rule import Rule
from platformer.simulation.things.thing import Thing


class Wind(Rule):
    """Along gravity it adds to gravity. Across it, it carries a character as a belt does, so no braking undoes it."""

    name = "wind"
    solid = False
    settings = (
        Setting("force_x", 0.0, "px/s²", "The push to the right.", -1e6, 1e6),
        Setting("force_y", 0.0, "px/s²", "The push downward.", -1e6, 1e6),
        Setting(
            "carry_time", 0.25, "s", "A push across gravity carries at the speed that it gives in this time.", high=10
        ),
    )

    def before(self, game: Game, thing: Thing, character: Character) -> None:
        if character.state.priority != 0:  # it is holding on, or dashing
            return
        share = _share_in(thing, character)
        across, down = character.frame.to_own(thing.number("force_x") * share, thing.number("force_y") * share)
        if character.grounded and -down > character.config.gravity * character.gravity_scale:
            character.vy = 0.0
            leave_ground(character)
        speed = across * thing.number("carry_time")
        if not character.grounded:
            character.vy = max(character.vy + down * game.dt, min(character.vy, -character.max_fall))
            shift(character, speed * game.dt, 0.0)
        elif speed != 0.0:
            carried = character.carry_vx  # a jump must not take the wind's speed along, since the wind goes on
            convey(character, speed, game.dt)
            character.carry_vx = carried if character.grounded else 0.0
        character.release()


def _share_in(thing: Thing, character: Character) -> float:
    """How much of the smaller of the two is in the other, so that wind painted as many tiles blows as one."""
    left, top, right, bottom = thing.own_bounds(character.frame)
    x, y, half, height = character.upright_box()
    width = max(min(right, x + half) - max(left, x - half), 0.0) / min(right - left, half + half)
    return width * max(min(bottom, y) - max(top, y - height), 0.0) / min(bottom - top, height)
