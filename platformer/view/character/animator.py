"""Plays a skin's clips for one character."""

from platformer.kcc.character.model import Character
from platformer.view.character.animation import AnimationState
from platformer.view.character.clips import Frame
from platformer.view.character.senses import Senses
from platformer.view.character.skin import Skin

_BASIC_STATES = ("grounded", "jumping")


class Animator:
    """Runs the state machine, and advances the clip by time, distance or an action's progress."""

    def __init__(self, skin: Skin, character: Character) -> None:
        self._skin, self._character = skin, character
        self._time = 0.0  # s in this state
        self._cycles = self._previous_cycles = 0.0
        self.state = skin.machine.initial
        self.clip = skin.clip(self.state.name)
        self.facing = character.facing
        self.played: AnimationState | None = None  # a clip that the game has asked for

    def play(self, name: str | None, loop: bool) -> None:
        """Plays a clip in place of the machine's choice: once, or until the next call. None hands back."""
        played = None if name is None else AnimationState(name, loop=loop)
        if not (loop and played == self.played):
            self.played = played
            self._enter(played or self._skin.machine.initial)

    def update(self, senses: Senses, scale: float) -> None:
        """`scale` is in map px per px of the skin."""
        character, machine = self._character, self._skin.machine
        facts = senses.read(machine.thresholds)
        if self._cycles >= (self.clip.repeat or 1):
            facts.append("finished")
        if self._time >= machine.thresholds.waiting:
            facts.append("waiting")
        state = self._own_state("finished" in facts) or machine.next_state(self._machine_state(), tuple(facts))
        if state is not self.state or (not state.loop and state.name in character.events):
            self._enter(state)
        self.facing = self._facing(senses)
        self._time += senses.seconds
        self._previous_cycles = self._cycles
        if state.drive == "progress" and (progress := senses.progress()) is not None:
            self._cycles = progress * (self.clip.repeat or 1)
            self._previous_cycles = min(self._previous_cycles, self._cycles)
        elif state.drive in ("ground", "climb"):
            # Signed, so that going backward or down plays the cycle in reverse.
            covered = senses.covered * senses.travel * self.facing
            distance = covered if state.drive == "ground" else -character.vy * senses.seconds
            self._cycles += distance / ((self.clip.stride or state.stride * self._skin.height) * scale)
        else:
            self._cycles += senses.seconds / self.clip.duration

    def frame(self, alpha: float) -> Frame:
        cycles = self._previous_cycles + (self._cycles - self._previous_cycles) * alpha
        return self.clip.frame_at(cycles % 1 if self.state.drive in ("ground", "climb") else cycles, self.state.loop)

    def _own_state(self, finished: bool) -> AnimationState | None:
        """The clip that the game plays, or the one named after a movement state that the machine has no word for."""
        if self.played and (self.played.loop or not finished):
            return self.played
        self.played, name = None, self._character.state.name
        if name in _BASIC_STATES or self._skin.machine.knows(name) or not self._skin.has(name):
            return None
        return self.state if self.state.name == name else AnimationState(name)

    def _machine_state(self) -> AnimationState:
        machine = self._skin.machine
        return machine.states.get(self.state.name, machine.initial)

    def _enter(self, state: AnimationState) -> None:
        keeps_step = state.drive == self.state.drive == "ground"  # from a walk into a run, on the same foot
        self._cycles = self._cycles % 1 if keeps_step else 0.0
        self.state, self.clip, self._time = state, self._skin.clip(state.name), 0.0

    def _facing(self, senses: Senses) -> int:
        face = self.state.face
        if face == "attack" and senses.swing:
            return senses.swing.side
        return senses.travel if face == "travel" else senses.wall if face == "wall" else self._character.facing
