"""The camera, clock, input reader and overlays, each on its own."""

import pygame
import pytest
from scenes import FLOOR, Scene

from platformer.errors import InputError
from platformer.kcc.input import DOWN, JUMP, LEFT, RIGHT, Input
from platformer.level.model import Level
from platformer.replay.script import parse_script
from platformer.simulation.simulation import Simulation
from platformer.view.camera import Camera
from platformer.view.clock import FixedClock
from platformer.view.input.reader import InputReader
from platformer.view.overlays import Overlays, built_in
from platformer.view.renderer import Renderer

SIZE = (1280, 720)


def feed(reader, *keys):
    for key, down in keys:
        reader.handle(pygame.Event(pygame.KEYDOWN if down else pygame.KEYUP, key=key))
    return reader.read()


@pytest.mark.parametrize("frame_rate", [24, 60, 75, 144])
def test_the_clock_ticks_60_times_a_second_at_any_frame_rate(frame_rate):
    clock = FixedClock()
    assert sum(clock.advance(1 / frame_rate) for _ in range(frame_rate * 10)) == 600


def test_the_clock_draws_between_ticks_and_does_not_race_after_a_stall():
    clock = FixedClock()
    assert (clock.advance(1.5 / 60), clock.alpha) == (1, pytest.approx(0.5))
    assert clock.advance(30) == 15


def test_a_tap_between_two_ticks_is_pressed_once():
    reader = InputReader()
    assert feed(reader, (pygame.K_SPACE, True), (pygame.K_SPACE, False)) == Input(JUMP, taps=JUMP)
    assert feed(reader) == Input()


def test_a_release_and_press_between_two_ticks_presses_again_but_auto_repeat_does_not():
    reader = InputReader()
    feed(reader, (pygame.K_SPACE, True))
    assert feed(reader, (pygame.K_SPACE, True)) == Input(JUMP)
    assert feed(reader, (pygame.K_SPACE, False), (pygame.K_SPACE, True)) == Input(JUMP, taps=JUMP)


def test_the_later_of_left_and_right_wins_and_losing_focus_lets_go():
    reader = InputReader()
    feed(reader, (pygame.K_RIGHT, True), (pygame.K_a, True))
    assert feed(reader).held == LEFT
    assert feed(reader, (pygame.K_a, False)).held == RIGHT
    reader.handle(pygame.Event(pygame.WINDOWFOCUSLOST))
    assert feed(reader) == Input()


@pytest.mark.parametrize(
    ("x", "y", "expected"),
    [(0.15, 0, Input()), (0.55, 0, Input(RIGHT, 0.5)), (-1, 0.3, Input(LEFT, -1)), (0, 0.9, Input(DOWN))],
)
def test_a_stick_is_analog_beyond_its_dead_zone_until_it_is_unplugged(x, y, expected):
    reader = InputReader()
    for axis, tilt in enumerate((x, y)):
        reader.handle(pygame.Event(pygame.CONTROLLERAXISMOTION, instance_id=3, axis=axis, value=int(tilt * 32767)))
    assert reader.read() == expected
    reader.handle(pygame.Event(pygame.CONTROLLERBUTTONDOWN, instance_id=3, button=pygame.CONTROLLER_BUTTON_A))
    assert reader.read().taps == JUMP
    reader.handle(pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=3))
    reader.handle(pygame.Event(pygame.CONTROLLERDEVICEADDED, device_index=9))  # gone again before it is opened
    assert reader.read() == Input()


def test_an_unknown_key_name_suggests_the_nearest():
    with pytest.raises(InputError, match=r"jump: .*'spaec'.*did you mean 'space'"):
        InputReader({"jump": ["spaec"]})


def follow(simulation, camera, script):
    for controls in parse_script(script):
        simulation.step(controls)
        camera.follow(simulation.player, simulation.dt)
        yield camera.viewport(SIZE)


def test_the_camera_looks_ahead_and_stays_inside_the_map():
    simulation = Scene(x=20).simulation()
    views = list(follow(simulation, Camera(simulation.level), "right:400"))
    left, top, right, bottom = simulation.level.bounds
    assert views[0].left == left
    assert all(left <= v.left and top <= v.top and v.bounds[2] <= right and v.bounds[3] <= bottom for v in views)
    assert views[-1].to_screen(simulation.player.x, 0)[0] < SIZE[0] / 2 - 100


def test_the_camera_holds_still_through_a_small_jump_and_keeps_up_with_any_speed():
    simulation = Scene(x=500).simulation(jump_impulse=300, max_speed=3000, acceleration=1e5)
    camera = Camera(simulation.level)
    assert len({view.top for view in follow(simulation, camera, "wait:1 jump:40")}) == 1
    for view in follow(simulation, camera, "right:25"):
        assert 0 < view.to_screen(simulation.player.x, 0)[0] < SIZE[0]


@pytest.mark.parametrize("tile", [8, 16, 18, 24, 32, 48, 64, 70, 128])
@pytest.mark.parametrize("size", [(800, 600), (1280, 720), (1920, 1080)])
def test_any_tile_size_shows_about_as_many_tiles_of_a_whole_size(tile, size):
    zoom = Camera(Level.from_rects([(0, 0, 1e4, 1e4)], (0, 0), tile_size=tile)).zoom(size)
    assert 21 <= size[0] / (tile * zoom) <= 36
    assert tile * zoom == pytest.approx(round(tile * zoom))


def test_a_free_camera_zooms_about_the_pointer():
    camera = Camera(Scene().level())
    camera.pan(SIZE, 40, -10)
    before = camera.viewport(SIZE)
    camera.zoom_by(SIZE, 2, (300, 200))
    after = camera.viewport(SIZE)
    assert after.zoom > before.zoom
    assert after.to_map(300, 200) == pytest.approx(before.to_map(300, 200))


@pytest.mark.parametrize("name", [overlay.name for overlay in built_in()])
def test_each_overlay_draws_something_and_leaves_the_run_alone(name):
    scene = Scene()
    scene.mover(40, FLOOR - 60, 30, 8, by=(60, 0))
    scene.rect(135, FLOOR - 16, 16, 16, "crate")
    hashes, drew = [], False
    for on in [], [name]:
        simulation = scene.simulation("source" if name == "wish" else "advanced")
        if name == "things":
            simulation = Simulation(scene.level(), rules="standard")
            simulation.add_object("enemy", (60, FLOOR - 16, 16, 16))
        renderer, camera = Renderer(simulation), Camera(simulation.level)
        overlays, surface = Overlays(simulation, on, renderer=renderer), pygame.Surface((420, 240), pygame.SRCALPHA)
        for controls in parse_script("wait:2 right+attack:10 right:12"):
            simulation.step(controls)
            overlays.update()
            draw = overlays.draw if overlays.known[name].card else overlays.draw_marks
            draw(surface, camera.viewport(surface.size))
        hashes.append(simulation.state_hash())
        drew = bool(surface.get_bounding_rect())
        assert drew == bool(on)
    assert hashes[0] == hashes[1]


def test_queries_are_recorded_only_while_rays_are_shown():
    simulation = Scene().simulation("advanced")
    overlays = Overlays(simulation, ["rays"])
    simulation.step(Input(RIGHT))
    assert "ground" in {probe.kind for probe in simulation.player.probes}
    overlays.toggle("rays")
    assert simulation.player.probes is None


def test_a_lone_name_is_not_taken_for_its_letters():
    assert InputReader({"jump": "space"}, pads=False).bindings.names == {"jump": ("space",)}
    assert Overlays(Scene().simulation(), on="collision").on == {"collision"}


def test_wrong_arguments_are_named_where_they_are_given():
    simulation = Scene().simulation()
    with pytest.raises(TypeError, match="jump: expected the names of keys"):
        InputReader({"jump": [pygame.K_SPACE]})
    with pytest.raises(TypeError, match="expected Level"):
        Camera(simulation)
    with pytest.raises(ValueError, match="zoom must be above 0"):
        Camera(simulation.level, zoom=0)
