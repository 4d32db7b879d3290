"""What the sandbox is asked to open with."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from platformer.kcc.controllers.controller import Controller
from platformer.kcc.input import Input
from platformer.replay.session import Session
from platformer.simulation.things.rule_set import Rules

WINDOW_SIZE = (1280, 720)  # px


@dataclass(frozen=True)
class Launch:
    """The command line's wishes, checked and loaded."""

    session: Session  # a Replayer plays itself
    controller: Controller | None = None  # one that the user named: its code may run, and no map replaces it
    rules: Rules | None = None  # likewise
    overrides: Mapping[str, Any] = field(default_factory=dict)
    solid: Sequence[str] = ()
    unread: bool = False  # `init` would change what is solid
    bots: int = 0
    script: Iterator[Input] | None = None
    ghosts: Sequence[Controller] = ()
    skin: str = "monkey"
    overlays: Sequence[str] = ()
    size: tuple[int, int] = WINDOW_SIZE
    panel: bool = False
    frames: int | None = None  # quit after so many, of one tick each, and leave the user's settings alone
    screenshot: Path | None = None
    record: Path | None = None
    log: Path | None = None  # the folder in which every attempt is kept
    player_only: bool = False  # no workbench: only the keys of a finished game, and no mouse
