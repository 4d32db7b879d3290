"""Takes players from one level's world into another's."""

from platformer.kcc.character.model import Character, Moveset
from platformer.simulation.state.declared import CHARACTER
from platformer.simulation.things.game import Game


def bring_players(old: Game, old_usual: Moveset, new: Game, usual: Moveset) -> None:
    """Puts one game's players at another's spawn. Each keeps a controller of its own, but not one from a zone."""
    players, given = old.roster.players, (old_usual, *old.switches.values())
    movesets = [usual if each.moveset in given else new.build(each.moveset.controller) for each in players]
    first = new.roster.players[0]
    for index, (player, moveset) in enumerate(zip(players, movesets, strict=True)):
        newcomer = first if index == 0 and moveset is usual else new.create(moveset, *new.level.spawn)
        if index == 0:
            newcomer.id = first.id
        else:
            new.roster.add(newcomer)
        _arrive(player, newcomer)
    new.roster.players = players


def _arrive(player: Character, newcomer: Character) -> None:
    """Makes a player what a newcomer to another world is, but for its items and its wounds.

    It stays the same object, so a game's references to it hold.
    """
    items, wounds = player.items, wounds_of(player)
    for name in CHARACTER.derived - {"probes"}:
        setattr(player, name, getattr(newcomer, name))
    CHARACTER.put_back(player, CHARACTER.capture(newcomer))
    equip(player, {**newcomer.items, **items}, wounds)


def wounds_of(player: Character) -> int:
    """How much health it lacks. The dead come back with all of it."""
    return player.full_health - player.health if player.alive else 0


def equip(player: Character, items: dict[str, int], wounds: int) -> None:
    """Gives it what it carried out of another level. No wound kills on arrival."""
    player.items, player.health = dict(sorted(items.items())), max(player.full_health - wounds, 1)
