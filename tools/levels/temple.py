"""A way through a temple that meets every standard thing. Each part begins with a checkpoint that is named after it."""

import math

from platformer.design.starter.xml import Value
from tools.levels.plan import Plan, Trail, area

FLOOR = 26
ROOF = 13  # the row of the terrace


def _coins(plan: Plan, x: float, y: float, count: int, arch: float = 0.0) -> None:
    """A row, or an arch that is so many tiles high."""
    for index in range(count):
        plan.prop("coin", x + index, y - round(16 * arch * math.sin(math.pi * index / max(count - 1, 1))) / 16)


def _ring(plan: Plan, prop: str, x: float, y: float, radius: float, count: int, **properties: Value) -> None:
    """Things that go round a point."""
    pivot = plan.point(x, y)
    for angle in (math.tau * index / count for index in range(count)):
        plan.centred(prop, x + radius * math.cos(angle), y + radius * math.sin(angle), orbit=pivot, **properties)


def _pendulum(plan: Plan, x: float, y: float, side: int) -> None:
    plan.centred("spike_ball", x + 4 * side, y + 4, orbit=plan.point(x, y), swing=True, speed=110.0)


def _hall(plan: Plan, left: int, right: int, top: int) -> None:
    """A room from row `top` down to the floor."""
    plan.clear(left, top, right - left, FLOOR - top)


def _spike_pit(plan: Plan, x: int, width: int, depth: int) -> None:
    plan.clear(x, FLOOR, width, depth)
    plan.fixture("spikes", x, FLOOR + depth - 1, width)


def _torches(plan: Plan, y: int, *columns: int) -> None:
    plan.scenery(*(("torch", x, y) for x in columns))


def _windows(plan: Plan, top: int, height: int, *columns: int) -> None:
    """Arches in the back wall, three tiles wide, through which the jungle shows."""
    for x in columns:
        plan.walls -= {(x, top - 1), *area(x - 1, top, 3, height)}


def _jungle(plan: Plan) -> None:
    trail = Trail(plan, 0, FLOOR).flat(14).step(1).flat(3).step(-1).flat(7).step(1).flat(2).slope("medium", 2)
    trail.flat(5).gap(4).flat(7).slope("medium", -2).flat(2).step(-1).flat(12)
    plan.spawn(3, FLOOR)
    plan.sign(6, FLOOR, "The golden banana is on the temple's roof. You have three hearts.")
    _coins(plan, 9, FLOOR - 0.5, 4, 1)
    plan.sign(15, FLOOR - 1, "Jump on a beetle, or strike it with {attack}. Hold {jump} to bounce higher.")
    plan.prop("walker", 22, FLOOR, speed=30.0)
    _coins(plan, 19, FLOOR - 4, 3)
    plan.prop("walker", 32, FLOOR - 3, speed=30.0)
    _coins(plan, 34.5, FLOOR - 4.5, 5, 2)
    plan.checkpoint(41, FLOOR - 3, "jungle")
    plan.sign(44, FLOOR - 3, "The door needs a key. A boar charges at what it sees.")
    plan.prop("chaser", 60, FLOOR)
    plan.planks(53, FLOOR - 4, 3)
    plan.planks(58, FLOOR - 7, 5)
    plan.prop("key", 61, FLOOR - 7.5)
    _coins(plan, 53, FLOOR - 4.5, 3)
    plan.wall(57, FLOOR - 9, 7, 9)
    plan.wall(52, FLOOR - 5, 5, 5)
    plan.wall(61, FLOOR - 13, 3, 4)
    plan.scenery(("tree", 1, FLOOR), ("palm", 12, FLOOR), ("bush", 19, FLOOR), ("broken column", 24, FLOOR - 1))
    plan.scenery(("palm left", 32, FLOOR - 3), ("big fern", 40, FLOOR - 3), ("idol", 58, FLOOR), ("butterfly", 8, 22))
    plan.fountain(37, FLOOR - 2)
    _torches(plan, FLOOR - 2, 62)


def _hall_of_chains(plan: Plan) -> None:
    _hall(plan, 64, 66, FLOOR - 2)
    plan.prop("door", 64, FLOOR)
    _hall(plan, 66, 74, FLOOR - 6)
    plan.checkpoint(68, FLOOR, "chains")
    plan.sign(71, FLOOR, "Cracked bricks break: strike them with {attack}, or bump them from below.")
    _hall(plan, 74, 77, FLOOR - 2)
    for y in (0, 1):
        plan.prop("breakable", 75, FLOOR - y)
    _hall(plan, 77, 82, FLOOR - 3)
    plan.clear(78, FLOOR - 6, 3, 3)  # a niche, behind a ceiling of bricks
    for x in (78, 79, 80):
        plan.prop("breakable", x, FLOOR - 3)
    plan.prop("gem", 79, FLOOR - 4.25)
    _hall(plan, 82, 124, FLOOR - 9)
    for x, side in ((88, 1), (98, -1)):
        plan.fill(x - 1, FLOOR - 9, 2, 2)
        _pendulum(plan, x, FLOOR - 7, side)
        _coins(plan, x - 1.5, FLOOR - 0.25, 3)
    plan.sign(104, FLOOR, "A lever brings what is missing.")
    plan.fill(107, FLOOR - 2, 3, 2)
    plan.prop("switch", 108, FLOOR - 2, target="bridge")
    _spike_pit(plan, 110, 12, 3)
    for x in (112, 113, 114, 117, 118, 119):
        plan.prop("bridge", x, FLOOR, "bridge")
    plan.prop("flyer", 116, FLOOR - 4)
    _coins(plan, 114, FLOOR - 2, 4, 1)
    _windows(plan, FLOOR - 6, 4, 112, 119)
    _windows(plan, FLOOR - 7, 3, 93, 103)
    _torches(plan, FLOOR - 3, 70, 84, 93, 103, 122)
    plan.scenery(("column", 82, FLOOR), ("idol", 93, FLOOR), ("broken column", 101, FLOOR))


def _saw_mill(plan: Plan) -> None:
    _hall(plan, 124, 128, FLOOR - 4)
    plan.checkpoint(125, FLOOR, "saws")
    plan.sign(127, FLOOR, "Sand gives way. Keep moving!")
    _hall(plan, 128, 178, FLOOR - 9)
    _spike_pit(plan, 130, 14, 3)
    for x, lift in ((132, 0), (133, 0), (136, 1), (137, 1), (140, 0), (141, 0)):
        plan.prop("crumble", x, FLOOR + 1 - lift)
    for x, lift in ((132.5, 1), (136.5, 2), (140.5, 1)):
        plan.prop("coin", x, FLOOR - lift, move_y=-24.0, speed=30.0, easing="sine")
    plan.prop("heart", 145, FLOOR - 0.5)
    plan.checkpoint(146.5, FLOOR, "clock")
    plan.sign(149, FLOOR, "The clock holds the gate open for five seconds. Run!")
    plan.prop("timed_switch", 152, FLOOR, target="clock gate", time=5.0)
    plan.centred("saw", 161, FLOOR - 0.25, move_x=-80.0, speed=60.0)
    plan.fill(163, FLOOR - 1, 2, 1)
    _ring(plan, "saw", 170, FLOOR - 3.5, 2.75, 2, speed=70.0)
    plan.centred("gem", 170, FLOOR - 4.5)
    _coins(plan, 157, FLOOR - 2, 4, 1)
    _hall(plan, 178, 181, FLOOR - 3)
    plan.prop("gate", 179, FLOOR, "clock gate")
    _windows(plan, FLOOR - 7, 4, 147, 154, 161)
    plan.scenery(("column", 144, FLOOR), ("big fern", 175, FLOOR))
    _torches(plan, FLOOR - 3, 129, 150, 157, 165, 176)
    plan.waterfall(134, FLOOR - 9, 2, FLOOR + 3)
    plan.waterfall(138, FLOOR - 9, 2, FLOOR + 3)


def _store(plan: Plan) -> None:
    """The crate can only go forward, and the pit keeps it on the plate, so nobody can lock themselves in."""
    _hall(plan, 181, 199, FLOOR - 7)
    plan.checkpoint(182, FLOOR, "plate")
    plan.sign(184, FLOOR, "The plate works only while something is on it. Push the crate.")
    plan.fill(186, FLOOR - 2, 6, 2)
    plan.fill(187, FLOOR - 7, 4, 3)
    plan.prop("crate", 189, FLOOR - 2)
    plan.fill(194, FLOOR - 2, 1, 2)
    plan.prop("plate", 192.5, FLOOR, target="plate gate")
    _hall(plan, 199, 202, FLOOR - 3)
    plan.prop("gate", 200, FLOOR, "plate gate")
    _coins(plan, 196, FLOOR - 0.5, 3)
    _torches(plan, FLOOR - 4, 184, 196)


def _crossing(plan: Plan) -> None:
    _hall(plan, 202, 226, FLOOR - 8)
    plan.checkpoint(203, FLOOR, "tortoise")
    plan.sign(205, FLOOR, "Spikes do not bother a tortoise. Ride it, and mind the bat.")
    _spike_pit(plan, 208, 11, 1)
    plan.prop("tortoise", 214, FLOOR + 1, speed=45.0)
    plan.prop("flyer", 217, FLOOR - 5, move_y=56.0, speed=30.0, easing="sine")
    _ring(plan, "coin", 213.5, FLOOR - 3.5, 1.5, 5, speed=30.0)
    plan.prop("heart", 221, FLOOR - 0.5)
    _windows(plan, FLOOR - 6, 4, 209, 219)
    _torches(plan, FLOOR - 3, 206, 222)
    plan.decor("idol", 213, FLOOR + 1)


def _tower(plan: Plan) -> None:
    plan.checkpoint(224, FLOOR, "tower")
    _hall(plan, 226, 238, ROOF - 4)
    plan.sign(227, FLOOR, "Serpents glow before they spit. A well-timed {attack} puts the fire out.")
    for x, lift, width in ((230, 3, 8), (226, 6, 7), (231, 9, 7)):
        plan.planks(x, FLOOR - lift, width)
        _coins(plan, x + 2, FLOOR - lift - 0.5, 3)
    plan.prop("turret", 237, FLOOR - 3, shot_speed=90.0, range=176.0)
    plan.prop("turret", 226, FLOOR - 6, facing="right", delay=1.0, shot_speed=90.0, range=176.0)
    plan.fill(235, FLOOR - 12, 3, 1)
    plan.prop("portal", 236.5, FLOOR - 12, "tower portal", to="roof portal")
    _windows(plan, FLOOR - 15, 4, 231)
    _torches(plan, FLOOR - 11, 228, 234)
    _torches(plan, FLOOR - 1, 235)


def _roof(plan: Plan) -> None:
    trail = Trail(plan, 241, ROOF + 1, "stone").flat(10).gap(12).flat(3).step(-1).flat(11).step(1).flat(4).flat(13)
    assert trail.x == plan.width
    plan.prop("portal", 243, ROOF + 1, "roof portal", to="tower portal")
    plan.checkpoint(247, ROOF + 1, "roof")
    for x in (253, 254, 259, 260):
        plan.prop("crumble", x, ROOF + 2)
    _ring(plan, "spike_ball", 257, ROOF - 3, 2.5, 1, speed=80.0)
    plan.wall(255, ROOF - 4, 4, plan.height - ROOF + 4)
    _coins(plan, 254.5, ROOF, 5, 1.5)
    plan.sign(264, ROOF + 1, "The old boar takes three blows.")
    plan.prop("chaser", 274, ROOF + 2, health=3, chase_speed=110.0)
    plan.planks(270, ROOF - 2, 3)
    plan.prop("key", 271, ROOF - 2.5)
    plan.wall(269, ROOF - 4, 5, 6)
    plan.fill(280, 0, 2, ROOF - 1)
    plan.wall(280, ROOF - 1, 2, 2)
    plan.prop("door", 280, ROOF + 1)
    plan.shrine(285, ROOF + 1, "playground.tmx")
    plan.scenery(("big fern", 249, ROOF + 1), ("idol", 271, ROOF + 2), ("palm", 277, ROOF + 1), ("bush", 283, ROOF + 1))


def build() -> Plan:
    """The level."""
    plan = Plan(294, FLOOR + 7, horizon=FLOOR - 8, rules="standard", health=3)
    plan.fill(64, 0, 177, plan.height)
    plan.zone("solid", 64, -8, 177, 8, "above the map")  # so that the way is not over the top
    plan.wall(64, 0, 177, plan.height)
    for part in (_jungle, _hall_of_chains, _saw_mill, _store, _crossing, _tower, _roof):
        part(plan)
    plan.walls -= plan.ground.keys()
    return plan
