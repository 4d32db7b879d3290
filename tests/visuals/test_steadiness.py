"""Things that move together hold still against each other on the screen, and the map never shakes."""

import itertools
import random

import numpy as np
import pygame
import pytest
from scenes import FLOOR, Scene

from platformer.level.roles import Role
from platformer.replay.script import parse_script
from platformer.view.camera import Camera
from platformer.view.character import Effects, load_skin
from platformer.view.clock import FixedClock
from platformer.view.palette import ROLE_COLOURS
from platformer.view.renderer import Renderer

ZOOMS = 0.8, 1, 1.5, 3
FRAME_RATES = 60, 144, None  # None: frames of any length


def frames(simulation, script, zoom, rate):
    """Each frame's viewport and alpha."""
    camera, clock, chance = Camera(simulation.level, zoom=zoom), FixedClock(), random.Random(1)
    inputs = list(parse_script(script))
    while len(inputs) > 2:
        seconds = 1 / rate if rate else chance.uniform(0.004, 0.03)
        for _ in range(clock.advance(seconds)):
            simulation.step(inputs.pop(0))
        camera.follow(simulation.player, seconds, clock.alpha)
        viewport = camera.viewport((round(200 * zoom), round(160 * zoom)))
        assert camera.viewport((viewport.width, viewport.height)) == viewport
        yield viewport, clock.alpha


def corners(simulation, script, zoom, rate, *roles):
    """On each frame after tick 300, the top left pixel of the player and of what has each role."""
    renderer = Renderer(simulation, load_skin("box"), Effects.none())
    renderer.set_look(simulation.player, colour=(255, 0, 0))
    found = []
    for viewport, alpha in frames(simulation, script, zoom, rate):
        if simulation.tick > 300:
            surface = pygame.Surface((viewport.width, viewport.height))
            renderer.draw(surface, viewport, alpha)
            pixels = pygame.surfarray.pixels2d(surface) & 0xFFFFFF
            player = (pixels >> 16 > (pixels & 0xFF) + 60) & (pixels >> 8 & 0xFF == pixels & 0xFF)
            masks = [player, *(pixels == surface.map_rgb(ROLE_COLOURS[role]) for role in roles)]
            assert all(mask.any() for mask in masks)
            found.append([(mask.any(axis=1).argmax(), mask.any(axis=0).argmax()) for mask in masks])
    return np.array(found)


def turns(values):
    steps = [b - a for a, b in itertools.pairwise(values) if a != b]
    return sum(a * b < 0 for a, b in itertools.pairwise(steps))


@pytest.mark.parametrize("rate", FRAME_RATES)
@pytest.mark.parametrize(("zoom", "speed"), list(zip(ZOOMS, (100, 150, 37, 150), strict=True)))
def test_a_runner_holds_still_on_the_screen(zoom, speed, rate):
    found = corners(Scene(x=300).simulation(max_speed=speed), "right:330", zoom, rate)
    assert turns(found[:, 0, 0]) == 0 and np.ptp(found, axis=0).max() <= 1


@pytest.mark.parametrize("rate", FRAME_RATES)
@pytest.mark.parametrize("zoom", ZOOMS)
@pytest.mark.parametrize(("by", "easing"), [((900, 0), "linear"), ((0, -300), "linear"), ((300, -130), "sine")])
def test_a_rider_holds_still_on_its_platform(by, easing, zoom, rate):
    scene = Scene(x=324.5, y=380).mover(300, 380, 48, 8, by, speed=37, easing=easing)
    found = corners(scene.simulation(), "wait:330", zoom, rate, Role.MOVER)
    assert np.ptp(found[:, 0] - found[:, 1], axis=0).max() == 0
    assert turns(found[:, 0, 0]) == turns(found[:, 0, 1]) == 0


@pytest.mark.parametrize("zoom", ZOOMS)
def test_a_crate_holds_still_against_its_pusher_and_on_a_platform(zoom):
    pushed = Scene(x=300).rect(320, FLOOR - 16, 16, 16, "crate").simulation("advanced")
    found = corners(pushed, "right:330", zoom, 60, Role.CRATE)
    assert np.ptp(found[:, 0] - found[:, 1], axis=0).max() == 0
    scene = Scene(x=380).mover(200, 360, 48, 8, (900, 0), speed=29).rect(210.3, 344, 16, 16, "crate")
    found = corners(scene.simulation(), "wait:330", zoom, 60, Role.MOVER, Role.CRATE)
    assert np.ptp(found[:, 1] - found[:, 2], axis=0).max() == 0


@pytest.mark.parametrize("rate", FRAME_RATES)
@pytest.mark.parametrize("zoom", ZOOMS)
def test_the_map_scrolls_one_way_and_is_still_during_a_hop_or_at_its_edge(zoom, rate):
    simulation = Scene(x=20).simulation(max_speed=23, jump_impulse=200)
    views = [view for view, _ in frames(simulation, "wait:20 right:300 right+jump:40 right:60", zoom, rate)]
    lefts, tops = zip(*(view.corner for view in views), strict=True)
    assert set(lefts[: len(lefts) // 4]) == {0} and lefts[-1] > 0 and turns(lefts) == 0
    assert len(set(tops)) == 1
