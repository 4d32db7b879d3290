"""A skin: the clips that a character is drawn with."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import pygame

from platformer.assets import bundled
from platformer.errors import InputError, suggestion
from platformer.view.character.animation import AnimationMachine, default_machine
from platformer.view.character.aseprite import read_sheet
from platformer.view.character.clips import Clip, Frame, clip_key

_BUILT_IN = ("monkey", "box")


class Skin:
    """Clips by name, drawn around a body `height` px tall, and the state machine that chooses among them."""

    def __init__(
        self, name: str, clips: Mapping[str, Clip], height: float, machine: AnimationMachine, *, is_box: bool = False
    ) -> None:
        self.name = name
        self.height = height
        self.machine = machine
        self.is_box = is_box  # stretched over the collision box, and never leaned or inclined
        self._clips = {clip_key(name): clip for name, clip in clips.items()}
        self._nearest: dict[str, Clip] = {}
        # px from the feet, beyond which no frame has anything
        self.reach = max(frame.reach for clip in clips.values() for frame in clip.frames)

    def has(self, name: str) -> bool:
        return clip_key(name) in self._clips

    def clip(self, name: str) -> Clip:
        """The clip of that name, or the nearest one that the skin has."""
        if name not in self._nearest:
            key = next(map(clip_key, filter(self.has, self.machine.nearest_names(name))), next(iter(self._clips)))
            self._nearest[name] = self._clips[key]
        return self._nearest[name]


def load_skin(name_or_path: str | Path = "monkey") -> Skin:
    """The built-in "monkey" or "box", or an Aseprite export: its JSON file, or the sheet beside that."""
    if isinstance(name_or_path, str) and name_or_path in _BUILT_IN:
        return _built_in(name_or_path)
    path = Path(name_or_path)
    if path.is_dir():
        raise InputError(f"{path}: is a folder; name the JSON file of an Aseprite export")
    if not path.exists():
        hint = "" if path.suffix else f" or built-in skin; {suggestion(str(path), _BUILT_IN)}"
        raise InputError(f"{path}: no such file{hint}")
    if path.suffix.lower() in (".png", ".ase", ".aseprite"):
        if not path.with_suffix(".json").is_file():
            raise InputError(
                f"{path}: there is no {path.stem}.json beside it; "
                "in Aseprite, use File > Export Sprite Sheet with JSON Data and Tags ticked"
            )
        path = path.with_suffix(".json")
    own_machine = path.with_suffix(".animation.toml")
    machine = AnimationMachine(own_machine) if own_machine.is_file() else default_machine()
    return Skin(path.stem, *read_sheet(path), machine)


@cache
def _built_in(name: str) -> Skin:
    if name != "box":
        return load_skin(bundled(f"sprites/{name}.json"))
    image = pygame.Surface((24, 48), pygame.SRCALPHA)
    image.fill("#1d2b53")
    image.fill("#e8eef7", image.get_rect().inflate(-4, -4))
    image.fill("#1d2b53", (15, 9, 4, 7))  # an eye, to show the facing
    return Skin(name, {"idle": Clip([Frame(image, -12, -48, 0.2)])}, 48, default_machine(), is_box=True)
