"""The level that `platformer new` hands out: small, with room to grow."""

from tools.levels.plan import Plan, Trail

FILE = "starter/level.tmx"


def build() -> Plan:
    """The level."""
    plan = Plan(64, 24, horizon=15)
    Trail(plan, 0, 19).flat(12).slope("medium", 2).flat(5).gap(4).flat(9).step(-1).flat(2).step(1).flat(4)
    Trail(plan, 40, 11).flat(5).gap(8).flat(11)
    plan.spawn(4, 19)
    plan.sign(7, 19, "Your level! Open level.tmx in Tiled, change it and save: the game follows.")
    plan.prop("crate", 10, 19)
    plan.checkpoint(27, 17, "middle")
    plan.fixture("spikes", 34, 17, 2)
    plan.planks(37, 14, 3)
    plan.mover("platform", 45, 11, [(5, 0)], speed=50.0, wait=0.5)
    plan.prop("goal", 59, 11)
    plan.scenery(("tree", 2, 19), ("palm", 18, 17), ("big bush", 31, 17), ("column", 56, 11), ("column", 62, 11))
    return plan
