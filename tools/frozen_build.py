"""Freezes two games with a plain `pyinstaller game.py`, and runs each build with its source gone.

    python tools/frozen_build.py [PYINSTALLER'S FLAGS]

One is the tutorial's, which must draw, save, and leave out the sandbox. The other uses Tiled maps, a controller with
code, the workbench and a search, and must play and draw just as its source does.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pygame
import tutorial

EXAMPLES = Path(__file__).parents[1] / "examples"
SANDBOX_LIBRARIES = (
    "pygame_gui.core",
    "rich",
    "watchfiles",
    "platformer.view.report",
    "networkx",
    "platformer.sandbox",
)
PATIENCE = 300  # s for a build to start, on a busy machine
GAME = """
import zlib
from pathlib import Path

import pygame
from places import HERO

import platformer

HERE = Path(__file__).parent
pygame.init()
pygame.display.set_mode((960, 540))
text = platformer.Level.from_grid(["P..o..G", "#######"], 16, {"#": "solid", "P": "spawn", "o": "pickup", "G": "goal"})
for level in platformer.load_level(HERE / "project/level.tmx"), platformer.load_level("gauntlet"), text:
    game = platformer.Simulation(level, platformer.load_controller(HERE / "glide.toml"))
    renderer, screen = platformer.Renderer(game, platformer.load_skin(HERE / HERO)), pygame.Surface((640, 360))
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

bench = platformer.Workbench(game, renderer)
for key in pygame.K_F2, pygame.K_F3:
    bench.handle(pygame.Event(pygame.KEYDOWN, key=key))
    print(bench.step(platformer.Input()))
    bench.draw(pygame.display.get_surface(), camera.viewport(screen.size))
bench.close()
print(platformer.check(text), platformer.playtest(text, ticks=2000).passed)
"""


def environment(home: Path) -> dict[str, str]:
    """With no screen, no sound, and a folder of its own for saved games."""
    return os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "XDG_DATA_HOME": str(home)}


def run(*command: str | Path, folder: Path) -> str:
    done = subprocess.run(command, cwd=folder, env=environment(folder), capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def freeze(source: Path) -> tuple[Path, list[str]]:
    """Replaces a game's folder with its build. Gives the program, and the sandbox's libraries that are in it."""
    run(sys.executable, "-m", "PyInstaller", *sys.argv[1:], "game.py", folder=source)
    contents = (source / "build" / "game" / "PYZ-00.toc").read_text(encoding="utf-8")
    sent = shutil.move(source / "dist", source.with_name("sent"))
    shutil.rmtree(source)
    program = next(path for path in (sent / "game", sent / "game" / "game") if path.is_file())
    return program, [library for library in SANDBOX_LIBRARIES if f"'{library}'" in contents]


def watch(program: Path, folder: Path) -> pygame.Surface:
    """Runs a game for a few frames, ends it as closing its window would, and gives one of those frames."""
    saving = environment(folder) | {"SDL_VIDEO_DUMMY_SAVE_FRAMES": "1"}
    with subprocess.Popen([program], cwd=folder, env=saving) as game:
        try:
            deadline = time.monotonic() + PATIENCE
            while len(list(folder.glob("*.bmp"))) < 5 and game.poll() is None and time.monotonic() < deadline:
                time.sleep(0.05)
            game.terminate()  # SDL makes a QUIT event of it
            game.wait(PATIENCE)
        finally:
            game.kill()
    frames = sorted(folder.glob("*.bmp"))
    if game.returncode or len(frames) < 5:
        raise SystemExit(f"{program} drew {len(frames)} frames, and ended with status {game.returncode}")
    return pygame.image.load(frames[3])


def try_the_tutorial(scratch: Path) -> None:
    tutorial.write_files(source := scratch / "source")
    run(sys.executable, "draw.py", folder=source)
    program, libraries = freeze(source)
    if libraries:
        raise SystemExit(f"the tutorial's build holds {', '.join(libraries)}, which the game does not use")
    frame = watch(program, scratch)
    for name, colour in ("hero", "orange"), ("slime", "limegreen"):
        if not pygame.mask.from_threshold(frame, colour, (1, 1, 1)).count():
            raise SystemExit(f"the tutorial's build did not draw its {name}")
    if sys.platform == "linux" and not any(scratch.glob("me/first-game/save.json")):
        raise SystemExit("the tutorial's build did not save as it closed")
    print("The tutorial's build drew its own art and saved, without the sandbox's libraries.")


def try_everything_else(scratch: Path) -> None:
    write_game(source := scratch / "source")
    expected = run(sys.executable, "game.py", folder=source)
    program, libraries = freeze(source)
    if "platformer.sandbox" not in libraries:
        raise SystemExit("PyInstaller's list of modules does not show the workbench")
    if (printed := run(program, folder=scratch)) != expected:
        raise SystemExit(f"the source printed\n{expected}but the build printed\n{printed}")
    print("A build with Tiled maps, the workbench and a playtest played and drew as its source did.")


def write_game(source: Path) -> None:
    """With a Tiled map, a controller that names code, and a folder of art."""
    (source / "hero").mkdir(parents=True)
    hero = pygame.Surface((12, 24))
    hero.fill("red")
    pygame.image.save(hero, source / "hero" / "idle.png")
    for name in "glide.toml", "glide.py":
        shutil.copy(EXAMPLES / name, source)
    run(sys.executable, "-m", "platformer", "new", "project", folder=source)
    (source / "places.py").write_text('HERO = "hero"\n', encoding="utf-8")  # it does not import platformer
    (source / "game.py").write_text(GAME, encoding="utf-8")


def main() -> None:
    for trial in try_the_tutorial, try_everything_else:
        with tempfile.TemporaryDirectory() as scratch:
            trial(Path(scratch))


if __name__ == "__main__":
    main()
