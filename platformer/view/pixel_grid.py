"""Rounds moving things to the screen's pixels, so that those that move together hold still against each other."""

from platformer.kcc.character.model import Character
from platformer.view.viewport import Motion, Viewport, whole
from platformer.world.moving_zones import MovingZone
from platformer.world.parts import MovingSolid

STILL = 1e-6  # px a tick
SPEED_STEPS = 32  # things whose px a tick round to the same 32nd move together
OFFSET_SLACK = 0.6  # surface px; past a half, so that an offset at a half does not flicker


def motion_of(character: Character, alpha: float) -> Motion:
    """A character's feet, a share of the way from the tick before to the last one."""
    step_x, step_y = character.x - character.previous_x, character.y - character.previous_y
    return character.previous_x + step_x * alpha, character.previous_y + step_y * alpha, step_x, step_y


def shift_of(body: MovingSolid | MovingZone, alpha: float) -> Motion:
    """How far a body is from its place in the map, likewise."""
    step_x, step_y = body.dx - body.previous_dx, body.dy - body.previous_dy
    return body.previous_dx + step_x * alpha, body.previous_dy + step_y * alpha, step_x, step_y


class PixelGrid:
    """Serves one frame. On each axis the first thing of a speed is rounded alone, and the rest by their distance to it.

    The camera's character comes first, so a platform is rounded by its rider and a crate by its pusher.
    """

    def __init__(self, viewport: Viewport) -> None:
        self._zoom = viewport.zoom
        self._leaders: tuple[dict[int, float], dict[int, float]] = {}, {}  # places by speed, across and down
        if viewport.focus:
            self.snap(viewport.focus)

    def snap(self, motion: Motion) -> tuple[float, float]:
        """The map point, on a whole pixel, to draw a thing at."""
        x, y, step_x, step_y = motion
        return self._snap(x, step_x, self._leaders[0]), self._snap(y, step_y, self._leaders[1])

    def _snap(self, place: float, step: float, leaders: dict[int, float]) -> float:
        zoom = self._zoom
        if -STILL < step < STILL:
            return whole(place * zoom) / zoom
        leader = leaders.setdefault(round(step * SPEED_STEPS), place)
        return (whole(leader * zoom) + whole((place - leader) * zoom)) / zoom


class Scroll:
    """Rounds one axis of a camera, all in surface px.

    Rounded alone, a camera makes the character that it follows shake; rounded by that character, it makes the map
    shake during a jump. So whichever moves less on the screen is kept steady, and neither ever steps backwards.
    """

    def __init__(self, edge: float, focus: float) -> None:
        self._edge, self._focus = edge, focus
        self._pixel = whole(edge)

    def move(self, edge: float, focus: float) -> float:
        """Takes the view's edge and the character's place. Gives the nearest edge that rounds to the right pixel."""
        scrolled = edge - self._edge
        drifted = focus - self._focus - scrolled  # the character, on the screen
        carried = self._pixel + whole(focus) - whole(self._focus)  # the pixel that holds it still there
        if abs(scrolled) <= abs(drifted) + STILL:
            pixel = whole(edge)
        elif abs(whole(focus) - carried - (focus - edge)) < OFFSET_SLACK:
            pixel = carried
        else:
            pixel = whole(focus) - whole(focus - edge)
        pixel = min(pixel, carried) if drifted > 0 else max(pixel, carried)
        if scrolled:
            pixel = max(pixel, self._pixel) if scrolled > 0 else min(pixel, self._pixel)
        else:  # held at the map's edge, or asked twice in one frame
            pixel = whole(edge) if drifted else self._pixel
        self._edge, self._focus, self._pixel = edge, focus, pixel
        return min(max(edge, pixel - 0.49), pixel + 0.49)
