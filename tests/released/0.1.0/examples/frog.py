"""A behaviour that cannot walk: it hops, and never steers in the air. `platformer --controller examples/frog.toml`."""

from platformer import Behaviour, Character, Setting, Values, apply_gravity, move_and_slide


class Frog(Behaviour):
    settings = (
        Setting("hop_impulse", 190.0, "px/s", "Take-off speed of the hops that it gets about by.", high=1000),
        Setting("rest", 0.12, "s", "Time on the ground between hops.", high=2),
    )

    def __init__(self, values: Values) -> None:
        super().__init__(values)
        self.hop_impulse = values.number("hop_impulse")
        self.rest = values.number("rest")
        self.resting = self.remember("resting")

    def move(self, character: Character) -> None:
        if character.grounded:
            character.vx = 0.0
            if self.resting.count_down(character) == 0 and character.axis_x:
                character.launch(character.axis_x * character.max_speed, -self.hop_impulse)
        if not character.grounded:
            self.resting.set(character, self.rest)
        move_and_slide(character, character.vx * character.dt, apply_gravity(character))

    def jump(self, character: Character) -> None:
        super().jump(character)
        character.vx = character.axis_x * character.max_speed
