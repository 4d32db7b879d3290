"""What a game's own code can ask and do: casts, charges, abilities as classes, and placing a mover."""

import random

import pytest
from random_levels import random_room
from scenes import FLOOR, Scene, controller, play

from platformer import (
    Ability,
    Behaviour,
    InputError,
    Level,
    Setting,
    Simulation,
    load_controller,
    move_and_slide,
    playtest,
    reach,
)


def three_walls():
    scene = Scene().rect(200, 300, 10, 100, surface="glass").mover(300, 300, 10, 100).rect(400, 300, 10, 100)
    return scene.simulation()


def test_a_cast_gives_every_hit_in_order():
    game = three_walls()
    assert [hit.x for hit in game.cast_all((100, 350), 900, 0)] == [200, 300, 400]
    assert [hit.x for hit in game.cast_all((500, 340, 8, 8), -900, 0)] == pytest.approx([410, 310, 210, 0], abs=0.02)
    assert len(game.cast_all((190, 290), 12, 12)) == 1  # through a corner, where two faces meet


def test_a_filter_lets_a_cast_through():
    game = three_walls()

    def opaque(solid):
        return solid.surface != "glass"

    assert game.cast_ray(100, 350, 900, 0, where=opaque).x == 300
    assert game.cast_box((100, 340, 8, 8), 900, 0, where=opaque).x == pytest.approx(292, abs=0.02)
    assert game.cast_ray(100, 350, 150, 0, where=opaque) is None


def test_the_first_of_all_hits_is_the_plain_casts():
    rng, hits = random.Random(1), 0
    for _ in range(5):
        game = random_room(rng).simulation()
        for _ in range(60):
            x, y, dx, dy = game.player.x + rng.uniform(-99, 99), rng.uniform(200, 400), *rng.sample(range(-300, 300), 2)
            assert game.cast_all((x, y), dx, dy)[:1] == list(filter(None, [game.cast_ray(x, y, dx, dy)]))
            assert game.cast_all((x, y, 8, 6), dx, dy)[:1] == list(filter(None, [game.cast_box((x, y, 8, 6), dx, dy)]))
            hits += game.cast_ray(x, y, dx, dy) is not None
    assert hits > 50


def test_what_is_at_a_point():
    game = Scene().rect(200, 300, 50, 100).mover(300, 300, 10, 100).rect(90, 370, 20, 30, "goal").simulation()
    found = game.overlapping((100, 390))
    assert (found.characters, [zone.role for zone in found.zones], found.solids) == ([game.player], ["goal"], [])
    assert [[solid.id for solid in game.overlapping((x, 350)).solids] for x in (199, 220, 305)] == [[], [2], [3]]


@pytest.mark.parametrize(("move", "x"), [("drive", 140), ("place", 100)])
def test_a_placed_mover_leaves_its_rider_behind(move, x):
    game = Scene(100, 300).mover(80, 300, 30, 8).simulation()
    play(game, "wait:2")
    getattr(game, move)(mover := game.objects("mover")[0], 40, 0)
    twin = Scene(100, 300).mover(80, 300, 30, 8).simulation()
    twin.load(game.save())
    last = play(game, "wait:60")[-1]
    assert (last.x, last.y, game.pose(mover)) == (x, 300 if move == "drive" else FLOOR, (40, 0, 0))
    assert play(twin, "wait:60")[-1] == last


def test_a_mover_placed_on_a_character_moves_it_out():
    game = Scene().mover(200, 380, 10, 20).simulation()
    game.place(game.objects("mover")[0], -98, 0)
    assert game.cast_ray(0, 390, 500, 0).x == 102
    play(game, "wait:2")
    assert game.player.alive and not game.overlapping(game.player).solids


def test_charges_are_read_and_refilled():
    game = Scene().simulation(abilities={"air_jump": {"count": 2}, "dash": {}, "coyote": {}})
    player = game.player
    play(game, "jump:10 wait:1 jump:5 dash:1")
    assert (player.charges("air_jump"), player.charges("dash"), player.charges("wall_climb")) == (1, 0, 0)
    assert player.refill("dash") and (player.charges("air_jump"), player.charges("dash")) == (1, 1)
    assert player.refill() and not player.refill() and player.charges("air_jump") == 2
    for name, message in ("dahs", "did you mean 'dash'"), ("coyote", "has no charges"):
        with pytest.raises(ValueError, match=message):
            player.charges(name)


def make_boost():
    class Boost(Ability):
        settings = (Setting("factor", 2.0),)

        def __init__(self, values):
            super().__init__(values)
            self.used = self.remember_charges(3)

        def before(self, character):
            character.speed_scale = self.values.number("factor")
            self.used.set(character, 1)

    return Boost


@pytest.mark.parametrize(
    ("overrides", "factor"),
    [(lambda c: {c: True}, 2), (lambda c: {"abilities": [c]}, 2), (lambda c: {"abilities": {c: {"factor": 3}}}, 3)],
)
def test_an_ability_may_be_given_as_a_class(overrides, factor):
    boost = make_boost()
    own = load_controller("simple", overrides(boost))
    game = Simulation(Scene().level(), own)
    assert play(game, "right:30")[-1].vx == factor * game.player.max_speed
    assert game.player.charges(boost) == game.player.charges("Boost") == 2
    twin = Simulation(Scene().level(), own)
    twin.load(game.save())
    assert twin.state_hash() == game.state_hash()
    assert own.changed({boost: False}).abilities.keys() == load_controller("simple").abilities.keys()


def test_a_behaviour_may_be_given_as_a_class_and_a_stranger_is_refused():
    class Drift(Behaviour):
        def move(self, character):
            move_and_slide(character, 1.0, 0.0)

    assert play(Simulation(Scene().level(), controller(Drift)), "wait:10")[-1].x == 110
    with pytest.raises(InputError, match="is neither a name nor a subclass of Ability"):
        load_controller("simple", {dict: True})


def test_hooks_see_the_last_ticks_query_until_the_move():
    seen = []

    def look(character):
        seen.append((character.query.wall_side, character.query.normal))

    class Watcher(Ability):
        before = after = staticmethod(look)

    class Pacer(Behaviour):
        def move(self, character):
            look(character)
            move_and_slide(character, 8 * character.axis_x, 0.0)
            look(character)

    game = Simulation(Scene().rect(110, 300, 10, 100).level(), controller(Pacer).changed({Watcher: True}))
    play(game, "right:1")
    saved, at_wall, clear = game.save(), (1, (0, -1)), (0, (0, -1))
    for _ in "as played", "as loaded":
        seen.clear()
        play(game, "left:1")
        assert (seen[0], seen[1], seen[2][0], seen[3]) == (at_wall, at_wall, 0, clear)
        assert game.player.query.wall_side == 0
        game.load(saved)


@pytest.mark.parametrize("gravity", ["down", "up"])
def test_a_hook_has_every_cast_in_its_own_frame(gravity):
    seen = []

    class Looker(Ability):
        def before(self, character):
            x, y = character.x, character.y - 12
            hits = [character.cast_ray(x, y, 900, 0, where=lambda solid: solid.surface != "glass")]
            hits += [character.cast_box((x, y, 0.5, 0.5), 900, 0), *character.cast_all((x, y), 350, 0)]
            seen.append([round(abs(hit.x - x)) for hit in hits])

    game = three_walls()
    game.swap(game.player, load_controller("simple", {Looker: True}))
    game.player.gravity = gravity
    play(game, "wait:1")
    assert seen == [[200, pytest.approx(100, abs=1), 100, 200, 300]]


def test_an_answer_says_if_the_levels_things_were_idle():
    level = Level.from_grid(["P.D.G", "#####"], 16, {"#": "solid", "P": "spawn", "D": "door", "G": "goal"})
    for search in reach, playtest:
        assert "the rules were off" in str(search(level, ticks=300))
        assert "the rules were off" not in str(search(level, rules="standard", ticks=300))
