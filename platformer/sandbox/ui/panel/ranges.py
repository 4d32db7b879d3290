"""A useful stretch of a setting's range for its slider. Anything in the whole range can still be typed."""

import math
from typing import NamedTuple

from platformer.kcc.settings import Setting

HEADROOM = 3.0  # times the usual value
STEPS = 100  # at least
#: For a setting that is usually 0, or usually at a limit that stands for "none".
SPANS = {"px": 32.0, "px/s": 600.0, "px/s²": 6000.0, "s": 1.0, "degrees": 90.0}
PLAIN_SPAN = 5.0


class SliderRange(NamedTuple):
    """From where to where, and in what steps."""

    low: float
    high: float
    step: float

    def snap(self, value: float) -> float:
        """The nearest round value."""
        return min(max(round(round(value / self.step) * self.step, 9), self.low), self.high)


def slider_range(setting: Setting, usual: float) -> SliderRange:
    """A range that has `usual`, the value in the controller's file, well inside it."""
    typical = SPANS.get(setting.unit, PLAIN_SPAN)
    unlimited = usual in (setting.low, setting.high) and abs(usual) > 100 * typical
    span = typical if unlimited or not usual else abs(usual) * HEADROOM
    whole = type(setting.default) is int and not setting.unit
    if whole:
        span = max(span, PLAIN_SPAN)
    low, high = max(setting.low, -span), min(setting.high, max(span, setting.low + typical * (span <= setting.low)))
    step = 10.0 ** math.floor(math.log10(max(high - low, 1e-6) / STEPS))
    return SliderRange(float(low), float(high), max(step, 1.0) if whole else step)
