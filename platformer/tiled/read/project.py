"""The classes and enums of a map's Tiled project. Tiled does not save in a map the values that a class supplies."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from platformer.errors import InputError
from platformer.level.names import plain
from platformer.level.roles import ROLES, THING_PROPERTIES, class_properties
from platformer.tiled.read.documents import Documents
from platformer.tiled.read.from_json import add_properties
from platformer.tiled.read.node import LAYER_TAGS, Node, is_file
from platformer.tiled.read.properties import Types, members, plain_value

FILE_PATTERN = r"\.tiled-project$|^objecttypes\.(xml|json)$"
_OBJECT_TYPES_FILES = ("objecttypes.xml", "objecttypes.json")  # where Tiled 1.8 and earlier keep objects' classes
_USES = ("property", "map", "layer", "object", "tile")
_OUR_DEFAULTS = {(role.value, "intended"): False for role in ROLES} | {
    (class_name, name): each.default
    for class_name in (*map(str, ROLES), *THING_PROPERTIES)
    for name, each in class_properties(class_name).items()
}


class _Type(msgspec.Struct, rename="camel"):
    name: str
    type: str = "enum"
    members: list[dict[str, Any]] = []
    properties: list[dict[str, Any]] = []  # what an object types file calls the members
    use_as: tuple[str, ...] = _USES
    values: list[str] = []
    values_as_flags: bool = False


class _Project(msgspec.Struct, rename="camel"):
    folders: list[str] = []
    object_types_file: str = ""
    property_types: list[_Type] = []


class Project(Types):
    """Empty if the map has no project. One that cannot be read is left out with a warning, since the map is sound."""

    def __init__(self, map_path: Path, documents: Documents, warnings: list[str]) -> None:
        super().__init__()
        self._documents = documents
        self._defaults: dict[tuple[str, str], dict[str, Node]] = {}  # by use and class
        try:
            self._find(map_path.resolve())
        except InputError as error:
            warnings.append(f"the defaults of its classes are not read: {error}")
            super().__init__()
            self._defaults = {}

    def defaults(self, owner: Node) -> dict[str, Node]:
        """The properties that a map, layer, object or tile has from its class."""
        return self._defaults.get(("layer" if owner.tag in LAYER_TAGS else owner.tag, owner.class_name), {})

    def _find(self, map_path: Path) -> None:
        """Reads the nearest project that the map is in, and the object types that go with it."""
        for folder in map_path.parents:
            for path in sorted(filter(is_file, folder.glob("*.tiled-project"))):
                root, project = self._documents.read_json(path, "project", _Project)
                listed = (Path(os.path.normpath(folder / name)) for name in project.folders or ["."])
                if folder == map_path.parent or any(map(map_path.is_relative_to, listed)):
                    self._read_project(root, project, map_path)
                    return
        self._read_nearest_object_types(map_path)

    def _read_project(self, root: Node, project: _Project, map_path: Path) -> None:
        for entry in project.property_types:
            if entry.type == "class":
                self._define(entry.name, entry.use_as, self._members(root, entry))
            else:
                self.enums[entry.name] = entry.values, entry.values_as_flags
        if project.object_types_file and is_file(path := root.named_file(project.object_types_file)):
            for name, found in self._object_types(path):
                self._define(name, ("object", "tile"), found)
        else:
            self._read_nearest_object_types(map_path)

    def _read_nearest_object_types(self, map_path: Path) -> None:
        """Tiled 1.9 copies them into the project and leaves the file behind, so the project's classes come first."""
        nearby = (folder / name for folder in map_path.parents for name in _OBJECT_TYPES_FILES)
        if path := next(filter(is_file, nearby), None):
            for name, found in self._object_types(path):
                if ("object", name) not in self._defaults:
                    self._define(name, ("object", "tile"), found)

    def _object_types(self, path: Path) -> Iterator[tuple[str, dict[str, Node]]]:
        if path.suffix.lower() == ".json":
            root, entries = self._documents.read_json(path, "objecttypes", list[_Type])
            yield from ((entry.name, self._members(root, entry)) for entry in entries)
            return
        for node in self._documents.read(path, "objecttypes").all("objecttype"):
            for member in node.all("property"):
                member.attributes["value"] = member.get("default")
            yield node.get("name"), {member.get("name"): member for member in node.all("property")}

    def _members(self, root: Node, entry: _Type) -> dict[str, Node]:
        node = root.add("objecttype", {"name": entry.name})
        listed = [{key.lower(): value for key, value in each.items()} for each in entry.members or entry.properties]
        add_properties(node, listed, self._documents.budget)
        return members(node)

    def _define(self, name: str, uses: tuple[str, ...], found: dict[str, Node]) -> None:
        # A value that only repeats our default says nothing, so the level's scale and the layer's value still apply.
        said = {key: node for key, node in found.items() if plain_value(node) != _OUR_DEFAULTS.get((plain(name), key))}
        if "property" in uses:
            self.classes[name] = found
        for use in uses if name else ():
            self._defaults[use, name] = self._defaults.get((use, name), {}) | said
