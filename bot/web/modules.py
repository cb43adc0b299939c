"""The page's ES modules: what they import, and how a document carries them."""

import json
import posixpath
import re
from collections.abc import Iterable, Mapping
from urllib.parse import quote

_STATIC_IMPORT = re.compile(rb'^import [^";]*"(\.[^"]+)";$', re.MULTILINE)
_IMPORTED_PATH = re.compile(r'(?:(?<=from ")|(?<=import ")|(?<=import\("))\.[^"]+')
_COMMENT_LINES = re.compile(rb"^ *(?://[^\n]*|/\*(?:(?!\*/).)*\*/)$", re.MULTILINE | re.DOTALL)
_PLAIN = " !$&'()*+,/:;=>?@[]^`{|}"  # what needs no escaping in an address, in JSON or in a script element


def without_comments(module: bytes) -> bytes:
    """They are a fifth of what a module weighs. Every line of code keeps its number."""
    return _COMMENT_LINES.sub(lambda comment: b"\n" * comment[0].count(b"\n"), module)


def with_imports(names: Iterable[str], files: Mapping[str, bytes]) -> list[str]:
    """Those modules, and after them all that they import."""
    found = list(names)
    for name in found:
        for path in _STATIC_IMPORT.findall(files[name]):
            if (imported := _beside(name, path.decode())) not in found:
                found.append(imported)
    return found


def import_map(modules: Mapping[str, bytes], root: str) -> str:
    """It leads from each module's address under `root` to its text, so that none needs a request.

    A browser with no import maps, as in iOS before 16.4, passes over it and fetches the files.
    """
    return json.dumps(
        {"imports": {root + name: _as_data(name, body, root) for name, body in modules.items()}}
    )


def _as_data(name: str, module: bytes, root: str) -> str:
    """No path can be relative to a `data:` address, so its imports are written in full."""
    text = _IMPORTED_PATH.sub(lambda path: root + _beside(name, path[0]), module.decode())
    return "data:text/javascript," + quote(f"{text}//# sourceURL={root}{name}", safe=_PLAIN)


def _beside(name: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
