from pathlib import Path

import numpy as np
import pygame
import pytest
from scenes import Scene

from platformer import Button, Effects, Input, Renderer, Simulation, Viewport, load_level, load_skin

TREASURE = Path(__file__).parents[2] / "examples" / "treasure.tmx"
VIEW = Viewport(0, 0, 640, 440)  # one pixel for each of the map's


def picture(renderer, alpha=1.0, **hooks):
    surface = pygame.Surface((VIEW.width, VIEW.height))
    renderer.draw(surface, VIEW, alpha, **hooks)
    return pygame.surfarray.array3d(surface)


def difference(first, second):
    """Left, top, right and bottom of where two pictures differ."""
    xs, ys = np.nonzero((first != second).any(axis=2))
    return (xs.min(), ys.min(), xs.max() + 1, ys.max() + 1) if xs.size else None


def run(renderer, ticks, buttons=0):
    for _ in range(ticks):
        renderer.simulation.step(Input(buttons))
        renderer.update()


@pytest.fixture
def game():
    return Simulation(load_level(TREASURE))


def test_edits_are_drawn_and_a_restore_undoes_them(game):
    renderer, saved = Renderer(game), game.snapshot()
    before, (door,) = picture(renderer), game.objects("door")
    edits = [
        (lambda: game.set_tile("Solid", 8, 16, 0), (128, 256, 144, 272)),
        (lambda: game.set_enabled(door, False), door.bounds),
        (lambda: game.add_object("solid", (100, 50, 16, 32), gid=door.gid), (100, 50, 116, 82)),
        (lambda: game.add_object("solid", (100, 250, 40, 10)), (100, 250, 140, 260)),
    ]
    for change, area in edits:
        change()
        assert difference(picture(renderer), before) == pytest.approx(area, abs=1)
        game.restore(saved)
        assert difference(picture(renderer), before) is None


def test_bodies_and_characters_are_drawn_between_ticks():
    game = Scene().mover(200, 100, 40, 10, by=(200, 0), speed=1200).simulation(max_speed=600, acceleration=1e6)
    renderer = Renderer(game, load_skin("box"), Effects.none())
    empty = picture(Renderer(Scene(x=1500).simulation()))
    run(renderer, 1, Button.RIGHT)
    for alpha in (0, 0.5, 1):
        drawn = picture(renderer, alpha)
        assert difference(drawn[:, :200], empty[:, :200])[0] == pytest.approx(200 + 20 * alpha, abs=1)
        assert difference(drawn[:, 200:], empty[:, 200:])[0] == pytest.approx(94 + 10 * alpha, abs=1)


def test_hooks_draw_behind_and_in_front_of_characters():
    renderer = Renderer(Scene().simulation(), load_skin("box"))

    def paint(surface, viewport, alpha):
        surface.fill((1, 2, 3))

    behind = picture(renderer, behind=paint)
    assert difference(behind, np.full_like(behind, (1, 2, 3))) == (94, 376, 106, 400)
    assert (picture(renderer, in_front=paint) == (1, 2, 3)).all()


def test_characters_come_and_go_and_keep_their_looks(game):
    renderer = Renderer(game)
    alone, other = picture(renderer), game.add_character(at=(300, 100))
    plain = picture(renderer)
    assert difference(plain, alone) == pytest.approx((290, 76, 310, 100), abs=10)
    renderer.set_look(other, colour="blue")
    renderer.reset()
    assert difference(picture(renderer), plain)
    renderer.set_look(other, visible=False)
    assert difference(picture(renderer), alone) is None
    renderer.set_look(other)
    game.remove_character(other)
    assert difference(picture(renderer), alone) is None
    with pytest.raises(ValueError, match="not a character"):
        renderer.set_look(other)


def test_a_blast_shows_and_fades():
    game = Scene(x=1500).simulation()
    renderer = Renderer(game)
    calm = picture(renderer)
    game.blast(300, 200, 50, 60)
    run(renderer, 10)
    assert difference(picture(renderer), calm) == pytest.approx((248, 148, 352, 252), abs=4)
    run(renderer, 15)
    assert difference(picture(renderer), calm) is None


def test_drawing_changes_nothing(game):
    unseen, renderer = Simulation(game.level), Renderer(game)
    for _ in range(40):
        unseen.step(Input(Button.RIGHT | Button.JUMP))
        run(renderer, 1, Button.RIGHT | Button.JUMP)
        renderer.draw(pygame.Surface((200, 300)), VIEW, 0.5)
    assert game.state_hash() == unseen.state_hash()
