"""Many characters at once."""

import pygame
import pytest
from scenes import FLOOR, Scene

from platformer.view.character import CharacterView, Effects, load_skin
from platformer.view.character.crowd import THRONG
from platformer.view.level.level_view import LevelView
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


@pytest.mark.parametrize(("bots", "is_dusty"), [(THRONG // 4, True), (2 * THRONG, False)])
def test_a_throng_raises_no_dust(bots, is_dusty):
    simulation = Scene(width=200).simulation()
    simulation.add_bots(bots)
    renderer, puffs = Renderer(simulation), 0
    for _ in range(60):
        watch(simulation, renderer, 0, 1)
        puffs += sum(len(renderer.view_of(each)._puffs) for each in simulation.characters)
    assert bool(puffs) == is_dusty


def test_a_bot_in_a_throng_moves_on_every_frame_and_its_clips_keep_their_pace():
    simulation = Scene(width=200).simulation()
    bot = simulation.add_bots(THRONG + 5)[0]
    renderer = Renderer(simulation, load_skin("box"), Effects.none())
    alone = CharacterView(simulation, bot, renderer.skin, renderer.effects)
    for each in simulation.characters:
        renderer.set_look(each, visible=each is bot)
    scenery, viewport, held = LevelView(simulation.level), Viewport(-50, FLOOR - 200, 300, 220), 0
    for _ in range(60):
        simulation.step()
        renderer.update()
        alone.update()
        seen, expected = pygame.Surface((300, 220)), pygame.Surface((300, 220))
        renderer.draw(seen, viewport)
        scenery.draw_back(expected, viewport)
        empty = pygame.surfarray.array2d(expected)
        alone.draw(expected, viewport)
        covered, wanted = (pygame.surfarray.array2d(each) != empty for each in (seen, expected))
        assert wanted.any() and (covered == wanted).all()
        if bot in renderer._crowd._skipped:
            held += 1
        else:
            assert renderer.view_of(bot)._ticks == alone._ticks
            assert renderer.view_of(bot)._animator._time == pytest.approx(alone._animator._time, abs=2.5 / 60)
    assert 20 < held <= 40
