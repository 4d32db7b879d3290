"""A room for each ability, with a checkpoint named after it at its start.

The first rooms are played with every ability, so each must shut out all the others. The finer skills cannot do that, as
a dash or an air jump would skip them: zones switch to `advanced` for those, or to a file in maps/rooms/ that
exaggerates the ability until a person needs it too.
"""

from tools.levels.plan import Plan, Trail

FLOOR = 26
TOP = 8  # the upper floor, higher above FLOOR than a jump, an air jump and a dash together
YARD = 20


def _crouch(plan: Plan) -> None:
    plan.spawn(3, FLOOR)
    plan.checkpoint(3, FLOOR, "crouch")
    plan.sign(6, FLOOR, "Each room teaches one ability. Crouch: hold Down, and crawl through.")
    plan.fill(0, FLOOR, 9, plan.height - FLOOR, "earth")
    plan.fill(10, 0, 4, FLOOR - 1)
    plan.fill(0, 0, 10, 2)  # or wall jumps would lead over the top of the map
    plan.wall(10, FLOOR - 6, 8, 6)
    plan.fill(14, 0, 52, FLOOR - 8)
    plan.scenery(("palm", 1, FLOOR), ("big fern", 8, FLOOR), ("torch", 15, FLOOR - 2))


def _dash(plan: Plan) -> None:
    plan.gate(17, FLOOR, "dash")
    plan.sign(20, FLOOR, "Dash: the red belt outruns you, and there is no room to jump. Hold Right and tap {dash}.")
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
    plan.play_as("explorer", 69, 72)  # for whoever turns back
    plan.play_as("rooms/wall_slide.toml", 72, 86)
    plan.gate(73, TOP, "wall_slide")
    plan.sign(76, TOP, "No more dashes, air jumps or wall jumps. Wall slide: hold Right all the way down.")
    plan.fill(80, 0, 11, FLOOR - 7)
    plan.fill(85, 0, 6, FLOOR - 3)
    plan.clear(78, FLOOR, 4, 1)
    plan.fixture("spikes", 78, FLOOR, 4)
    plan.scenery(("torch", 78, TOP - 1), ("torch", 83, FLOOR - 2))


def _ladder(plan: Plan) -> None:
    plan.play_as("advanced", 86, 159)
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
    trail.flat(5)


def _corner_correction(plan: Plan, trail: Trail) -> None:
    plan.play_as("rooms/corner_correction.toml", 159, 170)
    plan.checkpoint(159, YARD, "corner_correction")
    plan.sign(161, YARD, "Corner correction: your head slips round a corner at full speed. Drop onto the spring.")
    trail.material = "stone"
    trail.step(-2).flat(1).step(YARD + 2 - 7).flat(3)
    plan.wall(162, 2, 8, YARD)
    plan.fill(162, 0, 2, YARD - 2)
    plan.fill(164, 0, 5, 3)
    plan.clear(163, 12, 1, YARD - 12)
    plan.clear(164, 7, 1, 8)
    plan.prop("spring", 163, YARD + 2, speed=830)


def _ledge_climb(plan: Plan, trail: Trail) -> None:
    plan.play_as("advanced", 170, 190)
    trail.step(-10).flat(10)
    plan.gate(170, trail.y, "ledge_climb")
    plan.sign(173, trail.y, "Ledge climb: grab the ledge, then press Up. No jump fits through that hole.")
    trail.step(5).flat(4)
    plan.wall(172, trail.y - 3, 7, 8)
    plan.fill(172, 0, 5, trail.y - 3)
    plan.fill(177, 0, 2, trail.y - 1)
    plan.scenery(("torch", 174, trail.y + 1))


def _push(plan: Plan, trail: Trail) -> None:
    plan.play_as("rooms/push.toml", 190, 204)
    trail.material = "earth"
    trail.slope("45", -6).flat(16)
    plan.checkpoint(190, trail.y, "push")
    plan.sign(192, trail.y, "Push: walk the crate to the wall, and climb up from it.")
    plan.prop("big_crate", 194.5, trail.y)
    plan.scenery(("tree", 198, trail.y))
    trail.step(7).flat(13)


def _attack(plan: Plan, trail: Trail) -> None:
    plan.play_as("advanced", 204, 217)
    plan.checkpoint(205, trail.y, "attack")
    plan.sign(207, trail.y, "Attack: {attack} strikes, and turns towards the nearest target. It works in the air too.")
    for x, lift in ((210, 0.5), (212, 2), (214, 4)):
        plan.prop("target", x, trail.y - lift)


def _apex_hang(plan: Plan, trail: Trail) -> None:
    plan.play_as("rooms/apex_hang.toml", 217, 235)
    trail.flat(6).step(-1).flat(9).step(1).flat(9)
    plan.checkpoint(217, trail.y, "apex_hang")
    plan.sign(219, trail.y, "Apex hang: keep Space held to linger at the top of a jump.")
    plan.fixture("spikes", 222, trail.y, 9)
    plan.scenery(("palm left", 233, trail.y))


def _heavy_fall(plan: Plan, trail: Trail) -> None:
    plan.play_as("rooms/heavy_fall.toml", 235, 254)
    top = trail.y
    plan.checkpoint(236, top, "heavy_fall")
    plan.sign(238, top, "Heavy fall: a spring will throw you at the spikes. Hold Down to dive under them.")
    trail.material = "stone"
    trail.step(-13).flat(plan.width - trail.x)
    plan.wall(240, top, 12, 13)
    plan.fill(241, 0, 11, top + 2)
    plan.fill(250, top + 2, 2, 7)
    plan.fixture("spikes left", 249, top + 2, 1, 7)
    plan.prop("spring", 240, top + 4, rotation=90, speed=320)
    plan.shrine(256, trail.y, "surf.tmx")
    plan.scenery(("torch", 244, trail.y - 2), ("palm", 254, trail.y))


def build() -> Plan:
    """The level."""
    plan = Plan(266, 31, horizon=19, controller="explorer")
    Trail(plan, 0, FLOOR, "stone").flat(104)
    for room in (_crouch, _dash, _air_jump, _wall_jump, _wall_slide, _ladder):
        room(plan)
    trail = Trail(plan, 104, TOP)
    for yard in (_variable_jump, _coyote, _jump_buffer, _corner_correction, _ledge_climb):
        yard(plan, trail)
    for yard in (_push, _attack, _apex_hang, _heavy_fall):
        yard(plan, trail)
    return plan
