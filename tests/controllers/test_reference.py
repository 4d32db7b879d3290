"""`platformer controllers`, and the pages that describe controllers."""

import re
from pathlib import Path

import pytest

from platformer.cli import main
from platformer.kcc.character.model import Ability, Behaviour
from platformer.kcc.controllers.catalogue import built_in
from platformer.kcc.controllers.files import load_controller, presets
from platformer.kcc.controllers.reference import sections

DOCS = Path(__file__).parents[2] / "docs"


def controllers(capsys, *arguments):
    with pytest.raises(SystemExit) as stop:
        main(["controllers", *arguments])
    out, error = capsys.readouterr()
    return stop.value.code, out + error


def test_the_reference_page_is_current(capsys):
    page = (DOCS / "reference/controllers.md").read_text(encoding="utf-8")
    assert controllers(capsys, "--markdown") == (0, page), "run: python -m tools.reference"


def test_it_lists_every_preset_part_and_setting(capsys):
    status, out = controllers(capsys)
    parts = built_in(Behaviour) | built_in(Ability)
    names = [*presets(), *parts, *(setting.name for part in parts.values() for setting in part.settings)]
    assert (status, set(names) - set(out.split())) == (0, set())


def test_every_part_and_setting_is_explained():
    assert [section.name for section in sections() if section.kind and not section.summary] == []
    assert [row[0] for section in sections() if section.kind for row in section.rows if not row[-1]] == []


def test_it_shows_one_ability_or_one_controller(capsys):
    assert "air_charges" in controllers(capsys, "dash")[1]
    assert "max_speed" not in controllers(capsys, "dash")[1]
    assert re.search(
        r"abilities\.dash\.speed +333 px/s", controllers(capsys, "precision", "--set", "dash.speed=333")[1]
    )
    status, out = controllers(capsys, "presicion")
    assert (status, "did you mean 'precision'" in out) == (2, True)


def test_the_files_in_the_manual_load(tmp_path):
    blocks = re.findall(r"```toml\n(# (\S+)\n.*?)```", (DOCS / "controllers.md").read_text(encoding="utf-8"), re.DOTALL)
    for text, name in blocks:
        (tmp_path / name).write_text(text, encoding="utf-8")
    moveset = load_controller(tmp_path / "hero.toml").build()
    assert (moveset.abilities["attack"].timeline.duration, "crouch" in moveset.abilities) == (0.4, False)
