"""Everything that a key can do in the sandbox. One table serves the settings file, the help screen and the manual."""

from typing import NamedTuple

from platformer.view.input.bindings import PLAY_BINDINGS


class Action(NamedTuple):
    """What some keys and gamepad buttons do, unless the settings file names others."""

    name: str
    meaning: str
    keys: tuple[str, ...]


_PLAY = {
    "left": "Left",
    "right": "Right",
    "up": "Up, climb",
    "down": "Down, crouch",
    "jump": "Jump",
    "dash": "Dash",
    "attack": "Attack, rope",
    "sprint": "Sprint, grip a wall",
    "strafe": "Strafe (source)",
    "turn": "Turn (source)",
    "noclip": "Noclip (source)",
}

#: The overlays that have a key from the start. Any other can be given one, as `overlay_NAME`.
_OVERLAYS = {
    "collision": "Collision",
    "box": "Box",
    "rays": "Rays",
    "velocity": "Velocity",
    "trail": "Trail",
    "state": "State",
    "arcs": "Jump arcs",
    "plots": "Plots",
    "input": "Input",
    "reach": "Reach",
}

GROUPS: dict[str, tuple[Action, ...]] = {
    "Move": tuple(Action(name, _PLAY[name], keys) for name, keys in PLAY_BINDINGS.items()),
    "Play": (
        Action("next_controller", "Next controller", ("tab", "pad:rb")),
        Action("next_map", "Next map", ("pos:n",)),
        Action("surf_map", "Surf map", ("pos:u",)),
        Action("go_on", "Go on from the goal", ("return", "pad:rs")),
        Action("respawn", "Respawn", ("pos:r", "pad:ls")),
        Action("restart", "Restart the map", ("home",)),
        Action("help", "Help", ("pos:h", "f1", "pad:back")),
        Action("back", "Close, or quit", ("escape",)),
    ),
    "Time": (
        Action("pause", "Pause", ("pos:p", "pad:start")),
        Action("rewind", "Rewind (hold)", ("backspace", "pad:lb")),
        Action("step_back", "One tick back", ("pos:,",)),
        Action("step", "One tick on", ("pos:.",)),
        Action("slow_motion", "Slow motion", ("pos:l",)),
    ),
    "Workbench": (
        Action("tune", "Tuning panel", ("pos:t",)),
        Action("save_controller", "Save the controller", ("f5",)),
        Action("save_recording", "Save the recording", ("f6",)),
        Action("replay", "Replay this run", ("f7",)),
        Action("ghosts", "Replay with ghosts", ("pos:g",)),
        Action("route", "Play a route to the goal", ("pos:y",)),
    ),
    "View": (
        Action("recentre", "Follow the character", ("pos:f",)),
        Action("skin", "Box or skin", ("pos:b",)),
        Action("shake", "Camera shake", ("pos:k",)),
        Action("mute", "Mute", ("pos:m",)),
        Action("full_screen", "Full screen", ("f11",)),
        Action("screenshot", "Screenshot", ("f12",)),
    ),
    "Overlays": (
        Action("overlays", "List of overlays", ("pos:o",)),
        Action("debug", "Debug set, or none", ("f3",)),
        *(
            Action(f"overlay_{name}", meaning, (f"pos:{digit}",))
            for digit, (name, meaning) in zip("1234567890", _OVERLAYS.items(), strict=True)
        ),
    ),
}

ACTIONS = {action.name: action for group in GROUPS.values() for action in group}

#: All that `--player-only` leaves.
FOR_PLAYERS = {*PLAY_BINDINGS, "go_on", "respawn", "restart", "help", "back", "pause"} - {"noclip"}
FOR_PLAYERS |= {"shake", "mute", "full_screen", "screenshot"}

MOUSE = {
    "Click": "Teleport",
    "Drag": "Move a crate, or pan",
    "Wheel": "Zoom",
    "Hover": "Inspect",
    "Drop": "Open a file",
}
