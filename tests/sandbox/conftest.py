import pytest
from sandbox_driver import Driver, room

from platformer.sandbox import app


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The working folder, with room.tmx in it, and the user's config folder at config/platformer."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(app, "config_folder", lambda: tmp_path / "config" / "platformer")
    (tmp_path / "room.tmx").write_text(room())
    return tmp_path


@pytest.fixture
def start(folder):
    drivers = []

    def start(*things, text=None, **launch):
        if things or text:
            (folder / "room.tmx").write_text(text or room(*things))
        drivers.append(Driver(folder / "room.tmx", **launch))
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.app.close()
