"""Plays a skin's clips for one character."""

from platformer.kcc.character.model import Character
from platformer.view.character.animation import AnimationState
from platformer.view.character.clips import Frame
from platformer.view.character.senses import Senses
from platformer.view.character.skin import Skin


class Animator:
    """Runs the state machine, and advances the clip by time, distance or an action's progress."""

    def __init__(self, skin: Skin, character: Character) -> None:
        self._skin, self._character = skin, character
        self._time = 0.0  # s in this state
        self._cycles = self._previous_cycles = 0.0
        self.state = skin.machine.initial
        self.clip = skin.clip(self.state.name)
        self.facing = character.facing

    def update(self, senses: Senses, scale: float) -> None:
        """`scale` is in map px per px of the skin."""
        character, machine = self._character, self._skin.machine
        facts = senses.read(machine.thresholds)
        if self._cycles >= (self.clip.repeat or 1):
            facts.append("finished")
        if self._time >= machine.thresholds.waiting:
            facts.append("waiting")
        state = machine.next_state(self.state, tuple(facts))
        if state is not self.state or (not state.loop and state.name in character.events):
            self._enter(state)
        self.facing = self._facing(senses)
        self._time += character.dt
        self._previous_cycles = self._cycles
        if state.drive == "progress" and (progress := senses.progress()) is not None:
            self._cycles = progress * (self.clip.repeat or 1)
            self._previous_cycles = min(self._previous_cycles, self._cycles)
        elif state.drive in ("ground", "climb"):
            # Signed, so that going backward or down plays the cycle in reverse.
            covered = senses.covered * senses.travel * self.facing
            distance = covered if state.drive == "ground" else -character.vy * character.dt
            self._cycles += distance / ((self.clip.stride or state.stride * self._skin.height) * scale)
        else:
            self._cycles += character.dt / self.clip.duration

    def frame(self, alpha: float) -> Frame:
        cycles = self._previous_cycles + (self._cycles - self._previous_cycles) * alpha
        return self.clip.frame_at(cycles % 1 if self.state.drive in ("ground", "climb") else cycles, self.state.loop)

    def _enter(self, state: AnimationState) -> None:
        keeps_step = state.drive == self.state.drive == "ground"  # from a walk into a run, on the same foot
        self._cycles = self._cycles % 1 if keeps_step else 0.0
        self.state, self.clip, self._time = state, self._skin.clip(state.name), 0.0

    def _facing(self, senses: Senses) -> int:
        face = self.state.face
        if face == "attack" and senses.swing:
            return senses.swing.side
        return senses.travel if face == "travel" else senses.wall if face == "wall" else self._character.facing
