"""Every clip of the monkey, as poses of the rig."""

import math
from dataclasses import dataclass, replace

from PIL import Image
from rig import PIVOT, Point, Pose, draw, smoke

SWING_MS = [35, 35, 33, 33, 34, 70, 60]  # two frames of wind-up, three of strike, two of recovery


@dataclass(frozen=True)
class Clip:
    frames: list[Image.Image]
    durations: list[int]  # ms
    stride: int = 0  # px travelled in one cycle
    once: bool = False


def clip(poses: list[Pose], ms: int | list[int], *, stride: int = 0, once: bool = False) -> Clip:
    return Clip([draw(pose) for pose in poses], [ms] * len(poses) if isinstance(ms, int) else ms, stride, once)


def cycle(count: int) -> list[float]:
    return [frame / count for frame in range(count)]


def sin(turns: float) -> float:
    return math.sin(math.tau * turns)


def cos(turns: float) -> float:
    return math.cos(math.tau * turns)


def step(t: float, stride: int, contact: float, lift: float, centre: float = 0) -> Point:
    """A foot that is planted for the first `contact` of a cycle, where it moves back exactly as the body moves on."""
    t, reach = t % 1, stride * contact / 2
    if t <= contact + 1e-9:
        return centre + reach - stride * t, -1
    swing = (t - contact) / (1 - contact)
    return centre - reach * cos(swing / 2), -1 - lift * sin(swing / 2)


def idle() -> Clip:
    def breathe(t: float) -> Pose:
        dip = 1 if t >= 0.5 else 0
        hands = ((-5, -6 + (t >= 0.6)), (5, -6 + (t >= 0.6)))
        return Pose(hip=(-0.5, -6.5 + dip), hands=hands, tail=(165, 105, t), scarf=(165, t), flutter=4)

    poses = [breathe(t) for t in cycle(8) * 3]
    poses[13] = replace(poses[13], eyes="shut")
    return clip(poses, 120)


def scratch() -> Clip:
    """What a monkey does when it is left waiting."""
    poses = [
        Pose(hands=((-4 - frame % 2, -22 + frame % 2), (5, -6)), eyes="happy", mouth="grin", tail=(165, 105, t))
        for frame, t in enumerate(cycle(8))
    ]
    lift = Pose(hands=((-8, -13), (5, -6)), tail=(165, 105, 0))
    glance = replace(lift, hands=((-5, -6), (5, -6)), look_back=True, mouth="oh")
    return clip([lift, *poses, lift, glance], [90, *[110] * 8, 90, 700], once=True)


def walk() -> Clip:
    poses = [
        Pose(
            hip=(-0.5, -6.5 + (cos(2 * t) > 0.5)),
            lean=6,
            feet=(step(t, 16, 0.5, 2.4, -1), step(t + 0.5, 16, 0.5, 2.4)),
            hands=((-2 - 4 * cos(t), -5.5 - abs(cos(t))), (2 + 4 * cos(t), -6 - abs(cos(t)))),
            tail=(165, 110, t),
            scarf=(165, t),
        )
        for t in cycle(8)
    ]
    return clip(poses, 80, stride=16)


def run() -> Clip:
    # Planted for three frames, 4 px apart; then kicked up behind, tucked, and thrown forward.
    feet = [(4, -1), (0, -1), (-4, -1), (-7, -3), (-8, -5), (-7, -7), (-5, -6), (-2, -4)]
    feet += [(2, -4), (5, -5), (7, -5), (6, -3)]
    toes = [0, 0, 0, 70, 110, 130, 100, 60, 20, -20, -45, -25]
    bob = [0, 1, 0, -1, -2, -1]
    poses = []
    for frame, t in enumerate(cycle(12)):
        other, swing, rise = (frame + 6) % 12, cos(t + 0.12), bob[frame % 6]
        poses.append(
            Pose(
                hip=(-0.5, -6.5 + rise),
                lean=22,
                feet=(feet[frame], feet[other]),
                toes=(toes[frame], toes[other]),
                hands=((-6 * swing, -7 + rise - 2 * abs(swing)), (3 + 6 * swing, -7 + rise - 2 * abs(swing))),
                mouth="grin",
                tail=(178, 60, 2 * t),
                curl=220,
                flutter=9,
                scarf=(188, 2 * t),
            )
        )
    return clip(poses, 27, stride=48)


def skid() -> Clip:
    base = Pose(hip=(-1, -5.5), lean=-18, feet=((1, -1), (6, -1)), toes=(0, -50), eyes="wince", mouth="grit")
    poses = [
        replace(base, hands=((-9, -8 - 2 * t), (6, -11 + 2 * t)), tail=(185, 95, t), scarf=(205, t)) for t in cycle(2)
    ]
    return clip(poses, 60)


def jump() -> Clip:
    push_off = Pose(
        hip=(-0.5, -7.5), lean=4, feet=((-3, 0), (2, -2)), toes=(70, 50), hands=((-7, -8), (10, -12)),
        mouth="grin", tail=(125, 40, 0), curl=-220, scarf=(125, 0),
    )  # fmt: skip
    poses = [
        replace(push_off, feet=((-3, -1), (4, -5)), toes=(70, 20), tail=(130, 50, t), scarf=(135, t)) for t in cycle(3)
    ]
    return clip([push_off, *poses], 70, once=True)


def apex() -> Clip:
    base = Pose(hip=(-0.5, -7.5), lean=8, feet=((-2, -3), (4, -4)), toes=(40, 20), mouth="grin")
    poses = [
        replace(base, hands=((-8, -11 - 2 * t), (9, -12 - 2 * t)), tail=(150 + 30 * t, 80, t), scarf=(170 + 40 * t, t))
        for t in cycle(2)
    ]
    return clip(poses, 90, once=True)


def fall() -> Clip:
    poses = [
        Pose(
            hip=(-0.5, -7.5),
            lean=-3,
            feet=((-3, -2 + sin(t)), (4, -3 - sin(t))),
            toes=(50, 10),
            hands=((-9, -13 + 1.4 * cos(t)), (10, -13 - 1.4 * cos(t))),
            mouth="oh",
            tail=(180, 85, t),
            curl=230,
            scarf=(205, t),
        )
        for t in cycle(4)
    ]
    return clip(poses, 70)


def landing() -> Clip:
    """Reaching for the ground, just before touchdown."""
    base = Pose(hip=(-0.5, -7.5), lean=8, feet=((-3, -1), (3, -1)), toes=(35, 25), eyes="down", mouth="oh")
    poses = [
        replace(base, hands=((-9, -13 + 4 * t), (9, -13 + 4 * t)), tail=(180, 85, t), scarf=(205, t)) for t in cycle(2)
    ]
    return clip(poses, 45, once=True)


def land() -> Clip:
    low = Pose(
        hip=(-1.5, -4), lean=25, feet=((-3, -1), (3, -1)), hands=((-7, -4), (8, -2)),
        eyes="shut", mouth="flat", tail=(185, 50, 0), scarf=(200, 0),
    )  # fmt: skip
    rising = replace(low, hip=(-1, -5.5), lean=12, hands=((-6, -5), (6, -5)), eyes="open", tail=(170, 95, 0.3))
    return clip([low, rising], [90, 70], once=True)


ON_ALL_FOURS = Pose(
    hip=(-6, -5.5),
    lean=88,
    head=(1, 3),
    flutter=3,
    feet=((-8, -1), (-5, -1)),
    hands=((0, -1), (6, -1)),
    arm_over_head=False,
)


def crouch() -> Clip:
    poses = [replace(ON_ALL_FOURS, tail=(200, 35, t), curl=250, scarf=(205, 0)) for t in cycle(6)]
    poses[4] = replace(poses[4], eyes="down")
    return clip(poses, 150)


def crawl() -> Clip:
    poses = [
        replace(
            ON_ALL_FOURS,
            head=(1, 3 + (sin(2 * t) > 0.5)),
            feet=(step(t, 16, 0.5, 2, -7), step(t + 0.5, 16, 0.5, 2, -6)),
            hands=(step(t + 0.5, 16, 0.5, 2, 3), step(t, 16, 0.5, 2, 5)),
            tail=(200, 35, t),
            curl=250,
            scarf=(205, t),
        )
        for t in cycle(8)
    ]
    return clip(poses, 80, stride=16)


def ledge_hang() -> Clip:
    poses = [
        Pose(
            hip=(0.5, -8.5),
            lean=-10,
            head=(-1, 0),
            feet=((0 + sin(t), -2), (4, -5)),
            toes=(60, -70),
            hands=((6, -25), (8, -25)),
            arm_over_head=False,
            mouth="flat",
            tail=(125 + 8 * sin(t), -20, t),
            curl=-300,
            scarf=(125, t),
        )
        for t in cycle(8)
    ]
    return clip(poses, 130)


def ledge_climb() -> Clip:
    """The box rises 24 px and then goes 9 px on, at one speed; the hands stay on the ledge meanwhile."""
    base = Pose(mouth="grit", eyes="keen", tail=(125, 20, 0), curl=-240, scarf=(135, 0), toes=(60, -60))
    hanging = replace(base, hip=(0.5, -8.5), lean=-6, arm_over_head=False)
    over = replace(base, toes=(70, 0), mouth="grin", curl=230)
    poses = [
        replace(hanging, feet=((0, -2), (4, -6)), hands=((7, -23), (9, -23))),
        replace(hanging, feet=((4, -5), (2, -2)), hands=((8, -19), (10, -19))),
        replace(hanging, lean=4, feet=((0, -1), (4, -6)), hands=((8, -14), (10, -15))),
        replace(base, hip=(0.5, -8.5), lean=15, feet=((4, -4), (1, -1)), hands=((7, -10), (10, -10))),
        replace(base, hip=(0.5, -8), lean=32, feet=((-1, -1), (4, -4)), hands=((7, -6), (10, -6))),
        replace(over, hip=(0.5, -7), lean=55, feet=((-3, -2), (4, -3)), hands=((7, -2), (10, -2)), tail=(160, 40, 0)),
        replace(over, hip=(-1, -6), lean=45, feet=((-3, -3), (3, -1)), hands=((4, -2), (8, -1)), tail=(180, 60, 0)),
        Pose(hip=(-1, -5.5), lean=22, hands=((-4, -5), (7, -4)), mouth="grin", tail=(175, 90, 0)),
    ]
    return clip(poses, 31, once=True)


def wall_slide() -> Clip:
    """The wall is ahead, and the monkey looks the way it would jump."""
    base = Pose(hip=(0, -6.5), lean=-12, feet=((4, -2), (5, -7)), toes=(-75, -80), look_back=True, mouth="grit")
    poses = [
        replace(base, hands=((-8, -9 - sin(t)), (5, -20)), head=(-1, 0), tail=(150, 100, t), scarf=(200, t))
        for t in cycle(3)
    ]
    return clip(poses, 70)


def ladder() -> Clip:
    def rung(t: float) -> float:
        """Held still against the ladder for half a cycle, then raised."""
        return 16 * min(t % 1, 1 - t % 1)

    poses = [
        Pose(
            hip=(0, -7.5),
            behind=True,
            feet=((-3, -6 + rung(t + 0.5) * 0.7), (3, -6 + rung(t) * 0.7)),
            hands=((-7, -19 + rung(t)), (7, -19 + rung(t + 0.5))),
            tail=(165, -45, t),
            curl=-250,
            scarf=(115, t),
            flutter=4,
        )
        for t in cycle(8)
    ]
    return clip(poses, 80, stride=16)


def wall_climb() -> Clip:
    """The wall is ahead."""

    def hold(t: float) -> float:
        """Held still against the wall for half a cycle, then raised."""
        return 12 * min(t % 1, 1 - t % 1)

    poses = [
        Pose(
            hip=(0, -7.5),
            lean=-8,
            head=(-2, 0),
            feet=((4, -7 + hold(t + 0.5)), (5, -7 + hold(t))),
            toes=(-75, -80),
            hands=((5, -16 + hold(t)), (6, -20 + hold(t + 0.5))),
            arm_over_head=False,
            eyes="keen",
            mouth="grit",
            tail=(140, 60, t),
            scarf=(135, t),
        )
        for t in cycle(8)
    ]
    return clip(poses, 80, stride=24)


def rope() -> Clip:
    base = Pose(hip=(0, -7.5), lean=-8, head=(-2, 0), hands=((4, -13), (6, -19)), toes=(20, 0), mouth="grin")
    poses = [
        replace(base, feet=((2, -3 + sin(t) / 2), (5, -4)), tail=(165, 40, t), scarf=(180, t), arm_over_head=False)
        for t in cycle(4)
    ]
    return clip(poses, 90)


def roll() -> Clip:
    """Two tucks an eighth of a turn apart, each in four quarter turns, which keep the pixels whole."""
    tuck = Pose(eyes="shut", mouth="flat", toes=(-60, -60), flutter=2, arm_over_head=False, curl=300)
    tucks = [
        replace(tuck, hip=(-4, -5), lean=55, head=(-1, 3), feet=((2, -2), (4, -3)), hands=((4, -4), (6, -5))),
        replace(tuck, hip=(-5, -8), lean=100, head=(-2, 2), feet=((-2, -2), (0, -2)), hands=((1, -2), (3, -3))),
    ]
    drawn = [draw(replace(each, tail=(235 + 40 * i, 130, 0), scarf=(250, 0))) for i, each in enumerate(tucks)]
    middle = PIVOT[0], PIVOT[1] - 10
    frames = [image.rotate(-90 * quarter, center=middle) for quarter in range(4) for image in drawn]
    return Clip(frames, [40] * len(frames))


def swim() -> Clip:
    poses = [
        Pose(
            hip=(-2, -8),
            lean=40,
            feet=((-6 + 2 * cos(t), -3 + 2 * sin(t)), (-4 - 2 * cos(t), -3 - 2 * sin(t))),
            toes=(120, 110),
            hands=((5 + 5 * cos(t), -8 + 3 * sin(t)), (7 - 4 * cos(t), -9 - 2 * sin(t))),
            mouth="flat",
            tail=(190, 30, t),
            scarf=(195, t),
        )
        for t in cycle(8)
    ]
    return clip(poses, 90)


def dash() -> Clip:
    base = Pose(
        hip=(-3, -8), lean=62, head=(1, 2), feet=((-10, -6), (-7, -3)), toes=(150, 120), hands=((-6, -11), (13, -8)),
        eyes="keen", mouth="grin", curl=120,
    )  # fmt: skip
    return clip([replace(base, tail=(195, 15, t), scarf=(200, t)) for t in cycle(3)], 45)


def dash_up() -> Clip:
    base = Pose(hip=(-0.5, -7.5), lean=8, head=(-1, 0), feet=((-3, -1), (1, -2)), toes=(95, 80), eyes="keen")
    base = replace(base, hands=((-6, -6), (9, -25)), mouth="grin", curl=-120)
    return clip([replace(base, tail=(115, 0, t), scarf=(115, t)) for t in cycle(3)], 45)


def dash_down() -> Clip:
    base = Pose(hip=(-0.5, -7.5), lean=-10, feet=((0, -4), (3, -1)), toes=(20, 60), eyes="down", mouth="grit", curl=100)
    base = replace(base, hands=((-9, -15), (9, -13)))
    return clip([replace(base, tail=(200, 65, t), scarf=(225, t)) for t in cycle(3)], 45)


def push() -> Clip:
    poses = [
        Pose(
            hip=(-5.5, -6 + (cos(2 * t) > 0.5) * 0.6),
            lean=32,
            head=(-1, 0),
            feet=(step(t, 16, 0.5, 2, -7), step(t + 0.5, 16, 0.5, 2, -6)),
            hands=((5, -8), (5, -11)),
            eyes="wince",
            mouth="grit",
            tail=(190, 70, t),
            scarf=(175, t),
        )
        for t in cycle(8)
    ]
    return clip(poses, 90, stride=16)


def teeter() -> Clip:
    """The drop is ahead."""
    poses = [
        Pose(
            hip=(-1.5, -6.5),
            lean=12 + 12 * sin(t),
            feet=((-2, -1), (4 + sin(t), -4 - cos(t))),
            toes=(0, -30),
            hands=((-7 + 2 * cos(2 * t), -11 + 4 * sin(2 * t)), (9 - 2 * cos(2 * t), -11 - 4 * sin(2 * t))),
            arm_over_head=False,
            eyes="wide",
            mouth="oh",
            tail=(175, 60 - 30 * sin(t), t),
            scarf=(175, t),
        )
        for t in cycle(10)
    ]
    return clip(poses, 70)


def attack(*legs: dict) -> Clip:
    """A swing of the staff. `legs` holds the lower body while winding up, and from the strike on."""
    ready, lunge = (Pose(eyes="keen", mouth="grit", **part) for part in legs)
    ready = replace(ready, arm_over_head=False, tail=(165, 110, 0))
    lunge = replace(lunge, mouth="grin", tail=(185, 50, 0.3), scarf=(195, 0.3))
    poses = [
        replace(ready, lean=-8, hands=((-7, -12), (6, -9)), staff=(-125, 14)),
        replace(ready, lean=-16, hands=((-8, -15), (6, -11)), staff=(-150, 15)),
        replace(lunge, lean=18, hands=((10, -11), (-4, -9)), staff=(-18, 16), smear=(-85, 14, 9)),
        replace(lunge, lean=28, hands=((10, -8), (-5, -10)), staff=(4, 16), smear=(-75, 52, 11)),
        replace(lunge, lean=28, hands=((9, -7), (-5, -11)), staff=(14, 16), smear=(-25, 58, 5)),
        replace(lunge, lean=20, hands=((9, -6), (-5, -9)), staff=(10, 16), tail=(180, 70, 0.5)),
        replace(lunge, lean=8, hands=((2, -6), (5, -7)), staff=(-8, 9), eyes="open", tail=(170, 100, 0.7)),
    ]
    return clip(poses, SWING_MS, once=True)


def attack_crouch() -> Clip:
    """A low jab."""
    base = replace(ON_ALL_FOURS, eyes="keen", mouth="grit", tail=(200, 35, 0), scarf=(205, 0))
    poses = [
        replace(base, head=(1 + (hand > 6) - (hand < 0), 3), hands=((hand, -3), (6, -1)), staff=(-4, length))
        for hand, length in ((-2, 14), (-5, 14), (10, 17), (11, 17), (10, 16), (6, 14), (2, 11))
    ]
    return clip(poses, SWING_MS, once=True)


def death() -> Clip:
    struck = Pose(
        hip=(0, -8), lean=-12, feet=((-5, -3), (6, -4)), toes=(120, -40), hands=((-11, -15), (10, -15)),
        eyes="wide", mouth="oh", tail=(180, 20, 0), curl=0, scarf=(200, 0),
    )  # fmt: skip
    poses = [struck, replace(struck, hip=(0, -10), feet=((-5, -5), (6, -7)), eyes="wince", tail=(190, 40, 0.4))]
    puffs = [smoke(age / 5) for age in range(6)]
    return Clip([*map(draw, poses), *puffs], [110, 110, *[55] * 6], once=True)


def all_clips() -> dict[str, Clip]:
    clips = (idle, scratch, walk, run, skid, jump, apex, fall, landing, land, crouch, crawl, ledge_hang, ledge_climb,
             wall_slide, wall_climb, ladder, rope, roll, swim, dash, dash_up, dash_down, push, teeter, attack_crouch,
             death)  # fmt: skip
    stance = ((-4, -1), (4, -1))
    tucked = {"hip": (-0.5, -7.5), "feet": ((-2, -3), (4, -4)), "toes": (40, 10)}
    return {make.__name__: make() for make in clips} | {
        "attack": attack({"hip": (-1.5, -6), "feet": stance}, {"hip": (1, -5.5), "feet": stance}),
        # A leap, so that no planted foot is dragged along the ground.
        "attack_run": attack(tucked, {"hip": (0.5, -7.5), "feet": ((-7, -4), (6, -4)), "toes": (120, -30)}),
        "attack_air": attack(tucked, {"hip": (0.5, -7.5), "feet": ((-6, -4), (3, -3)), "toes": (110, 40)}),
    }
