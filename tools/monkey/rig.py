"""The monkey as a jointed rig of simple shapes, and the painter that turns a pose into pixels.

Coordinates are pixels from the feet, x forward and y down. Angles are degrees clockwise from forward.
"""

import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from PIL import Image, ImageColor

Point = tuple[float, float]

SIZE = (64, 56)
PIVOT = (28, 44)
THIGH, UPPER_ARM, SPINE, TAIL_LINKS = 2.9, 3.4, 5.0, 21

PALETTE = {
    "O": "#2b1420",  # outline
    "L": "#e0934a", "F": "#b8642f", "D": "#843f27",  # fur: lit, plain, shaded
    "S": "#ffe2b0", "s": "#eeb482", "P": "#f08a7a",  # skin: plain, shaded, flushed
    "R": "#ee3b45", "r": "#a8203f",  # scarf
    "Y": "#f4dc62", "y": "#a89a32",  # bamboo
    "W": "#ffffff", "w": "#ffefb8", "g": "#cfc6d2",  # glints, smears and smoke
}  # fmt: skip

# The head is too small to survive being turned, so it is placed pixel by pixel and only ever moved.
SKULL = """
.......LL.L......
......LLLLFF.....
.....LLLFFFFFF...
....LLFFSSFFSSF..
.SSDLFFSSSSSSSSD.
SPPSDFFSSSSSSSSDs
SPPSDFFSSSSSSSSDs
.ssDFFFSSSSSSSSD.
...DFFPPSSSSSSSS.
...DDFsSSSSSSSSS.
....DDsSSSSSSSSs.
......Dsssssss...
"""
SKULL_BEHIND = """
.......L..L.......
.......LLLF.......
.....LLLLFFFF.....
....LLLFFFFFFF....
...FLLFFFFFFFFD...
.ssFLFFFFFFFFFDss.
sFFDFFFFFFFFFFDFFs
sFFDFFFFFFFFFDDFFs
.ssDFFFFFFFFFDDss.
...DDFFFFFFFDDD...
....DDDFFFDDDD....
......DDDDDD......
"""
EYES = {
    "open": "WO..WO OO..OO OO..OO",
    "shut": "...... ...... OO..OO",
    "happy": "...... OO..OO ......",
    "keen": "O....O OO..OO OO..OO",
    "wide": "WW..WW WO..WO WW..WW",
    "down": "...... WO..WO OO..OO",
    "wince": "O....O .O..O. O....O",
}
MOUTHS = {
    "smile": "D..D. .DD..",
    "grin": "DDDD. .rP..",
    "oh": ".DD.. .rr..",
    "grit": ".DDD. DWWWD",
    "flat": "..... .DD..",
}


@dataclass(frozen=True)
class Pose:
    """Hands and feet are targets: elbows and knees follow from them. Each pair is (near, far)."""

    hip: Point = (-0.5, -6.5)
    lean: float = 0  # of the spine, from upright
    feet: tuple[Point, Point] = ((-2, -1), (2, -1))
    toes: tuple[float, float] = (0, 0)  # the angle of each foot
    hands: tuple[Point, Point] = ((-4, -5), (5, -6))
    head: Point = (0, 0)  # offset from its place on the neck
    eyes: str = "open"
    mouth: str = "smile"
    look_back: bool = False
    behind: bool = False  # seen from the back
    arm_over_head: bool = True
    tail: tuple[float, float, float] = (160, 150, 0)  # angle at the root, total bend, phase of its wave
    curl: float = 265  # extra bend in the tip
    scarf: tuple[float, float] = (140, 0)  # angle and phase of its loose end
    flutter: float = 7  # length of that end
    staff: tuple[float, float] | None = None  # angle, and length beyond the near hand
    smear: tuple[float, float, float] | None = None  # first angle, last angle, thickness


_Y, _X = np.mgrid[: SIZE[1], : SIZE[0]] + 0.5
_X, _Y = _X - PIVOT[0], _Y - PIVOT[1]


def along(start: Point, angle: float, length: float) -> Point:
    return start[0] + length * math.cos(math.radians(angle)), start[1] + length * math.sin(math.radians(angle))


def disc(centre: Point, radius: float) -> np.ndarray:
    return np.hypot(_X - centre[0], _Y - centre[1]) <= radius


def stroke(points: list[Point], radius: float) -> np.ndarray:
    """A chain of capsules."""
    mask = np.zeros(_X.shape, bool)
    for (ax, ay), (bx, by) in pairwise(points):
        dx, dy = bx - ax, by - ay
        t = np.clip(((_X - ax) * dx + (_Y - ay) * dy) / (dx * dx + dy * dy or 1), 0, 1)
        mask |= np.hypot(_X - ax - t * dx, _Y - ay - t * dy) <= radius
    return mask


def _moved(mask: np.ndarray, dx: int, dy: int) -> np.ndarray:
    return np.roll(mask, (dy, dx), (0, 1))


def _rim(mask: np.ndarray) -> np.ndarray:
    return (_moved(mask, 1, 0) | _moved(mask, -1, 0) | _moved(mask, 0, 1) | _moved(mask, 0, -1)) & ~mask


def _joint(root: Point, end: Point, bone: float, side: int) -> Point:
    """Where two equal bones meet. A limb that cannot reach stretches."""
    dx, dy = end[0] - root[0], end[1] - root[1]
    bulge = math.sqrt(max(0.0, bone * bone - (dx * dx + dy * dy) / 4))
    return along((root[0] + dx / 2, root[1] + dy / 2), math.degrees(math.atan2(dy, dx)) + 90 * side, bulge)


def _snapped(point: Point) -> Point:
    return math.floor(point[0] + 0.5), math.floor(point[1] + 0.5)


class Canvas:
    """Palette letters, painted back to front."""

    def __init__(self) -> None:
        self.pixels = np.full(_X.shape, ".")

    def paint(self, mask: np.ndarray, colour: str, *, lit: str = "", shade: str = "") -> None:
        """Light falls from above: `lit` is for the top pixels of the shape, and `shade` for the bottom ones."""
        self.pixels[mask] = colour
        if shade:
            self.pixels[mask & ~_moved(mask, 0, -1)] = shade
        if lit:
            self.pixels[mask & ~_moved(mask, 0, 1)] = lit

    def stamp(self, rows: str, left: int, top: int, *, mirror_at: int | None = None) -> None:
        for y, row in enumerate(rows.split(), top):
            for x, letter in enumerate(row, left):
                if letter != ".":
                    self.pixels[PIVOT[1] + y, PIVOT[0] + (x if mirror_at is None else 2 * mirror_at - 1 - x)] = letter

    def outline(self) -> None:
        self.pixels[_rim(self.pixels != ".")] = "O"

    def image(self) -> Image.Image:
        rgba = np.zeros((*_X.shape, 4), np.uint8)
        for letter, colour in PALETTE.items():
            rgba[self.pixels == letter] = ImageColor.getcolor(colour, "RGBA")
        return Image.fromarray(rgba)


def _tail(canvas: Canvas, pose: Pose) -> None:
    angle, bend, phase = pose.tail
    points = [(pose.hip[0] - 2, pose.hip[1] + 1)]
    for link in range(TAIL_LINKS):
        t = link / (TAIL_LINKS - 1)
        wave = 11 * math.sin(math.tau * (phase - 0.6 * t))
        tip = pose.curl * max(0.0, (t - 0.5) / 0.5)
        points.append(along(points[-1], angle + bend * min(1.0, t / 0.5) ** 1.5 + wave - tip, 1.0))
    canvas.paint(stroke(points, 0.72) | stroke(points[:5], 1.0), "F")
    canvas.paint(stroke(points[TAIL_LINKS // 2 + 2 :], 0.72), "L")


def _leg(canvas: Canvas, pose: Pose, far: int) -> None:
    hip, ankle = (pose.hip[0] + (1 if far else -1), pose.hip[1] + 0.5), _snapped(pose.feet[far])
    shaded = far and not pose.behind
    knee = _joint(hip, ankle, THIGH, 1 if pose.behind and not far else -1)
    canvas.paint(stroke([hip, knee], 1.5) | stroke([knee, ankle], 1.1), "D" if shaded else "F")
    toe = along(ankle, pose.toes[far], 0 if pose.behind else 1.6)
    canvas.paint(stroke([ankle, toe], 1.0), "s" if shaded else "S")


def _arm(canvas: Canvas, pose: Pose, neck: Point, far: int) -> None:
    shoulder, hand = (neck[0] + (1.5 if far else -2), neck[1] + 1.5), _snapped(pose.hands[far])
    shaded = far and not pose.behind
    elbow = _joint(shoulder, hand, UPPER_ARM, -1 if pose.behind and not far else 1)
    fist = disc(hand, 1.2)
    limb = stroke([shoulder, elbow, hand], 1.05)
    if not far and not pose.behind:
        canvas.paint(_rim(limb | fist) & (canvas.pixels != ".") & ~disc(shoulder, 2.2), "D")
    canvas.paint(limb, "D" if shaded else "F", lit="" if far else "L")
    canvas.paint(fist, "s" if shaded else "S")


def _torso(canvas: Canvas, pose: Pose, neck: Point) -> None:
    belly = along(pose.hip, pose.lean - 90, 1.2)
    body = disc(belly, 3.6) | stroke([belly, along(neck, pose.lean + 90, 1.2)], 2.9)
    canvas.paint(body, "F", shade="D")
    if not pose.behind:
        canvas.paint(body & disc(along(belly, pose.lean - 8, 1.9), 2.5), "S", shade="s")


def _scarf_end(canvas: Canvas, pose: Pose, neck: Point) -> None:
    angle, phase = pose.scarf
    points = [(neck[0] - 2.5, neck[1] + 0.3)]
    for link in range(4):
        points.append(along(points[-1], angle + 26 * math.sin(math.tau * (phase - link / 4)), pose.flutter / 4))
    canvas.paint(stroke(points, 1.05), "R", shade="r", lit="R")


def _head(canvas: Canvas, pose: Pose, neck: Point) -> None:
    x, y = (int(v) for v in _snapped((neck[0] + pose.head[0], neck[1] + pose.head[1])))
    canvas.paint(stroke([(x - 2.2, y + 0.2), (x + 2.8, y + 0.2)], 1.35), "R", shade="r")
    if pose.behind:
        canvas.stamp(SKULL_BEHIND, x - 9, y - 12)
        return
    mirror = x if pose.look_back else None
    canvas.stamp(SKULL, x - 8, y - 12, mirror_at=mirror)
    canvas.stamp(EYES[pose.eyes], x, y - 7, mirror_at=mirror)
    canvas.stamp(MOUTHS[pose.mouth], x + 1, y - 3, mirror_at=mirror)


def _staff(canvas: Canvas, pose: Pose) -> None:
    if pose.staff:
        angle, length = pose.staff
        hand = _snapped(pose.hands[0])
        pole = stroke([along(hand, angle, -4), along(hand, angle, length)], 0.95)
        canvas.paint(pole, "Y")
        for node in range(4, int(length), 5):
            canvas.paint(pole & disc(along(hand, angle, node), 1.1), "y")


def _smear(canvas: Canvas, first: float, last: float, thickness: float) -> None:
    """The blur of the staff's tip: a crescent that is thickest near its leading end."""
    x, y = (_X - 4) / 24, (_Y + 12) / 14
    t = (np.degrees(np.arctan2(y, x)) - first) / (last - first)
    depth = (1 - np.hypot(x, y)) * 24
    width = thickness * np.sin(math.pi * np.clip(t, 0, 1) ** 1.7)
    crescent = (depth >= 0) & (depth < width) & (t > 0) & (t < 1) & (canvas.pixels == ".")
    canvas.paint(crescent, "w")
    canvas.paint(crescent & (depth < width * 0.6), "W")


def draw(pose: Pose) -> Image.Image:
    canvas = Canvas()
    neck = along(pose.hip, pose.lean - 90, SPINE + 1)
    _tail(canvas, pose)
    _scarf_end(canvas, pose, neck)
    _arm(canvas, pose, neck, far=1)
    _leg(canvas, pose, far=1)
    _torso(canvas, pose, neck)
    _leg(canvas, pose, far=0)
    if pose.arm_over_head:
        _head(canvas, pose, neck)
    _staff(canvas, pose)
    _arm(canvas, pose, neck, far=0)
    if not pose.arm_over_head:
        _head(canvas, pose, neck)
    canvas.outline()
    if pose.smear:
        _smear(canvas, *pose.smear)
    return canvas.image()


def smoke(age: float) -> Image.Image:
    """The puff that the monkey vanishes in; `age` runs from 0 to 1."""
    canvas, centre = Canvas(), (0, -13 - 3 * age)
    for puff in range(7):
        size = (5.2, 3.8, 4.6)[puff % 3] * (1 - 0.8 * age)
        canvas.paint(disc(along(centre, 360 / 7 * puff + 20 * age, 8 + 10 * age**0.7), size), "W", shade="g")
    if age < 0.3:
        canvas.paint(disc(centre, 6 - 14 * age), "W", shade="g")
    for spark in range(3 if age else 0):
        canvas.paint(disc(along(centre, 120 * spark - 80, 3 + 10 * age), 1.6 - 0.7 * age), "Y")
    return canvas.image()
