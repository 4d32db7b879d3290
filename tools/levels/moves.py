"""A section for each way of moving, with a checkpoint named after it at its start. Zones swap the controller."""

from platformer.design.starter.xml import Value
from tools.levels.plan import Plan, Trail, area

FLOOR = 26


def _force(plan: Plan, kind: str, tile: str, x: int, y: int, width: int, height: int, **properties: Value) -> None:
    """An object of a standard rule's class, and the scenery that shows it."""
    plan.zone(kind, x, y, width, height, **properties)
    for cell in area(x, y, width, height):
        plan.stamp("Trees", "water surface" if tile == "water" and cell[1] == y else tile, *cell)


def _spikes(plan: Plan, trail: Trail, width: int) -> None:
    plan.fixture("spikes", trail.x, trail.y, width)
    trail.step(-1).flat(width).step(1)


def _plumber(plan: Plan, trail: Trail) -> None:
    plan.play_as("plumber", 0, 36)
    plan.spawn(3, FLOOR)
    plan.checkpoint(3, FLOOR, "plumber")
    plan.sign(6, FLOOR, "Plumber: hold {sprint} to run. A jump at a run goes higher and farther.")
    trail.flat(10).step(3).flat(2).step(-3).flat(10)
    _spikes(plan, trail, 7)
    trail.flat(14)
    plan.scenery(("palm", 1, FLOOR), ("bush", 14, FLOOR), ("tree", 18, FLOOR), ("big fern", 32, FLOOR))


def _climber(plan: Plan, trail: Trail) -> None:
    plan.play_as("climber", 36, 66)
    plan.gate(37, FLOOR, "climber", FLOOR - 8)
    plan.sign(40, FLOOR, "Climber: jump, then dash with {dash} in any direction.")
    _spikes(plan, trail, 10)
    plan.sign(56, FLOOR, "Hold {sprint} to grip the wall, and {up} to climb. You tire, and the ground rests you.")
    trail.material = "stone"
    trail.flat(6).step(14).flat(11)
    plan.scenery(("broken column", 54, FLOOR), ("fern", 61, trail.y))


def _hedgehog(plan: Plan, trail: Trail) -> None:
    plan.play_as("hedgehog", 66, 146)
    plan.checkpoint(67, trail.y, "hedgehog")
    plan.sign(69, trail.y, "Hedgehog: speed builds up. Hold {right} round the loop, or roll down with {down}.")
    trail.material = "earth"
    trail.flat(2).slope("gentle", -1).slope("medium", -12).slope("gentle", -1).flat(22)
    middle = trail.x - 11.5
    plan.prop("loop_rise", middle + 1.75, FLOOR)
    plan.prop("loop_fall", middle - 1.75, FLOOR)
    plan.prop("loop_arch", middle, FLOOR - 4)
    trail.slope("gentle", 1).slope("medium", 1).step(-2)
    _spikes(plan, trail, 8)
    trail.flat(14)
    plan.scenery(("palm", 106, FLOOR), ("big bush", 123, FLOOR), ("palm left", 143, FLOOR))


def _rope(plan: Plan, trail: Trail) -> None:
    plan.play_as("rooms/rope.toml", 146, 177)
    plan.gate(148, FLOOR, "rope", FLOOR - 11)
    plan.sign(151, FLOOR, "Rope: jump, hold {attack} to swing, and let go. {up} and {down} reel it.")
    trail.material = "stone"
    _spikes(plan, trail, 17)
    trail.flat(12)
    plan.fill(150, FLOOR - 11, 26, 2)
    plan.wall(150, FLOOR - 9, 26, 10)
    plan.scenery(*(("torch", x, FLOOR - 4) for x in range(153, 175, 5)))


def _water(plan: Plan, trail: Trail) -> None:
    plan.play_as("advanced", 177, 254)
    plan.gate(177, FLOOR, "water", FLOOR - 11)
    plan.sign(180, FLOOR, "Water: you sink slowly, and {jump} is a stroke. Swim under the wall.")
    trail.step(-8).flat(16).step(8).flat(7)
    plan.wall(183, FLOOR, 16, 8)
    _force(plan, "water", "water", 183, FLOOR, 16, 8)
    plan.fill(189, 0, 4, FLOOR + 4)
    plan.fixture("spikes", 188, FLOOR + 7, 6)


def _wind(plan: Plan, trail: Trail) -> None:
    plan.checkpoint(201, FLOOR, "wind")
    plan.sign(203, FLOOR, "Wind: ride the updraught, then let the gust carry your jump.")
    trail.flat(3).step(12).flat(4)
    _force(plan, "wind", "wind up", 206, FLOOR - 12, 3, 12, force_y=-1700.0)
    _force(plan, "wind", "wind right", 212, trail.y - 6, 11, 6, force_x=500.0)
    _spikes(plan, trail, 10)
    trail.flat(3).step(-12).flat(6)


def _gravity(plan: Plan, trail: Trail) -> None:
    plan.checkpoint(228, FLOOR, "gravity")
    plan.sign(230, FLOOR, "Gravity follows the arrows. The keys still point the way they do on screen.")
    _spikes(plan, trail, 11)
    plan.fill(230, FLOOR - 9, 15, 2)
    plan.wall(231, FLOOR - 7, 13, 8)
    _force(plan, "gravity", "gravity up", 231, FLOOR - 7, 13, 7, direction="up")
    trail.flat(8).step(10).flat(9)
    _force(plan, "gravity", "gravity right", 248, FLOOR - 13, 3, 13, direction="right")


def _flip(plan: Plan, trail: Trail) -> None:
    plan.play_as("flip", 254, 290)
    top = trail.y - 7
    plan.gate(255, trail.y, "flip", top - 2)
    plan.sign(258, trail.y, "Flip: there is no jump. {jump} turns gravity over, while you stand on something.")
    plan.fill(257, top - 2, 33, 2)
    plan.wall(257, top, 32, 8)
    trail.flat(3)
    _spikes(plan, trail, 5)
    trail.flat(9)
    _spikes(plan, trail, 5)
    trail.flat(12)
    plan.fixture("spikes down", 271, top, 3)


def _borealis(plan: Plan, trail: Trail) -> None:
    plan.play_as("borealis", 291, plan.width)
    plan.gate(289, trail.y, "borealis", trail.y - 9)
    plan.sign(293, trail.y, "Borealis: hop the moment you land, and hold {strafe} in the air. No hop loses speed.")
    trail.material = "earth"
    trail.flat(20)
    _spikes(plan, trail, 6)
    trail.flat(plan.width - trail.x)
    plan.scenery(("tree", 300, trail.y), ("big fern", 308, trail.y), ("palm", 323, trail.y))
    plan.shrine(326, trail.y, "temple.tmx")


def build() -> Plan:
    """The level."""
    plan = Plan(336, FLOOR + 10, horizon=FLOOR - 5, controller="plumber", rules="standard")
    trail = Trail(plan, 0, FLOOR)
    for section in (_plumber, _climber, _hedgehog, _rope, _water, _wind, _gravity, _flip, _borealis):
        section(plan, trail)
    return plan
