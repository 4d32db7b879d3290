"""What `check` says of things, and of what means nothing."""

import pytest
from tiled_files import Folder, layer, objects, properties, thing

from platformer.design.check import check

FLOOR = layer([[0] * 8] * 7 + [[1] * 8])
SPAWN = thing('id="1" type="spawn"', "<point/>", (8, 112, 0, 0))


def report(tmp_path, *items, rules="standard"):
    things = [
        thing(f'id="{number}" type="{kind}"', properties(**values), (16 * number, 80, 8, 32))
        for number, (kind, values) in enumerate(items, 2)
    ]
    return check(Folder(tmp_path).load(FLOOR, objects(SPAWN, *things)), rules=rules)


@pytest.mark.parametrize(
    ("items", "found"),
    [
        ([("door", {}), ("key", {"item": "blue"})], [("warning", "no_key", 2)]),
        ([("door", {"needs": "blue"}), ("key", {"item": "blue"})], []),
        ([("switch", {})], [("warning", "no_target", 2)]),
        ([("switch", {"target": 9})], [("error", "no_target", 2)]),
        ([("portal", {"to": "nowhere"})], [("error", "no_target", 2)]),
        ([("portal", {"to": 3}), ("portal", {})], []),
        ([("ladder", {"move_x": 30})], [("warning", "no_path", 2)]),
        ([("hazard", {"move_x": 30, "speed": 0})], [("warning", "no_path", 2)]),
        ([("hazard", {"path": 9})], [("error", "no_path", 2)]),
        ([("hazard", {"move_x": 30})], []),
    ],
)
def test_things_that_cannot_work(tmp_path, items, found):
    assert [(each.severity, each.kind, each.object) for each in report(tmp_path, *items).problems] == found


def test_without_rules_only_a_mover_moves(tmp_path):
    (found,) = report(tmp_path, ("hazard", {"move_x": 30}), ("door", {}), rules="none").problems
    assert (found.kind, found.object) == ("no_path", 2)


def test_notes(tmp_path):
    level = Folder(tmp_path).load(FLOOR, layer([[2]], "Sky"), objects(thing('type="vase"'), name="pots"))
    assert check(level).notes == (
        "there is no goal; give an object the class 'goal'",
        "these layers mean nothing here: 'pots'",
        "these classes mean nothing here: 'vase'",
    )
    assert report(tmp_path, ("goal", {}), ("pickup", {})).notes == ()
