"""An ability: hold jump while falling to glide. Play it with `platformer --controller examples/glide.toml`."""

from platformer import Ability, Button, Character, Setting, Values


class Glide(Ability):
    settings = (
        Setting("fall_speed", 40.0, "px/s", "Top falling speed while gliding.", high=600),
        Setting("time", 1.5, "s", "Gliding time, refilled on the ground.", high=10),
    )

    def __init__(self, values: Values) -> None:
        super().__init__(values)
        self.fall_speed = values.number("fall_speed")
        self.time = values.number("time")
        # Characters share an ability. What changes is kept on each of them, so that snapshots and rewind have it.
        self.time_left = self.remember("time_left", self.time)

    def before(self, character: Character) -> None:
        if character.grounded:
            self.time_left.set(character, self.time)
        elif character.vy > 0 and character.holds(Button.JUMP) and self.time_left.count_down(character) > 0:
            character.max_fall = self.fall_speed
