"""Saved games."""

import random
import subprocess
import sys
import zlib
from pathlib import Path

import msgspec
import pytest
from scenes import Scene, play

from platformer import Input, InputError, Simulation, load_controller, load_level
from platformer.simulation.state.archive import MAGIC

TREASURE = Path(__file__).parents[2] / "examples" / "treasure.tmx"
SCRIPT = "right:40 right+jump:30 left:25"


def lively():
    """Crates in the air, and edits of every kind, some of which no tick has seen."""
    game = Simulation(load_level(TREASURE), load_controller("explorer"))
    x, y = game.level.spawn
    crates = [game.add_object("crate", (x + 30 + 3 * i, y - 20 - 18 * i, 16, 16)) for i in range(3)]
    rail = game.add_object("rail", [(0, 0), (40, 0), (40, -30)])
    game.add_object("mover", (x - 20, y - 60, 30, 6), properties={"path": rail.id, "tags": ("a", {"b": 1})})
    game.remove_object(rail)
    game.add_bots(2)
    game.add_character(load_controller("source"))
    play(game, "right:20")
    coin = game.add_object("coin", (game.player.x - 9, y - 16, 30, 8))
    game.apply_impulse(crates[0], 40, -200)
    play(game, "right:3")
    game.remove_object(coin)
    game.set_tile("Solid", *game.cell_at("Solid", game.player.x, y + 1), 0)
    game.blast(x + 40, y, 60, 90)
    game.kill(game.players[1])
    return game


def test_a_saved_game_goes_on_exactly_and_sends_the_same_events():
    first, second = lively(), Simulation(load_level(TREASURE), load_controller("simple"))
    player, heard = second.player, ([], [])
    second.load(first.save())
    assert second.player is player and second.save() == first.save()
    for game, events in zip((first, second), heard, strict=True):
        for name in "zone_exit", "death":
            game.on(name, lambda e, log=events: log.append((e.name, e.character.id, e.subject and e.subject.id)))
    assert play(first, SCRIPT) == play(second, SCRIPT) and first.state_hash() == second.state_hash()
    assert heard[0] == heard[1] and {"zone_exit", "death"} == {event[0] for event in heard[0]}


def test_a_saved_game_goes_on_in_another_process(tmp_path):
    game = lively()
    (tmp_path / "slot").write_bytes(game.save())
    program = f"""
import pathlib, platformer
game = platformer.Simulation(platformer.load_level({str(TREASURE)!r}))
game.load(pathlib.Path("slot").read_bytes())
for controls in platformer.parse_script({SCRIPT!r}):
    game.step(controls)
print(game.state_hash())"""
    there = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True, check=True)
    play(game, SCRIPT)
    assert there.stdout.strip() == game.state_hash()


def test_a_games_references_outlast_a_load_in_the_same_simulation():
    game = Scene().simulation()
    wall = game.add_object("solid", (150, 300, 10, 100), properties={"size": (1, 2)})
    saved = game.save()
    late = game.add_object("coin", (0, 0, 5, 5))
    game.load(saved)
    assert game.is_enabled(wall) and not game.is_enabled(late)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda data: b"", "not one that save"),
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: data[:-9] + bytes([data[-9] ^ 1]) + data[-8:], "damaged"),
        (lambda data: MAGIC + b"\0\2" + data[len(MAGIC) + 2 :], "version 2 is newer"),
        (lambda data: Scene(width=500).simulation().save(), "the level has changed"),
        (lambda data: Scene().rect(0, 0, 5, 5, None, worth=1).simulation().save(), "the level has changed"),
        (lambda data: Scene().simulation(rate=120).save(), "120 Hz"),
    ],
)
def test_bad_data_is_refused_and_changes_nothing(spoil, words):
    game = Scene().simulation()
    play(game, "right:9")
    before = game.state_hash()
    with pytest.raises(InputError, match=words):
        game.load(spoil(game.save()))
    assert game.state_hash() == before


def test_data_with_any_field_wrong_loads_or_is_refused_whole():
    saved, game, dice, refused = lively().save(), Simulation(load_level(TREASURE)), random.Random(0), 0
    start, before = game.snapshot(), game.state_hash()
    for _ in range(150):
        tree = holder = msgspec.msgpack.decode(saved[len(MAGIC) + 6 :])
        key = dice.choice(["state", "state", "state", "objects", "controllers"])
        while isinstance(holder[key], dict | list) and holder[key] and dice.random() < 0.9:
            holder = holder[key]
            key = dice.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        holder[key] = dice.choice([None, "x", 999_999, -1, [], {}, float("nan")])
        body = msgspec.msgpack.encode(tree)
        try:
            game.load(MAGIC + b"\0\1" + zlib.crc32(body).to_bytes(4) + body)
        except InputError:
            refused += 1
            assert game.state_hash() == before
        game.restore(start)
    assert refused > 75


def test_a_save_never_runs_code_that_the_game_does_not():
    glide = load_controller(TREASURE.with_name("glide.toml"))
    saved = Simulation(Scene().level(), glide).save()
    with pytest.raises(InputError, match="code"):
        Scene().simulation().load(saved)
    game = Simulation(Scene().level(), glide.changed({"max_speed": 10}))
    game.load(saved)
    assert play(game, "jump:40")[-1].vy == 40 and game.player.max_speed == 150


def test_a_property_that_cannot_be_saved_is_named_but_still_hashed():
    game = Scene().simulation()
    game.add_object("coin", (0, 0, 5, 5), properties={"sound": object()})
    game.step(Input())
    assert game.state_hash() == game.state_hash()
    with pytest.raises(TypeError, match="object 2: property 'sound'"):
        game.save()
