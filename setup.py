"""Ships maps/ and sprites/ inside the package, and compiles the per-tick modules where there is a C compiler."""

import atexit
import itertools
import os
import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

DATA = {"platformer.maps": "maps", "platformer.sprites": "sprites"}

# Every line listed here makes an install slower, so list only what a profile has shown to matter.
#: What every character runs on every tick.
HOT = (
    "geometry/*.py",
    "kcc/solver/*.py",
    "kcc/character/*.py",
    "kcc/behaviours/advanced.py",
    "kcc/behaviours/simple.py",
    "simulation/bots.py",
    "simulation/tick.py",
    "simulation/meeting.py",
    "world/regions.py",
)
#: The rest is optimised less, which takes the C compiler half as long.
WARM = (
    "kcc/config.py",
    "kcc/input.py",
    "kcc/behaviours/*.py",
    "kcc/abilities/**/*.py",
    "simulation/roster.py",
    *(f"simulation/things/{name}.py" for name in ("binding", "game", "hulls", "rule", "thing", "things")),
    *(f"simulation/rules/enemies/{name}.py" for name in ("enemy", "walker")),
    *(f"world/{name}.py" for name in ("grid", "hull", "moving_zones", "parts", "paths", "turned", "twins")),
    "world/terrain/outline.py",
    "world/physics/islands.py",
    "world/physics/physics.py",
)
HOT_FLAGS, WARM_FLAGS = ["-O2"], ["-O1"]
# Fused multiply-adds would round differently from Python, and recordings would not carry over.
C_FLAGS = ["-ffp-contract=off", "-g0", "-w", "-pipe", "-fvisibility=hidden", "-fno-plt"]
BATCH = 700_000  # bytes of C for one run of the compiler, which reads the headers again each time
MYPY_CONFIG = f"""
[mypy]
cache_dir = {os.devnull}
follow_imports = silent
# pip builds where the libraries are not installed, and any other build is to be the same.
no_site_packages = True
ignore_missing_imports = True

# Its list of public names would draw in the whole package.
[mypy-platformer]
follow_imports = skip
follow_imports_for_stubs = True
"""
#: An editable install stays interpreted, because a compiled module would hide the edits to its source.
BUILDS = {"bdist_wheel", "build", "build_ext", "install"}
BUILD_ERRORS = (CCompilerError, ExecError, PlatformError, OSError)
UNCOMPILED = "The same code will run as plain Python, more slowly."
FAILED = f"compiling failed, and `pip install -v` shows why. {UNCOMPILED}"

# Not ./build, where what an earlier build left would be shipped too.
SCRATCH = Path(tempfile.mkdtemp(prefix="platformer-build-"))
atexit.register(shutil.rmtree, SCRATCH, ignore_errors=True)


def tell(message: str) -> None:
    """pip hides a build's output unless it is given -v, so this goes straight to the terminal if there is one."""
    try:
        with Path("CONOUT$" if os.name == "nt" else "/dev/tty").open("w") as terminal:
            print(f"\nplatformer: {message}", file=terminal)
    except OSError:
        print(f"platformer: {message}", file=sys.stderr)


def sources(patterns: tuple[str, ...]) -> list[Path]:
    found = (path for pattern in patterns for path in Path("platformer").glob(pattern))
    return sorted({path for path in found if path.stem != "__init__"})


def module_name(path: Path) -> str:
    return ".".join(path.with_suffix("").parts)


def joined(name: str, files: list[str]) -> str:
    """One C file that includes these."""
    # Each module's loader has a spare entry point of the same name.
    text = '#define PyInit___init__ spare_{}\n#include "{}"\n#undef PyInit___init__\n'
    path = SCRATCH / f"{name}.c"
    path.write_text("".join(itertools.starmap(text.format, enumerate(files))), encoding="utf-8")
    return str(path)


def batches(files: list[str]) -> list[list[str]]:
    found: list[list[str]] = []
    for file in files:
        if not found or sum(Path(each).stat().st_size for each in found[-1]) > BATCH:
            found.append([])
        found[-1].append(file)
    return found


def can_compile() -> bool:
    """Whether there is a C compiler, and Python's headers."""
    from distutils import ccompiler, sysconfig  # those of setuptools

    compiler, probe = ccompiler.new_compiler(), SCRATCH / "probe.c"
    probe.write_text("#include <Python.h>\n")
    try:
        sysconfig.customize_compiler(compiler)
        headers = [sysconfig.get_python_inc(), sysconfig.get_python_inc(plat_specific=True)]
        compiler.compile([str(probe)], str(SCRATCH), include_dirs=headers)
    except BUILD_ERRORS:
        return False
    return True


def extensions() -> list[Extension]:
    """One library, and then a small loader for each module."""
    if BUILDS.isdisjoint(sys.argv) or os.environ.get("PLATFORMER_COMPILE") == "0":
        return []
    if not can_compile():
        tell(f"found no C compiler with Python's headers. {UNCOMPILED}")
        return []
    tell("compiling the simulation, which takes about a minute. PLATFORMER_COMPILE=0 skips this.")
    from mypyc.build import mypycify

    (SCRATCH / "mypy.ini").write_text(MYPY_CONFIG)
    arguments = [f"--config-file={SCRATCH / 'mypy.ini'}", *(path.as_posix() for path in sources(HOT + WARM))]
    try:
        return mypycify(arguments, group_name="platformer._ticks", multi_file=True, target_dir=str(SCRATCH / "c"))
    except SystemExit:  # it has printed its errors
        tell(FAILED)
        return []


class BuildAllOrNothing(build_ext):
    """Each loader needs the library, so if anything fails to build, nothing compiled is shipped."""

    def run(self) -> None:
        try:
            super().run()
        except BUILD_ERRORS as error:
            self.warn(str(error))
            tell(FAILED)
            for output in self.get_outputs():
                Path(output).unlink(missing_ok=True)
            self.extensions = []

    def build_extensions(self) -> None:
        if self.compiler.compiler_type == "msvc":
            super().build_extensions()
            return
        for extension in self.extensions:
            extension.extra_compile_args = [*extension.extra_compile_args, *C_FLAGS]
        library, *loaders = self.extensions
        self._build_library(library)
        self._build_loaders(loaders)

    def _build_library(self, library: Extension) -> None:
        """On all cores; setuptools would use one."""
        from mypyc.namegen import exported_name

        hot_names = {f"__native_{exported_name(module_name(path))}.c" for path in sources(HOT)}
        names = {file: Path(file).name for file in library.sources}
        hot = [file for file, name in names.items() if name in hot_names]
        runtime = [file for file, name in names.items() if not name.startswith("__native")]
        warm = [file for file in names if file not in hot + runtime]
        jobs = [(runtime + hot, HOT_FLAGS)]  # as one, so that the compiler can inline across modules
        jobs += [(each, WARM_FLAGS) for each in batches(warm)]

        headers = [*library.include_dirs, str(SCRATCH / "c" / "platformer")]  # mypyc leaves out its own

        def compile_batch(index: int) -> str:
            files, flags = jobs[index]
            settings = {"include_dirs": headers, "extra_postargs": library.extra_compile_args + flags}
            return self.compiler.compile([joined(f"batch{index}", files)], self.build_temp, **settings)[0]

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            library.extra_objects = list(pool.map(compile_batch, range(len(jobs))))
        library.sources = []
        self.build_extension(library)

    def _build_loaders(self, loaders: list[Extension]) -> None:
        """Python finds a loader's entry point by its module's last name, so one file serves all whose names differ."""
        while loaders:
            first, *others = alike = {each.name.rpartition(".")[2]: each for each in loaders}.values()
            first.sources = [joined(first.name, [each.sources[0] for each in alike])]
            first.extra_compile_args += ["-O0"]
            self.build_extension(first)
            for each in others:
                shutil.copy(self.get_ext_fullpath(first.name), self.get_ext_fullpath(each.name))
            loaders = [each for each in loaders if each not in alike]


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
    options={"build": {"build_base": str(SCRATCH / "build")}},
)
