"""A 2D platformer sandbox and library.

The names in `__init__.pyi` are the public API; every submodule is private. Each is imported on first use, so that the
command line starts quickly and a game that draws nothing needs no display.
"""

import os

import lazy_loader

# pytmx imports pygame, whose banner would land in the middle of a trace on stdout.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

_public, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)


def __getattr__(name: str) -> object:
    if name == "__version__":
        from importlib.metadata import version

        return version("platformer-sandbox")
    return _public(name)
