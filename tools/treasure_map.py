"""Writes the map of examples/treasure.py: `python -m tools.treasure_map`."""

from pathlib import Path

from tools.levels.plan import Plan, Trail
from tools.levels.tmx import to_tmx


def build() -> Plan:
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


if __name__ == "__main__":
    (Path(__file__).parent.parent / "examples" / "treasure.tmx").write_bytes(to_tmx(build(), "../sprites"))
