"""The path by which programs import `load_controller`."""

from platformer.kcc.controllers.files import load_controller

__all__ = ["load_controller"]
