"""Where can a player get stuck, what cannot be collected, and how hard is each jump?"""

from platformer.design.playtest.findings import Findings, Missed, Trap
from platformer.design.playtest.solve import playtest

__all__ = ["Findings", "Missed", "Trap", "playtest"]
