"""Which members are public. Many others have no underscore, because the package itself uses them."""

#: Methods and properties, in reading order. A class's docstring lists its data attributes.
MEMBERS = {
    "Level": "from_grid from_rects",
    "MapObject": "rect bounds feet",
    "Controller": "changed",
    "Simulation": "step tick on rules change_level players player characters controller add_character add_bots "
    "remove_character swap teleport kill respawn hurt give set_solid apply_impulse blast objects "
    "add_object remove_object set_enabled is_enabled pose drive place release cell_at get_tile "
    "set_tile space cast_ray cast_box cast_all overlapping snapshot restore save load state_hash",
    "Character": "vx vy width bounds floor floor_normal query gravity events zone charges refill max_speed "
    "respawn_x respawn_y holds presses cast_ray cast_box cast_all speed_scale gravity_scale max_fall "
    "jump launch enter release emit",
    "Campaign": "next_level go_to restart_level save load",
    "Ability": "before after offer_jump on_event remember remember_charges",
    "State": "wants enter update exit can_jump remember",
    "Behaviour": "move jump update remember",
    "Memory": "get set count_down",
    "Values": "number flag text pair",
    "Rule": "start update tick before enter stay leave touch hit after decide remember gives needs period rests",
    "Rules": "changed",
    "Thing": "x y rect present number flag text value side",
    "Game": "tick time characters button is_due random things things_in find spawn remove set_present move "
    "embody character_of hit count give hurt kill teleport set_solid blast cast_ray cast_box cast_all "
    "overlapping",
    "Renderer": "update draw hud set_look play reset shake skin effects",
    "Camera": "follow viewport cut",
    "Viewport": "to_screen to_map bounds",
    "Overlays": "update draw toggle",
    "InputReader": "handle read add_buttons",
    "FixedClock": "advance alpha",
    "Sounds": "play muted",
    "Effects": "changed none from_mapping",
    "Workbench": "handle step draw running save_recording replay close",
}
