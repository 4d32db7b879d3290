"""What is drawn over the game: the status, signs, the goal, the timeline and messages."""

import pygame

from platformer.kcc.behaviours.source import Source
from platformer.level.roles import Role
from platformer.sandbox.messages import Messages, Problem
from platformer.sandbox.run.ghosts import ghost_legend
from platformer.sandbox.run.playback import Mode, Playback
from platformer.sandbox.run.run import Run
from platformer.view import style
from platformer.view.input.bindings import Bindings
from platformer.view.style import MARGIN

SIGN_REACH = 20.0  # px at scale 1 round a sign in which it is read
FADE = 0.3  # s
TEXT_WIDTHS = (120, 520)  # px
NAME_LENGTH = 28  # characters


def clock_text(seconds: float) -> str:
    """Such as 1:07.25."""
    minutes, hundredths = divmod(round(seconds * 100), 6000)
    return f"{minutes}:{hundredths / 100:05.2f}"


class Hud:
    """Draws on one surface, for one frame."""

    def __init__(self, surface: pygame.Surface, run: Run, bindings: Bindings) -> None:
        self.surface, self.run, self.bindings = surface, run, bindings
        self.free = surface.get_rect().inflate(-2 * MARGIN, -2 * MARGIN)  # what the top and bottom rows leave
        self._cards_right = 0
        self._wrap = min(max(self.free.width - 2 * MARGIN, TEXT_WIDTHS[0]), TEXT_WIDTHS[1])

    def status(self, *, tuned: bool, muted: bool) -> None:
        """The controller and its state on the left; the map and the time on the right."""
        run, player = self.run, self.run.player
        name = style.text(player.moveset.controller.name[:NAME_LENGTH] + "*" * tuned, 15, style.GOLD, "bold")
        state = style.text(player.state.name.replace("_", " ") if player.alive else "dead", 13)
        left = style.place(self.surface, style.card(style.row([name, state], 10), pad=8), topleft=self.free.topleft)
        seconds = run.goal[0] if run.goal else run.simulation.tick * run.simulation.dt
        pieces = [style.text(("muted · " if muted else "") + run.name[:NAME_LENGTH], 13, style.MUTED)]
        pieces.append(style.text(clock_text(seconds), 15, style.GOLD if run.goal else style.TEXT, "mono"))
        right = style.place(self.surface, style.card(style.row(pieces, 10), pad=8), topright=self.free.topright)
        if names := ghost_legend(run.ghosts):
            style.place(self.surface, names, topright=(right.right, right.bottom + 6))
        self._take_top(left.height)

    def cards(self) -> None:
        """The overlays' cards."""
        self._cards_right = self.run.overlays.draw_cards(self.surface, self.free)

    def sign(self) -> None:
        """The words of the sign that the player is at."""
        player, reach = self.run.player, SIGN_REACH * self.run.level.scale
        box = player.x - player.half_width - reach, player.y - player.height, player.x + player.half_width + reach
        signs = [zone for zone in self.run.simulation.world.zones if zone.role == Role.SIGN]
        if near := [zone for zone in signs if zone.overlaps_box(*box, player.y + reach / 2)]:
            zone = min(near, key=lambda zone: abs((zone.left + zone.right) / 2 - player.x))
            if words := str(zone.source.properties.get("text", "")).strip():
                top = min(zone.top, zone.bottom - player.config.height * 1.25)
                self._bubble(words, *self.run.viewport.to_screen((zone.left + zone.right) / 2, top))

    def goal(self) -> None:
        """The time, and the way on."""
        if self.run.goal:
            seconds, zone = self.run.goal
            way_on = "next map" if zone.source.properties.get("next") else "again"
            hints = self._hints({"go_on": way_on, "replay": "replay", "ghosts": "ghosts"})
            lines = [
                style.text("Goal!", 18, style.TEXT, "bold"),
                style.text(clock_text(seconds), 40, style.GOLD, "bold"),
                hints,
            ]
            card = style.card(style.column(lines, 2, centred=True), style.GOLD, 232, 20)
            self._stack_down(card)

    def footer(self, playback: Playback) -> None:
        """The timeline when time is not simply running, or else a few keys."""
        if playback.mode is not Mode.RUNNING or playback.replay:
            content = self._timeline(playback)
        else:
            pieces = [self._hints({"help": "help", "next_controller": "controller", "tune": "tune"})]
            if isinstance(self.run.player.moveset.behaviour, Source) and self.run.name != "surf":
                pieces.append(self._hints({"surf_map": "surf map"}))
            if self.run.camera.free or self.run.camera.magnification != 1:
                pieces.append(self._hints({"recentre": "follow"}))
            pieces += _slowness(playback)
            if playback.script:
                pieces.append(style.text("scripted: move to take over", 12, style.BLUE, "bold"))
            content = style.row(pieces, 14)
        self.free.height -= (
            style.place(self.surface, style.card(content, pad=8), midbottom=self.free.midbottom).height + 6
        )

    def messages(self, messages: Messages) -> None:
        """The latest problem, and the notices under it."""
        if messages.problems:
            self._stack_down(self._problem(next(reversed(messages.problems.values()))))
        for notice in reversed(messages.notices):
            card = style.card(style.text(notice.words, 14, notice.colour, wrap=self._wrap))
            card.set_alpha(round(255 * min(notice.seconds / FADE, 1.0)))
            self._stack_down(card)

    def _problem(self, problem: Problem) -> pygame.Surface:
        wrap = min(max(self.free.width - 40, TEXT_WIDTHS[0]), 860)
        words = problem.words[-style.LONGEST_TEXT :] if problem.is_traceback else problem.words
        body = style.text(words, 12, style.TEXT, "mono", wrap)
        room = max(min(body.height, self.surface.height // 2), 1)  # a traceback's end matters most
        body = body.subsurface((0, body.height - room if problem.is_traceback else 0, body.width, room))
        lines = [style.text(problem.title, 15, style.RED, "bold", wrap), body, self._hints({"back": "dismiss"})]
        return style.card(style.column(lines, 6), style.RED, 244, 16)

    def _timeline(self, playback: Playback) -> pygame.Surface:
        session, mode = self.run.session, playback.mode
        title = {Mode.RUNNING: "Replay", Mode.WAITING: "Move to go on"}.get(mode, mode.title())
        behind = (session.last_tick - session.tick) * session.simulation.dt
        where = f"tick {session.tick}" + (f"  -{behind:.2f} s" if behind else "")
        width = min(440, self._wrap)
        bar = pygame.Surface((width, 12), pygame.SRCALPHA)
        share = (session.tick - session.first_tick) / max(session.last_tick - session.first_tick, 1)
        pygame.draw.rect(bar, style.SLATE, (0, 4, width, 4), border_radius=2)
        pygame.draw.rect(bar, style.BLUE, (0, 4, share * width, 4), border_radius=2)
        pygame.draw.circle(bar, style.TEXT, (6 + share * (width - 12), 6), 6)
        hints = {"pause": "pause" if mode is Mode.RUNNING else "play", "rewind": "rewind"}
        pieces = [
            style.text(title, 14, style.BLUE, "bold"),
            style.text(where, 12, style.MUTED, "mono"),
            *_slowness(playback),
        ]
        heading = style.row(pieces, 12)
        return style.column([heading, bar, self._hints({**hints, "step_back": "back", "step": "on"})], 3, centred=True)

    def _hints(self, meanings: dict[str, str]) -> pygame.Surface:
        caps = [(style.keycap(self.bindings.label(action), 11), words) for action, words in meanings.items()]
        return style.row([style.row([cap, style.text(words, 12, style.MUTED)], 5) for cap, words in caps], 14)

    def _stack_down(self, card: pygame.Surface) -> None:
        """Centres a card at the top, or moves it aside for the overlays' cards where there is room."""
        where = card.get_rect(midtop=self.free.midtop)
        where.right = min(max(where.right, self._cards_right + 6 + where.width), self.free.right)
        self._take_top(style.place(self.surface, card, topleft=where.topleft).height)

    def _take_top(self, height: int) -> None:
        self.free.top, self.free.height = self.free.top + height + 6, self.free.height - height - 6

    def _bubble(self, words: str, x: int, y: int) -> None:
        card = style.card(style.text(words, 15, wrap=min(340, self._wrap)), opacity=255)
        where = card.get_rect(midbottom=(x, y - 14)).clamp(self.free)
        self.surface.blit(card, where)
        if where.left + 12 < x < where.right - 12:
            foot = where.bottom - 1
            pygame.draw.polygon(self.surface, style.NIGHT, [(x - 8, foot), (x + 8, foot), (x, foot + 8)])


def _slowness(playback: Playback) -> list[pygame.Surface]:
    speed = playback.clock.speed
    return [] if speed == 1 else [style.text(f"{speed:.0%} speed", 12, style.BLUE, "bold")]
