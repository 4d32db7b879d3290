"""Ships maps/ and sprites/ inside the package, and compiles the per-tick modules where there is a C compiler."""

import os
import sys
from pathlib import Path

from setuptools import find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

DATA = {"platformer.maps": "maps", "platformer.sprites": "sprites"}
COMPILED = (
    "geometry/*.py",
    "world/terrain/outline.py",
    "world/grid.py",
    "world/hull.py",
    "world/moving_zones.py",
    "world/parts.py",
    "world/regions.py",
    "world/paths.py",
    "world/turned.py",
    "world/twins.py",
    "world/physics/islands.py",
    "world/physics/physics.py",
    "kcc/config.py",
    "kcc/input.py",
    "kcc/solver/*.py",
    "kcc/character/*.py",
    "kcc/behaviours/*.py",
    "kcc/abilities/**/*.py",
    "simulation/bots.py",
    "simulation/tick.py",
    "simulation/meeting.py",
    "simulation/roster.py",
    *(f"simulation/things/{name}.py" for name in ("binding", "game", "hulls", "rule", "thing", "things")),
    *(f"simulation/rules/enemies/{name}.py" for name in ("enemy", "walker")),
)
#: An editable install stays interpreted, because a compiled module would hide the edits to its source.
BUILDS = {"bdist_wheel", "build", "build_ext", "install"}


class BuildAllOrNothing(build_ext):
    """Each compiled module needs the library that they share, so if any fails to build, none is shipped."""

    def run(self) -> None:
        try:
            super().run()
        except (CCompilerError, ExecError, PlatformError, OSError) as error:
            self.warn(f"not compiled ({error}); the same code will run as plain Python")
            for output in self.get_outputs():
                Path(output).unlink(missing_ok=True)
            self.extensions = []


def extensions() -> list:
    if BUILDS.isdisjoint(sys.argv) or os.environ.get("PLATFORMER_COMPILE") == "0":
        return []
    from mypyc.build import mypycify

    paths = [path for pattern in COMPILED for path in sorted(Path("platformer").glob(pattern))]
    # The build's environment has none of the run-time libraries, and so none of their types.
    flags = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    built = mypycify([*flags, *(p.as_posix() for p in paths if p.stem != "__init__")], group_name="platformer._ticks")
    if os.name != "nt":
        for extension in built:
            # Fused multiply-adds would round differently from Python, and recordings would not carry over.
            extension.extra_compile_args = [*extension.extra_compile_args, "-ffp-contract=off", "-g0"]
    return built


setup(
    packages=[*find_packages(include=["platformer*"]), *DATA],
    package_dir=DATA,
    package_data={
        "": ["py.typed", "*.pyi", "**/*.toml", "**/*.json", "**/*.html"],
        **{name: ["**/*"] for name in DATA},
    },
    include_package_data=False,
    ext_modules=extensions(),
    cmdclass={"build_ext": BuildAllOrNothing},
)
