"""Run by PyInstaller when a game imports platformer."""

from pathlib import Path
from typing import Any

from PyInstaller import isolated
from PyInstaller.utils.hooks import copy_metadata, logger

from platformer.freezing import game, library


def hook(api: Any) -> None:
    code = tuple(api.analysis.graph.get_code_using("platformer").values())
    api.add_imports(*library.modules({name for each in code for name in game.names_in(each)}))
    api.add_datas([*library.data(), *copy_metadata("platformer-sandbox")])
    for folder in {Path(script).parent for script in api.analysis.inputs}:
        nodes = (node for node in api.analysis.graph.iter_graph() if node.code and node.filename)
        own = tuple(node.code for node in nodes if game.is_own_code(node.filename, folder))
        # In a process of its own, because reading a controller runs the code that it names.
        files, warnings = isolated.call(_files_named, str(folder), sorted(set(game.words_in((code, own)))))
        for warning in warnings:
            logger.warning("platformer: %s", warning)
        for place in sorted({place for _, place in files}):
            names = ", ".join(Path(source).name for source, each in files if each == place)
            logger.info("platformer: adding to %s: %s", place, names)
        api.add_datas(files)


def _files_named(folder: str, words: list[str]) -> object:
    from platformer.freezing.game import files_named

    return files_named(folder, words)
