import json

import pytest

from platformer.cli import main


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Runs one in an empty folder, and returns its status, its lines of JSON and its stderr."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(each) for each in arguments])
        out, err = capsys.readouterr()
        return stop.value.code, [json.loads(line) for line in out.splitlines()], err

    return run
