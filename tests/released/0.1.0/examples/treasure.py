"""Coins, a key and its door, and a guard to jump on: all objects of treasure.tmx, known by their class."""

from pathlib import Path

import pygame

import platformer
from platformer import Button, Character, Event, Input, MapObject

STOMP_BOUNCE = 260  # px/s


class Treasure:
    """The rules. They need no window."""

    def __init__(self) -> None:
        self.game = game = platformer.Simulation(platformer.load_level(Path(__file__).with_name("treasure.tmx")))
        self.coins, self.has_key, self.won = 0, False, False
        self.guards = [self.add_guard(post) for post in game.objects("enemy")]
        game.on("zone_enter", self.enter)
        game.on("collision", self.touch)

    def add_guard(self, post: MapObject) -> Character:
        return self.game.add_character(
            platformer.load_controller("simple", {"max_speed": post.properties["speed"]}), at=post.feet
        )

    def enter(self, event: Event) -> None:
        item = event.subject.source
        if event.character is self.game.player:
            self.coins += item.class_name == "coin"
            self.has_key |= item.class_name == "key"
            self.won |= item.role == "goal"
            if item.class_name in ("coin", "key"):
                self.game.remove_object(item)

    def touch(self, event: Event) -> None:
        item = event.subject.solid.source  # None for tiles
        if item and item.class_name == "door" and self.has_key and event.character is self.game.player:
            self.game.remove_object(item)

    def patrol(self, guard: Character) -> Input:
        """Walks on, and turns at a wall or an edge."""
        ahead = guard.x + guard.facing * guard.width / 2
        blocked = guard.query.wall_side == guard.facing or not self.game.cast_ray(ahead, guard.y - 8, 0, 16)
        return Input(Button.RIGHT if (guard.facing > 0) != blocked else Button.LEFT)

    def step(self, controls: Input) -> None:
        game, player = self.game, self.game.player
        game.step(controls, *map(self.patrol, self.guards))
        for guard in game.overlapping(player).characters if player.alive else ():
            if player.vy > 0 and player.previous_y < guard.y - guard.height / 2:
                game.apply_impulse(player, 0, -player.vy - STOMP_BOUNCE)
                game.remove_character(guard)
                self.guards.remove(guard)
            else:
                game.kill(player)


def main() -> Treasure:
    pygame.init()
    screen, frames, font = pygame.display.set_mode((960, 540)), pygame.time.Clock(), pygame.Font(size=36)
    rules = Treasure()
    renderer, camera = platformer.Renderer(rules.game), platformer.Camera(rules.game.level)
    keys, clock, sounds = platformer.InputReader(), platformer.FixedClock(), platformer.Sounds()
    for guard in rules.guards:
        renderer.set_look(guard, colour="red")
    while True:
        seconds = frames.tick(120) / 1000
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return rules
            keys.handle(event)
        for _ in range(clock.advance(seconds)):
            rules.step(keys.read())
            renderer.update()
            sounds.play(rules.game.player)
        camera.follow(rules.game.player, seconds, clock.alpha)
        renderer.draw(screen, camera.viewport(screen.size, renderer.shake), clock.alpha)
        status = "You win!" if rules.won else "You have the key" if rules.has_key else "Find the key"
        screen.blit(font.render(f" Coins: {rules.coins}    {status} ", True, "white", "black"), (16, 16))
        pygame.display.flip()


if __name__ == "__main__":
    main()
