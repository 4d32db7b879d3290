"""One rule goes into, or out of, a mapping file of any layout."""

import tomllib

import pytest

from platformer.sandbox.level.mapping_edit import MappingEdit

LAYOUTS = {
    "tables": '# mine\n[layers]\nrock = "none"  # why\n"*" = "solid"\n\n[maps.a.tilesets.t.tiles]\n"0-9" = "ladder"\n',
    "dotted": '# mine\nlayers.rock = "none"\nlayers."*" = "solid"\nmaps.a.tilesets.t.tiles.0-9 = "ladder"',
    "inline": '# mine\nlayers = { rock = "none", "*" = "solid" }\n[maps.a.tilesets.t]\ntiles = { "0-9" = "ladder" }\n',
    "mixed": '# mine\n[maps.a]\ntilesets.t.tiles.0-9 = "ladder"\n[layers]\nrock = "none"\n"*" = "solid"\n[maps.b]\n',
}


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_new_rule_comes_last_and_the_rest_stays(tmp_path, layout, line_end):
    (path := tmp_path / "platformer.toml").write_bytes(LAYOUTS[layout].replace("\n", line_end).encode())
    edit = MappingEdit(path)
    edit.put(("layers", "rock"), "hazard")
    edit.put(("maps", "a", "tilesets", "t", "tiles", "3"), {"role": "none", "class": "pickup"})
    edit.put(("maps", "a", "layers", 'odd "näme".1'), "oneway")
    edit.put(("classes", "Saw"), "hazard")
    document = tomllib.loads(edit.text)
    assert list(document["layers"].items()) == [("*", "solid"), ("rock", "hazard")]
    tiles = document["maps"]["a"]["tilesets"]["t"]["tiles"]
    assert list(tiles.items()) == [("0-9", "ladder"), ("3", {"role": "none", "class": "pickup"})]
    assert (document["maps"]["a"]["layers"], document["classes"]) == ({'odd "näme".1': "oneway"}, {"Saw": "hazard"})
    assert edit.text.startswith("# mine" + line_end)
    assert (edit.pop(("layers", "rock")), edit.pop(("layers", "rock"))) == ("hazard", None)


def test_a_new_file_keeps_the_one_above_in_force(tmp_path):
    (tmp_path / "platformer.toml").write_text("")
    edit = MappingEdit(tmp_path / "maps" / "platformer.toml")
    edit.put(("maps", "a", "objects", "7"), "goal")
    assert edit.text == 'inherit = true\n\n[maps.a.objects]\n7 = "goal"\n'
