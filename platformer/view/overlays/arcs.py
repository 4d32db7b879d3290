"""The overlay of the jumps that a character could make from where it stands."""

from platformer.design.arcs import Arc, jump_arcs
from platformer.view.arcs import ARC_COLOURS, draw_arcs
from platformer.view.overlays.overlay import Overlay, Subject
from platformer.view.overlays.pen import Pen

REFRESH_TIME = 0.25  # s between simulations of the arcs while the character is carried


class _Arcs:
    """While the character runs or jumps, the last arcs stay: to compare it with, and to keep frames short."""

    def __init__(self) -> None:
        self._arcs: list[Arc] = []
        self._made_for: tuple[object, ...] = ()
        self._made_at = 0  # tick

    def draw(self, pen: Pen, subject: Subject) -> None:
        simulation, each = subject.simulation, subject.character
        needs = (each.moveset, each.frame, each.facing, each.x, each.y, each.height, each.state, simulation.world.edits)
        recent = 0 < simulation.tick - self._made_at < REFRESH_TIME / simulation.dt
        settled = not (recent or each.own(each.vx, each.vy)[0] or each.axis_x)
        if needs != self._made_for and (settled or needs[:1] != self._made_for[:1]):
            self._made_for, self._made_at = needs, simulation.tick
            self._arcs = jump_arcs(simulation, each) or self._arcs
        draw_arcs(pen.surface, pen.viewport, self._arcs)


def arcs_overlay() -> Overlay:
    """A new one: it keeps the arcs that it has worked out."""
    legend = tuple((ARC_COLOURS[name], f"{name} jump") for name in ("tap", "full", "running"))
    return Overlay("arcs", "Jump arcs", legend, _Arcs().draw, note="They are simulated from where it last stood still.")
