"""A tick of the crates depends on the saved state alone."""

import random
import subprocess
import sys
from pathlib import Path

import pytest
from random_levels import random_controller, random_inputs, random_room
from scenes import Scene, play

from platformer import Button, Input, Simulation


def yard():
    scene = Scene(150).rect(330, 300, 16, 100).rect(200, 340, 60, 4, "oneway").rect(60, 370, 70, 6, "seesaw")
    scene.mover(270, 330, 40, 12, (0, 52), 90).mover(500, 300, 60, 8, (50, -20)).rect(510, 284, 16, 16, "crate")
    scene.convex((0, 340), (60, 400), (0, 400)).rect(280, 384, 16, 16, "crate").rect(70, 300, 12, 12, "crate")
    for number in range(6):
        scene.rect(170 + number % 3 * 17 + number // 3 * 8, 384 - number // 3 * 16, 16, 16, "crate", mass=1 + number)
    return scene.simulation("advanced")


def play_part(game, seed, peek=False):
    dice = random.Random(seed)
    x, y = dice.uniform(60, 300), dice.uniform(300, 395)
    match dice.randrange(5):
        case 0:
            game.add_object(dice.choice(["solid", "oneway", "crate", "crate"]), (x, y - 20, 14, 10))
        case 1:
            game.remove_object(dice.choice(game.objects()[-3:]))
        case 2:
            game.blast(x, y, 80, 90)
        case 3:
            game.apply_impulse(dice.choice(game.objects("crate")), 90, -300)
    controls = Input(dice.choice([Button.LEFT, Button.RIGHT, Button.RIGHT]))
    for _ in range(dice.randrange(1, 12)):
        game.step(controls)
        assert not peek or game.space.shapes
    return game.state_hash()


@pytest.mark.parametrize("seed", range(3))
def test_any_moment_goes_on_the_same_in_any_order_and_in_another_simulation(seed):
    game, parts = yard(), []
    for number in range(seed * 100, seed * 100 + 16):
        parts.append((game.snapshot(), game.save(), number, play_part(game, number)))
    random.Random(seed).shuffle(parts)
    for snapshot, saved, number, after in parts:
        game.restore(snapshot)
        other = yard()
        other.load(saved)
        assert (play_part(game, number), play_part(other, number)) == (after, after)


def test_a_save_goes_on_the_same_in_another_process(tmp_path):
    game = yard()
    for number in range(8):
        play_part(game, number)
    assert any(crate.contacts for crate in game.world.physics.state.awake)
    (tmp_path / "save").write_bytes(game.save())
    here = Path(__file__).parent
    program = (
        f"import sys; sys.path[:0] = {[str(here), str(here.parent)]!r}; from test_restores import *; game = yard();"
        "game.load(Path(sys.argv[1]).read_bytes()); print(*(play_part(game, number) for number in range(8, 14)))"
    )
    there = subprocess.run([sys.executable, "-c", program, tmp_path / "save"], capture_output=True, text=True)
    assert there.stdout.split() == [play_part(game, number) for number in range(8, 14)], there.stderr


def test_reading_the_space_changes_no_bit():
    plain, read = yard(), yard()
    assert [play_part(plain, number) for number in range(12)] == [play_part(read, number, True) for number in range(12)]


def test_a_stack_that_is_kept_awake_does_not_sag_whatever_else_is_solved():
    """It fails without the contacts' forces, or if the solver scales them for another island's substep."""
    scene = Scene(20).rect(900, 384, 16, 16, "crate")
    for level in range(10):
        scene.rect(200 + 0.37 * (level % 2), 384 - 16 * level, 16, 16, "crate")
    game = scene.simulation()
    far, *stack = game.objects("crate")
    for tick in range(120):
        game.apply_impulse(far, 0, -50 * (tick % 7))
        for crate in stack:
            game.apply_impulse(crate, 0, 0)
        game.step()
    assert [game.pose(crate) for crate in stack] == [(0, 0, 0)] * 10


def goes_the_same_way_every_time(game, ticks):
    start, hashes = game.snapshot(), set()
    for _ in range(4):
        game.restore(start)
        play(game, f"wait:{ticks}")
        hashes.add(game.state_hash())
    return len(hashes) == 1


def test_a_new_solver_gives_the_bits_of_a_used_one():
    """Chipmunk tells a pair's two contacts apart by a hash of the shapes' numbers, which fails for the lowest."""
    game = Scene(20, floor=False).rect(100, 368, 300, 16).rect(200, 384, 16, 16, "crate").simulation()
    game.apply_impulse(game.objects("crate")[0], -40, -100)
    assert goes_the_same_way_every_time(game, 2)


def test_a_shaken_heap_is_solved_in_the_same_order_every_time():
    """Before pymunk 7.4, the shapes' numbers decide that order."""
    scene, dice = Scene(20).rect(240, 100, 16, 300).rect(180, 100, 16, 300), random.Random(1)
    for number in range(9):
        scene.rect(200 + number % 3 * 10, 390 - number // 3 * 10, 8, 8, "crate")
    game = scene.simulation(rate=30)
    for crate in game.objects("crate"):
        game.apply_impulse(crate, dice.uniform(-500, 500), dice.uniform(-300, 300))
    assert goes_the_same_way_every_time(game, 5)


def test_a_crate_that_is_struck_at_the_foot_of_a_ramp_never_enters_it():
    """Their corners only graze at first, and that contact is refused."""
    ramp = (216, 400), (316, 300), (316, 400)
    game = Scene(20).convex(*ramp).rect(200, 384, 16, 16, "crate").simulation(rate=30)
    crate = game.world.body(3)
    game.apply_impulse(crate.source, 600, 0)
    for _ in range(4):
        game.step()
        assert max(face.ax + face.ay for face in crate.faces) < 616 + 1


def test_an_arbiter_with_no_points_is_passed_over(monkeypatch):
    rng, errors = random.Random(2791), []  # a room where a mover meets one
    monkeypatch.setattr(sys, "unraisablehook", errors.append)
    game = Simulation(random_room(rng, crates=True).level(), random_controller(rng))
    for controls in random_inputs(rng.random(), 200)[:100]:
        game.step(controls)
    assert errors == []
