"""What is drawn over the game: the status, signs, the goal, the timeline and messages."""

import pygame

from platformer.kcc.behaviours.source import Source
from platformer.kcc.character.model import Character
from platformer.level.roles import Role
from platformer.sandbox.messages import Messages, Problem
from platformer.sandbox.run.ghosts import ghost_legend
from platformer.sandbox.run.playback import Mode, Playback
from platformer.sandbox.run.run import Run
from platformer.view import style
from platformer.view.cards import GAP, CardLayout, Rank
from platformer.view.input.bindings import PLAY_BINDINGS, Bindings
from platformer.view.style import MARGIN

SIGN_REACH = 20.0  # px at scale 1 round a sign in which it is read
FADE = 0.3  # s
TEXT_WIDTHS = (120, 520)  # px
NAME_LENGTH = 28  # characters


def clock_text(seconds: float) -> str:
    """Such as 1:07.25."""
    minutes, hundredths = divmod(round(seconds * 100), 6000)
    return f"{minutes}:{hundredths / 100:05.2f}"


def state_words(player: Character) -> str:
    """What the character is doing. Swimming is no state of its own."""
    if not player.alive:
        return "dead"
    is_afloat = player.in_water and not player.grounded and player.state.priority == 0
    return "swimming" if is_afloat else player.state.name.replace("_", " ")


class Hud:
    """Serves one frame. Each method adds cards, and `draw` draws them."""

    def __init__(self, surface: pygame.Surface, run: Run, bindings: Bindings) -> None:
        self.surface, self.run, self.bindings = surface, run, bindings
        self.layout = CardLayout(surface, run.overlays.character_rect)
        self._area = self.layout.area
        self._top = self._area.top  # under the status
        self._wrap = min(max(self._area.width - 2 * MARGIN, TEXT_WIDTHS[0]), TEXT_WIDTHS[1])
        self._sign: tuple[pygame.Rect, tuple[int, int]] | None = None  # its card, and what that points at

    def status(self, *, tuned: bool, muted: bool) -> None:
        """The controller and its state on the left, over hearts and items; the map and the time on the right."""
        run, player = self.run, self.run.player
        name = style.text(player.moveset.controller.name[:NAME_LENGTH] + "*" * tuned, 15, style.GOLD, "bold")
        state = style.text(state_words(player), 13)
        left = self.layout.add(style.card(style.row([name, state], 10), pad=8), topleft=self._area.topleft)
        seconds = run.goal[0] if run.goal else run.simulation.tick * run.simulation.dt
        pieces = [style.text(("muted · " if muted else "") + run.name[:NAME_LENGTH], 13, style.MUTED)]
        pieces.append(style.text(clock_text(seconds), 15, style.GOLD if run.goal else style.TEXT, "mono"))
        right = self.layout.add(style.card(style.row(pieces, 10), pad=8), topright=self._area.topright)
        if names := ghost_legend(run.ghosts):
            self.layout.add(names, topright=(right.right, right.bottom + GAP))
        if belongings := run.renderer.hud(player):
            left = self.layout.add(belongings, topleft=(left.left, left.bottom + GAP))
        self._top = left.bottom + GAP

    def cards(self) -> None:
        """The overlays' cards."""
        self.run.overlays.add_cards(self.layout, self._top)

    def sign(self) -> None:
        """The words of the sign that the player is at."""
        player, reach = self.run.player, SIGN_REACH * self.run.level.scale
        left, top, right, bottom = player.bounds
        signs = [zone for zone in self.run.simulation.world.zones if zone.role == Role.SIGN]
        if near := [zone for zone in signs if zone.overlaps_box(left - reach, top, right + reach, bottom + reach / 2)]:
            zone = min(near, key=lambda zone: abs((zone.left + zone.right) / 2 - player.x))
            if words := str(zone.source.properties.get("text", "")).strip():
                for action in PLAY_BINDINGS:
                    words = words.replace(f"{{{action}}}", self.bindings.label(action))
                top = min(zone.top, zone.bottom - player.config.height * 1.25)
                x, y = self.run.viewport.to_screen((zone.left + zone.right) / 2, top)
                lines = style.text(words, 15, wrap=min(340, self._wrap))
                room = lines.get_rect().clip(0, 0, lines.width, self.surface.height // 2)
                card = style.card(lines.subsurface(room), opacity=255)
                self._sign = self.layout.add(card, Rank.PASSING, midbottom=(x, y - 14)), (x, y - 14)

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
            self._add_centred(card)

    def footer(self, playback: Playback) -> None:
        """The timeline when time is not simply running, or else a few keys."""
        if playback.mode is not Mode.RUNNING or playback.replay:
            content = self._timeline(playback)
        else:
            pieces = [self._hints({"help": "help", "next_controller": "controller", "tune": "tune"})]
            is_source = isinstance(self.run.player.moveset.behaviour, Source)
            if is_source and self.run.name != "surf" and "surf_map" in self.bindings.names:
                pieces.append(self._hints({"surf_map": "surf map"}))
            if self.run.camera.free or self.run.camera.magnification != 1:
                pieces.append(self._hints({"recentre": "follow"}))
            pieces += _slowness(playback)
            if playback.script:
                pieces.append(style.text("scripted: move to take over", 12, style.BLUE, "bold"))
            content = style.row(pieces, 14)
        self.layout.add(style.card(content, pad=8), midbottom=self._area.midbottom)

    def draw(self) -> None:
        """Draws all that was added."""
        self.layout.draw()
        if self._sign:
            card, (x, y) = self._sign
            if (
                card.left + 12 < x < card.right - 12
                and card.bottom == y
                and any(each.rect is card for each in self.layout.cards)
            ):
                pygame.draw.polygon(self.surface, style.NIGHT, [(x - 8, y - 1), (x + 8, y - 1), (x, y + 7)])

    def messages(self, messages: Messages) -> None:
        """The latest problem, and the notices under it."""
        if messages.problems:
            self._add_centred(self._problem(next(reversed(messages.problems.values()))), Rank.ALWAYS)
        for notice in reversed(messages.notices):
            card = style.card(style.text(notice.words, 14, notice.colour, wrap=self._wrap))
            card.set_alpha(round(255 * min(notice.seconds / FADE, 1.0)))
            self._add_centred(card)

    def _problem(self, problem: Problem) -> pygame.Surface:
        wrap = min(max(self._area.width - 40, TEXT_WIDTHS[0]), 860)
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
        offered = {action: words for action, words in meanings.items() if action in self.bindings.names}
        caps = [(style.keycap(self.bindings.label(action), 11), words) for action, words in offered.items()]
        return style.row([style.row([cap, style.text(words, 12, style.MUTED)], 5) for cap, words in caps], 14)

    def _add_centred(self, card: pygame.Surface, rank: Rank = Rank.PASSING) -> None:
        self.layout.add(card, rank, midtop=(self._area.centerx, self._top))


def _slowness(playback: Playback) -> list[pygame.Surface]:
    speed = playback.clock.speed
    return [] if speed == 1 else [style.text(f"{speed:.0%} speed", 12, style.BLUE, "bold")]
