"""The looks that a game gives to objects, and what it draws behind the map."""

import pygame
import pytest
from scenes import play

from platformer import Level, Renderer, Simulation, Viewport, load_skin
from platformer.view.palette import SKY

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)


def halves(left, right):
    picture = pygame.Surface((8, 8))
    picture.fill(left)
    picture.fill(right, (4, 0, 4, 8))
    return picture


@pytest.fixture
def skin(tmp_path):
    for name, left in ("idle_0", RED), ("idle_1", GREEN), ("open_0", WHITE):
        pygame.image.save(halves(left, BLUE), tmp_path / f"{name}.png")
    return load_skin(tmp_path)


class Stage:
    def __init__(self, **legend):
        rows = ["..........", "..........", ".a.a.....P", "##########"]
        self.level = Level.from_grid(rows, 16, {"#": "solid", "P": "spawn", "a": "gem"} | legend)
        self.game = Simulation(self.level, rules="standard")
        self.renderer = Renderer(self.game)

    def at(self, *xs, script="wait:1", **hooks):
        play(self.game, script)
        self.renderer.update()
        surface = pygame.Surface((160, 64))
        self.renderer.draw(surface, Viewport(0, 0, 160, 64), **hooks)
        return [tuple(surface.get_at((int(x), 40)))[:3] for x in xs]


def test_a_kind_is_animated_in_this_level_in_the_next_and_when_added(skin):
    stage = Stage()
    stage.renderer.set_look("Gem", skin=skin)
    assert stage.at(18, 30, 50) == [RED, BLUE, RED]
    assert stage.at(18, script="wait:7") == [GREEN]
    stage.game.change_level(stage.level)
    added = stage.game.add_object("gem", (80, 32, 16, 16))
    assert stage.at(18, 82) == [RED, RED]
    stage.game.remove_object(added)
    stage.game.remove_object(stage.game.objects("gem")[0])
    assert stage.at(18, 82) == [SKY, SKY]


def test_one_object_is_flipped_hidden_or_given_back_its_own_look(skin):
    stage = Stage()
    (own,), (first, second) = stage.at(18), stage.game.objects("gem")
    stage.renderer.set_look(first, skin=skin, flipped=True)
    stage.renderer.set_look(second, visible=False)
    assert stage.at(18, 30, 50) == [BLUE, RED, SKY]
    stage.renderer.set_look(first)
    assert stage.at(18) == [own] != [SKY]


def test_an_objects_own_picture_is_flipped(tmp_path):
    pygame.image.save(halves(RED, BLUE), tmp_path / "gem.png")
    stage = Stage(a=("gem", {"image": tmp_path / "gem.png"}))
    stage.renderer.set_look(stage.game.objects("gem")[0], flipped=True)
    assert stage.at(18, 50) == [BLUE, RED]


def test_an_object_plays_a_clip_once(skin):
    stage = Stage()
    stage.renderer.set_look("gem", skin=skin)
    stage.renderer.play(stage.game.objects("gem")[0], "open")
    assert stage.at(18, 50) == [WHITE, RED]
    assert stage.at(18, script="wait:13") == [RED]


def test_an_enemy_faces_the_way_that_it_walks(skin):
    stage = Stage(a=("enemy", {"speed": 1}))
    stage.renderer.set_look("walker", skin=skin)
    assert stage.at(19, 29) == [BLUE, RED]


def test_a_backdrop_is_behind_the_map():
    stage = Stage(a="solid")
    solid, _ = stage.at(24, 40)
    assert stage.at(24, 40, backdrop=lambda surface, viewport, alpha: surface.fill(RED)) == [solid, RED]
    assert stage.at(24, 40) == [solid, SKY]
