"""Two players on a split screen, each with a controller of their own: W A S D above, the arrows below."""

import pygame

import platformer

WASD = {"left": ["pos:a"], "right": ["pos:d"], "down": ["pos:s"], "jump": ["pos:w"]}
ARROWS = {"left": ["left"], "right": ["right"], "down": ["down"], "jump": ["up"]}

pygame.init()
screen = pygame.display.set_mode((960, 724))
halves = [screen.subsurface(0, top, 960, 360) for top in (0, 364)]
frames = pygame.time.Clock()

level = platformer.load_level("playground")
game = platformer.Simulation(level)
second = game.add_character(platformer.load_controller("floaty"), at=(level.spawn[0] - 24, level.spawn[1]))
renderer, clock = platformer.Renderer(game), platformer.FixedClock()
renderer.set_look(second, colour="skyblue")
readers = [platformer.InputReader(keys, pads=False) for keys in (WASD, ARROWS)]
cameras = [platformer.Camera(level, zoom=2) for _ in game.players]

running = True
while running:
    seconds = frames.tick(120) / 1000
    for event in pygame.event.get():
        running = running and event.type != pygame.QUIT
        for reader in readers:
            reader.handle(event)
    for _ in range(clock.advance(seconds)):
        game.step(*[reader.read() for reader in readers])
        renderer.update()
    for player, camera, half in zip(game.players, cameras, halves, strict=True):
        camera.follow(player, seconds, clock.alpha)
        renderer.draw(half, camera.viewport(half.size), clock.alpha)
    pygame.display.flip()
