"""Class defaults and enums from the Tiled project."""

import json
from dataclasses import replace

import pytest
from tiled_files import layer, objects, properties, thing, tileset, tmx

from platformer import Input, Simulation, StandardRules
from platformer.assets import bundled
from platformer.design.starter.project import write_starter
from platformer.level.fingerprint import level_hash
from platformer.level.roles import THING_PROPERTIES
from platformer.tiled import load_level

FLOOR = layer([[1, 1]])


def member(name, value, kind=None, custom=None):
    kind = kind or {bool: "bool", int: "int", float: "float", str: "string", dict: "class"}[type(value)]
    return {"name": name, "type": kind, "value": value, **({"propertyType": custom} if custom else {})}


def custom_class(name, *members, **more):
    return {"type": "class", "name": name, "members": members, **more}


def project(folder, *types, name="game.tiled-project", **more):
    return folder.write(name, json.dumps({"propertyTypes": types, **more}))


def found(level, name):
    return [item.properties.get(name) for item in level.objects()]


def test_a_class_gives_its_defaults_and_its_role(folder):
    file = project(folder, custom_class("Thorn", member("lethal", True), member("hits", 2)))
    level = folder.load(FLOOR, objects(thing('type="Thorn"'), thing('class="Thorn"', properties(hits=5)), thing()))
    assert found(level, "hits") == [2, 5, None]
    assert [item.role for item in level.objects()] == ["hazard", "hazard", None]
    assert file in level.files


def test_template_and_tile_come_before_the_class_and_the_layer_after(folder):
    project(folder, custom_class("Bat", member("hits", 2)))
    folder.write("bat.tx", f'<template><object type="Bat">{properties(hits=3)}</object></template>')
    tiles = tileset(f'<tile id="1">{properties(hits=4)}</tile><tile id="2" type="Bat"/>')
    things = thing('template="bat.tx"'), thing('type="Bat" gid="2"'), thing('gid="3"'), thing('type="Bat"'), thing()
    assert found(folder.load(objects(properties(hits=9), *things), tiles=tiles), "hits") == [3, 4, 2, 2, 9]


def test_maps_and_layers_take_only_classes_that_are_for_them(folder):
    cave = custom_class("Cave", member("scale", 2), useAs=["map"])
    project(folder, cave, custom_class("Ice", member("friction", 0.1), useAs=["layer"]))
    level = folder.load(layer([[1]], attributes='class="Ice"'), objects(thing('type="Ice"')), attributes='class="Cave"')
    assert (level.scale, level.layers[0].properties["friction"], found(level, "friction")) == (2, 0.1, [None])


def test_a_class_property_is_filled_in_and_files_are_found_from_the_map(folder):
    loot = custom_class("Loot", member("count", 1), member("icon", "art/gem.png", "file"), member("rare", False))
    project(folder, loot, custom_class("Chest", member("loot", {"count": 3}, custom="Loot")), folders=["maps"])
    own = f'<properties><property name="loot" type="class" propertytype="Loot">{properties(rare=True)}</property>'
    things = objects(thing('type="Chest"'), thing(body=f"{own}</properties>"))
    assert found(load_level(folder.write("maps/a.tmx", tmx(things, tiles=""))), "loot") == [
        {"count": 3, "icon": "../art/gem.png", "rare": False},
        {"count": 1, "icon": "../art/gem.png", "rare": True},
    ]


def test_an_enum_saved_as_a_number_has_its_name_too(folder):
    kinds = {"type": "enum", "name": "Kind", "storageType": "int", "values": ["rock", "lava", "ice"]}
    block = custom_class("Block", member("kind", 1, custom="Kind"), member("surface", 2, custom="Kind"))
    project(folder, kinds, kinds | {"name": "Mix", "valuesAsFlags": True}, block)
    folder.write("platformer.toml", 'properties."kind=lava" = "hazard"')
    mix = '<properties><property name="mix" type="int" propertytype="Mix" value="5"/></properties>'
    (item,) = folder.load(objects(thing('type="Block"', mix))).objects()
    assert item.role == "hazard"
    assert item.properties == {"kind": 1, "kind.name": "lava", "surface": "ice", "mix": 5, "mix.name": "rock,ice"}


def object_types(**classes):
    listed = (
        f'<objecttype name="{name}"><property name="hits" type="int" default="{hits}"/></objecttype>'
        for name, hits in classes.items()
    )
    return f"<objecttypes>{''.join(listed)}</objecttypes>"


def test_object_types_win_only_while_the_project_names_them(folder):
    things = objects(thing('type="Bat"'), thing('type="Rat"'))
    folder.write("objecttypes.json", json.dumps([{"name": "Bat", "properties": [member("hits", 7)]}]))
    assert found(folder.load(things), "hits") == [7, None]
    folder.write("objecttypes.xml", object_types(Bat=1, Rat=2))
    assert found(folder.load(things), "hits") == [1, 2]
    project(folder, custom_class("Bat", member("hits", 3)))
    assert found(folder.load(things), "hits") == [3, 2]
    project(folder, custom_class("Bat", member("hits", 3)), objectTypesFile="objecttypes.xml")
    assert found(folder.load(things), "hits") == [1, 2]


def test_a_project_above_that_is_for_other_folders_is_passed_over(folder):
    project(folder, custom_class("Bat", member("hits", 3)), folders=["other"])
    path = folder.write("maps/a.tmx", tmx(objects(thing('type="Bat"')), tiles=""))
    assert found(load_level(path), "hits") == [None]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "line 1, column 2: broken JSON"),
        ('{"propertyTypes": [{"name": 3}]}', "$.propertyTypes[0].name"),
        (json.dumps({"propertyTypes": [custom_class("Bat", member("hits", "x", "int"))]}), "property 'hits'"),
    ],
)
def test_a_broken_project_is_a_warning_and_is_still_watched(folder, text, cause):
    file = folder.write("game.tiled-project", text)
    level = folder.load(FLOOR)
    assert len(level.warnings) == 1
    assert f"{file}: " in level.warnings[0]
    assert cause in level.warnings[0]
    assert file in level.files


@pytest.mark.parametrize("name", ["game.tiled-project", "objecttypes.xml"])
def test_the_starters_classes_change_nothing_until_one_is_edited(tmp_path, name):
    write_starter(tmp_path)
    level = load_level(tmp_path / "level.tmx")
    assert level_hash(level) == level_hash(load_level(bundled("maps/starter/level.tmx")))
    (tmp_path / name).write_text((tmp_path / name).read_text().replace("600", "900"))
    springs = tmx(objects('<object template="templates/spring.tx"/>'), tiles="")
    (tmp_path / "springs.tmx").write_text(springs)
    assert found(load_level(tmp_path / "springs.tmx"), "speed") == [900]


@pytest.mark.parametrize("class_name", THING_PROPERTIES)
def test_the_defaults_that_count_as_unset_are_those_of_the_rules(folder, class_name):
    (item,) = folder.load(objects(thing(f'type="{class_name}"'))).objects()
    known = dict(THING_PROPERTIES[class_name])
    kinds = known.pop("kind").choices if class_name == "enemy" else ("",)
    rules = [rule for kind in kinds for rule in StandardRules().matching(replace(item, properties={"kind": kind}))]
    declared = [setting for rule in rules for setting in rule.settings if setting.name in known]
    assert len(rules) == len(kinds) and {setting.name for setting in declared} == set(known)
    for setting in declared:
        each = known[setting.name]
        assert (each.default, each.is_object) == (setting.default, setting.unit == "object")
        assert set(each.choices) == set(setting.choices)


def test_rules_take_the_name_of_an_enum(folder):
    kinds = {"type": "enum", "name": "Word", "storageType": "int", "values": ["gem", "turret"]}
    enemy = custom_class("enemy", member("kind", 1, custom="Word"))
    project(folder, kinds, enemy, custom_class("pickup", member("item", 0, custom="Word")))
    things = thing('type="spawn"'), thing('type="pickup"'), thing('id="9" type="enemy"', box=(90, 0, 16, 16))
    game = Simulation(folder.load(objects(*things)), rules="standard")
    game.step(Input())
    assert dict(game.player.items) == {"gem": 1}
    assert [pair.rule.name for pair in game.things.pairs(9)] == ["turret"]
