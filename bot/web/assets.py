"""The page's files: read and compressed once, and named by their content, since web views cache hard."""

import gzip
import html
import json
import posixpath
import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from hashlib import blake2b
from pathlib import Path, PurePosixPath
from string import Template

from aiohttp import web
from yarl import URL

from bot.core.settings import is_loopback
from bot.web import process_mark
from bot.web.card_styles import card_styles
from locales import LANGUAGES, words

PAGE = Path(__file__).with_name("page")

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml; charset=utf-8",
    ".woff2": "font/woff2",
}
_FIRST_MODULES = ("main.js", "shell/connection.js", "shell/telegram.js")  # all that opening the socket needs
_ROUTER = "shell/router.js"  # main.js asks for it once the socket is opening
_IMPORT = re.compile(rb'^import [^";]*"(\.[^"]+)";$', re.MULTILINE)
_COMMENT_LINES = re.compile(rb"^ *(?://[^\n]*|/\*(?:(?!\*/).)*\*/)$", re.MULTILINE | re.DOTALL)
_TELEGRAM = "https://web.telegram.org https://*.telegram.org"
_THIS_COMPUTER = "http://127.0.0.1:* http://localhost:*"


class Page:
    """The shell, and the folders that features add. Wherever those lie, they are served side by side."""

    def __init__(self) -> None:
        # By where each is served. Later styles outrank earlier ones.
        self._folders = {name: PAGE / name for name in ("typeface", "shell")}
        self._screens: dict[str, list[str]] = {}  # each one's folders, its own first
        self.home = ""  # the screen that opens when a link names none, and that Back leads to at last
        self.numbered = ""  # the screen that a `startapp` link with only a number opens

    def add_screen(self, name: str, folder: Path) -> None:
        self._screens[name] = []
        self.add_to_screen(name, folder.name, folder)

    def add_to_screen(self, name: str, served_at: str, folder: Path) -> None:
        """Every module in the folder is run before the screen opens."""
        if self._folders.setdefault(served_at, folder) != folder:
            raise ValueError(f"Two folders of the page are called {served_at}")
        if served_at not in self._screens[name]:
            self._screens[name].append(served_at)

    @cached_property
    def version(self) -> str:
        """It covers the frames too, since their types are among the files."""
        return blake2b(repr(self._files).encode(), digest_size=6).hexdigest()

    def routes(self, address: URL, mark: str) -> list[web.RouteDef]:
        files = {name: body for name, body in self._files.items() if PurePosixPath(name).suffix in _TYPES}
        template = files.pop("index.html").decode()
        # Styles hold up the first paint, so the first screen's go as one file. Any other brings them all.
        files = {name: body for name, body in files.items() if not name.endswith(".css")}
        files |= {name: _without_comments(body) for name, body in files.items() if name.endswith(".js")}
        files["page.css"] = self._styles(self._folders)
        files |= {f"{name}.screen.css": self._styles(folders) for name, folders in self._screens.items()}
        policy = {"Content-Security-Policy": _policy(address), "Referrer-Policy": "no-referrer"}
        kept = policy | {"Cache-Control": "public, max-age=31536000, immutable"}
        never_kept = policy | {"Cache-Control": "no-cache", process_mark.HEADER: mark}
        worker = _File("worker.js", files.pop("worker.js"), never_kept)  # its address decides what it covers
        indexes = {
            screen: _File("index.html", self._index(template, screen).encode(), never_kept)
            for screen in self._screens
        }

        async def serve_index(request: web.Request) -> web.Response:
            started = request.query.get("tgWebAppStartParam", "").partition("-")[0]
            named = (*request.query, self.numbered if started.isdigit() else started)
            screen = next((name for name in named if name in indexes), self.home)
            return await indexes[screen].serve(request)

        return [
            web.get("/", serve_index),
            web.get("/worker.js", worker.serve),
            *(
                web.get(f"/v/{self.version}/{name}", _File(name, body, kept).serve)
                for name, body in files.items()
            ),
        ]

    @cached_property
    def _files(self) -> dict[str, bytes]:
        paths = {name: PAGE / name for name in ("index.html", "main.js", "worker.js")}
        for served_at, folder in self._folders.items():
            found = (path for path in sorted(folder.iterdir()) if path.suffix in (*_TYPES, ".ts"))
            paths |= {f"{served_at}/{path.name}": path for path in found}
        return {name: path.read_bytes() for name, path in paths.items()} | {"art.css": card_styles().encode()}

    def _index(self, template: str, first_screen: str) -> str:
        """It asks for the first screen's modules at once. Import by import, each level costs a round trip."""
        always = self._with_imports([*_FIRST_MODULES, _ROUTER])
        screens = {
            name: [module for module in self._with_imports(self._modules(folders)) if module not in always]
            for name, folders in self._screens.items()
        }
        manifest = {
            "version": self.version,
            "screens": screens,
            "home": self.home,
            "numbered": self.numbered,
            "styled": first_screen,
        }
        needed = [*always, *screens[first_screen]]
        preloads = [f'<link rel="modulepreload" href="v/{self.version}/{name}">' for name in needed]
        return Template(template).substitute(
            version=self.version,
            screen=first_screen,
            manifest=html.escape(json.dumps(manifest)),
            way_out=_way_out(),
            first_modules="".join(preloads[: len(_FIRST_MODULES)]),
            other_modules="".join(preloads[len(_FIRST_MODULES) :]),
        )

    def _modules(self, folders: list[str]) -> list[str]:
        """A screen's own module comes first."""
        names = [name for name in self._files if name.endswith(".js") and name.rpartition("/")[0] in folders]
        return sorted(names, key=lambda name: name != f"{folders[0]}/screen.js")

    def _with_imports(self, modules: list[str]) -> list[str]:
        """Those modules, and after them all that they import."""
        found = list(modules)
        for name in found:
            for path in _IMPORT.findall(self._files[name]):
                imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), path.decode()))
                if imported not in found:
                    found.append(imported)
        return found

    def _styles(self, folders: Iterable[str]) -> bytes:
        """Those of the shell, and of these folders."""
        wanted = {"", "shell", *folders}
        return b"".join(
            body
            for name, body in self._files.items()
            if name.endswith(".css") and posixpath.dirname(name) in wanted
        )


class _File:
    def __init__(self, name: str, body: bytes, headers: Mapping[str, str]) -> None:
        self._body = body
        self._packed = gzip.compress(body, mtime=0)
        self._headers = {
            **headers,
            "Content-Type": _TYPES[PurePosixPath(name).suffix],
            "X-Content-Type-Options": "nosniff",
            "Vary": "Accept-Encoding",
        }

    async def serve(self, request: web.Request) -> web.Response:
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=self._packed, headers=self._headers | {"Content-Encoding": "gzip"})
        return web.Response(body=self._body, headers=self._headers)


def _without_comments(module: bytes) -> bytes:
    """They are a fifth of what a module weighs. Every line of code keeps its number."""
    return _COMMENT_LINES.sub(lambda comment: b"\n" * comment[0].count(b"\n"), module)


def _way_out() -> str:
    """In every language: a page that has failed may never have learnt its viewer's."""
    return "".join(f'<p lang="{each}">{html.escape(words(each)("web-way-out"))}</p>' for each in LANGUAGES)


def _policy(address: URL) -> str:
    sockets = address.origin().with_scheme("wss" if address.scheme == "https" else "ws")
    parents = f"{_TELEGRAM} {_THIS_COMPUTER}" if is_loopback(address.host) else _TELEGRAM
    return (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; "
        f"connect-src 'self' {sockets}; base-uri 'none'; form-action 'none'; frame-ancestors {parents}"
    )
