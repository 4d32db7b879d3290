"""The state is declared once, and snapshots, hashes and saves all follow the declaration."""

import functools
from operator import attrgetter

import pytest
from scenes import Scene, controller, play

from platformer import Rule, Simulation, load_controller
from platformer.geometry.frame import FRAMES
from platformer.simulation.blasts import Blast
from platformer.simulation.state import declared, forms
from platformer.world.hull import HULL_IDS, Hull
from platformer.world.physics.state import PhysicsState

OWNERS = {
    "SIMULATION": lambda game: game,
    "WORLD": lambda game: game.world,
    "ROSTER": lambda game: game.roster,
    "BOT": lambda game: game.roster.bots[0],
    "ACTOR": lambda game: game.roster.actors[0],
    "GAME": lambda game: game.game,
    "CHARACTER": lambda game: game.player,
    "QUERY": lambda game: game.player.query,
}
NESTED = {"world", "roster", "game", "character", "query"}  # changed through their own declarations


class Counter(Rule):
    name = "counter"

    def __init__(self, game, values):
        super().__init__(game, values)
        self.ticks = self.remember("ticks", on="game")


def busy():
    scene = Scene().rect(150, 300, 16, 16, "crate").mover(300, 380, 40, 8, (0, -80)).rect(500, 380, 9, 9, "checkpoint")
    scene.thing("enemy", 700, 384).thing("switch", 900, 384)
    game = Simulation(scene.level(), load_controller("advanced"), rules=Counter)
    game.add_bots(1)
    game.add_character()
    play(game, "right:10")
    return game


def other_value(game, value, old):
    world = game.world
    if value.form in (forms.NUMBER, forms.WHOLE):
        return old + 9
    if value.form is forms.FLAG:
        return not old
    if value.form is forms.MOVESET:
        return old.controller.changed({"max_speed": 99}).build()
    by_form = {forms.FACE: world.body(3).faces[0], forms.BODY: world.body(3), forms.ZONE: world.zones[0]}
    by_name = {
        "state": lambda: game.player.moveset.states["ladder"],
        "memory": lambda: type(old)([*old[:-1], 7.0]),
        "rule_memory": lambda: (*old[:-1], 7.0),
        "memories": lambda: old.insert((6, "switch"), (1.0, 0.0)),
        "items": lambda: {"coin": 2},
        "actors": lambda: [],
        "things.rules": lambda: old.changed({"walker.speed": 3}),
        "moving_zones.motions": lambda: ((1.0, *old[0][1:]),),
        "zones": lambda: world.zones,
        "log": lambda: ((game.tick, "dance", None),),
        "players": lambda: old[:1],
        "bots": lambda: [],
        "edits": lambda: old._replace(disabled=old.disabled.insert(4, True)),
        "motions": lambda: ((1.0, *old[0][1:]), *old[1:]),
        "physics.state": PhysicsState,
        "requests": lambda: ((0, 2, 1.0, 1.0, 0.0, 0.0),),
        "disturbed": lambda: (0.0, 0.0, 1.0, 1.0),
        "blasts": lambda: ((game.tick + 1, Blast(0.0, 0.0, 1.0, 1.0)),),
    }
    if value.name == "hull":
        return Hull(HULL_IDS - game.player.id)
    by_form[forms.FRAME] = FRAMES["left"]
    return by_form.get(value.form) or by_name[value.name]()


@functools.cache
def pair():
    return busy(), busy()


@pytest.mark.parametrize(
    ("owner", "value"),
    [(owner, value) for owner in OWNERS for value in getattr(declared, owner).values if value.name not in NESTED],
    ids=lambda each: getattr(each, "name", each),
)
def test_each_declared_value_is_hashed_saved_and_restored(owner, value):
    game, elsewhere = pair()
    start, before = game.snapshot(), game.state_hash()
    *path, name = value.name.split(".")
    holder = functools.reduce(getattr, path, OWNERS[owner](game))
    setattr(holder, name, other_value(game, value, getattr(holder, name)))
    changed, after, saved = game.snapshot(), game.state_hash(), game.save()
    game.restore(start)
    assert after != before == game.state_hash()
    elsewhere.load(saved)
    game.restore(changed)
    hashes = game.state_hash(), elsewhere.state_hash()
    game.restore(start)
    assert hashes == (after, after)


@pytest.mark.interpreted
@pytest.mark.parametrize("owner", OWNERS)
def test_every_attribute_is_declared_or_said_to_be_derived(owner):
    declaration, holder = getattr(declared, owner), OWNERS[owner](busy())
    named = {value.name.partition(".")[0] for value in declaration.values} | declaration.derived
    assert {name.lstrip("_") for name in vars(holder)} - named == set()
    assert all(hasattr(holder, name) or hasattr(holder, f"_{name}") for name in named)


def test_a_held_button_a_goal_and_a_pending_blast_are_in_the_hash():
    held, let_go = Scene().simulation(), Scene().simulation()
    play(held, "jump:60")
    play(let_go, "jump:59 wait:1")
    hashes = {held.state_hash(), let_go.state_hash()}
    held.blast(100, 404, 50, 64)
    let_go.player.finished = True
    assert len(hashes | {held.state_hash(), let_go.state_hash()}) == 4


def test_the_name_of_a_controllers_file_is_not_in_the_hash():
    level, one = Scene().level(), controller()
    games = [Simulation(level, each) for each in (one, type(one)(**vars(one) | {"name": "other"}))]
    assert games[0].state_hash() == games[1].state_hash()


@pytest.mark.parametrize("look", ["snapshot", "state_hash", "save"])
def test_looking_at_the_state_changes_nothing(look):
    def run(looking):
        game, trace = busy(), []
        for _ in range(8):
            block = game.add_object("solid", (game.player.x - 10, game.player.y - 6, 20, 6))
            looking(game)
            game.remove_object(block)
            looking(game)
            trace += play(game, "right:5")
        return trace, game.state_hash()

    assert run(lambda game: attrgetter(look)(game)()) == run(lambda game: None)
