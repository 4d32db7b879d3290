"""The manual is current, its links lead somewhere, and its snippets run."""

import re
import shlex
from pathlib import Path

import click
import pytest

import platformer
from platformer.cli import app

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


def snippets(page):
    return re.findall(r"```python\n(.*?)```", text_of(page), re.DOTALL)


@pytest.mark.interpreted  # compiled classes have no docstrings
def test_the_reference_is_current(monkeypatch):
    monkeypatch.syspath_prepend(ROOT)
    from tools.reference import PAGES as makers

    for name, make in makers.items():
        assert text_of(ROOT / "docs/reference" / name) == make(), "run: python -m tools.reference"


def test_the_reference_has_every_export():
    assert set(re.findall(r"^### (\w+)$", text_of(ROOT / "docs/reference/api.md"), re.M)) == set(platformer.__all__)


@pytest.mark.parametrize("page", list(filter(snippets, PAGES)), ids=lambda page: page.name)
def test_the_snippets_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "manual"}
    for snippet in snippets(page):
        exec(snippet, names)


def test_every_command_has_real_flags():
    lines = [
        line for page in PAGES for line in re.findall(r"(?:^ {4}|^|`|\$ )platformer ([^`\n]+)", text_of(page), re.M)
    ]
    assert len(lines) > 40
    for line in lines:
        words = shlex.split(line.removesuffix("\\"), comments=True)
        command = app.get_command(None, words[0]) or app.get_command(None, "play")
        known = {flag for each in command.params if isinstance(each, click.Option) for flag in each.opts}
        assert {word for word in words if word.startswith("--")} <= known | {"--help", "--version"}, line


@pytest.mark.interpreted  # some lead into the source
def test_every_link_leads_somewhere():
    broken = []
    for page in PAGES:
        for link in re.findall(r"\]\((?!https?:)([^)]+)\)", text_of(page)):
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {link}")
    assert broken == []


def anchors(page):
    titles = re.findall(r"^#+ (.*)$", text_of(page), re.M)
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}
