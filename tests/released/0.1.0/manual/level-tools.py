from platformer.design.check import check
from platformer.design.metrics import measure
from platformer.design.reach import Question, reach
from platformer.kcc.files import load_controller
from platformer.tiled import load_level

level = load_level("mechanics")
assert not check(level).problems
assert measure(load_controller("advanced")).figures["longest_gap"] > 7 * 16
assert reach(level, question=Question(start="dash", target="air_jump", seconds=None, ticks=100_000)).found
