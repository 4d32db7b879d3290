"""What a recording's file may hold. A later version only adds fields, whose defaults say what older files meant."""

from typing import Annotated, Any

from msgspec import Meta, Struct, field

from platformer.kcc.controllers.tables import Table
from platformer.replay.commands import Number
from platformer.simulation.simulation import TICK_RATES

VERSION = 2

Bits = Annotated[int, Meta(ge=0, lt=2**62)]


class Map(Struct):
    paths: list[str]
    hash: str
    solid: list[str]


class Settings(Struct):
    behaviour: str
    abilities: dict[str, Any]
    states: list[str]


class Controller(Struct):
    name: str
    settings: Settings


class Rules(Struct):
    name: str
    settings: Table


class Run(Struct, array_like=True, forbid_unknown_fields=True):
    """One input, for some ticks."""

    ticks: Annotated[int, Meta(ge=1, le=10**9)]
    held: Bits
    axis: Annotated[float, Meta(ge=-1, le=1)] = 0.0
    taps: Bits = 0


class OtherPlayer(Struct):
    controller: Table
    at: tuple[Number, Number]
    input: list[Run]


class File(Struct):
    version: Annotated[int, Meta(ge=1)]
    map: Map
    tick_rate: Annotated[float, Meta(ge=TICK_RATES[0], le=TICK_RATES[1])]
    controller: Table
    zone_controllers: dict[str, Table]
    input: list[Run]
    commands: list[list[Any]]
    checks: bytes
    # Since version 2
    others: list[OtherPlayer] = field(default_factory=list)
    tracks: list[bytes] = field(default_factory=list)
    rules: Rules | None = None
    buttons: dict[str, Bits] = field(default_factory=dict)
    start: bytes | None = None
