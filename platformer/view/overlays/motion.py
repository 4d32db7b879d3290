"""Overlays of a character: its box, the queries that it ran, its contacts and its motion."""

import itertools
import math

from platformer.kcc.solver.box import Box
from platformer.kcc.solver.casts import contacts
from platformer.view import style
from platformer.view.overlays.overlay import Overlay, Subject
from platformer.view.overlays.pen import Pen
from platformer.view.palette import Rgb

NORMAL: Rgb = (255, 128, 220)
RAY_COLOURS: dict[str, Rgb] = {"ground": style.GREEN, "forward": (255, 160, 64), "border": (90, 240, 240)}
OTHER_RAY: Rgb = (200, 180, 255)
NORMAL_LENGTH = 10.0  # px at scale 1
VELOCITY_TIME = 0.15  # s of travel that the arrow spans
TRAIL_TIME = 3.0  # s
LEAP = 8.0  # px at scale 1 beyond what its speed explains: a teleport, which leaves no trail


def _draw_box(pen: Pen, subject: Subject) -> None:
    pen.box(style.TEXT, subject.box)


def _draw_broad_phase(pen: Pen, subject: Subject) -> None:
    region = subject.character.region
    pen.box(style.MUTED, (region.left, region.top, region.right, region.bottom), 1)


def _draw_rays(pen: Pen, subject: Subject) -> None:
    pen = pen.turned(subject.character.frame)
    for probe in subject.character.probes or ():
        if probe.kind != "box":
            colour = RAY_COLOURS.get(probe.kind, OTHER_RAY)
            pen.line(colour, (probe.x, probe.y), (probe.x + probe.dx, probe.y + probe.dy))
            if probe.nx or probe.ny:
                pen.dot(colour, (probe.x + probe.dx * probe.time, probe.y + probe.dy * probe.time))


def _draw_normals(pen: Pen, subject: Subject) -> None:
    character, pen = subject.character, pen.turned(subject.character.frame)
    # A stand-in, since a query on the character itself would change its cached neighbourhood.
    box = Box(character.world.regions_in(character.frame), character.config, *character.own(character.x, character.y))
    box.half_width, box.height = character.half_width, character.height
    box.grounded, box.ground, box.holds_ladder_tops = character.grounded, character.ground, character.holds_ladder_tops
    length = NORMAL_LENGTH * character.config.scale
    for contact in contacts(box):
        pen.arrow(NORMAL, (contact.x, contact.y), contact.nx * length, contact.ny * length)


def _draw_velocity(pen: Pen, subject: Subject) -> None:
    character = subject.character
    pen.arrow(style.BLUE, subject.middle, character.carry_vx * VELOCITY_TIME, character.carry_vy * VELOCITY_TIME)
    pen.arrow(style.GOLD, subject.middle, character.vx * VELOCITY_TIME, character.vy * VELOCITY_TIME, 3)


def draw_trail(pen: Pen, subject: Subject, on_ground: Rgb = style.TEXT, in_air: Rgb = style.GOLD) -> None:
    """Draws where its feet have been."""
    simulation = subject.simulation
    for before, after in itertools.pairwise(subject.past(TRAIL_TIME)[:-1]):
        most = math.hypot(before.vx, before.vy) * simulation.dt * 2 + LEAP * simulation.level.scale
        if math.hypot(after.x - before.x, after.y - before.y) <= most:
            pen.line(on_ground if after.grounded else in_air, (before.x, before.y), (after.x, after.y))


def _draw_animation(pen: Pen, subject: Subject) -> None:
    if subject.renderer:
        above = subject.box[1] - 4 * subject.character.config.scale
        pen.label(style.TEXT, (subject.middle[0], above), subject.renderer.view_of(subject.character).clip)


ANIMATION = Overlay("animation", "Animation state", draw=_draw_animation)
BOX = Overlay("box", "Box", ((style.TEXT, "box"),), _draw_box)
BROAD_PHASE = Overlay(
    "broad_phase",
    "Broad phase",
    ((style.MUTED, "broad phase"),),
    _draw_broad_phase,
    note="It is the neighbourhood whose edges the solver tests.",
)
_RAY_LEGEND = (*((colour, f"{kind} ray") for kind, colour in RAY_COLOURS.items()), (OTHER_RAY, "other ray"))
RAYS = Overlay(
    "rays", "Rays and their hits", _RAY_LEGEND, _draw_rays, note="They are the rays that really ran on this tick."
)
NORMALS = Overlay("normals", "Contact normals", ((NORMAL, "normal"),), _draw_normals)
VELOCITY = Overlay(
    "velocity",
    "Velocity",
    ((style.GOLD, "velocity"), (style.BLUE, "carried")),
    _draw_velocity,
    note="An arrow is 0.15 s of travel.",
)
TRAIL = Overlay(
    "trail",
    "Trail",
    ((style.TEXT, "ground trail"), (style.GOLD, "air trail")),
    draw_trail,
    note="It is the last 3 s of the feet.",
)
