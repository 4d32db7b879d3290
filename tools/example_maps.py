"""Writes the maps in examples/: `python -m tools.example_maps`."""

from pathlib import Path

from tools.levels.plan import Plan, Trail
from tools.levels.tmx import to_tmx


def treasure() -> Plan:
    """Coins on the way, a key on a plank over the guard's hill, and the goal behind a door."""
    plan = Plan(48, 18, horizon=11)
    Trail(plan, 0, 15).flat(14).step(1).flat(12).step(-1).flat(22)
    plan.spawn(3, 15)
    for x, y in ((6, 15), (8, 15), (10, 15), (18, 11), (22, 11), (29, 15), (31, 15), (37, 15)):
        plan.prop("coin", x, y)
    plan.planks(18, 11, 5)
    plan.prop("key", 20, 11)
    plan.zone("enemy", 22, 13, 1, 1, speed=40.0)
    plan.fill(34, 0, 3, 13)
    plan.wall(34, 13, 3, 2)
    plan.prop("door", 34, 15, solid=True)
    plan.shrine(39, 15)
    plan.scenery(("tree", 1, 15), ("palm", 12, 15), ("big bush", 28, 15))
    return plan


def bumper() -> Plan:
    """The goal is on a cliff that no jump reaches."""
    plan = Plan(36, 22, horizon=14)
    Trail(plan, 0, 19).flat(20).step(9).flat(16)
    plan.spawn(3, 19)
    plan.sign(6, 19, "Land on the bumpers. They need --rules examples/bumper.py:Bumper")
    for x, y in ((12, 18), (17, 14)):
        plan.prop("bumper", x, y)
    plan.shrine(26, 10)
    plan.scenery(("tree", 1, 19), ("big fern", 17, 19), ("palm left", 23, 10))
    return plan


if __name__ == "__main__":
    for build in (treasure, bumper):
        path = Path(__file__).parent.parent / "examples" / f"{build.__name__}.tmx"
        path.write_bytes(to_tmx(build(), "../sprites"))
