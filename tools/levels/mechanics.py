"""A room for each ability, with a checkpoint named after it at its start.

The first rooms are played with every ability, so each must shut out all the others. The finer skills cannot do that, as
a dash or an air jump would skip them: a zone switches to `advanced` for those.
"""

from tools.levels.plan import Plan, Trail

FLOOR = 26
TOP = 8  # the upper floor, higher above FLOOR than a jump, an air jump and a dash together
YARD = 20


def _crouch(plan: Plan) -> None:
    plan.spawn(3, FLOOR)
    plan.checkpoint(3, FLOOR, "crouch")
    plan.sign(6, FLOOR, "Each room needs one ability. Crouch: hold Down, and crawl through.")
    plan.fill(0, FLOOR, 9, plan.height - FLOOR, "earth")
    plan.fill(10, 0, 4, FLOOR - 1)
    plan.fill(0, 0, 10, 2)  # or wall jumps would lead over the top of the map
    plan.wall(10, FLOOR - 6, 8, 6)
    plan.fill(14, 0, 52, FLOOR - 8)
    plan.scenery(("palm", 1, FLOOR), ("big fern", 8, FLOOR), ("torch", 15, FLOOR - 2))


def _dash(plan: Plan) -> None:
    plan.gate(17, FLOOR, "dash")
    plan.sign(20, FLOOR, "Dash: the red belt outruns you, and there is no room to jump. Hold Right and tap X.")
    plan.fill(24, 0, 6, FLOOR - 2)
    plan.wall(23, FLOOR - 5, 11, 6)
    plan.fill(25, FLOOR, 4, 1, "fast conveyor left")
    plan.prop("spike_rail", 26.5, FLOOR - 2 + 7 / 16)
    plan.scenery(("torch", 31, FLOOR - 2))


def _air_jump(plan: Plan) -> None:
    plan.gate(33, FLOOR, "air_jump")
    plan.sign(37, FLOOR, "Air jump: jump at the edge, again when you have fallen back, and dash the last stretch.")
    # Without an air jump, a dash off the edge, a coyote jump and a second dash cover just over 16 tiles.
    plan.clear(42, FLOOR, 17, 1)
    plan.fixture("spikes", 42, FLOOR, 17)
    plan.scenery(("column", 40, FLOOR), ("broken column", 62, FLOOR), ("bush", 60, FLOOR))


def _wall_jump(plan: Plan) -> None:
    plan.gate(64, FLOOR, "wall_jump")
    plan.sign(67, FLOOR, "Wall jump: press Space against a wall, and bounce from side to side.")
    plan.wall(66, TOP - 5, 33, FLOOR - TOP + 6)
    plan.fill(66, 0, 33, TOP - 5)
    plan.fill(69, TOP, 9, FLOOR - TOP)
    plan.scenery(*(("torch", 67, y) for y in range(TOP + 2, FLOOR - 2, 6)))


def _wall_slide(plan: Plan) -> None:
    plan.gate(73, TOP, "wall_slide")
    plan.sign(76, TOP, "Wall slide: hold towards a wall to fall slowly. Change sides to miss the spikes.")
    plan.fill(82, 0, 9, FLOOR - 3)
    plan.fixture("spikes right", 78, TOP + 3, 1, 3)
    plan.fixture("spikes left", 81, TOP + 9, 1, 3)
    plan.clear(78, FLOOR, 3, 1)
    plan.fixture("spikes", 78, FLOOR, 3)
    plan.scenery(("torch", 80, TOP - 1), ("torch", 83, FLOOR - 1))


def _ladder(plan: Plan) -> None:
    plan.gate(86, FLOOR, "ladder")
    plan.sign(89, FLOOR, "Ladder: Up and Down climb. You can stand on its top.")
    plan.fill(96, TOP, 8, FLOOR - TOP)
    plan.fixture("ladder", 93, TOP, 1, FLOOR - TOP)
    plan.fixture("spikes right", 91, TOP + 1, 1, FLOOR - TOP - 4)
    plan.fixture("spikes left", 95, TOP + 1, 1, FLOOR - TOP - 1)
    plan.planks(91, TOP, 2)
    plan.planks(94, TOP, 2)


def _variable_jump(plan: Plan, trail: Trail) -> None:
    plan.gate(98, TOP, "variable_jump")
    plan.zone("", 100, 0, 108, plan.height, "basics", controller="advanced")
    plan.sign(101, TOP, "From here on you play as `advanced`: no dash, air jump or wall jump.")
    trail.flat(1).slope("45", TOP - YARD).flat(4).step(-1).flat(2).step(1).flat(3).step(-1).flat(2).step(1).flat(3)
    plan.sign(118, YARD, "Variable jump: tap Space for a low hop under the spikes.")
    plan.fill(120, YARD - 8, 9, 3)
    plan.wall(120, YARD - 5, 9, 6)
    plan.fixture("spikes down", 120, YARD - 5, 9)
    for x in (121, 126):
        plan.fixture("spikes", x, YARD, 2)
    plan.scenery(("palm", 103, TOP), ("big bush", 123, YARD - 8), ("broken column", 127, YARD - 8))


def _coyote(plan: Plan, trail: Trail) -> None:
    plan.checkpoint(131, YARD, "coyote")
    plan.sign(133, YARD, "Coyote time: a jump still works just after the edge. Leave it late.")
    trail.flat(6).step(-1).flat(7).step(1).flat(4)
    plan.fixture("spikes", 137, YARD, 7)


def _jump_buffer(plan: Plan, trail: Trail) -> None:
    plan.checkpoint(145, YARD, "jump_buffer")
    plan.sign(147, YARD, "Jump buffer: press Space just before you land, and you bounce straight off.")
    for _ in range(2):
        plan.fixture("spikes", trail.x, YARD, 3)
        trail.step(-1).flat(3).step(1).flat(2, "conveyor left")
    trail.flat(8)


def _corner_correction(plan: Plan, trail: Trail) -> None:
    plan.checkpoint(159, YARD, "corner_correction")
    plan.sign(161, YARD, "Corner correction: clip a corner with your head and you slip round it. Jump up the hole.")
    plan.wall(162, YARD - 6, 4, 6)
    plan.fill(162, YARD - 9, 1, 7)
    plan.fill(163, YARD - 3, 1, 1)
    plan.fill(165, YARD - 3, 1, 3)
    trail.material = "stone"
    trail.step(3).flat(6)


def _ledge_climb(plan: Plan, trail: Trail) -> None:
    plan.checkpoint(167, trail.y, "ledge_climb")
    plan.sign(169, trail.y, "Ledge climb: grab the ledge, then press Up. Jumping from it meets the spikes.")
    trail.step(5).flat(4)
    plan.wall(170, trail.y - 3, 5, 8)
    plan.fill(170, trail.y - 4, 5, 2)
    plan.fixture("spikes down", 170, trail.y - 2, 3)


def _push(plan: Plan, trail: Trail) -> None:
    trail.material = "earth"
    trail.slope("45", -6).flat(13)
    plan.checkpoint(182, trail.y, "push")
    plan.sign(184, trail.y, "Push: walk the crate to the wall, and climb up from it.")
    plan.prop("big_crate", 186.5, trail.y)
    plan.scenery(("tree", 190, trail.y))
    trail.step(7).flat(13)


def _attack(plan: Plan, trail: Trail) -> None:
    plan.checkpoint(197, trail.y, "attack")
    plan.sign(199, trail.y, "Attack: C strikes, and turns towards the nearest target. It works in the air too.")
    for x, lift in ((202, 0.5), (204, 2), (206, 4)):
        plan.prop("target", x, trail.y - lift)


def _hang(plan: Plan, trail: Trail) -> None:
    plan.zone("", 208, 0, plan.width - 208, plan.height, "float", controller="floaty")
    trail.flat(6).step(-3).flat(9).step(3).flat(plan.width - trail.x)
    plan.checkpoint(209, trail.y, "apex_hang")
    plan.sign(211, trail.y, "Now you are `floaty`. Apex hang: hold Space to linger at the top of a jump.")
    plan.fixture("spikes", 214, trail.y + 2, 9)
    plan.shrine(226, trail.y, "surf.tmx")
    plan.scenery(("palm left", 224, trail.y))


def build() -> Plan:
    """The level."""
    plan = Plan(236, 31, horizon=19, controller="explorer")
    Trail(plan, 0, FLOOR, "stone").flat(104)
    for room in (_crouch, _dash, _air_jump, _wall_jump, _wall_slide, _ladder):
        room(plan)
    trail = Trail(plan, 104, TOP)
    for yard in (_variable_jump, _coyote, _jump_buffer, _corner_correction, _ledge_climb, _push, _attack, _hang):
        yard(plan, trail)
    return plan
