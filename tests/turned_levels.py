"""A level and its input, turned for another gravity. Shares no code with the turning of frames."""

import dataclasses

from platformer.kcc.input import DOWN, LEFT, RIGHT, UP, Input
from platformer.level.model import Layer, Level, Shape

#: For each gravity: where a vector of the plain level goes, and the buttons for its left, right, up and down.
TURNS = {
    "up": (lambda x, y: (x, -y), (LEFT, RIGHT, DOWN, UP)),
    "left": (lambda x, y: (-y, x), (UP, DOWN, RIGHT, LEFT)),
    "right": (lambda x, y: (y, -x), (DOWN, UP, LEFT, RIGHT)),
}


def turned_level(level, gravity):
    turn, objects = TURNS[gravity][0], []
    for item in level.objects():
        properties = dict(item.properties)
        for x, y in (("move_x", "move_y"), ("force_x", "force_y")):
            if x in properties or y in properties:
                properties[x], properties[y] = turn(properties.get(x, 0), properties.get(y, 0))
        if gravity == "up" and "spin" in properties:
            properties["spin"] *= -1
        shapes = tuple(Shape(tuple(turn(*point) for point in shape.points), shape.closed) for shape in item.shapes)
        rotation = {"up": 180 - item.rotation, "left": item.rotation + 90, "right": item.rotation - 90}[gravity]
        objects.append(dataclasses.replace(item, shapes=shapes, properties=properties, rotation=rotation))
    (left, right), (top, bottom) = map(sorted, zip(turn(*level.bounds[:2]), turn(*level.bounds[2:]), strict=True))
    properties = {**level.properties, "gravity": gravity}
    return Level(
        (left, top, right, bottom), turn(*level.spawn), (Layer(objects=tuple(objects)),), properties=properties
    )


def turned_input(controls, gravity):
    held = controls.held & ~(LEFT | RIGHT | UP | DOWN)
    pairs = zip((LEFT, RIGHT, UP, DOWN), TURNS[gravity][1], strict=True)
    return Input(held | sum(new for old, new in pairs if controls.held & old))
