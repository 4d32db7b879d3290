import json

import pygame
import pytest

from platformer.replay.script import parse_script
from platformer.view.character import CharacterView
from platformer.view.viewport import Viewport


class Actor:
    """A scene's player with a view on it."""

    def __init__(self, simulation, **options):
        self.simulation, self.character = simulation, simulation.player
        self.view = CharacterView(simulation, simulation.player, **options)

    def ticks(self, script):
        for controls in parse_script(script):
            self.simulation.step(controls)
            self.view.update()
            yield self.character

    def play(self, script):
        """The animation state on each tick."""
        return [self.view.clip for _ in self.ticks(script)]

    def picture(self, alpha=1.0, zoom=1, at=None):
        """The 120 px square around the feet."""
        x, y = at or (self.character.x, self.character.y)
        surface = pygame.Surface((120 * zoom, 120 * zoom), pygame.SRCALPHA)
        self.view.draw(surface, Viewport(x - 60, y - 60, *surface.size, zoom), alpha)
        return surface

    def bounds(self, **options):
        """Of all that is drawn, from the feet."""
        return self.picture(**options).get_bounding_rect().move(-60, -60)


@pytest.fixture
def actor():
    return Actor


@pytest.fixture
def export(tmp_path):
    """Writes an Aseprite export of 8x24 bars on a 32 px canvas. Frame n's red is n."""

    def write(tags=(), count=4, hashed=False, trimmed=False, slices=(), edit=None):
        sheet, frames = pygame.Surface((32 * count, 32), pygame.SRCALPHA), []
        for n in range(count):
            sheet.fill((n, 200, 0), (32 * n + 10, 6, 8, 24))
            x, y, w, h = (10, 6, 8, 24) if trimmed else (0, 0, 32, 32)
            source = {"x": x, "y": y, "w": w, "h": h}
            frames.append({"frame": source | {"x": 32 * n + x}, "spriteSourceSize": source, "duration": 100})
        tags = [{"name": name, "from": first, "to": last, **dict(*more)} for name, first, last, *more in tags]
        document = {
            "frames": {f"hero {n}.aseprite": frame for n, frame in enumerate(frames)} if hashed else frames,
            "meta": {"image": "hero.png", "frameTags": tags, "slices": list(slices)},
        }
        if edit:
            edit(document)
        pygame.image.save(sheet, tmp_path / "hero.png")
        (tmp_path / "hero.json").write_text(json.dumps(document))
        return tmp_path / "hero.json"

    return write
