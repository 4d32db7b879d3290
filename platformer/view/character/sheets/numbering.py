"""Which frame of the sprite each frame of an Aseprite export is.

Tags and slices count the sprite's frames. Ignore Empty leaves some out of the export, and Split Tags regroups them.
"""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

# Aseprite names a frame "hero 7.aseprite"; with Split Tags "hero #run 2.aseprite", or "hero #fall.aseprite" if alone.
_NUMBER = re.compile(r"(?:^|\D)([0-9]{1,6})(?:\.\w+)?$")


class Span(NamedTuple):
    """A tag's name, and its first and last frame in the sprite."""

    name: str
    first: int
    last: int


def sprite_frames(names: Sequence[str], tags: Sequence[Span], version: str) -> list[int | None] | None:
    """For each exported frame, its number in the sprite, if it has one. None if that is simply its place."""
    split = [_in_tag(name, tags) for name in names]
    if any(number is not None for number in split):
        return split
    end, places = max((tag.last + 1 for tag in tags), default=0), list(range(len(names)))
    if version.startswith("1.2") and end == len(names):  # some of these versions renumbered the tags themselves
        return None
    numbers = [int(found[1]) for name in names if (found := _NUMBER.search(name))]
    if len(numbers) == len(names) and all(one < other for one, other in pairwise(numbers)):
        counts_from_one = numbers == [place + 1 for place in places] and end <= len(names)
        return None if counts_from_one or numbers == places or not tags else list(numbers)
    tag_by_tag: list[int | None] = [
        number for tag in tags for number in range(tag.first, tag.last + 1)[: len(names) + 1]
    ]
    return tag_by_tag if len(tag_by_tag) == len(names) != end else None


def _in_tag(name: str, tags: Sequence[Span]) -> int | None:
    for tag in sorted(tags, key=lambda tag: -len(tag.name)):  # "run 2" before "run"
        found = re.search(rf" #{re.escape(tag.name)}(?: ([0-9]{{1,6}}))?(?:\.\w+)?$", name)
        if found and (found[1] or tag.first == tag.last):
            return tag.first + int(found[1] or 0)
    return None
