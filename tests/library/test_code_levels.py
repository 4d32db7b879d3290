"""Levels made in code."""

import pygame
import pytest
from scenes import play

import platformer
from platformer import InputError, Level, Renderer, Simulation, Viewport, check, load_controller, playtest, reach
from platformer.level.fingerprint import level_hash
from platformer.view.palette import SKY

BASICS = {"#": "solid", "P": "spawn", "G": "goal"}


def game_on(level):
    return Simulation(level, load_controller("simple"))


def picture(level):
    surface = pygame.Surface(level.bounds[2:])
    Renderer(game_on(level)).draw(surface, Viewport(0, 0, *surface.size))
    return surface


@pytest.mark.parametrize("size", [16, 32])
def test_a_grid_is_played_at_the_scale_of_its_tiles(size):
    game = game_on(Level.from_grid(["#........#", "#........#", "#.P....G.#", "##########"], size, BASICS))
    assert (game.player.x, game.player.y) == (2.5 * size, 3 * size)
    assert play(game, "right:120")[-1].x == pytest.approx((9 - 6 / 16) * size, abs=0.05)
    assert game.player.finished


@pytest.mark.parametrize(
    ("rows", "legend"),
    [
        ("\n    .P\n    ###\n    ", BASICS),
        ("\ufeff P\r\n###\r\n", BASICS),
        ([" P\n", "###\n"], BASICS),
        ([[0, 2, -1], [1, 1, 1]], {1: "solid", 2: "spawn", -1: None}),
        ([".P.", "###"], {"#": "Walls", "P": "player"}),
    ],
)
def test_a_grid_reads_the_same_however_it_is_written(rows, legend):
    expected = Level.from_grid([".P.", "###"], 16, {"#": "solid", "P": "spawn"})
    assert level_hash(Level.from_grid(rows, 16, legend)) == level_hash(expected)


def test_doors_and_movers_are_joined_and_coins_are_not():
    legend = {"D": "door", "o": ("coin", {"shape": (4, 4, 8, 8)}), "M": ("mover", {"shape": (0, 0, 16, 6)})}
    game = game_on(Level.from_grid(["D.MMM", "DPoo.", "#####"], 16, BASICS | legend))
    assert [item.rect for item in game.objects("door")] == [(0, 0, 16, 32)]
    assert [item.rect for item in game.objects("mover")] == [(32, 0, 48, 6)]
    assert [item.rect for item in game.objects("coin")] == [(36, 20, 8, 8), (52, 20, 8, 8)]


def test_a_letter_can_name_another():
    level = Level.from_grid(["s.W", ".PW", "###"], 16, BASICS | {"s": ("switch", {"target": "W"}), "W": "solid"})
    switch, wall = (game_on(level).objects(name)[0] for name in "sW")
    assert (switch.properties["target"], wall.rect, wall.role) == (wall.id, (32, 0, 16, 32), "solid")


@pytest.mark.parametrize("pictured", [False, True])
def test_a_shape_makes_a_slope(tmp_path, pictured):
    pygame.image.save(pygame.Surface((64, 64)), tmp_path / "slope.png")
    slope = {"shape": [(0, 16), (16, 0), (16, 16)]} | ({"image": tmp_path / "slope.png"} if pictured else {})
    game = game_on(Level.from_grid(["....", "P./#", "####"], 16, BASICS | {"/": ("solid", slope)}))
    assert game.cast_ray(36, 0, 0, 50).y == pytest.approx(28)
    assert play(game, "right:60")[-1].y == pytest.approx(16, abs=0.05)


def test_rects_take_polygons_and_objects():
    solids = [pygame.Rect(0, 200, 400, 20), [(300, 200), (300, 100), (320, 100), (320, 200)]]
    level = Level.from_rects(solids, spawn=pygame.Vector2(50, 200), objects=[("goal", (200, 180, 8, 20))])
    game = game_on(level)
    assert level.bounds == (0, 0, 400, 220)
    assert play(game, "right:150")[-1].x == pytest.approx(294, abs=0.05) and game.player.finished


def test_a_rectangle_may_have_any_of_pygames_forms():
    wall = pygame.sprite.Sprite(walls := pygame.sprite.Group())
    wall.rect = pygame.Rect(10, 20, 30, 40)
    level = Level.from_rects([*walls, ((10, 20), (30, 40))], (0, 0), bounds=pygame.Rect(-50, -50, 200, 100))
    assert [item.rect for item in level.objects()] == [(10, 20, 30, 40)] * 2
    assert level.bounds == (-50, -50, 150, 50)


def test_everything_is_drawn_as_a_plain_shape_or_as_its_image(tmp_path):
    art = pygame.Surface((4, 4))
    art.fill("red")
    pygame.image.save(art, tmp_path / "red.png")
    red = {"image": tmp_path / "red.png"}
    legend = BASICS | {"o": "coin", "x": "gem", "R": ("solid", red), "r": ("coin", red)}
    surface = picture(Level.from_grid(["......P", "#oxRr..", "#######"], 16, legend))
    solid, coin, gem, tile, item, sky = (tuple(surface.get_at((8 + 16 * n, 24)))[:3] for n in range(6))
    assert (tile, item, sky) == ((255, 0, 0), (255, 0, 0), SKY)
    assert len({solid, coin, gem, tile, sky}) == 5 and solid[2] > solid[0]  # blue, not a missing picture's magenta


@pytest.mark.parametrize(
    ("make", "error", "message"),
    [
        (lambda: Level.from_grid(["P.", "#x"], 16, BASICS), InputError, "row 2, column 2: 'x' is not in the legend"),
        (lambda: Level.from_grid(["##"], 16, BASICS), InputError, "no spawn; put in a letter"),
        (lambda: Level.from_grid("levels/1.txt", 16, BASICS), TypeError, r"give Path\('levels/1.txt'\)"),
        (lambda: Level.from_grid(["P"], (16, 16), BASICS), TypeError, "tile_size must be a whole number"),
        (lambda: Level.from_grid(["P"], 16, {"P": ("spawn", {"image": 3})}), TypeError, "image must be the path"),
        (lambda: Level.from_rects([], (0, 0), bounds=(800, 600)), TypeError, r"bounds must be \(left, top"),
        (lambda: platformer.check("playground"), TypeError, "expected Level"),
        (lambda: platformer.load_skin(pygame.Surface((4, 4))), TypeError, "expected the path of a picture"),
        (lambda: platformer.load_rules([platformer.Rule]), TypeError, "lists them in `things`"),
        (lambda: Level.from_grid("", 16, BASICS), InputError, "the grid is empty"),
        (lambda: Level.from_grid(["P"], 0, BASICS), ValueError, "tile_size must be from 1"),
        (lambda: Level.from_grid(["P"], 16, {"P": 3}), TypeError, "the legend's 'P' must be"),
        (lambda: Level.from_grid(["P"], 16, {"P": ("spawn", {"to": "Q"})}), InputError, "its to 'Q' names no object"),
        (lambda: Level.from_grid(["P"], 16, {"P": ("spawn", {"image": __file__})}), InputError, "not a readable image"),
        (lambda: Level.from_rects([(0, 0, 9, 9)]), InputError, r"no spawn; give spawn=\(x, y\)"),
        (lambda: Level.from_rects([(0, 0, -9, 9)], (0, 0)), ValueError, "width and height must be above 0"),
        (lambda: Level.from_rects([], pygame.Rect(0, 0, 9, 9)), TypeError, "spawn must be the point"),
        (lambda: Level.from_rects([], (0, 0), objects=["goal"]), TypeError, r"must be \(kind, shape\)"),
    ],
)
def test_a_mistake_is_named(make, error, message):
    with pytest.raises(error, match=message):
        make()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_grid_is_read_from_a_file_which_errors_name(tmp_path, encoding):
    (path := tmp_path / "one.txt").write_bytes("\r\n P\r\n###\r\n\r\n".encode(encoding))
    level = Level.from_grid(path, 16, BASICS)
    assert level_hash(level) == level_hash(Level.from_grid(["", ".P", "###"], 16, BASICS))
    path.write_text("P?")
    with pytest.raises(InputError, match=r"one\.txt: row 1, column 2"):
        level.read_again()


def test_the_level_tools_take_levels_from_code():
    rows = ["#........o#", "#.........#"] + ["#.........#"] * 8 + ["#P...G....#", "###########"]
    level = Level.from_grid(rows, 16, BASICS | {"o": "coin"})
    simple, coin = load_controller("simple"), next(item for item in level.objects() if item.class_name == "coin")
    assert str(check(level, simple, rules="standard")) == "no problems"
    route = reach(level, simple, ticks=20_000)
    game = game_on(level)
    play(game, route.script)
    assert game.player.finished and route.script in str(route)
    assert not reach(level, simple, target=coin, ticks=5_000).found
    assert reach(level, simple, target=(140, 176), ticks=5_000).found
    findings = playtest(level, simple, rules="standard", ticks=20_000)
    assert findings.reach.found and str(findings).startswith("level: ")
