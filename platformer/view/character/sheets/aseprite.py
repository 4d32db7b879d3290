"""Reads a sprite sheet and the JSON that Aseprite exports with it."""

import json
import re
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import Any

import pygame

from platformer.errors import FileError, InputError, suggestion
from platformer.files import read_text
from platformer.view.character.clips import Clip, Frame, clip_key
from platformer.view.character.sheets.numbering import Span, sprite_frames
from platformer.view.character.sheets.pictures import read_picture

_DIRECTIONS = ("forward", "reverse", "pingpong", "pingpong_reverse")
_LARGEST = 1_000_000  # no pixel count, frame number or duration in ms is larger


@dataclass(frozen=True)
class _Cel:
    """A frame's picture and its place on the sprite's canvas."""

    image: pygame.Surface
    x: int
    y: int
    duration: float


@dataclass(frozen=True)
class _Node:
    """A value of the document that knows its place, for error messages."""

    value: Any
    path: Path
    place: str = ""

    def error(self, cause: str) -> InputError:
        return InputError(f"{self.path}: {self.place or 'top level'}: {cause}")

    def get(self, key: str, default: object = None) -> "_Node":
        if not isinstance(self.value, dict):
            raise self.error("must be an object")
        if key not in self.value and default is None:
            raise self.error(f"'{key}' is missing; export with File > Export Sprite Sheet > Output > JSON Data")
        return _Node(self.value.get(key, default), self.path, f"{self.place}.{key}".lstrip("."))

    def items(self) -> list["_Node"]:
        """The members of an array, or of a hash in the order of the file."""
        if not isinstance(self.value, dict | list):
            raise self.error("must be a list")
        pairs = self.value.items() if isinstance(self.value, dict) else enumerate(self.value)
        return [_Node(value, self.path, f"{self.place}[{key!r}]") for key, value in pairs]

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.error("must be a string")
        return self.value

    def whole(self, low: int = -_LARGEST, high: int = _LARGEST) -> int:
        value = self.value
        if isinstance(value, str) and re.fullmatch(r"[0-9]{1,7}", value):  # Aseprite quotes a tag's `repeat`
            value = int(value)
        if type(value) not in (int, float) or not low <= value <= high or value % 1:
            raise self.error(f"must be a whole number from {low} to {high}, not {self.value!r:.40}")
        return int(value)

    def point(self) -> tuple[int, int]:
        return self.get("x").whole(), self.get("y").whole()

    def rect(self, smallest: int = 0) -> pygame.Rect:
        return pygame.Rect(self.point(), (self.get("w").whole(smallest), self.get("h").whole(smallest)))


def read_sheet(path: Path) -> tuple[dict[str, Clip], float]:
    """The clips of an export by `clip_key`, and the height of the standing body in the sheet's pixels."""
    root = _Node(_read_json(path), path)
    frames, meta = root.get("frames"), root.get("meta", {})
    if not frames.items():
        raise frames.error("there are no frames")
    sheet = _read_image(meta.get("image", f"{path.stem}.png"))
    exported = [_read_cel(node, sheet) for node in frames.items()]
    numbers = _numbers(frames, meta)
    cels = {n: cel for n, cel in zip(numbers or range(len(exported)), exported, strict=True) if n is not None}
    last = len(cels) - 1 if numbers is None else _LARGEST

    tags: dict[str, _Node] = {}
    for tag in meta.get("frameTags", []).items():
        tags.setdefault(clip_key(tag.get("name").text()), tag)
    orders = {key: order for key, tag in tags.items() if (order := _frame_order(tag, cels, last))}
    orders = orders or {"idle": list(cels)}

    standing = orders.get("idle", next(iter(orders.values())))[0]
    feet, height = _find_body(meta, cels, standing)
    placed = {n: Frame(cel.image, cel.x - feet[n][0], cel.y - feet[n][1], cel.duration) for n, cel in cels.items()}
    return {key: _make_clip([placed[n] for n in order], tags.get(key)) for key, order in orders.items()}, height


def _numbers(frames: _Node, meta: _Node) -> list[int | None] | None:
    hashed = isinstance(frames.value, dict)
    names = list(frames.value) if hashed else [str(node.get("filename", "").value) for node in frames.items()]
    tags = meta.get("frameTags", []).items()
    spans = [Span(tag.get("name").text(), tag.get("from").whole(0), tag.get("to").whole(0)) for tag in tags]
    return sprite_frames(names, spans, str(meta.get("version", "").value))


def _read_json(path: Path) -> object:
    try:
        return json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise InputError(f"{path}: line {error.lineno}, column {error.colno}: not JSON: {error.msg}") from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: not a JSON file") from error


def _read_image(name: _Node) -> pygame.Surface:
    # Older exports hold the absolute path on the artist's machine, so the bare name is tried too.
    folder, written = name.path.parent, name.text()
    choices = (folder / written, folder / PureWindowsPath(written).name, name.path.with_suffix(".png"))
    try:
        return read_picture(next(choice for choice in choices if choice.is_file()))
    except StopIteration:
        raise name.error(f"the sheet '{written}' does not exist") from None
    except (OSError, FileError) as error:
        raise name.error(f"the sheet '{written}' cannot be read: {error}") from error


def _read_cel(node: _Node, sheet: pygame.Surface) -> _Cel:
    area = node.get("frame").rect()
    if node.get("rotated", False).value:
        raise node.error("rotated frames are not supported; pack the sheet without rotation")
    if area.w and area.h and not sheet.get_rect().contains(area):
        raise node.get("frame").error(f"lies outside the {sheet.width}x{sheet.height} sheet; export both files again")
    image = sheet.subsurface(area) if area.w and area.h else pygame.Surface((1, 1), pygame.SRCALPHA)
    x, y = node.get("spriteSourceSize", {"x": 0, "y": 0}).point()
    opaque = image.get_bounding_rect()
    return _Cel(image.subsurface(opaque), x + opaque.x, y + opaque.y, node.get("duration", 100).whole(1) / 1000)


def _frame_order(tag: _Node, cels: dict[int, _Cel], last: int) -> list[int]:
    first = tag.get("from").whole(0, last)
    end = tag.get("to").whole(first, last)
    order = sorted(number for number in cels if first <= number <= end)
    node = tag.get("direction", "forward")
    direction = node.text()
    if direction not in _DIRECTIONS:
        raise node.error(f"unknown direction '{direction}'; {suggestion(direction, _DIRECTIONS)}")
    if direction.endswith("reverse"):
        order.reverse()
    if not direction.startswith("pingpong") or len(order) <= 1:
        return order
    there_and_back, passes = order + order[-2:0:-1], tag.get("repeat", 0).whole(0, 1000)
    if passes:  # each way counts as one repeat
        return [there_and_back[n % len(there_and_back)] for n in range(passes * (len(order) - 1) + 1)]
    return there_and_back


def _make_clip(frames: list[Frame], tag: _Node | None) -> Clip:
    if tag is None:
        return Clip(frames)
    data, stride = tag.get("data", ""), None
    if found := re.search(r"\bstride\s*[=:]\s*([^\s,;]*)", data.text()):
        if not re.fullmatch(r"[0-9]{1,6}(\.[0-9]+)?", found[1]) or float(found[1]) < 1:
            raise data.error(f"stride must be a number of pixels, 1 or more, not '{found[1]}'")
        stride = float(found[1])
    repeat = tag.get("repeat", 0).whole(0)
    unrolled = tag.get("direction", "").text().startswith("pingpong")
    return Clip(frames, stride, (min(repeat, 1) if unrolled else repeat) or None)


def _find_body(meta: _Node, cels: dict[int, _Cel], standing: int) -> tuple[dict[int, tuple[float, float]], float]:
    """Where the feet are in each frame, and the standing height: from a slice, or else from the standing picture."""
    cel = cels[standing]
    drawn = cel.image.get_rect(topleft=(cel.x, cel.y))
    slices = [node for node in meta.get("slices", []).items() if node.get("keys", []).items()]
    bodies = [node for node in slices if clip_key(node.get("name", "").text()) == "body"]
    pivots = [node for node in slices if node.get("keys").items()[0].get("pivot", {}).value]
    if not bodies and not drawn.height:
        raise meta.error(f"frame {standing} is empty, so the character's size is unknown; add a slice named 'body'")
    feet: dict[int, tuple[float, float]] = dict.fromkeys(cels, drawn.midbottom)
    height = drawn.height
    for chosen in (bodies + pivots)[:1]:
        for index, key in enumerate(chosen.get("keys").items()):
            first = key.get("frame", 0).whole(0) if index else 0  # a key holds until the next one
            bounds, pivot = key.get("bounds").rect(0 if index else 1), key.get("pivot", {})
            if not bounds.height:  # the slice is hidden from this frame on
                continue
            x, y = pivot.point() if pivot.value else (bounds.width / 2, bounds.height)
            feet |= {number: (bounds.x + x, bounds.y + y) for number in cels if number >= first}
            if bodies and first <= standing:
                height = bounds.height
    return feet, height
