"""What the renderer draws besides characters, and that its short cuts change no pixel."""

import pygame
from scenes import Scene

from platformer.tiled import load_level
from platformer.view.level.level_view import LevelView
from platformer.view.renderer import Renderer
from platformer.view.viewport import Viewport


def test_a_ring_closes_on_a_blast_in_its_last_second_unless_it_is_switched_off():
    simulation = Scene(x=1500).rect(242, 192, 16, 16, "blast", period=1.5, radius=1).simulation()
    renderer, surface = Renderer(simulation), pygame.Surface((100, 100))

    def is_half_way_in():
        renderer.draw(surface, Viewport(200, 150, 100, 100))
        return surface.get_at((50 + 16, 50)).r > 200

    seen = []
    for _ in range(150):
        simulation.step()
        seen += [simulation.tick] * is_half_way_in()
    assert 60 in seen and all(55 <= tick % 90 <= 64 for tick in seen)
    assert is_half_way_in()
    simulation.world.set_enabled(simulation.world.zones[0].id, False)
    assert not is_half_way_in()


def test_a_view_that_has_been_all_over_a_map_draws_what_a_new_one_does():
    level = load_level("playground")

    def picture(view, left):
        surface = pygame.Surface((640, 360))
        view.draw_back(surface, Viewport(left, 180, *surface.size, 2))
        return pygame.image.tobytes(surface, "RGB")

    travelled = LevelView(level)
    assert len({picture(travelled, left) for left in range(0, 1500, 300)}) == 5
    assert picture(travelled, 2000) == picture(LevelView(level), 2000)


def test_a_character_looks_the_same_on_a_clear_surface_as_on_an_opaque_one(actor):
    player = actor(Scene().simulation())
    player.play("right:20 right+jump:3")
    direct, layered = pygame.Surface((240, 240)), pygame.Surface((240, 240))
    for surface in direct, layered:
        surface.fill("teal")
    player.view.draw(direct, Viewport(player.character.x - 60, player.character.y - 60, 240, 240, 2))
    layered.blit(player.picture(zoom=2))
    assert player.bounds().height > 20
    assert pygame.image.tobytes(direct, "RGB") == pygame.image.tobytes(layered, "RGB")
