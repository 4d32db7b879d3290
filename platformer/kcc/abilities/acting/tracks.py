"""Hitbox tracks: where an attack strikes, over its time."""

from collections.abc import Mapping
from typing import Any, Final

from platformer.kcc.settings import Setting, Values, check_table

DURATION: Final = Setting("duration", 0.3, "s", "From the start of a swing until the next may start.", 0.001, 60)
WHEN: Final = Setting("when", "always", "", "Which swings have this track.", choices=("always", "ground", "air"))
KEY_SETTINGS: Final = (
    Setting("time", 0.0, "s", "From the start of the swing.", high=60),
    Setting("back", 0.0, "px", "The near end, ahead of the box's centre line.", -1000, 1000),
    Setting("front", 28.0, "px", "The far end.", -1000, 1000),
    Setting("bottom", 0.0, "", "The lower side, in box heights above the feet.", -100, 100),
    Setting("top", 1.0, "", "The upper side.", -100, 100),
)

Span = tuple[float, float, float, float]  # back, front, bottom, top


class Track:
    """One hitbox. It exists from its first key to its last, and moves evenly from each to the next."""

    def __init__(self, table: object, place: str, duration: float, scale: float) -> None:
        self.when = str(check_table(table, (WHEN,), place, ("keys",)).get("when", WHEN.default))
        keys = table.get("keys") if isinstance(table, Mapping) else None
        if not isinstance(keys, list) or len(keys) < 2:
            raise ValueError(f"{place}keys: must list two or more, such as [{{ time = 0.1 }}, {{ time = 0.2 }}]")
        self.times: list[float] = []
        self.spans: list[Span] = []
        for number, key in enumerate(keys, 1):
            at = f"{place}key {number}: "
            values = Values(KEY_SETTINGS, check_table(key, KEY_SETTINGS, at), scale)
            time = values.number("time")
            span = (values.number("back"), values.number("front"), values.number("bottom"), values.number("top"))
            if time > duration or (len(self.times) > 0 and time <= self.times[-1]):
                raise ValueError(f"{at}time: must be after the key before, and within the duration of {duration} s")
            if span[0] >= span[1] or span[2] >= span[3]:
                raise ValueError(f"{at}front must be more than back, and top more than bottom")
            self.times.append(time)
            self.spans.append(span)

    def is_live(self, time: float, dt: float, in_air: bool) -> bool:
        """Whether it exists during the tick that ends at `time`, so that no tick rate can skip it."""
        suits = self.when != ("ground" if in_air else "air")
        return suits and self.times[0] <= time and time - dt < self.times[-1]

    def span(self, time: float) -> Span:
        """Its sides at a time."""
        index = 1
        while index < len(self.times) - 1 and self.times[index] < time:
            index += 1
        start, end, a, b = self.times[index - 1], self.times[index], self.spans[index - 1], self.spans[index]
        t = min(max((time - start) / (end - start), 0.0), 1.0)
        return a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t, a[2] + (b[2] - a[2]) * t, a[3] + (b[3] - a[3]) * t


class Timeline:
    """The content of a track file, at a level's scale. Raises ValueError, naming the place, if it is no use."""

    def __init__(self, table: Mapping[str, Any], scale: float = 1.0) -> None:
        self.duration = Values((DURATION,), check_table(table, (DURATION,), "", ("track",))).number("duration")
        tables = table.get("track")
        if not isinstance(tables, list) or len(tables) == 0:
            raise ValueError("track: there must be at least one [[track]]")
        self.tracks = [Track(each, f"track {i + 1}: ", self.duration, scale) for i, each in enumerate(tables)]
        self.wind_up = min([track.times[0] for track in self.tracks])  # s
