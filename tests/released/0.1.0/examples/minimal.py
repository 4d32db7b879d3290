"""A playable game in your own pygame loop. Arrows run, space jumps."""

import pygame

import platformer

pygame.init()
screen = pygame.display.set_mode((960, 540), pygame.RESIZABLE)
frames = pygame.time.Clock()

level = platformer.load_level("playground")
game = platformer.Simulation(level)
renderer, camera = platformer.Renderer(game), platformer.Camera(level)
keys, clock = platformer.InputReader(), platformer.FixedClock()
game.on("goal", lambda event: pygame.display.set_caption(f"Finished in {game.tick * game.dt:.2f} s"))

running = True
while running:
    seconds = frames.tick(120) / 1000
    for event in pygame.event.get():
        running = running and event.type != pygame.QUIT
        keys.handle(event)
    for _ in range(clock.advance(seconds)):
        game.step(keys.read())
        renderer.update()
    camera.follow(game.player, seconds, clock.alpha)
    renderer.draw(screen, camera.viewport(screen.size, renderer.shake), clock.alpha)
    pygame.display.flip()
