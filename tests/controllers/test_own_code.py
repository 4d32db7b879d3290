"""A user's behaviour, ability and state, and swaps between controllers."""

import traceback

import pytest
from pytest import approx
from scenes import FLOOR, Scene, is_still, play

from platformer.errors import InputError
from platformer.kcc.controllers.files import load_controller, parse_overrides
from platformer.kcc.controllers.saving import save_controller
from platformer.simulation.simulation import Simulation

CODE = """
from platformer.kcc.abilities.jumping.coyote import Coyote
from platformer.kcc.input import SPRINT
from platformer.kcc.solver.slide import move_and_slide
from platformer.kcc.character.model import Ability
from platformer.kcc.character.model import Behaviour
from platformer.kcc.character.model import State
from platformer.kcc.settings import Setting

class Glide(Ability):
    settings = (Setting("speed", 30.0, "px/s"),)

    def before(self, character):
        character.max_fall = self.values.number("speed")

class Drift(Behaviour):
    settings = (Setting("drift", 1.0, "px"),)

    def move(self, character):
        move_and_slide(character, self.values.number("drift"), 0.0)

class Freeze(State):
    def __init__(self):
        super().__init__("freeze", 50)

    def wants(self, character):
        return character.holds(SPRINT)

class AlwaysCoyote(Coyote):
    def offer_jump(self, character):
        character.jump()
        return True
"""


@pytest.fixture
def hero(tmp_path):
    (tmp_path / "my.code.py").write_text(CODE)

    def hero(text, *words):
        (tmp_path / "hero.toml").write_text(text)
        return load_controller(tmp_path / "hero.toml", parse_overrides(words))

    return hero


def run(controller, script, scene=None):
    return play(Simulation((scene or Scene(y=100)).level(), controller), script)


@pytest.mark.parametrize("name", ['"my.code.py:Glide"', "my.code.py:Glide", "Glide"])
def test_an_ability_beside_its_file_is_reached_by_set(hero, name, behaviour):
    text = f'behaviour = "{behaviour}"\n[abilities."my.code.py:Glide"]\nspeed = 40'
    assert run(hero(text), "wait:30")[-1].vy == 40
    assert run(hero(text, f"abilities.{name}.speed=55"), "wait:30")[-1].vy == 55
    assert hero(text, f"abilities.{name}=false").abilities == {}


def test_an_ability_is_tuned_by_its_own_keys_and_saved_by_a_relative_name(hero, tmp_path):
    controller = hero('[abilities."my.code.py:Glide"]')
    save_controller(controller.changed({controller.tunables()[-1].key: 12}), tmp_path / "copy.toml")
    assert (tmp_path / "copy.toml").read_text().strip() == '[abilities."my.code.py:Glide"]\nspeed = 12'


def test_a_behaviour_with_settings_of_its_own(hero):
    assert run(hero('behaviour = "my.code.py:Drift"\ndrift = 2'), "wait:10")[-1].x == 120


def test_an_extra_state_takes_over(hero):
    trace = run(hero('states = ["my.code.py:Freeze"]'), "wait:5 sprint:10")
    assert trace[-1].state == "freeze"
    assert is_still(trace[4:])


def test_a_built_in_ability_can_be_subclassed(hero):
    assert run(hero('[abilities."my.code.py:AlwaysCoyote"]'), "jump:1")[0].events == ["jump"]


def test_a_module_in_the_working_folder_and_a_file_that_imports_its_neighbour(hero, tmp_path, monkeypatch):
    (tmp_path / "gliding_neighbour.py").write_text(CODE)
    (tmp_path / "front.py").write_text("from gliding_neighbour import Glide")
    assert run(hero('[abilities."front.py:Glide"]'), "wait:30")[-1].vy == 30
    (tmp_path / "gliding_module.py").write_text(CODE)
    monkeypatch.chdir(tmp_path)
    assert run(hero('[abilities."gliding_module:Glide"]'), "wait:30")[-1].vy == 30


def test_an_edit_to_the_code_is_picked_up_at_once(hero, tmp_path):
    hero('[abilities."my.code.py:Glide"]')
    (tmp_path / "my.code.py").write_text(CODE.replace("30.0", "70.0"))
    assert run(hero('[abilities."my.code.py:Glide"]'), "wait:30")[-1].vy == 70


@pytest.mark.parametrize(
    ("line", "kind"), [("{}[1]", KeyError), ("open('/no/such')", OSError), ("import no_such", ImportError)]
)
def test_an_error_in_the_code_keeps_its_own_traceback(hero, tmp_path, line, kind):
    (tmp_path / "my.code.py").write_text(f"\n{line}")
    with pytest.raises(kind) as error:
        hero('[abilities."my.code.py:Glide"]')
    last = traceback.extract_tb(error.tb)[-1]
    assert (last.filename.endswith("my.code.py"), last.lineno) == (True, 2)


def test_code_is_not_run_where_it_is_not_allowed(tmp_path):
    (tmp_path / "bomb.py").write_text("raise SystemExit")
    (tmp_path / "hero.toml").write_text('[abilities."bomb.py:Bomb"]\nenabled = false')
    with pytest.raises(InputError, match="names code"):
        load_controller(tmp_path / "hero.toml", allow_code=False)


@pytest.mark.parametrize(
    ("scene", "script", "state"),
    [
        (Scene(), "right+jump:10", "jumping"),
        (Scene(y=200), "dash:3", "dash"),
        (Scene(194, 320).rect(200, 300, 50, 80), "right:20", "grab_on_edge"),
        (Scene(194, 320).rect(200, 300, 50, 80), "right:20 up:4", "ledge_climb"),
        (Scene(194, 100).rect(200, 0, 16, 400), "right:20", "wall_slide"),
        (Scene().rect(92, 300, 16, 100, "ladder"), "up:30", "ladder"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_swap_in_any_state_keeps_the_motion_and_what_both_controllers_have(scene, script, state):
    unswapped = scene.run(f"{script} right:20", "explorer")[-20:]
    for name in ("explorer", "simple"):
        simulation = scene.simulation("explorer")
        before, player = play(simulation, script)[-1], simulation.player
        simulation.swap(player, load_controller(name))
        assert (before.state, before.x, before.y, before.vx, before.vy) == (
            state,
            player.x,
            player.y,
            player.vx,
            player.vy,
        )
        if name == "explorer":
            assert play(simulation, "right:20") == unswapped
        else:
            assert play(simulation, "wait:90")[-1].y == approx(FLOOR)


def test_a_swap_to_a_taller_box_under_a_roof_crouches():
    simulation = Scene().rect(0, 300, 130, 74).simulation("simple")
    simulation.swap(simulation.player, load_controller("advanced", {"shape_extents": [6, 20]}))
    trace = play(simulation, "right:60")
    assert (trace[0].height, trace[-1].height, {frame.y for frame in trace}) == (14, 40, {FLOOR})


def test_a_map_names_its_controller_and_a_zone_switches_it():
    simulation = Simulation(Scene(controller="floaty").rect(150, 300, 20, 100, "", controller="precision").level())
    assert simulation.player.moveset.controller.name == "floaty"
    assert [frame.events.count("swap") for frame in play(simulation, "right:60")].count(1) == 1
    assert simulation.player.moveset.controller.name == "precision"
