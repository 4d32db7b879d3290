"""The Level page: how the map was read, what `init` would change, and a role for whatever is clicked."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame_gui.core import UIContainer

from platformer.design.init import Proposal
from platformer.level.roles import Role
from platformer.sandbox.level.editor import LevelEditor
from platformer.sandbox.level.targets import THINGS, Target, colour_of, layer_targets
from platformer.sandbox.ui.panel.chips import Chip, ChipRow, TextRow
from platformer.sandbox.ui.panel.rows import HEIGHT, ChoiceRow, Row
from platformer.sandbox.workbench import Workbench
from platformer.tiled.meaning.rules import NO_ROLE
from platformer.view import style
from platformer.view.palette import Rgb

HINT = "Click a tile or an object on the map, or a layer here, and then a role. That writes platformer.toml."
MOST_PICKED = 8
MOST_LISTED = 60
MOST_DOTS = 4
ROLES_PER_LINE = 4
WORDS = (*map(str, Role), *THINGS)


class LevelPage:
    """It is built anew whenever `state` changes."""

    def __init__(self, workbench: Workbench, editor: LevelEditor, box: UIContainer, width: int) -> None:
        self.rows: list[Row] = []
        self.height = 0  # px
        self._workbench, self._editor, self._box, self._width = workbench, editor, box, width
        if editor.chosen:
            self._roles(editor.chosen)
        self._reading()
        answer = editor.suggestions.about(editor.level) if editor.can_write else ""
        if answer != "":
            self._offer(answer)
        self._heading("Layers")
        for target in layer_targets(editor.level)[:MOST_LISTED]:
            self._target(target)
        if isinstance(answer, Proposal):
            self._suggestions(answer)

    @staticmethod
    def state(editor: LevelEditor) -> tuple[object, ...]:
        """All that it shows."""
        has_answer = editor.can_write and editor.suggestions.about(editor.level) is not None
        return has_answer, editor.level, tuple(editor.picked), editor.chosen, editor.for_every_map, editor.can_undo

    def refresh(self) -> None:
        """Shows the present values."""
        for row in self.rows:
            row.refresh()

    def _roles(self, chosen: Target) -> None:
        editor = self._editor
        self._heading("Give a role to")
        for target in editor.picked[:MOST_PICKED]:
            self._target(target)
        if not editor.can_write:
            self._text(
                "This map cannot be changed here. The command platformer new makes a project of your own.", style.MUTED
            )
            return
        self.height += 6
        roles = editor.members(chosen).roles
        chips = [Chip(word, partial(editor.give, word), roles == {word}, [colour_of(word)]) for word in WORDS]
        chips.append(Chip(NO_ROLE, partial(editor.give, NO_ROLE), roles == {""}))
        self._chips(
            chips, ROLES_PER_LINE, "The role goes to all that is outlined on the map. With none, it is only art."
        )
        chips = [Chip("Remove its rule", partial(editor.give, ""))]
        if not editor.level.parts and chosen.keys[0] != "objects":
            flip = partial(setattr, editor, "for_every_map", not editor.for_every_map)
            chips.append(Chip("For every map here", flip, editor.for_every_map))
        self._chips(chips, 2, "A rule is for this map alone, or for every map that uses the same platformer.toml.")

    def _offer(self, answer: Proposal | str | None) -> None:
        """One row in any case, so that the layers stay under the pointer when the answer comes."""
        if isinstance(answer, Proposal) and (count := len(answer.changes)):
            label = f"Apply {count} suggestion{'s' * (count > 1)}"
            doc = "Adds the lines at the foot of this page to platformer.toml, as platformer init does."
            self._chips([Chip(label, partial(self._editor.accept, answer), lit=True)], 1, doc)
        elif isinstance(answer, str):
            self._text(answer, style.RED)
        else:
            words = "No suggestions" if answer else "Looking for suggestions..."
            self.rows.append(Row(self._box, self._next_area(), words, ""))

    def _suggestions(self, answer: Proposal) -> None:
        if answer.changes:
            self._heading("Suggestions")
        for change in list({change.line: change for change in answer.changes}.values())[:MOST_LISTED]:
            pieces = [style.text(change.line, 11, face="mono", wrap=self._width)]
            pieces.append(style.text(change.reason, 11, style.MUTED, wrap=self._width))
            self._picture(change.line, style.column(pieces, 0))
        if answer.doubts:
            self._heading("Not placed")
            self._text("\n".join(answer.doubts[:MOST_LISTED]), style.MUTED)

    def _reading(self) -> None:
        editor, workbench = self._editor, self._workbench
        self._heading("Reading")
        self._text(editor.level.summary.partition(": ")[2].partition("; mapping: ")[0].replace("; ", "\n"))
        for warning in editor.level.warnings[:MOST_PICKED]:
            self._text(warning.removeprefix(f"{editor.level.path}: "), style.GOLD)
        if editor.can_undo:
            self._chips([Chip("Undo the last change", editor.undo)], 1, "Puts platformer.toml back as it was.")
        ruler = ChoiceRow(self._box, self._next_area(), "Ruler in tiles", "While it is on, drag on the map to measure.")
        ruler.bind(lambda: "ruler" in workbench.run.overlays.on, lambda _: workbench.run.overlays.toggle("ruler"), ())
        self.rows.append(ruler)

    def _target(self, target: Target) -> None:
        members = self._editor.members(target)
        roles = sorted(filter(None, members.roles))
        words = roles[0] if len(members.roles) == 1 and roles else "mixed" if roles else NO_ROLE
        dots = [colour_of(role) for role in roles[:MOST_DOTS]]
        chip = Chip(target.title, partial(self._editor.choose, target), target == self._editor.chosen, dots)
        doc = f"{target.title}: {', '.join(sorted(role or NO_ROLE for role in members.roles))}"
        self._chips([chip._replace(note=f"{words} · {members.count}")], 1, doc)

    def _heading(self, words: str) -> None:
        self.rows.append(Row(self._box, self._next_area(), words, "", style.BLUE))

    def _text(self, words: str, colour: Rgb = style.TEXT) -> None:
        self._picture(words, style.text(words, 12, colour, wrap=self._width))

    def _picture(self, words: str, picture: pygame.Surface) -> None:
        self.rows.append(TextRow(self._box, self._next_area(picture.height + 4), words, picture))

    def _chips(self, chips: Sequence[Chip], cells: int, doc: str) -> None:
        for first in range(0, len(chips), cells):
            self.rows.append(ChipRow(self._box, self._next_area(), chips[first : first + cells], cells, doc))

    def _next_area(self, height: int = HEIGHT) -> pygame.Rect:
        self.height += height
        return pygame.Rect(0, self.height - height, self._width, height)
