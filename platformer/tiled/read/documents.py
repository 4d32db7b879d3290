"""Reads a map, and the files that go with it, XML or JSON, into nodes."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar
from xml.parsers import expat

import msgspec

from platformer.errors import FileError, InputError
from platformer.files import read_bytes, read_text
from platformer.tiled.read.from_json import convert
from platformer.tiled.read.limits import Budget
from platformer.tiled.read.node import Node, excerpt, is_file

_BYTE_ORDER_MARKS_AND_SPACE = b"\xef\xbb\xbf\xff\xfe\0 \t\r\n"
_LDTK = (
    "this is an LDtk file, not a Tiled one. Turn on Export Tiled TMX in LDtk's project settings, save the project, "
    "and open the .world or .tmx file that it writes in a folder beside it"
)

Content = TypeVar("Content")


class Documents:
    """The files of one map."""

    def __init__(self) -> None:
        self.budget = Budget()
        self.files: dict[Path, None] = {}  # in the order read

    def read(self, path: Path, kind: str, named_by: Node | None = None) -> Node:
        """The root of a file that must hold a "map", a "tileset" or a "template"."""
        with self._opened(path, kind, named_by) as root:
            content = read_bytes(path)
            first = content.lstrip(_BYTE_ORDER_MARKS_AND_SPACE)[:1]
            if first == b"<":  # XML declares its own encoding
                _XmlReader(root, self.budget).read(content)
            elif first == b"{":
                document = _parse_json(read_text(path), root)
                if {"jsonVersion", "layerInstances"} & document.keys():  # of a project, and of one of its levels
                    raise root.error(_LDTK)
                convert(document, root, self.budget)
            else:
                cause = f"not a Tiled {kind} in XML or JSON" if first else "the file is empty"
                raise root.error(f"line 1: {cause}")
        if root.tag != kind:
            raise root.error(f"not a Tiled {kind}: it holds a {excerpt(root.tag)}")
        return root

    def read_json(self, path: Path, kind: str, schema: type[Content]) -> tuple[Node, Content]:
        """An empty root that stands for a JSON file, such as a "project" or a "world", and what the file holds."""
        with self._opened(path, kind) as root:
            try:
                return root, msgspec.convert(_parse_json(read_text(path), root), schema)
            except msgspec.ValidationError as error:
                raise root.error(f"not a Tiled {kind} file: {error}") from None

    @contextmanager
    def _opened(self, path: Path, kind: str, named_by: Node | None = None) -> Iterator[Node]:
        # A new Path object, because a change of `file` is how errors tell one document from the next.
        root = Node(kind, {}, named_by, Path(path))
        if not is_file(path):
            raise root.error(f"no such {kind} file")
        self.files[path] = None
        try:
            self.budget.spend("bytes", path.stat().st_size, root.error)
            yield root
        except OSError as error:
            raise root.error(f"cannot be read: {error.strerror}") from None
        except FileError as error:
            raise root.error(error.cause) from None


def _parse_json(text: str, root: Node) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise root.error(f"line {error.lineno}, column {error.colno}: broken JSON: {error.msg}") from None
    except RecursionError:
        raise root.error("too deeply nested") from None
    except ValueError:
        raise root.error("a number has too many digits") from None


class _XmlReader:
    """Fills a root node from XML. ElementTree would expand entities and forget line numbers."""

    def __init__(self, root: Node, budget: Budget) -> None:
        self._root, self._budget = root, budget
        self._open: list[tuple[Node, list[str]] | None] = []  # each with its text so far; None for a cell
        self._parser = parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.specified_attributes = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text
        parser.EntityDeclHandler = self._refuse_entity

    def read(self, content: bytes) -> None:
        try:
            self._parser.Parse(content, True)
        except expat.ExpatError as error:
            raise self._error(f"broken XML at column {error.offset + 1}: {expat.ErrorString(error.code)}") from None
        except (LookupError, ValueError):
            raise self._error("unsupported text encoding; save the file as UTF-8") from None

    def _error(self, cause: str) -> InputError:
        self._root.line = self._parser.CurrentLineNumber
        return self._root.error(cause)

    def _refuse_entity(self, *_: object) -> None:
        raise self._error("XML entities are not allowed")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        line = self._parser.CurrentLineNumber
        if not self._open:
            self._root.tag, self._root.attributes, self._root.line = tag, attributes, line
            self._open.append((self._root, []))
            return
        if self._open[-1] is None:
            raise self._error("a cell's <tile> cannot hold other elements")
        parent = self._open[-1][0]
        if tag == "tile" and parent.tag in ("data", "chunk"):
            if parent.gids is None:
                parent.gids = []
            parent.gids.append(attributes.get("gid", "0"))
            self._open.append(None)
        else:
            self._budget.spend("elements", 1, parent.error)
            self._open.append((parent.add(tag, attributes, line), []))

    def _text(self, text: str) -> None:
        if element := self._open[-1]:
            element[1].append(text)

    def _end(self, _: str) -> None:
        if element := self._open.pop():
            element[0].text = "".join(element[1])
