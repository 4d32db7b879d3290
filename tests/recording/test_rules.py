"""Rules on the command line and in recordings."""

import json
import shutil
from pathlib import Path

import pytest
from recorded_runs import YARD, replay, run, state

from platformer import InputError, load_level
from platformer.replay.fingerprints import map_hash
from platformer.replay.recording import load_recording
from platformer.replay.replayer import Replayer
from platformer.replay.session import Session
from platformer.simulation.things.loading import load_rules

VAULT = YARD.with_name("vault.tmx")
STANDARD = "--rules", "standard"
OWN = """
from platformer import Rule, StandardRules

class Mint(Rule):
    name = "mint"

    def after(self, game, character):
        if character.presses(game.button("mint")):
            game.give(character, "gold")

class Own(StandardRules):
    things = (Mint,)
    buttons = {"mint": "m"}
"""


def edit(path, old, new):
    assert old in Path(path).read_text()
    Path(path).write_text(Path(path).read_text().replace(old, new))


def test_a_run_with_things_has_items_and_health_and_replays_exactly(command):
    status, played, said = command("sim", VAULT, *STANDARD, "--input", "right:200", "--record", "run.json")
    assert status == 0 and "rules are off" not in said
    assert [(played[tick]["items"], played[tick]["health"]) for tick in (0, 35, 199)] == [
        ({}, 3),
        ({"coin": 1, "key": 1}, 3),
        ({"coin": 1}, 2),
    ]
    assert command("replay", "run.json", "--headless") == (0, played, "")
    assert command("replay", "run.json", "--frames", "2", "--ghost", "floaty")[0] == 0


def test_the_track_holds_the_items_and_health(command):
    played = command("sim", VAULT, *STANDARD, "--input", "right:200", "--record", "run.json")[1]
    edit("run.json", '"pickup.amount":1', '"pickup.amount":5')
    status, shown, said = command("replay", "run.json", "--headless")
    first = next(line["tick"] for line in played if line["items"])
    assert status == 0 and f"at tick {first}." in said
    assert [(line["items"], line["health"]) for line in shown] == [(line["items"], line["health"]) for line in played]


@pytest.mark.parametrize("words", ["sim --input wait:1", "check --json", "reach --ticks 9 --json", "play --frames 1"])
def test_things_that_are_off_are_pointed_out_once(command, words):
    name, *flags = words.split()
    _, lines, said = command(name, VAULT, *flags)
    assert said.count("--rules standard") == 1 and "door" in said and "items" not in "".join(map(" ".join, lines))
    for quiet in (VAULT, *STANDARD), (VAULT, "--rules", "none"), (YARD,):
        status, _, said = command(name, *quiet, *flags)
        assert status < 2 and "rules" not in said


def test_reach_plays_by_the_rules_and_records_them(command):
    assert command("reach", VAULT, *STANDARD, "--ticks", "60000", "--json", "--record", "run.json")[0] == 0
    events = [event for line in command("replay", "run.json", "--headless")[1] for event in line["events"]]
    assert "unlock" in events and "goal" in events


def test_a_recording_keeps_rules_off_if_the_map_turns_them_on_later(command):
    shutil.copy(VAULT, ".")
    played = command("sim", "vault.tmx", "--input", "right:90", "--record", "run.json")[1]
    edit("vault.tmx", 'name="health" type="int" value="3"', 'name="rules" value="standard"')
    assert command("replay", "run.json", "--headless") == (0, played, "")
    assert "health" in command("sim", "vault.tmx", "--input", "wait:1")[1][0]


def test_own_rules_have_buttons_and_run_only_when_passed(command, tmp_path):
    Path("own.py").write_text(OWN)
    script = "mint:1 wait:1 right+mint:3"
    played = command("sim", VAULT, "--rules", "own.py:Own", "--input", script, "--record", "run.json")[1]
    assert (
        played[-1]["items"] == {"gold": 2} and json.loads(Path("run.json").read_text())["rules"]["name"] == "own.py:Own"
    )
    assert "no button is called 'mint'" in command("sim", VAULT, *STANDARD, "--input", script)[2]

    Path("own.py").write_text("raise AssertionError('it ran')")
    for flags in (), STANDARD:
        status, _, said = command("replay", "run.json", "--headless", *flags)
        assert status == 2 and "own.py:Own" in said and "--rules" in said

    (tmp_path / "new").mkdir()
    Path("new/own.py").write_text(OWN.replace('{"mint"', '{"shoot": "f", "mint"'))
    assert command("replay", "run.json", "--headless", "--rules", "new/own.py:Own") == (0, played, "")
    assert command("replay", "run.json", "--frames", "2", "--ghost", "floaty", "--rules", "new/own.py:Own")[0] == 0


def test_tuning_the_rules_is_rewound_and_recorded(tmp_path):
    session = Session(load_level(VAULT), rules=load_rules("standard", {"pickup.amount": 2}))
    states = run(session, "right:30")
    session.tune_rules(session.simulation.rules.changed({"walker.damage": 2, "pickup.amount": 7}))
    states += run(session, "right:130")
    assert (session.simulation.player.health, session.simulation.player.items) == (1, {"coin": 2})
    session.seek(20)
    assert state(session) == states[19]
    session.recording().save(tmp_path / "run.json")
    assert replay(Replayer(load_recording(tmp_path / "run.json"))) == states
    edit(tmp_path / "run.json", '"walker.damage":2', '"walker.damag":2')
    with pytest.raises(InputError, match=r"run.json: commands\[0\]: .*damag: unknown key"):
        Replayer(load_recording(tmp_path / "run.json"))


@pytest.mark.parametrize(
    ("old", "new", "matters"),
    [
        ('type="pickup" x="60"', 'type="pickup" x="61"', True),
        ('type="pickup"', 'type="key"', True),
        ('x="300"', 'x="301"', True),
        ('name="Far side"', 'name="Near side"', True),
        ('value="3"', 'value="2"', True),
        ('x="500"', 'x="501"', False),
        ('name="Things"', 'name="Stuff"', False),
    ],
)
def test_the_maps_hash_covers_things_only_under_rules(tmp_path, old, new, matters):
    edit(shutil.copy(VAULT, tmp_path), old, new)
    levels = load_level(VAULT), load_level(tmp_path / VAULT.name)
    assert len({map_hash(level, load_rules("standard")) for level in levels}) == 1 + matters
    assert len({map_hash(level, load_rules("none")) for level in levels}) == 1
