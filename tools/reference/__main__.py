"""python -m tools.reference"""

from pathlib import Path

from tools.reference import PAGES

for name, page in PAGES.items():
    (Path(__file__).parents[2] / "docs" / "reference" / name).write_text(page(), encoding="utf-8")
