"""Many characters at once."""

import pygame
from scenes import FLOOR, Scene

from platformer.view.character.crowd import MOST_DUSTY
from platformer.view.renderer import Renderer
from platformer.view.viewport import Viewport


def watch(simulation, renderer, left, ticks):
    surface = pygame.Surface((200, 150))
    for _ in range(ticks):
        simulation.step()
        renderer.update()
        renderer.draw(surface, Viewport(left, FLOOR - 140, 200, 150))


def test_bots_sleep_off_screen_and_move_again_once_they_are_looked_at():
    simulation = Scene().simulation()
    simulation.add_bots(20)
    renderer = Renderer(simulation)
    watch(simulation, renderer, 0, 40)
    far = max(simulation.characters, key=lambda each: each.x)
    assert renderer.view_of(far).is_asleep
    watch(simulation, renderer, far.x - 100, 10)
    assert not renderer.view_of(far).is_asleep


def test_only_a_few_of_a_crowd_raise_dust():
    simulation = Scene(width=200).simulation()
    simulation.add_bots(3 * MOST_DUSTY)
    renderer, dusty = Renderer(simulation), set()
    for _ in range(60):
        watch(simulation, renderer, 0, 1)
        dusty |= {each for each in simulation.characters if renderer.view_of(each)._puffs}
    assert MOST_DUSTY / 2 < len(dusty) < 1.5 * MOST_DUSTY
