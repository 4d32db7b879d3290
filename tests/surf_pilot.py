"""Plays the surf map by watching the character. Run this file to write maps/routes/surf.txt."""

from platformer.assets import bundled
from platformer.kcc.controllers.files import load_controller
from platformer.kcc.input import DOWN, JUMP, RIGHT, SPRINT, STRAFE, TURN, UP, Input
from platformer.replay.script import format_script
from platformer.simulation.simulation import Simulation
from platformer.tiled import load_level

TILE = 16
RUN = RIGHT | SPRINT
#: The columns at which the hop pit, the blast wall and the last pit begin and end, and the rows of two floors.
HOP_PIT, WALL, LAST_PIT = (92, 100), 117, (155, 168)
GROUND, TERRACE, SUMMIT = 33, 28, 9
PATIENCE = 600  # ticks


class Stuck(Exception):
    """The character died, or did not get where it was going."""


class Pilot:
    def __init__(self, preset, level=None):
        self.simulation = Simulation(level or load_level(bundled("maps") / "surf.tmx"), load_controller(preset))
        self.player = self.simulation.player
        self.held = []

    def hold(self, buttons, until=lambda: True):
        for _ in range(PATIENCE):
            self.held.append(buttons)
            self.simulation.step(Input(buttons))
            if not self.player.alive:
                break
            if until():
                return
        raise Stuck(f"at column {self.player.x / TILE:.1f}, row {self.player.y / TILE:.1f}")

    def go(self, buttons, column):
        self.hold(buttons, lambda: self.player.x >= column * TILE)

    def jump(self, take_off, air):
        self.hold(take_off | JUMP)
        self.hold(air, lambda: self.player.grounded)

    def crouching(self):
        self.go(RUN, 11)
        self.jump(RUN, RUN | DOWN)
        self.go(RUN | DOWN, 20.5)

    def strafing(self):
        self.go(RUN, 31.2)
        self.jump(RUN, STRAFE)
        self.go(RUN, 40)
        self.go(STRAFE, 54)

    def hopping(self):
        """Tries starting its hops at each point of the runway, until the last take-off falls at the pit's edge."""
        while True:
            self.hold(RUN)
            snapshot, ticks = self.simulation.snapshot(), len(self.held)
            try:
                self.jump(RUN, STRAFE | TURN)
                while self.player.x < HOP_PIT[1] * TILE:
                    self.jump(STRAFE | SPRINT, STRAFE)
                return
            except Stuck:
                self.simulation.restore(snapshot)
                del self.held[ticks:]

    def blasting(self, jump=JUMP):
        self.go(RUN, WALL - 0.4)
        self.hold(RIGHT, lambda: self.simulation.tick % 120 == 119 and self.player.grounded)
        self.hold(RIGHT | jump)
        self.hold(RIGHT, lambda: self.player.vy >= 0)
        self.hold(RIGHT | DOWN, lambda: self.player.grounded)
        if self.player.y > TERRACE * TILE + 1:
            raise Stuck("below the terrace")

    def climbing(self):
        self.go(RUN, 123.3)
        self.hold(UP, lambda: self.player.grounded and self.player.y < SUMMIT * TILE + 1)

    def surfing(self):
        self.go(RIGHT, 131.3)
        self.hold(0, lambda: self.player.query.wall is not None)
        self.hold(STRAFE, lambda: self.player.x > LAST_PIT[1] * TILE - 8 and self.player.grounded)
        self.hold(RUN, lambda: self.player.finished)

    def finish(self):
        """The script of a whole run, a commented line to each leg."""
        lines = []
        for leg in (self.crouching, self.strafing, self.hopping, self.blasting, self.climbing, self.surfing):
            start = len(self.held)
            leg()
            lines.append(f"# {leg.__name__.title()}\n{format_script(self.held[start:])}\n")
        return "".join(lines)


if __name__ == "__main__":
    (bundled("maps") / "routes" / "surf.txt").write_text(Pilot("source").finish())
