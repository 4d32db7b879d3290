"""Finds room on the screen for cards, so that none covers another or the character."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

import pygame

from platformer.view.style import MARGIN

GAP = 6  # px between cards
WAY_AHEAD = 240  # px to each side of the character that a card is not moved into, if there is other room


class Rank(IntEnum):
    """Where there is no room, a card takes the place of those of a lower rank, or is left out."""

    READOUT = 0
    PASSING = 1
    ALWAYS = 2  # never left out


@dataclass(eq=False)
class Card:
    """A picture and its place."""

    picture: pygame.Surface
    rect: pygame.Rect
    rank: Rank


class CardLayout:
    """Serves one frame: `add` the cards, those that should stay put first, then `draw` them."""

    def __init__(self, surface: pygame.Surface, character: pygame.Rect) -> None:
        """`character` is where it is drawn on the surface."""
        self.area = surface.get_rect().inflate(-2 * MARGIN, -2 * MARGIN)
        self.cards: list[Card] = []
        self._surface, self._character = surface, character

    def add(self, picture: pygame.Surface, rank: Rank = Rank.ALWAYS, **anchor: tuple[int, int]) -> pygame.Rect:
        """Puts a picture as near as it fits to a place, such as `midtop=(x, y)`. `draw` may still move it."""
        card = Card(picture, picture.get_rect(**anchor).clamp(self.area), rank)
        self.cards.append(card)
        self._make_room(card, [])
        return card.rect

    def draw(self) -> None:
        """Only now does the character push cards aside, so that the others keep their places as it moves."""
        for card in list(self.cards):
            if card in self.cards and card.rect.colliderect(self._character.inflate(2 * GAP, 2 * GAP)):
                self._make_room(card, [self._character])
        self._surface.fblits([(card.picture, card.rect) for card in self.cards])

    def _make_room(self, card: Card, avoided: list[pygame.Rect]) -> None:
        others = [each for each in self.cards if each is not card]
        taken = avoided + [each.rect for each in others]
        if card.rect.inflate(2 * GAP, 2 * GAP).collidelist(taken) < 0:
            return
        firm = avoided + [each.rect for each in others if each.rank >= card.rank]
        for blocks in [*taken, self._character.inflate(2 * WAY_AHEAD, 0)], taken, firm:
            if room := self._nearest_room(card.rect, blocks):
                card.rect.update(room)
                break
        else:
            if card.rank < Rank.ALWAYS:
                self.cards = others
                return
        self.cards = [each for each in self.cards if each.rank >= card.rank or not each.rect.colliderect(card.rect)]

    def _nearest_room(self, wanted: pygame.Rect, taken: Sequence[pygame.Rect]) -> pygame.Rect | None:
        blocks = [rect.inflate(2 * GAP, 2 * GAP) for rect in taken]
        lefts = {wanted.left, *(left for block in blocks for left in (block.right, block.left - wanted.width))}
        tops = {wanted.top, *(top for block in blocks for top in (block.bottom, block.top - wanted.height))}
        places = (wanted.move_to(left=left, top=top).clamp(self.area) for left in lefts for top in tops)
        free = (place for place in places if place.collidelist(blocks) < 0)
        return min(free, key=lambda place: (abs(place.x - wanted.x) + abs(place.y - wanted.y), *place), default=None)
