"""Writes out the files of docs/first-game.md."""

import re
from pathlib import Path

PAGE = Path(__file__).parents[1] / "docs" / "first-game.md"


def write_files(folder: Path) -> dict[str, str]:
    """Each block of the page that names a file. Gives their text by name."""
    files = dict(re.findall(r"^```\w+ (\S+)\n(.*?)^```", PAGE.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE))
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return files
