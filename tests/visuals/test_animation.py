import itertools

import pytest
from scenes import FLOOR, Scene, rise

from platformer.errors import InputError
from platformer.view.character import Effects, load_skin


def stages(clips):
    return [name for name, _ in itertools.groupby(clips)]


@pytest.mark.parametrize("rate", [30, 60, 240])
def test_a_jump_goes_through_its_states(actor, rate):
    clips = actor(Scene().simulation(rate=rate)).play(f"wait:1 jump:{rate}")
    assert stages(clips) == ["idle", "jump", "apex", "fall", "landing", "land", "idle"]


@pytest.mark.parametrize("height", [40, 150, 380])
def test_the_landing_state_starts_shortly_before_touchdown(actor, height):
    clips = actor(Scene(y=FLOOR - height).simulation()).play("wait:70")
    assert 4 <= clips.count("landing") <= 7
    assert clips[clips.index("land") - 1] == "landing"


def test_no_landing_is_foreseen_on_a_wall_or_a_platform_being_dropped_through(actor):
    beside_a_wall = Scene(y=100, floor=False).rect(120, 0, 20, 500)
    assert "landing" not in actor(beside_a_wall.simulation()).play("right:35")
    on_a_platform = Scene(y=100).rect(50, 100, 100, 4, "oneway")
    assert "landing" not in actor(on_a_platform.simulation()).play("down+jump:20")


def test_a_turn_skids_and_never_idles(actor):
    player = actor(Scene().simulation())
    assert stages(player.play("right:20 left:20 wait:20")) == ["walk", "run", "skid", "walk", "run", "walk", "idle"]


def test_a_stop_skids_only_when_it_is_slow(actor):
    assert stages(actor(Scene().simulation(braking=200)).play("right:20 wait:60"))[-2:] == ["skid", "idle"]


def test_walking_into_a_wall_pushes(actor):
    clips = actor(Scene().rect(130, 300, 20, 100).simulation()).play("right:40 wait:1")
    assert stages(clips) == ["walk", "run", "push", "idle"]


@pytest.mark.parametrize(("x", "clip"), [(50, "idle"), (95, "idle"), (99, "teeter"), (105, "teeter"), (15, "teeter")])
@pytest.mark.parametrize("behaviour", ["simple", "advanced", "source"])
def test_it_teeters_when_its_toes_are_over_an_edge(actor, behaviour, x, clip):
    simulation = Scene(x=x, y=300).rect(20, 300, 80, 10).simulation(behaviour=behaviour)
    assert actor(simulation).play("wait:5")[-1] == clip


def test_a_character_on_the_last_pixel_of_a_ledge_is_drawn_standing_on_it(actor, export):
    player = actor(Scene(x=105, y=300).rect(20, 300, 80, 10).simulation(), skin=load_skin(export()))
    player.play("wait:30")
    assert player.bounds().centerx == -5


def test_it_hangs_from_a_ledge(actor):
    assert actor(Scene().rect(120, 320, 50, 80).simulation(ledge_grab=True)).play("right+jump:45")[-1] == "ledge_hang"


def test_it_fidgets_when_left_alone(actor):
    assert stages(actor(Scene().simulation()).play("wait:600")) == ["idle", "scratch", "idle"]


def shown_frame(player):
    return player.picture().get_at((60, 50)).r


@pytest.mark.parametrize("speed", [20, 55, 150, 400])
@pytest.mark.parametrize("slope", [0, 30])
def test_the_stride_follows_the_distance_covered(actor, export, speed, slope):
    skin = load_skin(export([("idle", 0, 0), ("run", 0, 7, {"data": "stride=40"})], count=8))
    scene = Scene(x=20).convex((40, FLOOR), (600, FLOOR - rise(560, slope) - 0.001), (600, FLOOR))
    player = actor(scene.simulation(max_speed=speed), skin=skin, effects=Effects.none())
    for character in player.ticks("right:70"):
        assert shown_frame(player) == int(character.walked / 5 + 1e-6) % 8


def test_a_moving_platform_does_not_advance_the_stride(actor, export):
    skin = load_skin(export([("idle", 0, 0), ("run", 0, 7, {"data": "stride=40"})], count=8))
    player = actor(Scene(y=300).mover(50, 300, 400, 10, by=(300, 0), speed=120).simulation(), skin=skin)
    assert set(player.play("wait:20")) == {"idle"}
    player.play("right:20")
    assert player.character.x > 200
    assert shown_frame(player) == int(player.character.walked / 5 + 1e-6) % 8


@pytest.mark.parametrize(("name", "planted"), [("walk", 5), ("run", 3), ("push", 5)])
def test_the_monkeys_planted_foot_keeps_its_place_on_the_ground(name, planted):
    clip, toes = load_skin().clip(name), set()
    for n, frame in enumerate(clip.frames[:planted]):
        row = [frame.image.get_at((x, int(-1 - frame.top))) for x in range(frame.image.width)]
        toe = max(x for x, colour in enumerate(row) if colour == (255, 226, 176, 255))
        toes.add(toe + frame.left + clip.stride * n / len(clip.frames))
    assert len(toes) == 1


def test_a_skin_can_bring_its_own_state_machine(actor, export):
    path = export([("idle", 0, 0), ("cheer", 1, 1)])
    path.with_name("hero.animation.toml").write_text("""
        transitions = [{ to = "cheer", when = ["event:jump"] }, { from = ["cheer"], to = "idle", when = ["finished"] }]
        states = { idle = {}, cheer = { loop = false } }
    """)
    assert stages(actor(Scene().simulation(), skin=load_skin(path)).play("right:5 jump:20")) == [
        "idle",
        "cheer",
        "idle",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("states = [", "Invalid"),
        ("states.stand = {}", "initial: 'idle' is unknown"),
        ('states.idle.drive = "tim"', "states.idle.drive: .*did you mean 'time'"),
        ("states.idle.stride = 0", "states.idle.stride: must be a number"),
        ('states.idle = {}\ntransitions = [{ to = "idel" }]', "transition 1, to: .*did you mean 'idle'"),
        ('states.idle = {}\ntransitions = [{ to = "idle", when = ["not groundd"] }]', "did you mean 'grounded'"),
        ('states.idle = {}\ntransitions = [{ to = "idle", when = "moving" }]', "must be a list of names"),
    ],
)
def test_a_bad_state_machine_is_explained(export, text, message):
    path = export()
    path.with_name("hero.animation.toml").write_text(text)
    with pytest.raises(InputError, match=rf"hero\.animation\.toml: .*{message}"):
        load_skin(path)
