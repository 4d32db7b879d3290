import math
import re
import tomllib
from dataclasses import asdict
from pathlib import Path

import pygame
import pytest
from scenes import FLOOR, Scene, rise

from platformer.errors import InputError
from platformer.replay.script import parse_script
from platformer.replay.trace import trace_line
from platformer.view.character import CharacterView, Effects, Punch, Tween, load_skin
from platformer.view.character.sprites import Look, SpriteCache
from platformer.view.character.squash import SquashAndStretch
from platformer.view.viewport import Viewport

ABILITIES = {"attack": {}, "dash": {}, "crouch": {}, "push": {}, "wall_slide": {}}


def only(name, **settings):
    return Effects.none().changed({name: {"enabled": True, **settings}})


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def tilt(player):
    """Of a bar, in degrees clockwise, from its feet to its centre of mass."""
    x, y = pygame.mask.from_surface(player.picture(zoom=3)).centroid()
    return math.degrees(math.atan2(x + 0.5 - 180, 180 - y))


@pytest.mark.parametrize("preset", ["advanced", "simple"])
def test_visuals_never_change_the_simulation(preset):
    script = "right:25 right+jump:20 right+attack:20 right+dash:15 left:20 down:9 right+jump:30 right:120 left+jump:40"

    def run(effects):
        scene = Scene().convex((130, FLOOR), (170, 370), (210, FLOOR)).rect(230, 384, 16, 16, "crate")
        simulation = (
            scene.mover(260, 370, 40, 8, by=(30, -20))
            .rect(400, 340, 20, 60, "hazard")
            .simulation(preset, abilities=ABILITIES)
        )
        simulation.add_bots(3)
        simulation.player.probes = []
        views = [CharacterView(simulation, each, effects=effects) for each in simulation.characters if effects]
        surface, trace = pygame.Surface((600, 512)), []
        for controls in parse_script(script):
            simulation.step(controls)
            for view in views:
                view.update()
                view.draw(surface, Viewport(0, 0, 600, 512), 0.5)
            player = simulation.player
            trace.append((trace_line(simulation.tick, player), simulation.state_hash(), list(player.probes)))
        return trace

    assert run(None) == run(Effects()) == run(Effects.none())


def test_punch_scale_and_reset():
    squash = SquashAndStretch()
    squash.punch(Punch(Tween((2, 0.5), 0.1, "linear"), Tween((1, 1), 0.2, "in_quad")))
    seen = []
    for seconds in (0.05, 0.05, 0.1, 0.5):
        squash.advance(seconds)
        seen += [squash.x, squash.y]
    assert seen == pytest.approx([1.5, 0.75, 2, 0.5, 1.75, 0.625, 1, 1])
    squash.scale(Tween((3, 3), 0))
    squash.advance(9)
    squash.scale(Tween((2, 2), 1, "linear"))
    squash.advance(0.5)
    assert squash.x == 2.5
    squash.reset()
    squash.advance(0.1)
    assert (squash.x, squash.y) == (1, 1)


def test_a_landing_squashes_at_the_feet_in_proportion_to_the_fall(actor, export):
    skin, depths = load_skin(export()), []
    for height in (10, 50, 140):
        effects = only("squash", land_min_speed=0, land={"punch": {"scale": [1.5, 0.5], "duration": 1 / 30}})
        player = actor(Scene(y=FLOOR - height).simulation(), skin=skin, effects=effects)
        speed = next(each.query.landing_speed for each in player.ticks("wait:60") if each.grounded)
        player.play("wait:1")
        assert player.view.squash.y == pytest.approx(1 - 0.5 * speed / 600)
        assert player.bounds().bottom == 0
        depths.append(player.bounds().height)
    assert 24 > depths[0] > depths[1] > depths[2]


@pytest.mark.parametrize(("script", "name", "taller"), [("jump:3", "jump", True), ("right:3", "run", False)])
def test_each_punch_can_be_switched_off(actor, script, name, taller):
    on, off = (actor(Scene().simulation(), effects=only("squash", **{name: flag})) for flag in (True, False))
    on.play(script), off.play(script)
    assert on.view.squash.y > 1.1 if taller else on.view.squash.y < 0.9
    assert off.view.squash.y == 1


def test_the_lean_is_strongest_in_a_sharp_turn(actor, export):
    player = actor(Scene().simulation(acceleration=400), skin=load_skin(export()), effects=only("lean", max_angle=30))
    assert max(abs(tilt(player)) for _ in player.ticks("right:30")) < 3
    assert -33 < min(tilt(player) for _ in player.ticks("left:30")) < -24


@pytest.mark.parametrize("behaviour", ["simple", "advanced"])
@pytest.mark.parametrize("slope", [-45, -20, 30])
def test_the_feet_rest_on_a_slope_and_the_sprite_turns_to_it(actor, export, behaviour, slope):
    """Positive slopes descend to the right."""
    scene = Scene(y=280).convex((50, 300 - rise(50, slope)), (150, 300 + rise(50, slope)), (150, 390), (50, 390))
    player = actor(scene.simulation(behaviour=behaviour), skin=load_skin(export()), effects=only("incline"))
    player.play("wait:60")
    x, y = pygame.mask.from_surface(player.picture(zoom=3, at=(100, 300))).centroid()
    middle = 12 * math.sin(math.radians(slope)), -12 * math.cos(math.radians(slope))
    assert (x / 3 - 60, y / 3 - 60) == pytest.approx(middle, abs=0.8)
    player.view.effects = Effects.none()
    player.play("wait:40")
    assert player.bounds(at=(100, 300)) == (-4, -24, 8, 24)


def test_dust_rises_on_landing_and_clears(actor, export):
    skin = load_skin(export())
    dusty, clean = (actor(Scene(y=300).simulation(), skin=skin, effects=e) for e in (only("dust"), Effects.none()))
    dusty.play("wait:32"), clean.play("wait:32")
    assert dusty.bounds().width > 20 and clean.bounds().width == 8
    dusty.play("wait:30")
    assert dusty.bounds().width == 8


def test_a_skid_throws_dust_ahead(actor, export):
    player = actor(Scene().simulation(), skin=load_skin(export()), effects=only("dust"))
    player.play("right:20")
    assert player.bounds().right == 4
    player.play("left:7")
    assert player.bounds().right > 8


@pytest.mark.parametrize(("height", "enabled", "shakes"), [(300, True, True), (300, False, False), (66, True, False)])
def test_only_a_hard_landing_shakes_the_camera(actor, height, enabled, shakes):
    player = actor(Scene(y=FLOOR - height).simulation(), effects=Effects.from_mapping({"shake": enabled}))
    sizes = [math.hypot(*player.view.shake) for _ in player.ticks("wait:70")]
    assert max(sizes) == pytest.approx(1.5 if shakes else 0)
    assert sizes[-1] == 0


def test_the_death_clip_plays_where_it_died(actor):
    player = actor(Scene().rect(250, 390, 20, 10, "hazard").simulation(), effects=Effects.none())
    place = next((each.x, each.y) for each in player.ticks("right:90") if "death" in each.events)
    assert player.view.clip == "death"
    player.play("wait:5")
    assert player.character.x == 100 and player.bounds(at=place).height > 20
    player.play("wait:40")
    assert player.bounds(at=place).height == 0


def test_drawing_interpolates_between_ticks(actor, export):
    player = actor(Scene().simulation(max_speed=480), skin=load_skin(export()), effects=Effects.none())
    player.play("right:40")
    assert [player.bounds(alpha=alpha).centerx for alpha in (0, 0.5, 1)] == [-8, -4, 0]


def test_reset_forgets_what_a_rewind_undid(actor):
    player = actor(Scene().simulation())
    start, before = player.simulation.snapshot(), pixels(player.picture())
    player.play("right:9 jump:44")
    player.simulation.restore(start)
    player.view.reset()
    assert pixels(player.picture()) == before


def test_a_character_that_was_off_screen_comes_back_up_to_date(actor):
    player = actor(Scene().simulation())
    for _ in player.ticks("right:30 right+jump:8"):
        assert player.bounds(at=(1500, 0)).height == 0
    assert player.bounds().height > 20 and player.view.clip == "jump"


def test_colour_tints_and_fades(actor):
    picture = actor(Scene().simulation(), colour=(60, 120, 255, 128)).picture()
    face = picture.get_at((62, 44))
    assert face.b > face.r + 50 and face.a == 128
    plain = pygame.mask.from_surface(actor(Scene().simulation()).picture(), 0)
    assert plain.overlap_area(pygame.mask.from_surface(picture, 0), (0, 0)) == plain.count()


def test_the_sprite_cache_is_bounded():
    cache, frame = SpriteCache(200_000), load_skin().clip("idle").frames[0]
    first = cache.get(Look(frame, 60, 60, 1, 0, None, False))
    assert cache.get(Look(frame, 60, 60, 1, 0, None, False)) is first
    for angle in range(1, 90):
        cache.get(Look(frame, 60, 60, 1, angle, None, False))
    assert 150_000 < cache.size <= 200_000
    assert cache.get(Look(frame, 60, 60, 1, 0, None, False)) is not first


def test_a_table_changes_only_what_it_names():
    effects = Effects.from_mapping({"shake": False, "squash": {"land": {"punch": {"duration": 1}}}})
    assert not effects.shake.enabled and effects.lean == Effects().lean
    assert effects.squash.land.punch == Tween(Effects().squash.land.punch.scale, 1.0)


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ({"shak": False}, "effects: unknown key 'shak'; did you mean 'shake'"),
        ({"lean": 3}, "effects.lean: must be true, false or a table"),
        ({"lean": {"max_angle": math.nan}}, "effects.lean.max_angle: must be a number from 0 to 90"),
        ({"dust": {"enabled": "no"}}, "effects.dust.enabled: must be true or false"),
        ({"squash": {"jump": {"punch": {"scale": 2}}}}, r"effects.squash.jump.punch.scale: must be \[width, height\]"),
        ({"squash": {"run": {"recovery": {"easing": "out_quod"}}}}, "effects.*did you mean 'out_quad'"),
        ({"squash": {"land_min_speed": 600}}, "effects.squash: land_min_speed must be less"),
        (True, "effects: must be a table"),
    ],
)
def test_bad_settings_are_explained(table, message):
    with pytest.raises(InputError, match=f"mine.toml: {message}"):
        Effects.from_mapping(table, "mine.toml")


def test_the_manual_lists_every_setting_with_its_default():
    manual = (Path(__file__).parents[2] / "docs/reference/sandbox.md").read_text(encoding="utf-8")
    table = tomllib.loads(re.search(r"```toml\n(\[effects\.squash\].*?)```", manual, re.DOTALL)[1])["effects"]
    assert Effects.from_mapping(table) == Effects()
    assert {name: {"enabled", *group} for name, group in table.items()} == {
        name: set(group) for name, group in asdict(Effects()).items()
    }
