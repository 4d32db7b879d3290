"""Freezes a game with a plain `pyinstaller game.py`, and checks that the build plays and draws as its source does.

python tools/frozen_build.py [PYINSTALLER'S FLAGS]
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pygame

EXAMPLES = Path(__file__).parents[1] / "examples"
SANDBOX_LIBRARIES = ("pygame_gui.core", "click", "rich", "watchfiles", "jinja2", "networkx", "platformer.sandbox")
GAME = """
import zlib
from pathlib import Path

import pygame

import platformer

HERE = Path(__file__).parent
text = platformer.Level.from_grid(["P..o..G", "#######"], 16, {"#": "solid", "P": "spawn", "o": "pickup", "G": "goal"})
for level in platformer.load_level(HERE / "project/level.tmx"), platformer.load_level("gauntlet"), text:
    game = platformer.Simulation(level, platformer.load_controller(HERE / "glide.toml"))
    renderer, screen = platformer.Renderer(game, platformer.load_skin(HERE / "hero")), pygame.Surface((640, 360))
    overlays, sounds = platformer.Overlays(game, on=["arcs"]), platformer.Sounds()
    for controls in platformer.parse_script("right:50 jump:60"):
        game.step(controls)
        renderer.update()
        sounds.play(game.player)
    game.load(game.save())
    camera = platformer.Camera(level)
    camera.follow(game.player, 1.0)
    renderer.draw(screen, camera.viewport(screen.size))
    overlays.draw(screen, camera.viewport(screen.size), 1.0)
    print(platformer.__version__, level.warnings, game.state_hash(), zlib.crc32(pygame.image.tobytes(screen, "RGB")))
"""


def run(*command: str | Path, folder: Path) -> str:
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def write_game(source: Path) -> None:
    """With a Tiled map, a controller that names code, and a folder of art."""
    (source / "hero").mkdir(parents=True)
    hero = pygame.Surface((12, 24))
    hero.fill("red")
    pygame.image.save(hero, source / "hero" / "idle.png")
    for name in "glide.toml", "glide.py":
        shutil.copy(EXAMPLES / name, source)
    run(sys.executable, "-m", "platformer", "new", "project", folder=source)
    (source / "game.py").write_text(GAME, encoding="utf-8")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        write_game(source := scratch / "source")
        expected = run(sys.executable, "game.py", folder=source)
        run(sys.executable, "-m", "PyInstaller", *sys.argv[1:], "game.py", folder=source)
        contents = (source / "build" / "game" / "PYZ-00.toc").read_text(encoding="utf-8")
        if "'platformer.simulation.simulation'" not in contents:
            raise SystemExit("PyInstaller's list of modules does not hold the simulation")
        if unwanted := [library for library in SANDBOX_LIBRARIES if f"'{library}'" in contents]:
            raise SystemExit(f"the build holds {', '.join(unwanted)}, which the game does not use")
        shutil.move(source / "dist" / "game", scratch / "sent")
        shutil.rmtree(source)
        printed = run(scratch / "sent" / "game", folder=scratch)
        if printed != expected:
            raise SystemExit(f"the source printed\n{expected}but the build printed\n{printed}")
        print("The frozen build played and drew three levels as its source did.")


if __name__ == "__main__":
    main()
