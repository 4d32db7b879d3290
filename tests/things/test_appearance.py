"""Things are seen and heard as their state has them."""

import shutil

import pygame
import pytest
from scenes import play

from platformer import Input, Level, Renderer, Rule, Simulation, Sounds, Viewport, load_level, load_skin
from platformer.assets import bundled
from platformer.design.starter.project import write_starter
from platformer.sandbox.ui.inspector import describe
from platformer.view.palette import SKY
from platformer.view.things.costume import Costume
from platformer.view.things.figures import name_of

RED, BLUE = (255, 0, 0), (0, 0, 255)
BOX = (96, 48, 16, 16)
KINDS = [
    *((kind, {}) for kind in ("pickup", "key", "door", "switch", "crumble", "breakable", "portal", "water", "gravity")),
    *(("pickup", own) for own in ({"item": "ruby"}, {"heal": 1})),
    *(("switch", own) for own in ({"time": 2}, {"hold": True})),
    *(("enemy", {"kind": kind}) for kind in ("walker", "flyer", "chaser", "turret")),
    ("enemy", {"blocks": "top"}),
    ("key", {"item": "red key"}),
    ("wind", {"force_x": 100}),
    ("hazard", {"move_y": -8}),
    ("shot", {}),
]


class Stage:
    """A floor at y = 64, with the player at x = 16."""

    def __init__(self, *objects, rules="standard", level=None, **properties):
        level = level or Level.from_rects([(0, 64, 320, 16)], (16, 64), objects=objects, properties=properties)
        self.game = Simulation(level, rules=rules)
        self.renderer, self.noises = Renderer(self.game), []

    def picture(self):
        surface = pygame.Surface((320, 64))
        self.renderer.draw(surface, Viewport(0, 0, 320, 64))
        return surface

    def run(self, ticks):
        for _ in range(ticks):
            self.game.step(Input())
            self.renderer.update()
            self.noises += self.renderer.noises
            self.picture()
        return self

    def go(self, x, y=64):
        self.game.teleport(self.game.player, x, y)
        return self

    def seen(self, area=(64, 0, 96, 64)):
        """What is drawn there, or None for nothing."""
        part = self.picture().subsurface(area)
        return pygame.image.tobytes(part, "RGB") if (pygame.surfarray.array3d(part) != SKY).any() else None


@pytest.fixture
def halves(tmp_path):
    picture = pygame.Surface((16, 16))
    picture.fill(RED)
    picture.fill(BLUE, (8, 0, 8, 16))
    pygame.image.save(picture, tmp_path / "halves.png")
    return tmp_path / "halves.png"


def painted(kind, image, **properties):
    rows = ["." * 12] * 3 + ["P.....x.....", "#" * 12]
    return Level.from_grid(rows, 16, {"#": "solid", "P": "spawn", "x": (kind, {"image": image, **properties})})


def test_each_kind_with_no_tile_has_art_of_its_own_in_the_map_and_when_added():
    pictures = set()
    for kind, properties in KINDS:
        added = Stage()
        added.game.add_object(kind, BOX, properties=properties)
        pictures.add(picture := Stage((kind, BOX, properties)).seen())
        assert picture and added.seen() == picture, (kind, properties)
        assert picture != Stage((kind, BOX, properties), rules="none").seen()
    assert len(pictures) == len(KINDS)


def test_a_taken_coin_sparkles_then_is_gone_and_a_rewind_brings_it_back():
    stage = Stage(("pickup", BOX)).run(1)
    before, snapshot = stage.seen(), stage.game.snapshot()
    stage.go(104).run(1).go(16)
    assert stage.run(6).seen() not in (None, before)
    assert stage.run(20).seen() is None
    stage.game.restore(snapshot)
    assert stage.seen() == before


def test_a_timed_switch_looks_down_and_ticks_until_it_is_up():
    stage = Stage(("switch", BOX, {"time": 1})).run(1)
    up = stage.seen()
    assert stage.go(104).run(1).go(16).run(40).seen() != up
    assert stage.run(21).seen() == up
    assert stage.noises == ["switch", *["tick"] * 4, "switch"]


def test_a_crumbling_block_cracks_leaves_its_outline_and_returns():
    stage, area = Stage(("crumble", (96, 32, 16, 16), {"delay": 0.2, "respawn": 1})).run(1), (96, 36, 16, 12)
    whole = stage.seen(area)
    cracked = stage.go(104, 32).run(3).go(16).seen(area)
    assert len({None, whole, cracked, stage.run(45).seen(area)}) == 4 and stage.noises == ["crack"]
    assert stage.run(40).seen(area) == whole


def test_a_turret_warns_and_is_heard_only_near_by():
    stage = Stage(("enemy", BOX, {"kind": "turret", "period": 1, "facing": "right"}))
    assert stage.run(20).seen(BOX) != stage.run(20).seen(BOX)
    assert stage.run(40).seen((116, 48, 60, 16)) and stage.noises == ["fire"]
    far = Stage(("enemy", (300, 48, 16, 16), {"kind": "turret", "period": 0.1})).run(10)
    assert far.game.objects("shot") and not far.noises


def test_an_authors_enemy_keeps_its_tile_which_moves_and_turns_with_it(halves):
    stage = Stage(level=painted("enemy", halves, speed=240))
    stage.go(180)
    walker = stage.game.game.things("walker")[0]

    def colours():
        return [tuple(stage.picture().get_at((round(walker.x) + dx, 56)))[:3] for dx in (-4, 4)]

    assert stage.run(10) and walker.x < 90 and colours() == [RED, BLUE] and stage.seen(BOX) is None
    assert stage.run(35) and colours() == [BLUE, RED]


def test_an_authors_coin_keeps_its_tile_on_the_map_and_in_the_hud(halves):
    stage = Stage(level=painted("coin", halves))
    assert tuple(stage.picture().get_at((98, 56)))[:3] == RED and stage.renderer.hud() is None
    assert stage.go(104).run(1).go(16).seen() is None
    assert (pygame.surfarray.array3d(stage.renderer.hud()) == RED).all(axis=2).sum() == 16 * 32


def test_a_bundled_tile_is_animated_until_it_is_painted_over(tmp_path, halves):
    def names():
        return {name_of(tile) for tile in load_level(tmp_path / "level.tmx").tiles.values()}

    write_starter(tmp_path)
    assert {"walker", "saw"} <= names()
    shutil.copy(halves, tmp_path / "sprites/props/walker.png")
    assert {"walker", "saw"} & names() == {"saw"}


def test_a_games_skin_plays_the_clip_that_is_named_after_a_memory(tmp_path):
    class Lamp(Rule):
        name = "lamp"

        def __init__(self, game, values):
            super().__init__(game, values)
            self.lit = self.remember("lit", kind="flag")

        def enter(self, game, thing, character):
            self.lit.set(thing, 1)

    for name, colour in ("idle_0", RED), ("lit_0", BLUE):
        picture = pygame.Surface((8, 8))
        picture.fill(colour)
        pygame.image.save(picture, tmp_path / f"{name}.png")
    stage = Stage(("lamp", BOX), rules=Lamp)
    assert stage.seen(), "a thing of a game's own rule is a flat shape until it has a look"
    stage.renderer.set_look("lamp", skin=load_skin(tmp_path))
    assert stage.seen(BOX) == bytes(RED) * 256
    assert stage.go(104).run(1).go(16).seen(BOX) == bytes(BLUE) * 256
    stage.renderer.set_look("lamp", visible=False)
    assert stage.seen() is None


def test_an_enemy_stands_on_its_own_floor_when_gravity_is_turned():
    def shape(gravity, floor):
        walker = ("enemy", (96, 24, 16, 16), {"speed": 0})
        level = Level.from_rects(
            [floor], (16, 40), objects=[walker], bounds=(0, 0, 320, 64), properties={"gravity": gravity}
        )
        return Stage(level=level).picture().subsurface(80, 24, 48, 16)

    down, up = shape("down", (0, 40, 64, 8)), pygame.transform.flip(shape("up", (0, 16, 64, 8)), False, True)
    assert pygame.image.tobytes(down, "RGB") == pygame.image.tobytes(up, "RGB")


def test_things_out_of_sight_are_not_visited(monkeypatch):
    stage, drawn = Stage(*(("pickup", (96 + 500 * index, 48, 16, 16)) for index in range(50))), []
    monkeypatch.setattr(Costume, "draw", lambda costume, *_: drawn.append(costume.item.rect[0]))
    stage.picture()
    assert drawn == [96]


def test_the_hud_shows_hearts_and_a_hurt_character_blinks_while_it_is_safe():
    def reds():
        return (pygame.surfarray.array3d(stage.renderer.hud()) == (0xE0, 0x48, 0x3E)).all(axis=2).sum()

    def has_fur():
        return (pygame.surfarray.array3d(stage.picture()) == fur).all(axis=2).any()

    stage = Stage(health=3).go(160).run(1)
    full, fur = reds(), tuple(stage.picture().get_at((160, 54)))[:3]
    stage.game.game.hurt(stage.game.player)
    shown = [stage.run(4) and has_fur() for _ in range(20)]
    assert reds() * 3 == full * 2 > 0
    assert not shown[0] and len(set(shown[4:14])) == 2 and all(shown[15:])


def test_every_event_and_noise_of_a_thing_has_a_sound():
    names = ["collect", "unlock", "switch", "crumble", "break", "stomp", "defeat", "hurt", "portal"]
    names += ["splash", "stroke", "gravity", "fire", "tick", "crack"]
    assert {path.stem for path in bundled("sprites/sounds").iterdir()} >= set(names)
    assert Sounds().play(Stage().game.player, names) == names


def test_the_hover_follows_a_thing_and_tells_its_settings_and_state():
    game = Stage(("switch", BOX, {"time": 3, "move_x": 100, "speed": 120})).go(104).game
    play(game, "wait:30")
    assert describe(game.world, 104, 56, 1, game.things) == []
    [found] = describe(game.world, 164, 56, 1, game.things)
    assert found.title.startswith("switch · object")
    assert {"time = 3", "hold = False", "now: down 1, left 2.5"} <= set(found.details)
