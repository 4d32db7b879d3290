"""Writes maps/NAME.tmx for each module here that has a `build` function, or for those named."""

import importlib
import pkgutil
import sys

from platformer.assets import bundled
from tools import levels
from tools.levels.tmx import to_tmx

for name in sys.argv[1:] or [module.name for module in pkgutil.iter_modules(levels.__path__) if module.name[0] != "_"]:
    module = importlib.import_module(f"{levels.__name__}.{name}")
    if hasattr(module, "build"):
        path = bundled("maps") / getattr(module, "FILE", f"{name}.tmx")
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(to_tmx(module.build(), "../" * len(path.relative_to(bundled("maps")).parts) + "sprites"))
        print(path)
