"""The one reader and the one writer."""

import os

import pytest

from platformer.errors import FileError
from platformer.files import read_text, write_whole

TEXT = "name = 'Zoë 猿'\r\n"


@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_utf_8_reads_with_or_without_a_mark(tmp_path, mark):
    (tmp_path / "a").write_bytes((mark + TEXT).encode())
    assert read_text(tmp_path / "a") == TEXT


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_reads_with_a_mark(tmp_path, encoding):
    (tmp_path / "a").write_bytes(f"\ufeff{TEXT}".encode(encoding))
    assert read_text(tmp_path / "a") == TEXT


@pytest.mark.parametrize("content", ["a\nb\nZoë".encode("cp1252"), "a\nb\nc".encode("utf-16")[:-1]])
def test_other_bytes_are_refused_with_their_line(tmp_path, content):
    (tmp_path / "a.txt").write_bytes(content)
    with pytest.raises(FileError, match=r"a\.txt: line 3: not UTF-8 text"):
        read_text(tmp_path / "a.txt")


def test_a_write_clears_what_a_killed_run_left_but_not_a_draft_in_use(tmp_path):
    for name in ".platformer-old.tmp", ".platformer-new.tmp":
        (tmp_path / name).touch()
    os.utime(tmp_path / ".platformer-old.tmp", (0, 0))
    write_whole(tmp_path / "a", b"\0")
    assert sorted(os.listdir(tmp_path)) == [".platformer-new.tmp", "a"]  # noqa: PTH208
