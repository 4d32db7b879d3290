"""The sandbox's keys, overlays and effects, and the clips of a skin."""

import json
import tomllib
from collections.abc import Iterator
from dataclasses import asdict
from importlib.resources import files

from platformer import Effects
from platformer.sandbox.settings.keys import ACTIONS, GROUPS, MOUSE
from platformer.view.character.settings import EASINGS
from platformer.view.overlays import DEBUG, built_in
from tools.reference.markdown import codes, document, table


def page() -> str:
    guide = "[Playing and tuning](../playing.md) and [art and sound](../visuals.md) explain how these are used."
    return document("Keys, overlays, effects and clips", guide, *_keys(), *_overlays(), *_effects(), *_clips())


def _keys() -> Iterator[str]:
    yield "## Keys"
    yield "Letters, digits and punctuation go by position, and are named here as on a US keyboard."
    actions = (action for group in GROUPS.values() for action in group)
    yield table(
        ("Key", "Gamepad", "Does", "Action"),
        ((_labels(each.keys, False), _labels(each.keys, True), each.meaning, f"`{each.name}`") for each in actions),
    )
    yield table(("Mouse", "Does"), MOUSE.items())


def _labels(keys: tuple[str, ...], on_pad: bool) -> str:
    return codes(key.split(":", 1)[-1] for key in keys if key.startswith("pad:") == on_pad)


def _overlays() -> Iterator[str]:
    yield "## Overlays"
    yield f"`--overlay debug`, F3 and a controller's `draw_debug` turn on {codes(DEBUG)}."
    keys = {
        name.removeprefix("overlay_"): action.keys for name, action in ACTIONS.items() if name.startswith("overlay_")
    }
    yield table(
        ("Name", "Key", "Shows"),
        (
            (f"`{each.name}`", _labels(keys.get(each.name, ()), False), f"{each.title}. {each.note}")
            for each in built_in()
        ),
    )


def _effects() -> Iterator[str]:
    yield "## Effects"
    yield "These are the defaults. Times are in seconds and angles in degrees, and lengths are for 16 px tiles."
    groups = ("\n".join([f"[effects.{name}]", *_assignments(group)]) for name, group in asdict(Effects()).items())
    yield "```toml\n" + "\n\n".join(groups) + "\n```"
    yield f"The easings are {codes(EASINGS)}."


def _assignments(group: dict, prefix: str = "") -> Iterator[str]:
    for key, value in group.items():
        if not isinstance(value, dict):
            yield f"{prefix}{key} = {json.dumps(value)}"
        elif prefix:
            yield f"{prefix}{key} = {{ {', '.join(_assignments(value))} }}"
        else:
            yield from _assignments(value, f"{key}.")


def _clips() -> Iterator[str]:
    machine = tomllib.loads((files("platformer.view.character") / "animation.toml").read_text(encoding="utf-8"))
    conditions: dict[str, list[str]] = {}
    for each in machine["transitions"]:
        after = [f"after {' or '.join(each['from'])}"] if "from" in each else []
        conditions.setdefault(each["to"], []).append(", ".join([*after, *each.get("when", [])]) or "otherwise")
    yield "## Clips"
    yield "A skin that lacks a clip plays the first that it has of the other names."
    yield table(
        ("Clip", "Plays when", "Advanced by", "Other names"),
        (
            (f"`{name}`", "; ".join(conditions.get(name, [])), state.get("drive", "time"), ", ".join(state["fallback"]))
            for name, state in machine["states"].items()
        ),
    )
