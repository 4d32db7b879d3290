"""What makes a command start and end sooner. It changes the whole process, so the library never does it."""

import atexit
import gc
import importlib
import logging
import os
import sys

YOUNG_OBJECTS = 250_000  # between collections; about what importing and loading a level make, and none is garbage
NO_DISPLAY = ("sim",)


def prepare(command: str) -> None:
    """To be called before the command's libraries are imported."""
    gc.set_threshold(YOUNG_OBJECTS)
    atexit.register(gc.freeze)  # or Python's last collection walks every object, to free what the system is about to
    # numpy would start a thread for each core, for linear algebra that we never ask for.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if command in NO_DISPLAY and "pygame" not in sys.modules:
        _import_pytmx_alone()


def _import_pytmx_alone() -> None:
    """pytmx imports pygame if it can, for a loader that we do not use, and logs an error if it cannot."""
    sys.modules["pygame"] = None  # type: ignore[assignment]
    logging.disable()
    try:
        importlib.import_module("pytmx")
    finally:
        logging.disable(logging.NOTSET)
        del sys.modules["pygame"]
