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
    doc: str = ""
    low: float = -1e6
    high: float = 1e6
    scaled: bool = False  # the default is for 16 px tiles, and grows with the level's scale
    is_object: bool = False  # an object's id; 0 is none
    choices: tuple[str, ...] = ()  # all that a word may be


@dataclass(frozen=True)
class RoleSpec:
    """All that is known of a role. Words are separated by spaces; the role's own name is always one of its flags."""

    doc: str
    colour: tuple[int, int, int]
    properties: Mapping[str, Property] = field(default_factory=dict)
    in_grid: bool = False  # a tile with this role stays in its layer's grid; any other becomes an object
    flags: str = ""  # true or false as a property, and good as a whole name
    names: str = ""  # good only as a whole name
    nouns: str = ""  # what a longer name is about when it ends in one: "Cave Terrain", but not "Terrain Shadows"
    keywords: str = ""  # decisive anywhere in a name: "Player Death Zones"


SURFACE = {
    "friction": Property(1.0, "", "Multiplies acceleration and braking on it.", low=0),
    "conveyor": Property(0.0, "px/s", "How fast it carries to the right."),
    "surface": Property("", "", "A name, which picks the sound of footsteps."),
}
MOTION = {
    "path": Property(
        0, "", "A polyline to follow back and forth, or a polygon to go round.", low=-1e12, high=1e12, is_object=True
    ),
    "speed": Property(50.0, "px/s", "How fast it follows its path.", low=0, scaled=True),
    "wait": Property(0.0, "s", "How long it stops at each end.", low=0),
    "easing": Property("linear", "", "`linear`, or a name from pytweening such as `easeInOutSine`."),
    "spin": Property(0.0, "degrees/s", "How fast it turns clockwise."),
    "move_x": Property(0.0, "px", "How far to the right a straight path goes, in place of `path`."),
    "move_y": Property(0.0, "px", "How far down a straight path goes."),
}
_BODY = {**SURFACE, "mass": Property(1.0, "", "Divides what a push or a blow does to it.", low=0.001)}

ROLES: Mapping[Role, RoleSpec] = {
    Role.SOLID: RoleSpec(
        "It blocks from all sides.",
        (96, 165, 250),
        SURFACE,
        in_grid=True,
        flags="collide collidable collision collider blocked blocking",
        nouns="solid collision collider collidable ground terrain platform wall floor",
    ),
    Role.ONEWAY: RoleSpec(
        "It is a two-way platform, which holds only from above. It may be sloped.",
        (74, 222, 128),
        SURFACE,
        in_grid=True,
        flags="twoway semisolid jumpthrough jumpthru passthrough dropthrough onewayplatform",
        keywords="oneway twoway semisolid jumpthr passthrough dropthrough",
    ),
    Role.MOVER: RoleSpec(
        "It is a solid that moves. It is displaced as its path is from the path's first point.",
        (192, 132, 252),
        {**SURFACE, **MOTION, "oneway": Property(False, "", "Whether it holds only from above.")},
        names="elevator lift",
    ),
    Role.CRATE: RoleSpec("It is a rigid body that can be pushed.", (217, 160, 102), _BODY, nouns="crate"),
    Role.SEESAW: RoleSpec(
        "It is a plank that pivots at its centre.",
        (240, 171, 252),
        {**_BODY, "limit": Property(25.0, "degrees", "How far it tips.", low=1, high=180)},
    ),
    Role.SPAWN: RoleSpec(
        "The player's feet start at this point, or at any other shape's bottom centre.",
        (255, 255, 255),
        keywords="player spawn start hero",
    ),
    Role.CHECKPOINT: RoleSpec("A character that has touched it respawns there.", (45, 212, 191), nouns="checkpoint"),
    Role.HAZARD: RoleSpec(
        "It kills.",
        (248, 82, 82),
        in_grid=True,
        flags="lethal kill death danger dangerous deadly spike",
        nouns="lava",
        keywords="hazard lethal kill killzone death deathzone danger deadly spike",
    ),
    Role.LADDER: RoleSpec(
        "It can be climbed.", (251, 191, 36), in_grid=True, flags="climbable", nouns="ladder climbable"
    ),
    Role.BACKWALL: RoleSpec("It is a wall behind the character, for wall strafing.", (148, 163, 184), in_grid=True),
    Role.GOAL: RoleSpec(
        "It ends the level.",
        (250, 240, 80),
        {"next": Property("", "", "The map that follows.")},
        names="finish",
        nouns="goal exit flag",
    ),
    Role.SPRING: RoleSpec(
        "It launches a character: upward, unless it is rotated or flipped.",
        (163, 230, 53),
        {"speed": Property(600.0, "px/s", "How fast it launches.", low=0, scaled=True)},
        names="trampoline jumppad",
    ),
    Role.SIGN: RoleSpec(
        "It shows a message.",
        (222, 200, 160),
        {"text": Property("", "", "The message. `{jump}` and the like stand for that action's key.")},
    ),
    Role.TARGET: RoleSpec("It is not solid, and an attack breaks it.", (244, 114, 182)),
    Role.BLAST: RoleSpec(
        "It explodes again and again. That throws characters and crates, through walls too, and hurts no one.",
        (251, 130, 50),
        {
            "damage": Property(50.0, "", "At the centre, each point adds 4 px/s times the level's scale.", low=0),
            "radius": Property(64.0, "px", "The throw falls evenly to nothing at this distance.", low=0, scaled=True),
            "period": Property(2.0, "s", "The time between two blasts.", low=0),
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
    "breakable": {},
    "portal": {"to": Property(0, is_object=True)},
    "hazard": {"damage": Property(0)},
    "water": {},
    "wind": {"force_x": Property(0.0), "force_y": Property(0.0)},
    "gravity": {"direction": Property("up", choices=("down", "up", "left", "right"))},
    "enemy": {
        "kind": Property("walker", choices=("walker", "flyer", "chaser", "turret")),
        "facing": Property("left", choices=("left", "right")),
        "speed": Property(40.0),
        "health": Property(1),
        "damage": Property(1),
        "bounce": Property(260.0),
        "blocks": Property("none", choices=("none", "top", "all")),
        "chase_speed": Property(90.0),
        "sight": Property(112.0),
        "period": Property(2.0),
        "delay": Property(0.0),
        "shot_speed": Property(110.0),
    },
}
#: Under rules any object may have these. Tiled offers them for the classes that most often move.
THING_MOTION = {**MOTION, "orbit": Property(0, is_object=True), "swing": Property(False), "clockwise": Property(True)}
OFTEN_MOVING = ("pickup", "key", "hazard")
THING_COLOURS: Mapping[str, tuple[int, int, int]] = {
    "pickup": (255, 226, 100),
    "key": (255, 226, 100),
    "door": (214, 150, 80),
    "switch": (110, 230, 220),
    "crumble": (222, 184, 135),
    "breakable": (229, 143, 88),
    "portal": (236, 120, 200),
    "hazard": ROLES[Role.HAZARD].colour,
    "water": (70, 170, 230),
    "wind": (200, 240, 235),
    "gravity": (190, 130, 240),
    "enemy": (255, 110, 70),
}


def class_properties(name: str) -> Mapping[str, Property]:
    """Those of a role or of a standard thing, or of both, as Tiled is told of them."""
    of_role = ROLES[Role(name)].properties if name in list(Role) else {}
    return {**of_role, **(THING_MOTION if name in OFTEN_MOVING else {}), **THING_PROPERTIES.get(name, {})}


GRID_ROLES = frozenset(role for role, spec in ROLES.items() if spec.in_grid)
MAP_PROPERTIES = ("controller", "scale")
