"""Reading controller files: layers, overrides, the jump's two spellings, and errors."""

import json

import pytest
from pytest import approx
from scenes import FLOOR, Scene, play

from platformer.errors import InputError
from platformer.kcc.controllers.controller import from_table
from platformer.kcc.controllers.files import load_controller, parse_overrides, presets
from platformer.simulation.simulation import Simulation


@pytest.fixture
def write(tmp_path):
    def write(text, name="hero.toml"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write


def values(controller):
    return {each.key: each.value for each in controller.tunables()}


def held_jump(controller):
    """Its height, and the seconds to its top."""
    top = min(play(Simulation(Scene().level(), controller), "jump:60"), key=lambda frame: frame.y)
    return FLOOR - top.y, top.tick / 60


def test_without_extends_only_the_listed_abilities_are_on(write):
    assert load_controller(write("")).abilities == {}
    assert load_controller(write("[abilities.dash]\nspeed = 500")).abilities == {"dash": {"speed": 500}}


def test_later_layers_replace_keys_and_switch_abilities(write):
    write(
        'extends = "advanced"\nmax_speed = 100\nbraking = 7\n[abilities.dash]\nspeed = 500\ntime = 1', "sub/base.toml"
    )
    path = write('extends = "sub/base.toml"\nmax_speed = 110\n[abilities]\ncrouch = false\ndash = { time = 2 }')
    found = values(load_controller(path, parse_overrides(["braking=9", "abilities.push.enabled=false"])))
    keys = ("step_height", "max_speed", "braking", "abilities.dash.speed", "abilities.dash.time")
    assert [found[key] for key in keys] == [4, 110, 9, 500, 2]
    assert not [key for key in found if "crouch" in key or "push" in key]


@pytest.mark.parametrize(
    ("word", "key", "value"),
    [
        ("abilities.coyote.time=0.2", "abilities.coyote.time", 0.2),
        ("coyote.time = .2", "abilities.coyote.time", 0.2),
        ("dash=true", "abilities.dash.speed", 420),
        ("ledge_grab=False", "ledge_grab", False),
        ("shape_extents=[4, 8]", "shape_extents", (4, 8)),
        ("shape_extents=4,8", "shape_extents", (4, 8)),
        ("behaviour=source", "friction", 4),
    ],
)
def test_set_takes_what_people_type(word, key, value):
    assert values(load_controller("advanced", parse_overrides([word])))[key] == value


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_windows_saves_it(write, encoding):
    assert load_controller(write("# é\r\nmax_speed = 90\r\n".encode(encoding))).values == {"max_speed": 90}


@pytest.mark.parametrize(
    ("text", "height", "time"),
    [
        ("jump_height = 48\ntime_to_apex = 0.4", 48, 0.4),
        ("jump_height = 150", 150, 0.5),
        ("time_to_apex = 0.5", 100, 0.5),
        ("gravity = 600\njump_height = 75", 75, 0.5),
        ('extends = "base.toml"\njump_height = 20', 20, 0.25),
        ('extends = "base.toml"\ngravity = 400', 50, 0.5),
        ('extends = "base.toml"\njump_impulse = 200', 25, 0.25),
    ],
)
def test_a_jump_by_height_and_time(write, text, height, time):
    write("jump_height = 50\ntime_to_apex = 0.25", "base.toml")
    controller = load_controller(write(text))
    assert held_jump(controller) == approx((height, time))
    assert (values(controller)["jump_height"], values(controller)["time_to_apex"]) == approx((height, time))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("max_sped = 1", "max_sped: unknown key; did you mean 'max_speed'?"),
        ('extend = "simple"', "extend: unknown key; did you mean 'extends'?"),
        ('gravity = "12"', 'gravity: must be a number from 0 to 1000000000 px/s², without quotes, not "12"'),
        ("gravity = nan", "gravity: must be a number"),
        ("gravity = inf", "gravity: must be a number"),
        ("gravity = true", "not true"),
        ("gravity = 1979-05-27", "not 1979-05-27"),
        ("gravity = " + "9" * 5000, "digits"),
        ("slope_angle = 90", "slope_angle: must be a number from 0 to 89 degrees, not 90"),
        ("shape_extents = [6]", "shape_extents: must be two numbers"),
        ("ledge_grab = 1", "ledge_grab: must be true or false"),
        ('behaviour = "advnced"', "behaviour: no behaviour is called 'advnced'; did you mean 'advanced'?"),
        ("behaviour = 3", "behaviour: must be a name in quotes"),
        ('behaviour = ":X"', "neither a .py file nor a module"),
        ('behaviour = "nowhere.py:X"', "cannot read"),
        ('behaviour = "no_such_module:X"', "no module is called"),
        ('behaviour = "math:pi"', "no class pi that is a subclass of Behaviour"),
        ("[abilities.dsh]", "abilities.dsh: no ability is called 'dsh'; did you mean 'dash'?"),
        ("[abilities.dash]\nsped = 1", "abilities.dash.sped: unknown key; did you mean 'speed'?"),
        ("[abilities.dash]\nmax_speed = 1", "move it above the first [table]"),
        ("[abilities.air_jump]\ncount = 1.5", "abilities.air_jump.count: must be a whole number"),
        ("[dash]", "write [abilities.dash]"),
        ('abilities = ["dash"]', "abilities: must be tables"),
        ("abilities.dash = 3", "abilities.dash: must be a table, true or false"),
        ('states = "a.py:B"', "states: must be a list"),
        ("jump_height = 3\njump_impulse = 4", "keep one of the two"),
        ("jump_height = 3\ngravity = 0", "jump_height: needs a gravity above 0"),
        ('extends = "floatie"', "did you mean 'floaty'?"),
        ('extends = "hero.toml"', "leads back to this file"),
        ('extends = "gone.toml"', "gone.toml: No such file"),
        ('extends = ["a"]', "extends: must be a preset's or a file's name"),
        ("a = 1\nmax_speed = ", "not valid TOML"),
        ("a = 1\nmax_speed =\u00a05", r"(at line 2, column 12): 'max_speed =\xa05'"),
        ('extends = "FLOATY"', "did you mean 'floaty'?"),
        ("a = " + "[" * 5000, "not valid TOML"),
        (b"a = 1\n# \xe9", "line 2: not UTF-8"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_an_error_names_the_file_the_key_and_the_fix(write, text, message):
    path = write(text)
    with pytest.raises(InputError) as error:
        load_controller(path, {"coyote.time": 0.1})
    assert str(error.value).startswith(f"{path}: ")
    assert message in str(error.value)


def test_an_error_blames_the_layer_that_it_is_in(write):
    base = write("[abilities.dash]\ntime = -1", "base.toml")
    with pytest.raises(InputError, match=r"base\.toml: abilities\.dash\.time"):
        load_controller(write('extends = "base.toml"\n[abilities.dash]\nspeed = 5'))
    with pytest.raises(InputError, match=r"^override or --set: abilities\.dash\.time"):
        load_controller(base, {"dash.time": "soon"})
    with pytest.raises(InputError, match="expected KEY=VALUE"):
        parse_overrides(["max_speed"])


@pytest.mark.parametrize("name", presets())
def test_a_preset_survives_json_and_a_change_to_each_of_its_own_values(name):
    controller = load_controller(name)
    assert values(from_table(json.loads(json.dumps(controller.to_table())), name, {})) == values(controller)
    for each in controller.tunables()[::4]:
        changed = values(controller.changed({each.key: each.value}))
        assert changed == {key: approx(value) for key, value in values(controller).items()}


def test_a_changed_copy_leaves_the_original_and_an_ability_keeps_its_tuning_while_off():
    precision = load_controller("precision")
    off = precision.without("dash")
    assert (precision.switches()["dash"], off.switches()["dash"], "dash" in off.build().abilities) == (
        True,
        False,
        False,
    )
    assert values(off.changed({"abilities.dash": True})) == values(precision)
    with pytest.raises(InputError, match="did you mean 'dash'"):
        precision.without("dsh")


def test_the_presets_differ_as_they_say():
    jumps = {
        name: held_jump(load_controller(name)) for name in ("simple", "advanced", "explorer", "precision", "floaty")
    }
    assert jumps["simple"] == jumps["advanced"] == jumps["explorer"] == approx((200 / 3, 1 / 3))
    assert jumps["floaty"][1] > 1.5 * jumps["precision"][1]
    skids = {name: Scene().run("right:30 wait:30", name) for name in ("precision", "advanced", "floaty")}
    precision, advanced, floaty = (trace[-1].x - trace[29].x for trace in skids.values())
    assert precision * 2 < advanced < floaty / 2
