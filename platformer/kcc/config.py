"""The settings that all behaviours share."""

import math
from typing import Final

from platformer.kcc.settings import Setting, Values

COMMON_SETTINGS: Final = (
    Setting("shape_extents", (6.0, 12.0), "px", "Half the box's width and half its height.", 0.5, 1000, of_body=True),
    Setting(
        "offset", (0.0, 0.0), "px", "How far the box is shifted from the character's art.", -1000, 1000, of_body=True
    ),
    Setting("max_speed", 150.0, "px/s", "Top running speed.", high=1e6),
    Setting("acceleration", 1500.0, "px/s²", "Speeding up and turning on the ground."),
    Setting("braking", 1500.0, "px/s²", "Slowing on the ground, with no input or above top speed."),
    Setting("air_acceleration", 1500.0, "px/s²", "Speeding up and turning in the air."),
    Setting("air_braking", 1500.0, "px/s²", "Slowing in the air, with no input or above top speed."),
    Setting("overspeed_braking", 1.0, "", "The share of air braking that acts while the way it flies is held.", high=1),
    Setting("gravity", 1200.0, "px/s²", "Downward acceleration."),
    Setting("jump_impulse", 400.0, "px/s", "Take-off speed. The apex is jump_impulse² / (2 gravity).", high=1e6),
    Setting("max_vertical_speed", 600.0, "px/s", "Top falling speed. Jumps and springs may rise faster.", high=1e6),
    Setting("slope_angle", 50.0, "degrees", "Anything steeper is a wall or a roof.", high=89),
    Setting("step_height", 0.0, "px", "A step this high is walked up, and down.", high=1000),
    Setting("ground_snap", 2.0, "px", "A drop this deep is walked down without leaving the ground.", high=1000),
    Setting("ccd_threshold", 400.0, "px/s", "A move blocked above this speed fires `tunneling_corrected`."),
    Setting("platform_momentum", 0.0, "", "The share of a platform's velocity that is kept on leaving it.", high=2),
    Setting("drop_on_down", False, "", "Drop through two-way platforms with down alone, in place of down and jump."),
    Setting("mass", 1.0, "", "What a see-saw feels. A crate's mass is 1 unless the map says otherwise.", high=1000),
    Setting("footstep_distance", 24.0, "px", "Ground covered between `footstep` events.", 1, 1000),
    Setting("respawn_delay", 0.0, "s", "Time spent dead, beyond one tick.", high=60),
    Setting("draw_debug", False, "", "Start the sandbox with this character's overlays on."),
)

#: Lets a slope drawn exactly at the limit be walked, though its corners were rounded.
LIMIT_MARGIN: Final = 0.01  # degrees


class Config:
    """The common settings at a level's scale, fixed once made."""

    def __init__(self, values: Values) -> None:
        half_width, half_height = values.pair("shape_extents")
        self.scale: Final = float(values.scale)
        self.half_width: Final = half_width
        self.height: Final = half_height * 2.0
        self.offset: Final = values.pair("offset")
        self.max_speed: Final = values.number("max_speed")
        self.acceleration: Final = values.number("acceleration")
        self.braking: Final = values.number("braking")
        self.air_acceleration: Final = values.number("air_acceleration")
        self.air_braking: Final = values.number("air_braking")
        self.overspeed_braking: Final = values.number("overspeed_braking")
        self.gravity: Final = values.number("gravity")
        self.jump_impulse: Final = values.number("jump_impulse")
        self.max_vertical_speed: Final = values.number("max_vertical_speed")
        self.slope_angle: Final = values.number("slope_angle")
        self.step_height: Final = values.number("step_height")
        self.snap: Final = max(values.number("ground_snap"), self.step_height)
        self.ccd_threshold: Final = values.number("ccd_threshold")
        self.platform_momentum: Final = values.number("platform_momentum")
        self.drop_on_down: Final = values.flag("drop_on_down")
        self.mass: Final = values.number("mass")
        self.footstep_distance: Final = values.number("footstep_distance")
        self.respawn_delay: Final = values.number("respawn_delay")
        self.draw_debug: Final = values.flag("draw_debug")
        limit = math.radians(self.slope_angle + LIMIT_MARGIN)
        self.floor_ny: Final = -math.cos(limit)  # a normal's y is at most this on a floor
        self.steepest: Final = math.tan(limit)  # rise over run
