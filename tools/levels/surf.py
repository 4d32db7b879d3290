"""A timed course for the `source` and `halflife` presets, which needs hopping, a blast jump and surfing."""

from tools.levels.plan import Plan, Trail

GROUND = 33
SUMMIT = 9


def _crouching(plan: Plan, trail: Trail) -> None:
    trail.step(3).flat(2).step(-3).flat(11).step(1).flat(7).step(-1).flat(11)
    plan.spawn(6, GROUND)
    plan.sign(4, GROUND, "The clock is running. Hold Shift to sprint.")
    plan.sign(10, GROUND, "You jump low here. Crouch jump: press Space, then hold Down to pull your feet up.")
    plan.sign(15, GROUND - 1, "Hold Down to crawl.")
    plan.wall(16, GROUND - 7, 5, 7)
    plan.fill(17, GROUND - 5, 3, 3)
    plan.decor("idol", 18, GROUND - 5)
    plan.scenery(("tree", 2, GROUND), ("big fern", 8, GROUND), ("bush", 0, GROUND - 3), ("palm", 23, GROUND))
    plan.decor("butterfly", 12, GROUND - 3, "Plants")


def _strafing(plan: Plan, trail: Trail) -> None:
    plan.checkpoint(22, GROUND, "strafe")
    plan.sign(25, GROUND, "Sprint, jump, and hold {strafe} in the air to strafe: it adds speed all the way.")
    trail.gap(4).flat(4)
    trail.material = "stone"
    trail.flat(16)
    trail.material = "earth"
    plan.sign(37, GROUND, "Hold {strafe} along this wall to wall strafe, half as fast again as you can run.")
    plan.wall(39, GROUND - 6, 16, 6)
    plan.fixture("backwall", 40, GROUND - 3, 14, 3)
    plan.fill(39, GROUND - 7, 16, 1)
    plan.scenery(("column", 39, GROUND), ("column", 54, GROUND), ("bush", 43, GROUND - 7), ("fern", 51, GROUND - 7))
    plan.scenery(*(("torch", x, GROUND - 3) for x in (42, 45, 48, 51)))


def _hopping(plan: Plan, trail: Trail) -> None:
    trail.flat(37).gap(8).flat(14)
    plan.checkpoint(57, GROUND, "hops")
    plan.sign(59, GROUND, "Bunny hop: jump the moment you land, and friction never gets you. Strafe in between.")
    plan.sign(62, GROUND, "Source caps forward hops. Jump, let go, turn round with {turn} and hop backwards.")
    plan.sign(89, GROUND, "No single jump crosses this. Go back and hop up some speed.")
    plan.fountain(96, GROUND - 6)
    plan.scenery(("tree", 66, GROUND), ("big bush", 72, GROUND), ("broken column", 76, GROUND), ("palm", 82, GROUND))
    plan.scenery(("fern", 85, GROUND), ("palm left", 102, GROUND), ("big fern", 112, GROUND))


def _tower(plan: Plan, trail: Trail) -> None:
    terrace = GROUND - 5
    trail.material = "stone"
    trail.flat(3).step(5).flat(7).step(terrace - SUMMIT).flat(7)
    plan.checkpoint(106, GROUND, "blast")
    plan.sign(109, GROUND, "Blast jump: stand over the barrel, hold Right, and jump just as it blows.")
    plan.clear(115, GROUND, 2, 1)
    plan.wall(114, GROUND - 4, 3, 5)
    plan.planks(115, GROUND, 2)
    plan.prop("barrel", 116, GROUND + 1, damage=55.0, radius=96.0, period=2.0)
    plan.decor("torch", 115, GROUND - 2)
    plan.checkpoint(119, terrace, "ladder")
    plan.sign(121, terrace, "Up climbs ladders.")
    plan.wall(121, SUMMIT + 7, 3, terrace - SUMMIT - 7)
    plan.wall(122, SUMMIT + 2, 2, 5)
    plan.fixture("ladder", 123, SUMMIT, 1, terrace - SUMMIT)
    plan.scenery(("broken column", 117, terrace), ("torch", 122, terrace - 4), ("torch", 122, terrace - 9))


def _surfing(plan: Plan, trail: Trail) -> None:
    plan.checkpoint(126, SUMMIT, "surf")
    plan.sign(128, SUMMIT, "Surf: too steep to stand on, so no friction. Drop in, strafe, and let the ramp launch you.")
    plan.wall(125, SUMMIT - 5, 6, 5)
    plan.fill(125, SUMMIT - 6, 6, 1)
    plan.scenery(
        ("column", 125, SUMMIT), ("column", 130, SUMMIT), ("torch", 127, SUMMIT - 2), ("bush", 127, SUMMIT - 6)
    )
    trail.slope("surf", -7, top="ice").slope("medium", -2, top="ice").flat(2, "ice").slope("medium", 2, top="ice")
    trail.material = "earth"
    trail.step(-3).gap(13).flat(plan.width - trail.x - 2).step(3).flat(2)
    plan.fountain(161, GROUND - 4)
    plan.scenery(("palm left", 170, GROUND), ("big bush", 174, GROUND), ("tree", 179, GROUND))
    plan.shrine(184, GROUND, "moves.tmx")


def _tombs(plan: Plan) -> None:
    """Sealed rooms that break up the tower's masonry."""
    for x, y, width, centrepiece in ((127, 19, 5, "broken column"), (127, 27, 9, "idol"), (134, 35, 7, "idol")):
        plan.clear(x, y - 4, width, 4)
        plan.wall(x, y - 4, width, 4)
        plan.scenery((centrepiece, x + width // 2, y), ("torch", x, y - 1), ("torch", x + width - 1, y - 1))


def build() -> Plan:
    """The level."""
    plan = Plan(196, GROUND + 6, horizon=GROUND - 4, controller="source")
    trail = Trail(plan, 0, GROUND)
    for section in (_crouching, _strafing, _hopping, _tower, _surfing):
        section(plan, trail)
    _tombs(plan)
    return plan
