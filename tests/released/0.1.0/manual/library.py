import platformer
from platformer import Button, Input

level = platformer.load_level("playground")  # a bundled map's name, or a path
game = platformer.Simulation(level, platformer.load_controller("precision", {"max_speed": 140}))
player = game.player

game.on("land", lambda event: print("landed on", event.subject.surface))
game.step(Input(Button.RIGHT | Button.JUMP))
for controls in platformer.parse_script("jump:20 wait:40"):
    game.step(controls)
assert player.grounded and player.x > level.spawn[0]

x, y = level.spawn
game.teleport(player, x, y)
coin = game.add_object("coin", (x - 20, y - 16, 8, 8), properties={"worth": 5})
wall = game.add_object("solid", (x - 40, y - 64, 8, 64))


def collect(event: platformer.Event) -> None:
    if event.subject.source.class_name == "coin":
        game.remove_object(event.subject.source)


game.on("zone_enter", collect)
for _ in range(30):
    game.step(Input(Button.LEFT))
assert game.objects("coin") == []
assert game.cast_ray(x, y - 8, -100, 0).solid.source is wall

saved = game.snapshot()
game.remove_object(wall)
game.kill(player)
game.restore(saved)
assert player.alive and game.is_enabled(wall)

import pygame

surface = pygame.Surface((640, 360))
renderer, camera = platformer.Renderer(game), platformer.Camera(level)


def draw_marker(surface: pygame.Surface, viewport: platformer.Viewport, alpha: float) -> None:
    pygame.draw.circle(surface, "gold", viewport.to_screen(*level.spawn), 4 * viewport.zoom)


game.step()
renderer.update()
camera.follow(player, 1 / 60)
renderer.draw(surface, camera.viewport(surface.size), behind=draw_marker)

from pathlib import Path

Path("stomp.py").write_text("""
from platformer import Ability, Button, Setting, State, move_and_slide

class Stomping(State):
    def __init__(self, speed):
        super().__init__("stomp", priority=10)
        self.speed = speed

    def wants(self, character):
        return not character.grounded and character.presses(Button.DOWN)

    def update(self, character):
        character.vx, character.vy = 0.0, self.speed
        move_and_slide(character, 0.0, self.speed * character.dt)
        if character.grounded:
            character.emit("stomp")
            character.release()

class Stomp(Ability):
    settings = (Setting("speed", 500.0, "px/s", "How fast it comes down."),)

    def __init__(self, values):
        super().__init__(values)
        self.states = [Stomping(values.number("speed"))]
""")
game.swap(player, platformer.load_controller("advanced", {"abilities": {"stomp.py:Stomp": {"speed": 450}}}))
for controls in platformer.parse_script("jump:15 down:1"):
    game.step(controls)
assert (player.state.name, player.vy) == ("stomp", 450)
