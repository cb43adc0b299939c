"""The trick games' computer players as an earlier commit had them. It needs a git clone."""

import atexit
import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random
from shutil import rmtree
from subprocess import check_output
from tempfile import mkdtemp
from types import ModuleType

from engine.game import AnySeatView, Level, Move

_FOLDER = "engine/tricks/computer"


@cache
def _package(commit: str) -> ModuleType:
    # The files must stay, since the players import their modules and load their weights when first asked.
    folder = Path(mkdtemp(), f"computer_{commit}")
    atexit.register(rmtree, folder.parent)
    folder.mkdir()
    for file in check_output(["git", "ls-tree", "--name-only", f"{commit}:{_FOLDER}"], text=True).split():
        content = check_output(["git", "show", f"{commit}:{_FOLDER}/{file}"])
        if file.endswith(".py"):
            content = content.replace(_FOLDER.replace("/", ".").encode(), folder.name.encode())
        (folder / file).write_bytes(content)
    sys.path.append(str(folder.parent))
    return import_module(folder.name)


def move(commit: str, level: Level, view: AnySeatView, rng: Random) -> Move:
    return str(_package(commit).advise(view, level, rng, lambda: False).move)
