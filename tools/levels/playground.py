"""The first level: slopes, curves, two-way platforms, ledges and lifts. `simple` can finish it too."""

from tools.levels.plan import Plan, Trail


def _clearing(plan: Plan, trail: Trail) -> None:
    trail.step(3).flat(2).step(-3).flat(15).slope("bump").flat(7).slope("bump", -1).flat(3)
    plan.spawn(7, 22)
    plan.sign(6, 22, "The arrow keys move. Space jumps: hold it to go higher.")
    plan.sign(10, 22, "{attack} attacks. Try the targets and crates!")
    plan.fill(9, 17, 4, 2, "earth")
    plan.planks(15, 18, 3)
    plan.wall(20, 17, 6, 4)
    plan.wall(21, 15, 4, 2)
    plan.fill(20, 15, 6, 1)
    for x, y in ((12, 21.5), (11, 15.5), (22, 13.5)):
        plan.prop("target", x, y)
    for x, y in ((14, 22), (15.1, 22), (14.5, 21)):
        plan.prop("crate", x, y)
    plan.scenery(("tree", 3, 22), ("big fern", 8, 22), ("idol", 22, 21), ("palm left", 26, 21), ("bush", 9, 17))
    for name, x, y in (("torch", 21, 18), ("torch", 24, 18), ("butterfly", 13, 16), ("fern", 0, 19)):
        plan.decor(name, x, y, "Plants")


def _slopes(plan: Plan, trail: Trail) -> None:
    plan.sign(31, 22, "Gentle slopes. Your feet stay on the ground, uphill and down.")
    trail.slope("gentle", 2).flat(2).slope("medium", -2).flat(4)
    plan.sign(49, 22, "45 degrees: still walkable, and the crest does not launch you.")
    trail.slope("45", 4).flat(4).slope("45", -4).flat(5)
    plan.checkpoint(64, 22, "steep")
    plan.sign(66, 22, "Too steep to walk: you slide back. Jump up the planks.")
    trail.flat(2)
    trail.material = "stone"
    trail.flat(1).slope("steep", 3).flat(4).slope("steep", -2).flat(1)
    trail.material = "earth"
    plan.planks(67, 19, 3)
    plan.scenery(("palm", 41, 20), ("big bush", 47, 22), ("tree", 56, 18), ("fern", 62, 22), ("column", 75, 16))
    plan.prop("target", 56, 16.5)


def _curves(plan: Plan, trail: Trail) -> None:
    plan.sign(81, 20, "Curved ground. Run across at full speed.")
    trail.flat(3).slope("curve", -1).slope("curve").slope("bump").flat(1).slope("bump", -1).slope("curve", -1).flat(1)
    plan.scenery(("palm left", 82, 20), ("palm", 98, 19), ("butterfly", 89, 20))


def _planks(plan: Plan, trail: Trail) -> None:
    trail.flat(13).step(9).flat(6)
    plan.checkpoint(109, 22, "planks")
    plan.sign(111, 22, "Two-way planks: jump up through them. Down + Space drops back.")
    plan.wall(114, 12, 8, 10)
    plan.wall(116, 10, 4, 2)
    for x, y, width in ((114, 19, 4), (117, 16, 5), (114, 13, 8)):
        plan.planks(x, y, width)
    plan.prop("target", 115, 11.5)
    plan.scenery(("torch", 116, 16), ("torch", 120, 19), ("big fern", 120, 22), ("tree", 125, 13))


def _ledges(plan: Plan, trail: Trail) -> None:
    trail.step(-4).flat(3).step(-4).flat(7)
    plan.checkpoint(132, 21, "ledges")
    plan.sign(136, 21, "Fall against a ledge to grab it. Space jumps off, Up climbs, Down lets go.")
    trail.material = "stone"
    trail.step(5).flat(5).step(-1).gap(4).flat(4).step(1).flat(6)
    plan.planks(134, 18, 2)
    plan.scenery(("broken column", 139, 16), ("column", 141, 16), ("bush", 149, 17), ("column", 152, 16))


def _lifts(plan: Plan, trail: Trail) -> None:
    plan.checkpoint(154, 16, "lifts")
    plan.sign(156, 16, "Lifts carry you. Wait for one, then hop on.")
    plan.mover("platform", 158, 16, [(9, 0)], speed=55.0, wait=0.6, easing="easeInOutSine")
    trail.material = "earth"
    trail.gap(12).flat(4).step(-1).flat(3).step(7)
    plan.mover("platform", 174, 16, [(0, -6)], speed=45.0, wait=0.8, oneway=True)
    plan.fountain(164, 14)
    plan.decor("palm left", 171, 16)
    trail.material = "stone"
    trail.flat(3).slope("medium").flat(plan.width - trail.x)
    plan.sign(179, 10, "The golden banana! Take it to go on to the gauntlet.")
    plan.shrine(183, 9, "gauntlet.tmx")


def build() -> Plan:
    """The level."""
    plan = Plan(192, 25, horizon=17, controller="advanced")
    trail = Trail(plan, 0, 22)
    for section in (_clearing, _slopes, _curves, _planks, _ledges, _lifts):
        section(plan, trail)
    return plan
