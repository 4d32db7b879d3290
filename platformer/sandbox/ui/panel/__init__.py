"""The tuning panel, down the right side of the window."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame_gui.elements import UIButton, UIScrollingContainer

from platformer.sandbox.level.editor import LevelEditor
from platformer.sandbox.ui.panel.level_page import LevelPage
from platformer.sandbox.ui.panel.pages import HINTS, PAGES, Page
from platformer.sandbox.ui.panel.rows import TypedRow, light, plain
from platformer.sandbox.ui.panel.theme import BACKGROUND, ThemedManager
from platformer.sandbox.workbench import Workbench
from platformer.view import style

WIDTH = 372  # px
EDGE = 12  # px
TITLE_HEIGHT = 46  # px
BUTTON_HEIGHT = 26  # px
DOC_HEIGHT = 62  # px
SCROLL_BAR = 22  # px
LONGEST_NAME = 24  # characters
PER_LINE = 4  # controllers


class Panel:
    """It builds itself again whenever the controller's shape, the page or the window's size changes."""

    def __init__(self, workbench: Workbench, pages: Sequence[str] = PAGES) -> None:
        self._pages, self.page_name = pages, pages[0]
        self.page: Page | LevelPage | None = None
        self.editor = LevelEditor(workbench)
        self.buttons: dict[str, UIButton] = {}
        self.area = pygame.Rect()
        self._workbench = workbench
        self._manager = ThemedManager()
        self._scroller: UIScrollingContainer | None = None
        self._slot_buttons: list[UIButton] = []
        self._scrolled: dict[str, float] = {}  # px, by page
        self._built_for: tuple[object, ...] = ()

    @property
    def typing(self) -> bool:
        """Whether the keyboard belongs to a field."""
        return any(row.field.is_focused for row in self._typed_rows())

    @property
    def edits_level(self) -> bool:
        """Whether the Level page is the one shown."""
        return self.page_name == "Level"

    def handle(self, event: pygame.Event) -> None:
        """Acts on an event."""
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            for row in self._typed_rows():
                row.cancel()
            self.blur()
        elif event.type == pygame.MOUSEBUTTONDOWN and not self.area.collidepoint(event.pos):
            self.blur()
        else:
            for each in self.page.rows if self.page else ():
                each.handle(event)
            was_typing = [row for row in self._typed_rows() if row.field.is_focused]
            self._manager.process_events(event)
            for row in self._typed_rows():
                if row.field.is_focused and row not in was_typing:
                    row.select_all()

    def blur(self) -> None:
        """Gives the keyboard back to the game."""
        self._manager.set_focus_set(None)

    def update(self, size: tuple[int, int], seconds: float, mouse_scale: float) -> None:
        """Follows the workbench during a frame."""
        slot, controllers = self._workbench.tuning.slot, self._workbench.tuning.controllers
        shape = slot.controller.behaviour, tuple(slot.tunables), tuple(slot.controller.abilities)
        origin = slot.saved if slot in controllers.slots else slot.name  # a replay's tweaks each make a new slot
        needs: tuple[object, ...] = (
            self.page_name,
            size,
            origin,
            shape,
            tuple(controllers.slots),
            self._workbench.preferences.bindings,
        )
        if self.edits_level:
            self.editor.update()
        level = self._workbench.run.level
        needs += LevelPage.state(self.editor) if self.edits_level else (level.tile_height / level.scale,)
        needs += (level, self._workbench.rule_tuning.rules.classes) if self.page_name == "Rules" else ()
        needs += tuple(self._workbench.traps) if self.page_name == "Overlays" else ()
        if needs != self._built_for:
            self._build(size)
            self._built_for = needs
        assert self.page
        self.page.refresh()
        for button, each in zip(self._slot_buttons, controllers.slots, strict=True):
            light(
                button,
                each is slot or (slot not in controllers.slots and each.name == slot.name),
            )
        for name in self._pages:
            light(self.buttons[name], name == self.page_name)
        # Here it asks the system where the mouse is. Its events are in the surface's pixels already.
        self._manager.mouse_pos_scale_factor = [mouse_scale, mouse_scale]
        self._manager.update(seconds)
        self._manager.mouse_pos_scale_factor = [1.0, 1.0]

    def draw(self, surface: pygame.Surface) -> None:
        """Draws it on the window."""
        slot, left, width = self._workbench.tuning.slot, self.area.left + EDGE, WIDTH - 2 * EDGE
        surface.fill(BACKGROUND, self.area)
        title = style.text(slot.name, 17, style.GOLD, "bold")
        surface.blit(title, (left, 5), (0, 0, width - 140, title.height))
        state = "unsaved changes" if slot.unsaved else slot.file.name if slot.file else "Save makes a copy"
        surface.blit(style.text(state, 11, style.MUTED), (left, 27), (0, 0, width - 140, 20))
        self._manager.draw_ui(surface)
        tab = self.buttons[self.page_name].rect
        surface.fill(style.SLATE, (left, tab.bottom + 1, width, 1))
        surface.fill(style.GOLD, (tab.left, tab.bottom, tab.width, 2))
        doc = style.text(self._doc(), 12, style.MUTED, wrap=width)
        foot = self.area.bottom - max(DOC_HEIGHT, doc.height + 12)  # a long one covers the last rows
        surface.fill(BACKGROUND, (self.area.left, foot, WIDTH, self.area.bottom - foot))
        surface.fill(style.SLATE, (left, foot + 4, width, 1))
        surface.blit(doc, (left, foot + 8))

    def _doc(self) -> str:
        mouse = self._manager.get_mouse_position()
        if self.page and self._scroller and self._scroller.rect.collidepoint(mouse):
            for row in self.page.rows:
                if row.doc and row.rect.collidepoint(mouse):
                    return row.doc.replace("`", "")
        for button, slot in zip(self._slot_buttons, self._workbench.tuning.controllers.slots, strict=False):
            if button.rect.collidepoint(mouse) and slot.remark:
                return slot.remark
        return HINTS[self.page_name]

    def _typed_rows(self) -> list[TypedRow]:
        return [row for row in self.page.rows if isinstance(row, TypedRow)] if self.page else []

    def _build(self, size: tuple[int, int]) -> None:
        workbench, manager = self._workbench, self._manager
        if self._scroller and (bar := self._scroller.vert_scroll_bar) and self.page:
            self._scrolled[str(self._built_for[0])] = bar.start_percentage * self.page.height
        manager.clear_and_reset()  # type: ignore[no-untyped-call]
        manager.set_window_resolution(size)
        self.area = pygame.Rect(size[0] - WIDTH, 0, WIDTH, size[1])
        self.buttons = {}
        left, width = self.area.left + EDGE, WIDTH - 2 * EDGE
        self._line(
            pygame.Rect(left + width - 132, 10, 132, 0),
            [
                ("Reset", (workbench.rule_tuning if self.page_name == "Rules" else workbench.tuning).reset),
                ("Save", workbench.tuning.save),
            ],
            2,
        )
        slots = [
            (plain(slot.name), partial(workbench.tuning.choose, slot)) for slot in workbench.tuning.controllers.slots
        ]
        self._slot_buttons = self._line(pygame.Rect(left, TITLE_HEIGHT, width, 0), slots, PER_LINE)
        top = self._tabs(pygame.Rect(left, self._slot_buttons[-1].rect.bottom + 8, width, BUTTON_HEIGHT)) + 8
        view = pygame.Rect(left, top, width + EDGE, max(size[1] - top - DOC_HEIGHT, 2 * BUTTON_HEIGHT))
        self._scroller = scroller = UIScrollingContainer(view, manager, allow_scroll_x=False)
        place = scroller.scrollable_container, view.width - SCROLL_BAR
        if self.edits_level and self.editor.chosen not in self._built_for:  # the roles are at the top
            self._scrolled[self.page_name] = 0.0
        self.page = (
            LevelPage(workbench, self.editor, *place) if self.edits_level else Page(self.page_name, workbench, *place)
        )
        scroller.set_scrollable_area_dimensions((view.width - SCROLL_BAR, self.page.height))
        if scroller.vert_scroll_bar and self.page.height > view.height:
            offset = min(self._scrolled.get(self.page_name, 0.0), self.page.height - view.height)
            scroller.vert_scroll_bar.set_scroll_from_start_percentage(offset / self.page.height)

    def _tabs(self, area: pygame.Rect) -> int:
        """Lays out the pages' buttons in one line, each as wide as its name needs. Returns the line's bottom."""
        widths, left = [style.text(name, 13).width for name in self._pages], float(area.left)
        spare = (area.width - sum(widths)) / len(self._pages)
        for name, width in zip(self._pages, widths, strict=True):
            place = pygame.Rect(round(left), area.top, width + spare, area.height)
            show = partial(setattr, self, "page_name", name)
            self.buttons[name] = UIButton(place, name, self._manager, object_id="#tab", command=show)
            left += width + spare
        return area.bottom

    def _line(
        self, area: pygame.Rect, commands: Sequence[tuple[str, Callable[[], object]]], cells: int
    ) -> list[UIButton]:
        """Lays out buttons from an area's top, in lines of equal cells. A long name takes two."""
        pitch, column, top, made = (area.width + 4) // cells, 0, area.top, []
        for name, command in commands:
            span = 2 if style.text(name, 13).width > pitch - 10 else 1
            if column + span > cells:
                column, top = 0, top + BUTTON_HEIGHT + 4
            place = pygame.Rect(area.left + column * pitch, top, span * pitch - 4, BUTTON_HEIGHT)
            made.append(UIButton(place, name[:LONGEST_NAME], self._manager, command=command))
            self.buttons[name], column = made[-1], column + span
        return made
