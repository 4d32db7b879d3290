"""What the mapping file can say beyond a role for a name."""

import pytest
from tiled_files import SLOPE, layer, objects, properties, thing, tileset

from platformer import Button, Input, InputError, Simulation

MARKS = tileset(f'<tile id="0">{properties(collides=True)}</tile><tile id="1">{SLOPE}</tile>')


@pytest.mark.parametrize(("word", "roles"), [("marked", ["solid", None, None]), ("shaped", ["solid", "solid", None])])
def test_only_some_tiles_of_a_layer(folder, word, roles):
    folder.write("platformer.toml", f'layers.ground = "{word}"')
    level = folder.load(layer([[1, 2, 3]], "ground"), tiles=MARKS)
    assert [level.cell_role(level.layers[0], gid) for gid in (1, 2, 3)] == roles


def test_one_of_two_layers_with_the_same_name(folder):
    folder.write("platformer.toml", 'layers."ground#1" = "none"')
    level = folder.load(layer([[1]], "ground"), objects(thing(), name="Ground"))
    assert [each.role for each in level.layers] == [None, "solid"]
    assert not level.warnings


def test_a_list_of_objects_that_were_saved_without_ids(folder):
    folder.write("platformer.toml", 'objects."1, 3" = "solid"')
    assert [item.role for item in folder.load(objects(thing(), thing(), thing())).objects()] == ["solid", None, "solid"]


@pytest.mark.parametrize("line", ['tilesets.t.tiles.1 = ["solid", "hazard"]', 'names.hot = ["hazard", "solid"]'])
def test_solid_and_deadly(folder, line):
    folder.write("platformer.toml", f"map.spawn = [8, 112]\n{line}")
    rows = [[0] * 8] * 6 + [[0, 0, 0, 0, 2 * ("tiles" in line), 0, 0, 0], [1] * 8]
    game = Simulation(folder.load(layer(rows), objects(thing('name="hot"', box=(64, 96, 16, 16)))))
    assert game.cast_ray(8, 100, 100, 0).x == 64
    for _ in range(60):
        game.step(Input(Button.RIGHT))
        if not game.player.alive:
            break
    assert not game.player.alive
    assert game.player.x == pytest.approx(58, abs=0.3)


def test_other_roles_do_not_go_together(folder):
    folder.write("platformer.toml", 'names.a = ["solid", "goal"]')
    with pytest.raises(InputError, match=r"names\.a: the only roles that go together"):
        folder.load()


def test_a_file_can_inherit_the_one_above_it(folder):
    above = folder.write("platformer.toml", 'layers = { a = "solid", b = "solid" }')
    folder.write("in/platformer.toml", 'inherit = true\nlayers.b = "ladder"')
    inner = type(folder)(folder.path / "in")
    level = inner.load(layer([[1]], "a"), layer([[1]], "b"))
    assert [each.role for each in level.layers] == ["solid", "ladder"]
    assert above in level.files
