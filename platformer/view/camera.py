"""A camera that follows a character, or is moved by hand."""

import math

from platformer.arguments import expect, finite
from platformer.geometry.frame import UPRIGHT
from platformer.kcc.character.model import Character
from platformer.level.model import Level
from platformer.view.pixel_grid import Scroll, motion_of
from platformer.view.viewport import Motion, Viewport, whole

VIEW_SIZE = (420.0, 240.0)  # px at scale 1 that a surface should show, or a little more
LOOK_AHEAD = 0.3  # s of travel
MOST_LEAD = 0.22  # of the view's size
LIFT = 40.0  # px at scale 1 from the feet up to the view's centre
SLACK = 64.0  # px at scale 1 that a jump may rise before the camera follows
KEPT_INSIDE = 0.38  # the character is never further from the centre than this share of the view
FOLLOW_TIME = (0.12, 0.2)  # s, across and down
LEAD_TIME = 0.45  # s
ZOOM_STEP = 1.25
ZOOM_RANGE = (1 / 16, 8.0)


class Camera:
    """Follows a character smoothly, looks ahead of it, and stays inside the level.

    On each frame call `follow`, and then draw with its `viewport`. `zoom` is how many pixels of the surface show one
    pixel of the map. Without it, the camera shows about 15 tiles from top to bottom, whatever their size.
    """

    def __init__(self, level: Level, *, zoom: float | None = None) -> None:
        expect(level, Level, "as from load_level() or simulation.level")
        if zoom is not None and finite(zoom=zoom)[0] <= 0:
            raise ValueError(f"zoom must be above 0, not {zoom}")
        self.level = level
        self.x, self.y = level.spawn[0], level.spawn[1] - LIFT * level.scale  # the view's centre
        self.free = False
        self.magnification = 1.0
        self.beside = 0  # px of the window that a side panel takes from the surface, without changing the zoom
        self._zoom = zoom
        self._view = VIEW_SIZE[0] * level.scale, VIEW_SIZE[1] * level.scale  # map px, as last shown
        self._lead = 0.0
        self._floor = level.spawn[1]
        self._frame = UPRIGHT  # that `_lead` and `_floor` are in
        self._cut = True
        self._followed: tuple[object, object] = None, None  # a character, and the world that it was in
        self._focus: Motion | None = None  # the character, as last followed
        self._scrolls: dict[float, tuple[Scroll, Scroll]] = {}  # for the last zoom

    def follow(self, character: Character, seconds: float, alpha: float = 1.0) -> None:
        """Moves toward a character, during a frame that lasted `seconds`. Give it the `alpha` that you draw with."""
        if self._followed[0] is character and self._followed[1] is not character.world:  # it has changed level
            self.level, self._cut = character.world.level, True
        self._followed = character, character.world
        if self.free:
            return
        focus = motion_of(character, alpha)
        # It works in the character's frame, so that it looks ahead along the floor and shows more above it than below.
        frame, (x, y), (vx, vy) = character.frame, character.own(*focus[:2]), character.own(character.vx, character.vy)
        scale, (width, height) = self.level.scale, self._view[::-1] if frame.down_x else self._view
        centre_x, centre_y = (x, y - LIFT * scale) if self._cut else character.own(self.x, self.y)
        if self._cut or frame is not self._frame:
            self._lead = self._lead if not self._cut and frame.right_x and self._frame.right_x else 0.0
            self._floor, self._focus, self._frame, self._cut = y, focus, frame, False
        last_x, last_floor, self._focus = character.own(*(self._focus or focus)[:2])[0], self._floor, focus
        ahead = _clamp((vx + character.own(character.carry_vx, character.carry_vy)[0]) * LOOK_AHEAD, width * MOST_LEAD)
        self._lead = _approach(self._lead, ahead, seconds, LEAD_TIME)
        # Holding the last floor's height keeps the view still during an ordinary jump.
        airborne = character.state.name == "jumping" or "land" in character.events  # it is drawn a tick behind
        self._floor = min(max(self._floor, y), y + SLACK * scale) if airborne else y
        falling = min(max(vy, 0.0) * LOOK_AHEAD, height * MOST_LEAD) if y >= self._floor else 0.0
        centre_x = _chase(centre_x, x + self._lead + vx * FOLLOW_TIME[0], x - last_x, seconds, FOLLOW_TIME[0])
        level = self._floor - LIFT * scale + falling
        centre_y, middle = (
            _chase(centre_y, level, self._floor - last_floor, seconds, FOLLOW_TIME[1]),
            y - character.height / 2,
        )
        self.x, self.y = character.from_own(
            x + _clamp(centre_x - x, width * KEPT_INSIDE), middle + _clamp(centre_y - middle, height * KEPT_INSIDE)
        )

    def cut(self) -> None:
        """Makes the next `follow` jump straight to its character, as is best after a teleport."""
        self._cut = True

    def viewport(self, size: tuple[int, int], shake: tuple[float, float] = (0.0, 0.0)) -> Viewport:
        """Returns the part of the map that a surface of this size should show. For `shake`, give `Renderer.shake`."""
        zoom = self.zoom(size)
        width, height = self._view = size[0] / zoom, size[1] / zoom
        left, top = self.x - width / 2, self.y - height / 2
        if self.free:
            return Viewport(left, top, size[0], size[1], zoom)
        across, down = (width, *self.level.bounds[0::2]), (height, *self.level.bounds[1::2])
        left, top = self._steadied(_held(left, *across), _held(top, *down), zoom)
        left, top = left + whole(shake[0] * zoom) / zoom, top + whole(shake[1] * zoom) / zoom
        return Viewport(_held(left, *across), _held(top, *down), size[0], size[1], zoom, focus=self._focus)

    def zoom(self, size: tuple[int, int]) -> float:
        """Surface px per map px: a whole number where art is enlarged, so that its pixels stay square."""
        if self._zoom is not None:
            return self._zoom * self.magnification
        fitted = max(min((size[0] + self.beside) / VIEW_SIZE[0], size[1] / VIEW_SIZE[1]), 0.5) / self.level.scale
        wanted = fitted * self.magnification
        if wanted >= 1.75:
            return float(math.floor(wanted + 0.4))
        return max(round(wanted * self.level.tile_height), 1) / self.level.tile_height  # tiles keep a whole size

    def pan(self, size: tuple[int, int], dx: float, dy: float) -> None:
        """Drags the map by some surface pixels."""
        view = self.viewport(size)
        self.x, self.y = view.to_map(size[0] / 2 - dx, size[1] / 2 - dy)
        self.free = True

    def zoom_by(self, size: tuple[int, int], steps: int, about: tuple[int, int]) -> None:
        """Zooms in, or out for negative steps. A free camera keeps the map point under `about` in place."""
        (x, y), (least, most) = self.viewport(size).to_map(*about), ZOOM_RANGE
        for _ in range(abs(steps)):
            before = self.zoom(size)
            while self.zoom(size) == before and least <= (wanted := self._magnified(steps)) <= most:
                self.magnification = wanted
        if self.free:
            zoom = self.zoom(size)
            self.x, self.y = x - (about[0] - size[0] / 2) / zoom, y - (about[1] - size[1] / 2) / zoom

    def recentre(self) -> None:
        """Goes back to following, at the usual zoom."""
        self.free, self.magnification = False, 1.0

    def _steadied(self, left: float, top: float, zoom: float) -> tuple[float, float]:
        if not self._focus:
            return left, top
        x, y = (left * zoom, self._focus[0] * zoom), (top * zoom, self._focus[1] * zoom)
        if zoom not in self._scrolls:
            self._scrolls = {zoom: (Scroll(*x), Scroll(*y))}
        across, down = self._scrolls[zoom]
        return across.move(*x) / zoom, down.move(*y) / zoom

    def _magnified(self, direction: int) -> float:
        return self.magnification * ZOOM_STEP if direction > 0 else self.magnification / ZOOM_STEP


def _chase(value: float, target: float, moved: float, seconds: float, time: float) -> float:
    """Approaches a target that has `moved` evenly during the frame, so that the lag is the same at any frame rate."""
    if seconds <= 0:
        return value
    return _approach(value + moved, target - moved / seconds * time, seconds, time)


def _approach(value: float, target: float, seconds: float, time: float) -> float:
    return target + (value - target) * math.exp(-seconds / time)


def _clamp(value: float, most: float) -> float:
    return min(max(value, -most), most)


def _held(start: float, length: float, low: float, high: float) -> float:
    """Where a span starts once it is inside a range; centred on a range that is too short for it."""
    return (low + high - length) / 2 if length >= high - low else min(max(start, low), high - length)
