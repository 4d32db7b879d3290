"""Sprites, the camera and overlays under turned gravity and on curves; the rope, and the stamina gauge."""

import itertools
import math

import pygame
import pytest
from pytest import approx
from scenes import FLOOR, Scene, play
from turned_levels import TURNS, turned_input, turned_level

from platformer.design.arcs import jump_arcs
from platformer.kcc.controllers.files import load_controller
from platformer.replay.script import parse_script
from platformer.simulation.simulation import Simulation
from platformer.view import style
from platformer.view.camera import Camera
from platformer.view.character import CharacterView, gear
from platformer.view.overlays import Overlays
from platformer.view.viewport import Viewport

SIDE = 240  # px of a picture, which shows half as much of the map
SCRIPT = "wait:5 right:30 right+jump:12 right:40 attack:7 left:9 dash:4"
#: Makes a picture of a turned level look like one of the plain level.
TURN_BACK = {
    "up": lambda picture: pygame.transform.flip(picture, False, True),
    "left": lambda picture: pygame.transform.rotate(picture, 90),
    "right": lambda picture: pygame.transform.rotate(picture, -90),
}


def pair(gravity, preset="explorer"):
    level = Scene().convex((150, FLOOR), (300, FLOOR - 60), (300, FLOOR)).rect(120, 330, 60, 8, "oneway").level()
    control = load_controller(preset)
    return [Simulation(each, control, rules="standard") for each in (level, turned_level(level, gravity))]


def ticks(plain, turned, gravity):
    for controls in parse_script(SCRIPT):
        plain.step(controls)
        turned.step(turned_input(controls, gravity))
        yield plain.tick


def picture(character, draw):
    surface = pygame.Surface((SIDE, SIDE), pygame.SRCALPHA)
    draw(surface, Viewport(round(character.x) - SIDE / 4, round(character.y) - SIDE / 4, SIDE, SIDE, 2))
    return surface


def strays(one, other):
    """The share of what either picture shows that is over 2 px from anything in the other."""
    masks = [pygame.mask.from_surface(each, 200) for each in (one, other)]
    grown = [mask.convolve(pygame.Mask((5, 5), fill=True)) for mask in masks]
    masks = [mask.overlap_mask(pygame.Mask((SIDE - 8, SIDE - 8), fill=True), (4, 4)) for mask in masks]  # off the rim
    near = masks[0].overlap_area(grown[1], (-2, -2)) + masks[1].overlap_area(grown[0], (-2, -2))
    return 1 - near / (masks[0].count() + masks[1].count())


@pytest.mark.parametrize("gravity", TURNS)
def test_the_sprite_and_its_dust_turn_with_gravity(gravity):
    simulations = pair(gravity)
    plain, turned = (CharacterView(each, each.player) for each in simulations)
    for tick in ticks(*simulations, gravity):
        before = simulations[1].state_hash() if tick % 6 == 0 else None
        plain.update()
        turned.update()
        assert plain.clip == turned.clip, f"tick {tick}"
        if before:
            one, other = (picture(view.character, view.draw) for view in (plain, turned))
            assert strays(one, TURN_BACK[gravity](other)) < 0.02, f"tick {tick}"
            assert simulations[1].state_hash() == before


@pytest.mark.parametrize("gravity", TURNS)
@pytest.mark.parametrize("name", ["collision", "box", "rays", "normals", "velocity", "hitboxes", "aim_cone", "arcs"])
def test_overlays_turn_with_gravity(gravity, name):
    simulations = pair(gravity)
    overlays, compared = [Overlays(each, name) for each in simulations], 0
    for tick in ticks(*simulations, gravity):
        if tick in (4, 33, 85, 93):
            one, other = (picture(each.subject.character, each.draw_marks) for each in overlays)
            if pygame.mask.from_surface(one, 200).count():
                compared += 1
                assert strays(one, TURN_BACK[gravity](other)) < 0.05, f"tick {tick}"
    assert compared


@pytest.mark.parametrize("gravity", TURNS)
def test_the_camera_turns_with_gravity(gravity):
    simulations = pair(gravity)
    cameras = [Camera(each.level, zoom=1) for each in simulations]
    for camera in cameras:
        camera.viewport((300, 300))
    for tick in ticks(*simulations, gravity):
        for camera, simulation in zip(cameras, simulations, strict=True):
            camera.follow(simulation.player, 1 / 60)
        assert (cameras[1].x, cameras[1].y) == approx(TURNS[gravity][0](cameras[0].x, cameras[0].y)), f"tick {tick}"


def test_the_camera_glides_through_a_flip():
    simulation = Scene().rect(0, 250, 400, 16).simulation("flip")
    camera, heights = Camera(simulation.level), []
    for controls in parse_script("wait:5 jump:90 wait:1 jump:90"):
        simulation.step(controls)
        camera.follow(simulation.player, 1 / 60)
        heights.append(camera.y)
    assert (heights[94], heights[-1]) == approx((266 + 40, FLOOR - 40), abs=1)
    assert max(abs(b - a) for a, b in itertools.pairwise(heights)) < 8


@pytest.mark.parametrize("gravity", TURNS)
def test_jump_arcs_turn_with_gravity(gravity):
    plain, turned = (jump_arcs(each, each.player) for each in pair(gravity))
    ends = [[arc.points[-1] for arc in arcs] for arcs in (plain, turned)]
    assert len(plain) == 3 and ends[1] == [approx(TURNS[gravity][0](*end)) for end in ends[0]]


def test_round_a_curve_the_sprite_runs_with_its_feet_on_the_ground(actor):
    curve = [(900 + 64 * math.sin(math.pi * i / 8), 336 + 64 * math.cos(math.pi * i / 8)) for i in range(9)]
    curve = [*curve[:5], *((x, y - 40) for x, y in curve[4:]), (600, 232)]  # with an upright wall, and a level roof
    player, seen = actor(Scene(300).line(*curve).simulation("hedgehog")), set()
    for character in player.ticks("right:215"):
        assert character.grounded
        if character.x > 800 and character.floor_normal in ((-1, 0), (0, 1)):
            seen.add(character.floor_normal)
            assert player.view.clip == "run"
            drawn = pygame.mask.from_surface(player.picture(at=character.middle))
            body = max(drawn.connected_components(), key=pygame.Mask.count)
            assert math.dist(body.centroid(), (60, 60)) < 5
    assert len(seen) == 2
    pose = player.view._posture.at(1.0)
    assert (abs(pose.angle), pose.dy) == approx((180, -16), abs=8)


def test_the_rope_is_drawn_to_its_hook(actor):
    player = actor(Scene().rect(0, 340, 400, 10).simulation(abilities={"grapple": {}}))
    assert not pygame.mask.from_threshold(player.picture(), gear.ROPE, (1, 1, 1)).count()
    player.play("up+attack:1")
    shown = player.picture()
    assert shown.get_at((60, 60 - 50))[:3] == gear.HOOK
    assert gear.ROPE in {shown.get_at((x, 60 - 38))[:3] for x in (59, 60)}


def test_a_gauge_shows_the_stamina_that_is_left(actor):
    def gauge(colour):
        return pygame.mask.from_threshold(player.picture(), colour, (1, 1, 1)).count()

    player = actor(Scene().rect(106, 0, 50, FLOOR).simulation("climber"))
    assert gauge(style.GREEN) == 0
    play(player.simulation, "up+sprint:70")
    assert gauge(style.GREEN) == 8 * 2
    play(player.simulation, "up+sprint:60")
    assert (gauge(style.GREEN), gauge(style.RED)) == (0, 2 * 2)
