"""Can the player get there? Answered by searching the real simulation."""

from platformer.design.reach.answer import Checkpoint, Progress, Reach, Span
from platformer.design.reach.question import Question
from platformer.design.reach.solve import reach

__all__ = ["Checkpoint", "Progress", "Question", "Reach", "Span", "reach"]
