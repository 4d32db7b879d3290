"""A playtest's findings, drawn over the map."""

import math
from collections.abc import Sequence

import pygame

from platformer.design.playtest import Findings, Trap
from platformer.view import style
from platformer.view.palette import Rgb
from platformer.view.pictures.reach import draw_path
from platformer.view.viewport import Viewport

ROUTE: Rgb = (235, 240, 250)
TRAP: Rgb = (255, 70, 200)
MISSED: Rgb = (90, 200, 255)
#: A move's colour is the first whose window, in s, it has.
GRADES: tuple[tuple[float, Rgb, str], ...] = (
    (0.3, (70, 255, 150), "300 ms or more"),
    (0.18, (255, 228, 92), "180 ms or more"),
    (0.1, (255, 150, 50), "100 ms or more"),
    (0.0, (255, 70, 70), "under 100 ms"),
)
LEGEND = (*((colour, words) for _, colour, words in GRADES), (TRAP, "trap"), (MISSED, "not reached"))
MARK = 11  # px; the radius of a trap's mark
EDGE_GAPS = 28, 68  # px from the sides, and from the top and bottom, which have the status and the footer


def move_colour(findings: Findings, window: int) -> Rgb:
    """For a window in ticks."""
    return next(colour for least, colour, _ in GRADES if window / findings.tick_rate >= least - 1e-9)


def draw_findings(surface: pygame.Surface, viewport: Viewport, findings: Findings) -> None:
    """Draws the route with each move in the colour of its window, the traps, and what was not reached."""
    path, view, at = findings.reach.path, surface.get_rect().inflate(64, 64), viewport.to_screen
    draw_path(surface, viewport, path, ROUTE)
    for move in findings.moves or ():
        colour = move_colour(findings, move.window)
        draw_path(surface, viewport, path[move.tick : move.ends + 1], colour)
        if colour != GRADES[0][1] and view.collidepoint(x_y := at(*move.feet)):
            style.place(surface, style.card(style.text(str(move.window), 12, colour, "bold")), midtop=x_y)
    unreached = [each.feet for each in findings.reach.checkpoints if not each.reached]
    for centre in (at(*point) for point in (*unreached, *(each.centre for each in findings.missed))):
        if view.collidepoint(centre):
            pygame.draw.circle(surface, style.NIGHT, centre, MARK + 4, 5)
            pygame.draw.circle(surface, MISSED, centre, MARK + 3, 3)
    for number, trap in enumerate(findings.traps, 1):
        for centre in (at(*point) for point in trap.spots if trap.cause != "things"):
            if view.collidepoint(centre):
                pygame.draw.circle(surface, TRAP, centre, 3)
        centre = trap_mark(trap, viewport)
        if way := pygame.Vector2(at(*trap.feet)) - centre:
            way.scale_to_length(MARK)
            pygame.draw.polygon(surface, TRAP, [centre + arm for arm in (way * 2, way.rotate(60), way.rotate(-60))])
        pygame.draw.circle(surface, style.NIGHT, centre, MARK + 2)
        pygame.draw.circle(surface, TRAP, centre, MARK)
        mark = style.text(str(number), 14, style.NIGHT, "bold")
        surface.blit(mark, mark.get_rect(center=centre))


def trap_mark(trap: Trap, viewport: Viewport) -> tuple[int, int]:
    """Where on the screen its mark is. That of a trap out of view waits at the edge, so that it can be clicked."""
    x, y = viewport.to_screen(*trap.feet)
    if 0 <= x < viewport.width and 0 <= y < viewport.height:
        return x, y
    side, end = EDGE_GAPS
    return max(min(x, viewport.width - side), side), max(min(y, viewport.height - end), end)


def trap_at(traps: Sequence[Trap], viewport: Viewport, position: tuple[int, int]) -> Trap | None:
    """The one whose mark is at a point of the screen."""
    drawn = reversed(traps)  # the last is on top
    return next((trap for trap in drawn if math.dist(trap_mark(trap, viewport), position) <= MARK + 2), None)
