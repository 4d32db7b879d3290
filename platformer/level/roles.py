"""What a part of a map can mean to the simulation: each role, with its properties, its colour and its words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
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


@dataclass(frozen=True)
class Property:
    """A property that a role reads. Its default gives its type, and the limits are those of a number."""

    default: float | bool | str
    unit: str = ""
    low: float = -1e6
    high: float = 1e6
    scaled: bool = False  # the default is for 16 px tiles, and grows with the level's scale
    is_object: bool = False  # an object's id; 0 is none


@dataclass(frozen=True)
class RoleSpec:
    """All that is known of a role. Words are separated by spaces; the role's own name is always one of its flags."""

    colour: tuple[int, int, int]
    properties: Mapping[str, Property] = field(default_factory=dict)
    in_grid: bool = False  # a tile with this role stays in its layer's grid; any other becomes an object
    flags: str = ""  # true or false as a property, and good as a whole name
    names: str = ""  # good only as a whole name
    nouns: str = ""  # what a longer name is about when it ends in one: "Cave Terrain", but not "Terrain Shadows"
    keywords: str = ""  # decisive anywhere in a name: "Player Death Zones"


SURFACE = {"friction": Property(1.0, low=0), "conveyor": Property(0.0, "px/s"), "surface": Property("")}
MOTION = {
    "path": Property(0, low=-1e12, high=1e12, is_object=True),
    "speed": Property(50.0, "px/s", low=0, scaled=True),
    "wait": Property(0.0, "s", low=0),
    "easing": Property("linear"),
    "spin": Property(0.0, "degrees/s"),
    "move_x": Property(0.0, "px"),
    "move_y": Property(0.0, "px"),
}
_BODY = {**SURFACE, "mass": Property(1.0, low=0.001)}

ROLES: Mapping[Role, RoleSpec] = {
    Role.SOLID: RoleSpec(
        (96, 165, 250),
        SURFACE,
        in_grid=True,
        flags="collide collidable collision collider blocked blocking",
        nouns="solid collision collider collidable ground terrain platform wall floor",
    ),
    Role.ONEWAY: RoleSpec(
        (74, 222, 128),
        SURFACE,
        in_grid=True,
        flags="twoway semisolid jumpthrough jumpthru passthrough dropthrough onewayplatform",
        keywords="oneway twoway semisolid jumpthr passthrough dropthrough",
    ),
    Role.MOVER: RoleSpec((192, 132, 252), {**SURFACE, **MOTION, "oneway": Property(False)}, names="elevator lift"),
    Role.CRATE: RoleSpec((217, 160, 102), _BODY, nouns="crate"),
    Role.SEESAW: RoleSpec((240, 171, 252), {**_BODY, "limit": Property(25.0, "degrees", low=1, high=180)}),
    Role.SPAWN: RoleSpec((255, 255, 255), keywords="player spawn start hero"),
    Role.CHECKPOINT: RoleSpec((45, 212, 191), nouns="checkpoint"),
    Role.HAZARD: RoleSpec(
        (248, 82, 82),
        in_grid=True,
        flags="lethal kill death danger dangerous deadly spike",
        nouns="lava",
        keywords="hazard lethal kill killzone death deathzone danger deadly spike",
    ),
    Role.LADDER: RoleSpec((251, 191, 36), in_grid=True, flags="climbable", nouns="ladder climbable"),
    Role.BACKWALL: RoleSpec((148, 163, 184), in_grid=True),
    Role.GOAL: RoleSpec((250, 240, 80), {"next": Property("")}, names="finish", nouns="goal exit flag"),
    Role.SPRING: RoleSpec(
        (163, 230, 53), {"speed": Property(600.0, "px/s", low=0, scaled=True)}, names="trampoline jumppad"
    ),
    Role.SIGN: RoleSpec((222, 200, 160), {"text": Property("")}),
    Role.TARGET: RoleSpec((244, 114, 182)),
    Role.BLAST: RoleSpec(
        (251, 130, 50),
        {
            "damage": Property(50.0, low=0),
            "radius": Property(64.0, "px", low=0, scaled=True),
            "period": Property(2.0, "s", low=0),
        },
    ),
}

_PICKUP = {"amount": Property(1), "heal": Property(0)}
#: The same for the classes of the standard rules, as far as reading a map needs it. The rules declare all the rest.
THING_PROPERTIES: Mapping[str, Mapping[str, Property]] = {
    "pickup": {"item": Property("coin"), **_PICKUP},
    "key": {"item": Property("key"), **_PICKUP},
    "door": {"needs": Property("key"), "amount": Property(1)},
    "switch": {"target": Property(0, is_object=True), "time": Property(0.0), "hold": Property(False)},
    "crumble": {"delay": Property(0.5), "respawn": Property(2.0)},
    "portal": {"to": Property(0, is_object=True)},
    "hazard": {"damage": Property(0)},
    "wind": {"force_x": Property(0.0), "force_y": Property(0.0)},
    "gravity": {"direction": Property("up")},
    "enemy": {"speed": Property(40.0), "health": Property(1), "damage": Property(1), "bounce": Property(260.0)},
}

GRID_ROLES = frozenset(role for role, spec in ROLES.items() if spec.in_grid)
MAP_PROPERTIES = ("controller", "scale")
