"""A character's hearts and items, as a card."""

import pygame

from platformer.kcc.character.model import Character
from platformer.level.art import WHITE, Colour, Sprite
from platformer.simulation.simulation import Simulation
from platformer.view import style
from platformer.view.character.clips import Frame
from platformer.view.character.sprites import draw_frame
from platformer.view.level.canvas import Canvas
from platformer.view.level.tile_images import TileImages
from platformer.view.things.choice import item_colour, item_figure
from platformer.view.things.figures import figures
from platformer.view.things.looks import ObjectLooks
from platformer.view.viewport import Viewport

ICON = 32  # px
MOST_HEARTS = 10  # more are shown as a number
MOST_ITEMS = 8
LONGEST_NAME = 16  # characters


class Belongings:
    """An item's icon is the picture of the first thing in the map that gives it. Any other is named."""

    def __init__(self, simulation: Simulation, images: TileImages, looks: ObjectLooks) -> None:
        self._simulation, self._images, self._looks = simulation, images, looks
        self._cards: dict[int, tuple[object, pygame.Surface | None]] = {}  # the last of each character, by id
        self._icons: dict[str, pygame.Surface] = {}

    def forget(self) -> None:
        """To be called when a look has changed."""
        self._cards, self._icons = {}, {}

    def card(self, character: Character) -> pygame.Surface | None:
        """None if there is nothing to show. Do not draw on it: it is kept."""
        shown = character.health if character.alive else 0, character.full_health, tuple(character.items.items())
        if character.id not in self._cards or self._cards[character.id][0] != shown:
            pieces = _hearts(*shown[:2]) + [self._item(*each) for each in shown[2][:MOST_ITEMS]]
            pieces += [style.text(f"+{len(shown[2]) - MOST_ITEMS}", 15, style.MUTED)] * (len(shown[2]) > MOST_ITEMS)
            self._cards[character.id] = shown, style.card(style.row(pieces, 10), pad=5) if pieces else None
        return self._cards[character.id][1]

    def _item(self, item: str, count: int) -> pygame.Surface:
        if item not in self._icons:
            self._icons[item] = self._icon(item)
        return style.row([self._icons[item], style.text(f"{count:,}", 17, style.TEXT, "bold")], 3)

    def _icon(self, item: str) -> pygame.Surface:
        simulation = self._simulation
        pairs = (pair for identity in simulation.world.own for pair in simulation.things.pairs(identity))
        giver = next((pair.thing.source for pair in pairs if item in pair.rule.gives(pair.thing)), None)
        costume = self._looks.costume_of(giver) if giver else None
        if costume and costume.figure:
            return _picture(costume.figure.skin.clip("idle").frames[0], costume.look.colour)
        if giver and giver.gid and giver.sprite and (side := max(giver.sprite.width, giver.sprite.height)):
            icon = pygame.Surface((ICON, ICON), pygame.SRCALPHA)
            box = Sprite(ICON / 2, ICON / 2, giver.sprite.width * ICON / side, giver.sprite.height * ICON / side)
            self._images.draw(Canvas(icon, 0, 0, 1.0), self._images.picture(giver.gid, 0.0), box, WHITE)
            return icon
        if (name := item_figure(item)) in item.lower():
            return _picture(figures()[name].skin.clip("idle").frames[0], item_colour(item))
        return style.text(item[:LONGEST_NAME] + " ", 15, style.MUTED)


def _hearts(health: int, most: int) -> list[pygame.Surface]:
    if most <= 1:
        return []
    full, empty = (_picture(figures()["heart"].skin.clip(name).frames[0]) for name in ("idle", "empty"))
    if most > MOST_HEARTS:
        return [style.row([full, style.text(f"{health}/{most}", 17, style.TEXT, "bold")], 3)]
    return [style.row([full if index < health else empty for index in range(most)], -3)]


def _picture(frame: Frame, colour: Colour | None = None) -> pygame.Surface:
    icon, scale = pygame.Surface((ICON, ICON), pygame.SRCALPHA), ICON / max(*frame.image.size, 1)
    feet = (
        ICON / 2 - (corner + side / 2) * scale
        for corner, side in zip((frame.left, frame.top), frame.image.size, strict=True)
    )
    draw_frame(icon, Viewport(0, 0, ICON, ICON), frame, (next(feet), next(feet)), (scale, scale), 1, 0.0, colour)
    return icon
