"""The search plays the examples' rules, and the temple uses all of the standard ones."""

from pathlib import Path

import pytest

from platformer import Simulation, load_level
from platformer.assets import bundled
from platformer.design.check import check
from platformer.design.reach import Question, reach
from platformer.replay.script import parse_script

EXAMPLES = Path(__file__).parents[2] / "examples"
BUMPER = f"{EXAMPLES / 'bumper.py'}:Bumper"


def events_of(game, script):
    events = []
    for controls in parse_script(script):
        game.step(controls)
        events += game.player.events
    return events


@pytest.mark.parametrize(("name", "rules", "item"), [("bumper", BUMPER, "coin"), ("treasure", "standard", "coin")])
def test_reach_finishes_an_example_by_its_rules_and_not_without(name, rules, item):
    level = load_level(EXAMPLES / f"{name}.tmx")
    answer = reach(level, None, Question(rules=rules, seconds=None, ticks=20_000, tidy=False))
    game = Simulation(level, rules=rules)
    assert answer.found and "goal" in events_of(game, answer.script) and game.player.items[item]
    assert "goal" not in events_of(Simulation(level), answer.script)
    assert not reach(level, None, Question(seconds=None, ticks=max(answer.ticks, 4000), tidy=False)).found


def test_the_bumpers_map_is_sound():
    assert not check(load_level(EXAMPLES / "bumper.tmx"), rules=BUMPER).problems


def test_the_temple_has_every_thing_and_its_route_needs_them():
    game = Simulation(load_level("temple"))
    things = [thing for each in game.game.by_id.values() for thing in each]
    assert {thing.rule for thing in things} >= {"pickup", "key", "door", "switch", "crumble", "breakable", "portal"}
    assert {thing.rule for thing in things} >= {"walker", "flyer", "chaser", "turret", "hazard", "absent"}
    events, rode = set(), False
    for controls in parse_script(f"@{bundled('maps')}/routes/temple.txt"):
        game.step(controls)
        events.update(game.player.events)
        rode |= any(game.player.floor is each.hull for each in game.game.hulls.characters)
    assert rode and events >= {"collect", "unlock", "switch", "crumble", "break", "attack", "portal", "goal"}
    assert not game.objects("plate gate"), "the crate still holds the plate down"
