"""A small map on disk, and a sandbox driven frame by frame with posted events."""

import time

import pygame

from platformer.kcc.controllers.files import load_controller
from platformer.replay.session import Session
from platformer.sandbox.app import Sandbox
from platformer.sandbox.launch import Launch
from platformer.tiled import load_level

FLOOR = 320
PATIENCE = 60  # s; only a failure waits this long


def thing(number, role, x, y, width=16, height=16, **properties):
    own = "".join(f'<property name="{name}" value="{value}"/>' for name, value in properties.items())
    box = f'x="{x}" y="{y}" width="{width}" height="{height}"'
    return f'<object id="{number}" type="{role}" {box}><properties>{own}</properties></object>'


def room(*things, floor=FLOOR, spawn=100, controller=""):
    named = f'<properties><property name="controller" value="{controller}"/></properties>' if controller else ""
    return (
        f'<map orientation="orthogonal" width="120" height="25" tilewidth="16" tileheight="16">{named}'
        f'<objectgroup name="things">{thing(1, "solid", 0, floor, 1920, 40)}'
        f"{thing(2, 'spawn', spawn - 8, FLOOR - 16)}{''.join(things)}</objectgroup></map>"
    )


def wait_for(condition, what, meanwhile=lambda: None):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"timed out waiting for {what}"
        meanwhile()
        time.sleep(0.01)
    return result


class Driver:
    def __init__(self, path, controller=None, size=(800, 600), **launch):
        named = load_controller(controller) if controller else None
        session = launch.pop("session", None) or Session(load_level(path), named)
        self.app = Sandbox(Launch(session, named, size=size, **launch))
        self.workbench, self.playback = self.app.workbench, self.app.workbench.playback
        pygame.event.clear()
        self.frames(1)

    run = property(lambda self: self.workbench.run)
    tuning = property(lambda self: self.workbench.tuning)
    session = property(lambda self: self.workbench.run.session)
    player = property(lambda self: self.workbench.run.player)
    problems = property(lambda self: "\n".join(each.words for each in self.workbench.messages.problems.values()))
    notices = property(lambda self: "\n".join(each.words for each in self.workbench.messages.notices))

    def frames(self, count):
        for _ in range(count):
            self.app.frame(1 / 60)

    def until(self, condition, what):
        wait_for(condition, what, lambda: self.frames(1))

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))

    def key(self, name, down, mod=0):
        self.post(pygame.KEYDOWN if down else pygame.KEYUP, key=pygame.key.key_code(name), mod=mod, unicode="")

    def press(self, *names):
        for name in names:
            self.key(name, True)
            self.key(name, False)
            self.frames(1)

    def hold(self, name, frames):
        self.key(name, True)
        self.frames(frames)
        self.key(name, False)

    def button(self, position, down):
        self.post(pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP, pos=position, button=1)

    def move(self, position):
        self.post(pygame.MOUSEMOTION, pos=position, rel=(0, 0), buttons=(0, 0, 0))

    def click(self, position):
        self.button(position, True)
        self.button(position, False)
        self.frames(2)

    def row(self, label):
        return next(row for row in self.app.window.panel.page.rows if row.label == label)

    def type_in(self, label, words, end="return"):
        self.click(self.row(label).field.rect.center)
        for letter in words:
            self.key(letter, True)
            self.post(pygame.TEXTINPUT, text=letter)
            self.key(letter, False)
        self.press(end)
        self.frames(2)

    def picture(self):
        return pygame.image.tobytes(self.app.display.surface, "RGB")
