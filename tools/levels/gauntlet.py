"""Awkward geometry, moving solids and crates, one signed room each."""

from tools.levels.plan import Plan, Trail


def _tight_fits(plan: Plan, trail: Trail) -> None:
    trail.flat(24).step(-4).flat(7)
    plan.spawn(3, 18)
    plan.sign(5, 18, "The gauntlet. Steps up to 4 px high need no jump.")
    for x, lift in ((7.5, 0), (9.5, 0), (11.5, 0), (8.5, 0.25), (10.5, 0.25), (9.5, 0.5)):
        plan.prop("step", x, 18 - lift)
    plan.sign(14, 18, "This tunnel is exactly your height, and the shaft at its end exactly your width.")
    plan.fill(16, 18, 8, 2)
    plan.fill(16, 13, 8, 3)
    plan.fill(18, 11, 6, 2)
    plan.fill(24, 9, 3, 11)
    plan.fill(20, 20, 4, 2)
    plan.fill(20, 22, 7, 2)
    plan.clear(23, 18, 1, 2)
    plan.clear(21, 20, 3, 2)
    plan.wall(16, 16, 8, 4)
    plan.wall(21, 20, 6, 2)
    for x in (16.5, 18.5):
        plan.prop("slab", x, 16.5)
    plan.prop("post", 23 - 0.375, 20)
    plan.scenery(("tree", 1, 18), ("fern", 12, 18), ("torch", 22, 17), ("torch", 21, 21), ("broken column", 16, 13))


def _wedges(plan: Plan, trail: Trail) -> None:
    plan.checkpoint(28, 22, "wedges")
    plan.sign(30, 22, "Run into the wedge, or jump at its sloped roof: you never stick. Then go over the top.")
    trail.material = "stone"
    trail.flat(6).slope("medium", 2).step(4).flat(3)
    plan.wall(34, 17, 7, 5)
    plan.fill(35, 16, 6, 3)
    plan.clear(35, 18, 2, 1)
    plan.fill(39, 19, 2, 1)
    plan.slope(37, 21, "medium", "up", "stone")
    plan.slope(39, 20, "medium", "up", "stone")
    plan.roof(37, 17, "medium", "down")
    plan.roof(39, 18, "medium", "down")
    plan.planks(31, 19, 3)
    plan.sign(42, 16, "A V of two steep faces holds you up, so you can jump out.")
    trail.slope("steep", -1).slope("steep").flat(3)
    plan.sign(48, 16, "Too steep to stand on: you slide down.")
    trail.slope("surf", -2).flat(1)
    trail.material = "earth"
    plan.scenery(("column", 39, 16), ("bush", 36, 16), ("palm left", 55, 22))


def _sloped_planks(plan: Plan, trail: Trail) -> None:
    trail.flat(16).step(6).flat(4).gap(9).flat(4)
    plan.checkpoint(56, 22, "planks")
    plan.sign(58, 22, "Two-way planks can slope, join the ground and meet a wall. They can move, too.")
    plan.wall(63, 15, 7, 7)
    plan.plank_slope(60, 22, "medium", 2)
    plan.planks(64, 20, 2)
    plan.plank_slope(66, 20, "45", 3)
    plan.stamp("Fixtures", "plank right", 69, 17)
    plan.mover("raft", 74, 16, [(6, 0)], speed=50.0, wait=0.5)
    plan.scenery(("torch", 65, 18), ("big fern", 67, 22), ("palm", 71, 16))


def _surfaces(plan: Plan, trail: Trail) -> None:
    plan.checkpoint(84, 16, "surfaces")
    plan.sign(86, 16, "Ice has little grip. Conveyors carry you.")
    trail.flat(8, "ice").flat(2).flat(5, "conveyor right").flat(1).flat(5, "conveyor left").flat(2)
    trail.slope("45", -4).flat(5).step(8).flat(6).step(-6).flat(5).step(5).flat(8)
    plan.checkpoint(109, 16, "springs")
    plan.sign(115, 20, "Springs launch you the way they point.")
    plan.prop("spring", 117, 20, speed=620.0)
    plan.sign(121, 12, "Keep holding right.")
    plan.prop("spring", 123.6, 11.8, rotation=30, speed=560.0)
    plan.fixture("spikes", 125, 17, 5)
    plan.scenery(("big bush", 95, 16), ("palm left", 120, 12), ("butterfly", 104, 13), ("idol", 133, 13))


def _crates(plan: Plan, trail: Trail) -> None:
    plan.checkpoint(136, 13, "crates")
    trail.flat(5).slope("medium", -3).flat(9)
    plan.sign(138, 13, "Crates stack, slide and ride. Push them, stand on them, or hit them with {attack}.")
    plan.prop("crate", 141, 13)
    for x, y in ((152, 16), (153.1, 16), (152.5, 15)):
        plan.prop("crate", x, y)
    plan.sign(156, 16, "The see-saw gives under your weight.")
    trail.step(-1).flat(8).step(1).flat(5)
    plan.prop("seesaw", 161.5, 16.25, mass=2.0, limit=15.0)
    plan.scenery(("tree", 150, 16), ("pivot", 161, 17))


def _movers(plan: Plan, trail: Trail) -> None:
    plan.checkpoint(167, 16, "movers")
    plan.sign(169, 16, "One platform hands you over to the next.")
    plan.mover("platform", 171, 16, [(4, 0)], speed=40.0, wait=0.8, easing="easeInOutSine")
    plan.mover("platform", 182, 16, [(-4, 0)], speed=40.0, wait=0.8, easing="easeInOutSine")
    plan.prop("crate", 183.5, 16)
    trail.material = "stone"
    trail.gap(14).flat(5).gap(15).flat(5)
    plan.checkpoint(186, 16, "spinners")
    plan.sign(188, 16, "Platforms can loop and spin.")
    plan.mover("raft", 191, 16, [(2, 0), (2, -3), (0, -3)], loop=True, speed=40.0)
    plan.mover("long_platform", 198, 15.5, spin=25.0)
    plan.checkpoint(206, 16, "sweeper")
    plan.sign(208, 16, "Walls stop a rider. Jump over this one, or be swept off.")
    plan.mover("long_platform", 210, 16, [(8, 0)], speed=45.0, wait=0.6)
    plan.fill(216, 14, 1, 2)
    trail.gap(13).flat(16)
    plan.fountain(178, 14)


def _crushers(plan: Plan, trail: Trail) -> None:
    plan.checkpoint(224, 16, "crushers")
    plan.sign(226, 16, "Movers push, and crush. Time your run.")
    plan.wall(228, 10, 9, 6)
    plan.fill(228, 9, 9, 2)
    for x, speed in ((229, 50.0), (234, 65.0)):
        plan.mover("crusher", x, 11, [(0, 3)], speed=speed, wait=0.6, easing="easeInQuad", intended=True)
    trail.flat(5).step(9).flat(plan.width - trail.x)
    plan.sign(238, 16, "A ledge can be grabbed while it moves.")
    plan.mover("block", 242, 11.5, [(0, -4.5)], speed=35.0, wait=1.0)
    plan.shrine(246, 7, "mechanics.tmx")
    plan.scenery(("torch", 232, 14), ("broken column", 229, 9))


def build() -> Plan:
    """The level."""
    plan = Plan(256, 27, horizon=15, controller="advanced")
    trail = Trail(plan, 0, 18)
    for room in (_tight_fits, _wedges, _sloped_planks, _surfaces, _crates, _movers, _crushers):
        room(plan, trail)
    return plan
