"""What a part of a map can mean to the simulation."""

from enum import StrEnum


class Role(StrEnum):
    """The map vocabulary."""

    SOLID = "solid"
    ONEWAY = "oneway"
    MOVER = "mover"
    CRATE = "crate"
    SEESAW = "seesaw"
    SPAWN = "spawn"
    CHECKPOINT = "checkpoint"
    HAZARD = "hazard"
    LADDER = "ladder"
    BACKWALL = "backwall"
    GOAL = "goal"
    SPRING = "spring"
    SIGN = "sign"
    TARGET = "target"
    BLAST = "blast"


#: Roles that stay in a tile layer's grid. A tile with any other role becomes one of the layer's objects.
GRID_ROLES = frozenset({Role.SOLID, Role.ONEWAY, Role.HAZARD, Role.LADDER, Role.BACKWALL})
