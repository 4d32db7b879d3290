"""The order in which abilities run, and who wins when two want the same thing."""

from typing import Final

#: Each hook runs in this order. Abilities not listed, a user's included, follow in the order of their file.
ABILITY_ORDER: Final = (
    # A kept press is put back first, so that all the rest see it.
    "jump_buffer",
    "noclip",
    "gravity_flip",
    # These take over before crouch can answer `down`, and before a wall jump's lock overrides the stick.
    "dash",
    "ladder",
    "ledge_climb",
    "grapple",
    "wall_climb",
    "wall_slide",
    # When the state allows no jump, the first of these to offer one wins: the free before the counted.
    "coyote",
    "wall_jump",
    "air_jump",
    # These shape a move. Their scales multiply.
    "crouch",
    "duck",
    "sprint",
    "variable_jump",
    "jump_cut",
    "apex_hang",
    "heavy_fall",
    # A jump resets the gravity that the last two have scaled, so these scale it afterwards.
    "running_jump",
    "sustained_jump",
    # It looks along the velocity that the others have settled on.
    "corner_correction",
    # These act on the world, from where the character ends up.
    "push",
    "attack",
)

# A state takes over from any with a lower priority. The behaviour's grounded and jumping states have 0.
WALL_SLIDE: Final = 10
WALL_CLIMB: Final = 15
GRAB_ON_EDGE: Final = 20
ROPE: Final = 25
LADDER: Final = 30
LEDGE_CLIMB: Final = 35
DASH: Final = 40
NOCLIP: Final = 1000

#: States in which no attack starts or goes on.
HANDS_FULL: Final = ("grab_on_edge", "ledge_climb", "wall_climb")
#: States that stand a crouched character up, though `down` is held.
UPRIGHT: Final = ("ladder", "wall_slide", "wall_climb", "rope")
