"""The simple behaviour."""

from mypy_extensions import mypyc_attr

from platformer.kcc.character.model import Behaviour, Character
from platformer.kcc.character.motion import fall, run
from platformer.kcc.solver.slide import fly, walk


@mypyc_attr(allow_interpreted_subclasses=True)
class Simple(Behaviour):
    """Separate horizontal and vertical speeds, and no query but the box's. Slopes don't slow it."""

    def move(self, character: Character) -> None:
        character.vx = run(character, character.vx)
        if character.grounded:
            character.vy = 0.0
            walk(character, character.vx * character.dt)
        else:
            fly(character, character.vx * character.dt, fall(character))
        character.input_speed = character.vx
