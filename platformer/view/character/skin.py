"""A skin: the clips that a character is drawn with."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from os import PathLike
from pathlib import Path

import pygame

from platformer.arguments import finite
from platformer.assets import bundled
from platformer.errors import InputError, suggestion
from platformer.view.character.animation import AnimationMachine, default_machine
from platformer.view.character.clips import Clip, Frame, clip_key, plain_names
from platformer.view.character.sheets.aseprite import read_sheet
from platformer.view.character.sheets.pictures import SUFFIXES, Layout, Runs, Size, read_folder, read_grid

_BUILT_IN = ("monkey", "box")


class Skin:
    """The art of a character or an object: clips of frames, by name. Make one with `load_skin`.

    A clip that it lacks is replaced by the nearest one that it has, so one picture is enough to begin with.

    Attributes:
        names: The names of its clips.
    """

    def __init__(
        self,
        name: str,
        clips: Mapping[str, Clip],
        height: float,
        machine: AnimationMachine,
        *,
        is_box: bool = False,
        files: tuple[Path, ...] = (),
    ) -> None:
        self.name = name
        self.height = height
        self.machine = machine
        self.is_box = is_box  # stretched over the collision box, and never leaned or inclined
        self.files = files  # that it was read from, or would be if they were there
        self.read_again: Callable[[], Skin] | None = None  # for one from a game's own files
        self.names = tuple(clips)
        self._clips = {clip_key(name): clip for name, clip in clips.items()}
        for name, clip in zip(plain_names(self.names), clips.values(), strict=True):
            self._clips.setdefault(clip_key(name), clip)
        self._nearest: dict[str, Clip] = {}
        # px from the feet, beyond which no frame has anything
        self.reach = max(frame.reach for clip in clips.values() for frame in clip.frames)

    def has(self, name: str) -> bool:
        return clip_key(name) in self._clips

    def require(self, name: str) -> None:
        """Raises ValueError unless it has this clip."""
        if not self.has(name):
            raise ValueError(f"the skin '{self.name}' has no clip {name!r}; {suggestion(name, self.names)}")

    def clip(self, name: str) -> Clip:
        """The clip of that name, or the nearest one that the skin has."""
        if name not in self._nearest:
            key = next(map(clip_key, filter(self.has, self.machine.nearest_names(name))), next(iter(self._clips)))
            self._nearest[name] = self._clips[key]
        return self._nearest[name]


def load_skin(
    name_or_path: str | Path = "monkey",
    *,
    frame_size: Size | None = None,
    clips: Layout | None = None,
    fps: float = 10,
    flip: bool = False,
) -> Skin:
    """Reads a skin from a folder of clips, from one picture or from an Aseprite export.

    "monkey" and "box" are built in. In a folder, each clip is a folder of numbered frames or a strip, named as in
    `idle`, `run` or `jump`. One picture may be a single frame, a strip or a grid.

    The keywords are for plain pictures. `frame_size` is the width and height of one frame, where that is not square.
    `clips` lists the names of a grid's rows, or maps each name to its cells. `fps` is the speed of every clip, and
    `flip` is for art that faces left. A file that cannot be used raises `InputError`.
    """
    if isinstance(name_or_path, str) and name_or_path in _BUILT_IN:
        return _built_in(name_or_path)
    if not isinstance(name_or_path, str | PathLike):
        raise TypeError(f"expected the path of a picture or of a folder of clips, not {name_or_path!r:.80}")
    if finite(fps=fps)[0] <= 0:
        raise ValueError(f"fps must be above 0, not {fps}")
    skin = _read(Path(name_or_path), None if frame_size is None else _checked(frame_size), clips, fps, flip)
    skin.read_again = partial(load_skin, name_or_path, frame_size=frame_size, clips=clips, fps=fps, flip=flip)
    return skin


def _read(path: Path, size: Size | None, clips: Layout | None, fps: float, flip: bool) -> Skin:
    if not path.exists():
        hint = "" if path.suffix else f" or built-in skin; {suggestion(str(path), _BUILT_IN)}"
        raise InputError(f"{path}: no such file{hint}")
    own_machine = path / "animation.toml" if path.is_dir() else path.with_suffix(".animation.toml")
    machine = AnimationMachine(own_machine) if own_machine.is_file() else default_machine()
    if path.is_dir():
        if clips is not None:
            raise ValueError("clips is for one picture; in a folder, each clip has its file's or folder's name")
        runs, files = read_folder(path, size)
        return Skin(path.name, *_stood_up(path, runs, fps, flip), machine, files=(*files, own_machine))
    export = path.with_suffix(".json") if path.suffix.lower() in (*SUFFIXES, ".ase", ".aseprite") else path
    if path.suffix.lower() in SUFFIXES and (size or clips or not export.is_file()):
        runs = read_grid(path, size, clips)
        return Skin(path.stem, *_stood_up(path, runs, fps, flip), machine, files=(path, own_machine))
    if not export.is_file():
        raise InputError(
            f"{path}: there is no {path.stem}.json beside it; "
            "in Aseprite, use File > Export Sprite Sheet with JSON Data and Tags ticked"
        )
    return Skin(path.stem, *read_sheet(export), machine, files=(export, path.with_suffix(".png"), own_machine))


def _checked(frame_size: Size) -> Size:
    match frame_size:
        case (int(width), int(height)) if width > 0 and height > 0:
            return width, height
    raise ValueError(f"frame_size must be (width, height) in whole pixels, not {frame_size!r}")


def _stood_up(path: Path, runs: Runs, fps: float, flip: bool) -> tuple[dict[str, Clip], float]:
    """Clips whose feet and height are the first idle frame's. Frames of other sizes share its bottom centre."""
    if not runs:
        raise ValueError("clips must name at least one clip")
    runs = {name: [pygame.transform.flip(image, flip, False) for image in run] for name, run in runs.items()}
    names = dict(zip(reversed(plain_names(list(runs))), reversed(runs), strict=True))
    standing = runs[next((names[name] for name in ("idle", "stand", "standing") if name in names), next(iter(runs)))][0]
    body = standing.get_bounding_rect()
    if not body:
        raise InputError(f"{path}: its first frame is empty, so the character's size is unknown")
    x, y = body.centerx - standing.width // 2, body.bottom - standing.height

    def frame(image: pygame.Surface) -> Frame:
        drawn = image.get_bounding_rect()
        return Frame(image.subsurface(drawn), drawn.x - image.width // 2 - x, drawn.y - image.height - y, 1 / fps)

    return {name: Clip([frame(image) for image in run]) for name, run in runs.items()}, body.height


@cache
def _built_in(name: str) -> Skin:
    if name != "box":
        return _read(bundled(f"sprites/{name}.json"), None, None, 10, False)
    image = pygame.Surface((24, 48), pygame.SRCALPHA)
    image.fill("#1d2b53")
    image.fill("#e8eef7", image.get_rect().inflate(-4, -4))
    image.fill("#1d2b53", (15, 9, 4, 7))  # an eye, to show the facing
    return Skin(name, {"idle": Clip([Frame(image, -12, -48, 0.2)])}, 48, default_machine(), is_box=True)
