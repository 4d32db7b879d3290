"""A character's sounds."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import pygame

from platformer.assets import bundled
from platformer.errors import InputError
from platformer.files import note_read
from platformer.kcc.character.model import Character

_LOUDEST_LANDING = 600.0  # px/s for 16 px tiles


class Sounds:
    """Plays a sound for each event of a character, such as a jump or a landing. With no audio device it is silent.

    The `.wav` and `.ogg` files in `folder` replace or add to the bundled sounds. A file is named after its event, as in
    `jump.wav`, or after an event and a surface, as in `footstep_grass.wav`. `jump.1.wav` and `jump.2.wav` take turns.

    Attributes:
        volume: How loud it is, from 0 to 1.
    """

    def __init__(self, muted: bool = False, volume: float = 1.0, folder: str | Path | None = None) -> None:
        self.volume = volume  # 0 to 1
        self._muted = muted
        self._files = _find_sounds(bundled("sprites/sounds"))
        if folder is not None:
            self._files |= _find_sounds(Path(folder))
        self._loaded: dict[str, list[pygame.mixer.Sound]] | None = None
        if not muted:
            self._sounds()  # opening the device can take longer than a frame

    @property
    def muted(self) -> bool:
        """Whether it is silent. A game may assign it."""
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted = muted
        if muted and self._loaded and pygame.mixer.get_init():
            for takes in self._loaded.values():
                for sound in takes:
                    sound.stop()

    def play(self, character: Character, noises: Sequence[str] = ()) -> list[str]:
        """Plays what happened to a character on the last tick. Returns the names of the sounds that it started.

        Pass `renderer.noises` to hear what things did by themselves too, such as a turret's shot.
        """
        if self._muted or not (character.events or noises):
            return []
        floor, sounds, started = character.floor, self._sounds(), []
        surface = floor.surface.lower() if floor else ""
        for event in dict.fromkeys((*character.events, *noises)):
            name = f"{event}_{surface}" if f"{event}_{surface}" in sounds else event
            if name in sounds and pygame.mixer.get_init():
                takes = sounds[name]
                takes.append(takes.pop(0))
                takes[-1].set_volume(max(self.volume, 0.0) * _loudness(event, character))
                takes[-1].play()
                started.append(name)
        return started

    def _sounds(self) -> dict[str, list[pygame.mixer.Sound]]:
        if self._loaded is None:
            files = self._files if _open_device() else {}
            self._loaded = {name: [_load(path) for path in paths] for name, paths in files.items()}
        return self._loaded


def _loudness(event: str, character: Character) -> float:
    if event != "land":
        return 1.0
    return min(0.2 + 0.8 * character.query.landing_speed / (_LOUDEST_LANDING * character.config.scale), 1.0)


def _find_sounds(folder: Path) -> dict[str, list[Path]]:
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder of sounds")
    files: dict[str, list[Path]] = {}
    for path in sorted(folder.iterdir()):
        if path.suffix.lower() in (".wav", ".ogg") and not path.name.startswith("."):
            files.setdefault(path.name.partition(".")[0].lower(), []).append(path)
    return files


def _open_device() -> bool:
    try:
        with _quiet_alsa():
            pygame.mixer.init()  # does nothing if the game has opened it already
    except (pygame.error, NotImplementedError):
        return False
    return True


@contextmanager
def _quiet_alsa() -> Iterator[None]:
    """Where there is no sound card, ALSA writes lines about its own files straight to the process's stderr."""
    if sys.platform != "linux" or sys.__stderr__ is None:
        yield
        return
    stderr = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)


def _load(path: Path) -> pygame.mixer.Sound:
    note_read(path)
    try:
        return pygame.mixer.Sound(path)
    except (pygame.error, OSError) as error:
        raise InputError(f"{path}: cannot be played: {error}") from error
