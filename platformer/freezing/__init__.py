"""Tells PyInstaller what a game needs. It finds this folder by the `pyinstaller40` entry point."""

from pathlib import Path


def hook_folders() -> list[str]:
    """Where `hook-platformer.py` is."""
    return [str(Path(__file__).parent)]
