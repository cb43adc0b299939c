"""The trick games' computer players as an earlier commit had them. It needs a git clone."""

import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random
from subprocess import check_output
from tempfile import TemporaryDirectory

from engine.game import AnySeatView, Level, Move

_FOLDER = "engine/tricks/computer"


@cache
def _package(commit: str) -> str:
    name = f"computer_{commit}"
    with TemporaryDirectory() as folder:
        Path(folder, name).mkdir()
        for file in check_output(["git", "ls-tree", "--name-only", f"{commit}:{_FOLDER}"], text=True).split():
            source = check_output(["git", "show", f"{commit}:{_FOLDER}/{file}"], encoding="utf-8")
            Path(folder, name, file).write_text(source.replace(_FOLDER.replace("/", "."), name), "utf-8")
        sys.path.append(folder)
        import_module(name)
    return name


def move(commit: str, level: Level, view: AnySeatView, rng: Random) -> Move:
    return str(sys.modules[_package(commit)].advise(view, level, rng, lambda: False).move)
