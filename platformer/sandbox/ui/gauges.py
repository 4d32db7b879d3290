"""The overlays that only the window can feed: frame and tick time, and what the searches have found."""

import statistics
from collections import deque

import pygame

from platformer.design.playtest import Findings, words
from platformer.design.reach import Reach
from platformer.design.reach.words import headline
from platformer.sandbox.run.background_search import BackgroundSearch
from platformer.view import style
from platformer.view.overlays import Overlay, Pen, Subject
from platformer.view.overlays.readouts import facts
from platformer.view.pictures.playtest import LEGEND, draw_findings
from platformer.view.pictures.reach import draw_reach, reach_legend

SAMPLES = 60  # frames
CARD_WIDTH = 190  # px


class Stopwatch:
    """The last frames' lengths, the work in them, and their last tick's, all in seconds."""

    def __init__(self) -> None:
        self._samples: deque[tuple[float, float, float]] = deque(maxlen=SAMPLES)
        self.overlay = Overlay("timing", "Frame and tick time", card=self._card)

    def note(self, frame: float, work: float, tick: float) -> None:
        """Takes one frame's times."""
        self._samples.append((frame, work, tick))

    def _card(self, subject: Subject) -> pygame.Surface | None:
        if not self._samples:
            return None
        frames, work, ticks = zip(*self._samples, strict=True)
        return facts(
            {
                "frames": f"{len(frames) / max(sum(frames), 1e-6):.0f} per s",
                "frame": f"{statistics.fmean(work) * 1e3:.1f} ms, most {max(work) * 1e3:.0f}",
                "tick": f"{statistics.fmean(ticks) * 1e3:.2f} ms",
                "bodies": f"{len(subject.simulation.characters)} + {len(subject.simulation.world.bodies)} moving",
            }
        )


def reach_overlay(search: BackgroundSearch[Reach]) -> Overlay:
    """Shows what a search has found so far."""

    def draw(pen: Pen, _: Subject) -> None:
        if search.answer:
            draw_reach(pen.surface, pen.viewport, search.answer)

    def card(_: Subject) -> pygame.Surface:
        answer, lines = search.answer, [style.text("Reach, from the spawn", 12, style.TEXT, "bold")]
        if search.error:
            lines.append(style.text(search.error[-400:], 11, style.RED, wrap=CARD_WIDTH))
        if answer:
            verdict = headline(answer) if answer.found or not search.busy else "no route so far"
            lines.append(style.text(verdict, 12, style.GREEN if answer.found else style.GOLD, wrap=CARD_WIDTH))
            lines += filter(None, [style.legend(reach_legend(answer), CARD_WIDTH)])
        if search.busy:
            task = "surveying the ground" if answer and answer.found else "searching"
            lines.append(style.text(f"{task}: {search.share:.0%} of the budget", 11, style.MUTED))
        return style.column(lines)

    return Overlay("reach", "Reach", draw=draw, card=card)


def playtest_overlay(search: BackgroundSearch[Findings]) -> Overlay:
    """Shows the traps, what was not reached, and how tight each move is."""

    def draw(pen: Pen, _: Subject) -> None:
        if search.answer:
            draw_findings(pen.surface, pen.viewport, search.answer)

    def card(_: Subject) -> pygame.Surface:
        findings, lines = search.answer, [style.text("Playtest", 12, style.TEXT, "bold")]
        if search.error:
            lines.append(style.text(search.error[-400:], 11, style.RED, wrap=CARD_WIDTH))
        if findings:
            verdict = words.headline(findings).replace("; ", "\n")
            lines.append(style.text(verdict, 12, style.GREEN if findings.passed else style.GOLD, wrap=CARD_WIDTH))
            lines += filter(None, [style.legend(LEGEND, CARD_WIDTH)])
        notes = ["click a trap to play the way in"] * bool(findings and findings.traps)
        notes += ["the level was not covered"] * bool(findings and not findings.covered)
        notes += [f"searching: {search.share:.0%} of the budget"] * search.busy
        return style.column([*lines, *(style.text(note, 11, style.MUTED) for note in notes)])

    return Overlay("playtest", "Playtest: traps and tight moves", draw=draw, card=card)
