"""The evidence in a map's layout: where its floors are, what rests on them, and which shapes follow the art."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import pairwise

import numpy as np

from platformer.design.init.draft import Draft, Item, Sheet
from platformer.design.init.evidence import labels as reading
from platformer.design.init.evidence.art import GROUND_FORMS, Form, Mask, Picture
from platformer.design.init.evidence.plan import Plan, floor_of, share
from platformer.design.init.evidence.words import Sense
from platformer.level.model import MapObject, Point, Shape
from platformer.level.roles import Role

FLOORS = (Role.SOLID, Role.ONEWAY)
_STANDING_ROLES = (Role.SPAWN, Role.GOAL, Role.CHECKPOINT, Role.SPRING, Role.CRATE, Role.SIGN)
_NOT_ACTORS = (Sense.HELPER, Sense.SCENERY, Sense.PLANT, Sense.GROUND, Sense.COLLIDER, Sense.WATER)
_LARGEST_ACTOR = 4  # tiles


def layer_sense(sheet: Sheet) -> Sense | None:
    """What a layer's words say."""
    label = reading.best(reading.layer_labels(sheet))
    return label.sense if label else None


def is_marker_layer(sheet: Sheet) -> bool:
    """Whether its name says that its tiles stand for things."""
    return layer_sense(sheet) in (Sense.ACTORS, Sense.START)


class Survey:
    """Of a level as a draft reads it now."""

    def __init__(self, draft: Draft) -> None:
        self.draft, self.level, self.plan = draft, draft.level, Plan(draft.level)
        self.tile_sheets = [sheet for sheet in draft.sheets if sheet.counts and sheet.now.look.parallax == (1, 1)]
        self.pictures, self.blocks, self.seen = cache(self._pictures), cache(self._blocks), cache(self._seen)
        self.solids = cache(self._solids)

    @cached_property
    def actors(self) -> list[MapObject]:
        """Objects that belong in the open air, and mostly on a floor."""
        level, found = self.level, []
        senses = {
            item.now: label.sense for item in self.draft.items if (label := reading.best(reading.item_labels(item)))
        }
        for layer in level.layers:
            for item in layer.objects if not layer.look.backdrop else ():
                _, _, width, height = item.rect
                is_small = max(width / level.tile_width, height / level.tile_height) <= _LARGEST_ACTOR
                is_known = item in senses or item.name or item.class_name or item.gid or not width + height
                is_actor = item.role is None and is_known and senses.get(item) not in _NOT_ACTORS
                if is_small and (item.role in _STANDING_ROLES or is_actor):
                    found.append(item)
        return found

    def middle(self, item: MapObject) -> Point:
        """Of an actor's body. A point may mark its feet."""
        x, y = item.feet
        return x, y - max(item.rect[3] / 2, 0.4 * self.level.tile_height)

    def resting(self, mask: Mask) -> set[MapObject]:
        """The actors that stand on something, or start just above it."""
        floor = floor_of(mask)
        return {
            item
            for item in self.actors
            if self.plan.holds_up(floor, *item.feet, 4 if item.role is Role.SPAWN else 1.25)
        }

    def buried(self, mask: Mask) -> set[MapObject]:
        """The actors that are inside it."""
        floor, plan = floor_of(mask), self.plan
        inside = (item for item in self.actors if plan.has(mask, *self.middle(item)))
        return {item for item in inside if not plan.holds_up(floor, *item.feet, 0)}

    @cached_property
    def props(self) -> Mask:
        """The cells of tiles that stand on something: grass, signs, spikes."""
        mask = self.plan.blank()
        for sheet in self.tile_sheets:
            loose = (Form.PROP, Form.ROUND, Form.SPIKES)
            pictures = self.pictures(sheet).items()
            gids = [
                gid
                for gid, each in pictures
                if each.form in loose and each.opaque[-1].any() and not each.opaque[0].all()
            ]
            mask |= self.plan.cells(sheet.now, gids)
        return mask

    def props_on(self, mask: Mask) -> float:
        """How many of them stand on something."""
        return self.plan.length(floor_of(mask)[1:] & self.props[:-1])

    def _pictures(self, sheet: Sheet) -> dict[int, Picture]:
        return self.draft.art.of_layer(sheet.now, [self.middle(item) for item in self.actors])

    def _blocks(self, sheet: Sheet) -> Mask:
        """The cells of a layer that look like ground, and are not known to be something else."""
        looks = {gid: picture.form in GROUND_FORMS for gid, picture in self.pictures(sheet).items()}
        if 2 * sum(sheet.counts[gid] for gid in looks if looks[gid]) < self.drawn(sheet):  # a style of thin lines
            is_main = 2 * sheet.counts.total() > self.draft.painted.total()
            looks = {
                gid: looks[gid] or (is_main and each.form is not Form.EMPTY)
                for gid, each in self.pictures(sheet).items()
            }
        tiles = {gid: self.level.tile(gid) for gid in looks if looks[gid]}
        gids = [
            gid
            for gid, tile in tiles.items()
            if tile.role in FLOORS or (not tile.role and Role.SOLID not in tile.refuses)
        ]
        return self.plan.cells(sheet.now, gids)

    def drawn(self, sheet: Sheet) -> int:
        """How many of a layer's cells show anything."""
        return sum(sheet.counts[gid] for gid, each in self.pictures(sheet).items() if each.form is not Form.EMPTY)

    def _seen(self, sheet: Sheet) -> Mask:
        return self.plan.art(sheet.now, self.pictures(sheet))

    def _solids(self, sheet: Sheet) -> Mask:
        """What can be stood on in a layer, as it is read now."""
        gids = [gid for gid in sheet.counts if self.level.cell_role(sheet.now, gid) in FLOORS]
        shapes = (shape for item in sheet.now.objects if item.role in FLOORS for shape in item.shapes)
        return self.plan.cells(sheet.now, gids) | self.plan.shapes(shapes)

    def ground(self, sheets: Iterable[Sheet] | None = None) -> Mask:
        """What can be stood on in some layers, or in all."""
        mask = self.plan.blank()
        for sheet in self.draft.sheets if sheets is None else sheets:
            mask |= self.solids(sheet)
        return mask

    def walls(self) -> Mask:
        """What cannot be passed from any side."""
        level, plan = self.level, self.plan
        mask = plan.shapes(shape for item in level.objects(Role.SOLID) for shape in item.shapes)
        for sheet in self.draft.sheets:
            mask |= plan.cells(
                sheet.now, [gid for gid in sheet.counts if level.cell_role(sheet.now, gid) is Role.SOLID]
            )
        return mask

    def start(self) -> tuple[int, int] | None:
        """The row and column of the spawn in a coarse mask, if it is inside the level."""
        (x, y), (rows, columns) = self.level.spawn, self.plan.coarse(self.plan.blank()).shape
        column, row = (int(each // self.plan.dots) for each in self.plan.dot(x, y - self.level.tile_height / 2))
        return (row, column) if 0 <= row < rows and 0 <= column < columns else None

    def shape_groups(self, *senses: Sense | None) -> list[list[Item]]:
        """Plain shapes with no role whose words have one of these senses, by layer and class."""
        groups = defaultdict(list)
        for item in self.draft.items:
            if item.is_open and not (item.now.role or item.now.sprite) and len(item.now.shapes[0].points) > 1:
                label = reading.best(reading.item_labels(item))
                if (label.sense if label else None) in senses:
                    groups[item.sheet, item.now.class_name, item.now.name.rstrip("0123456789")].append(item)
        return list(groups.values())

    def lie_over_blocks(self, items: list[Item]) -> bool:
        """Whether shapes are filled by the art to their corners, as a block is and a coin is not."""
        covered = self.plan.shapes(shape for item in items for shape in item.now.shapes)
        dots = np.count_nonzero(covered)
        for sheet in self.tile_sheets:
            gids = [gid for gid, each in self.pictures(sheet).items() if each.form is Form.BLOCK]
            if np.count_nonzero(self.plan.cells(sheet.now, gids) & covered) > 0.7 * dots and self.follow(items, sheet):
                return True
        return False

    def frame_props(self, items: list[Item], sheet: Sheet) -> bool:
        """Whether shapes are drawn round tiles that stand apart, such as fruit, and not along ground."""
        covered = self.plan.shapes(shape for item in items for shape in item.now.shapes if shape.closed)
        gids = [gid for gid, each in self.pictures(sheet).items() if each.form in (Form.PROP, Form.COIN)]
        are_small = all(item.now.rect[2] <= 1.5 * self.level.tile_width for item in items)
        return are_small and share(self.plan.cells(sheet.now, gids), covered) > 0.6

    def follow(self, items: list[Item], sheet: Sheet) -> bool:
        """Whether the tops of shapes run along the top of a layer's art."""
        shapes = [shape for item in items for shape in item.now.shapes]
        others = self.plan.shapes(shape for shape in shapes if shape.closed) | self.ground()
        art, step, hits = self.seen(sheet), 0.4 * self.level.tile_height, []
        edge = floor_of(art)
        for x, y in (point for shape in shapes[:400] for point in _along_top(shape, self.level.tile_width)):
            if not self.plan.has(others, x, y - step) and self.level.bounds[1] < y - step:
                hits.append(self.plan.holds_up(edge, x, y + step / 4, 0.25))
        return bool(hits) and sum(hits) >= 0.6 * len(hits)


def _along_top(shape: Shape, spacing: float) -> Iterator[Point]:
    """Points on the edges that face up."""
    points = shape.points + shape.points[:1] * shape.closed
    turn = sum(ax * by - bx * ay for (ax, ay), (bx, by) in pairwise(points))
    for (ax, ay), (bx, by) in pairwise(points):
        if abs(by - ay) < 1.5 * abs(bx - ax) and (not shape.closed or (bx - ax) * turn > 0):
            count = min(math.ceil(abs(bx - ax) / spacing), 32)
            yield from ((ax + (bx - ax) * (i + 0.5) / count, ay + (by - ay) * (i + 0.5) / count) for i in range(count))
