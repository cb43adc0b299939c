"""The page's files: read and compressed once, and named by their content, since web views cache hard."""

import gzip
import html
import json
import posixpath
import re
from base64 import b64encode
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from hashlib import blake2b, sha256
from http import HTTPStatus
from pathlib import Path, PurePosixPath
from string import Template

from aiohttp import web
from yarl import URL

from bot.core.settings import is_loopback
from bot.web import process_mark
from bot.web.card_styles import card_styles
from bot.web.modules import import_map, with_imports, without_comments
from locales import LANGUAGES, words

PAGE = Path(__file__).with_name("page")

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml; charset=utf-8",
    ".woff2": "font/woff2",
}
_SHELL = ("main.js", "shell/router.js")
_SCRIPT = re.compile(r"<script[^>]*>(.*?)</script>", re.DOTALL)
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
        files |= {name: without_comments(body) for name, body in files.items() if name.endswith(".js")}
        files["page.css"] = self._styles(self._folders)
        files |= {f"{name}.screen.css": self._styles(self._folders_used_by(name)) for name in self._screens}
        kept = _guards(address) | {"Cache-Control": "public, max-age=31536000, immutable"}
        checked = {"Cache-Control": "no-cache", process_mark.HEADER: mark}
        # The worker's address decides what it covers.
        worker = _File("worker.js", files.pop("worker.js"), _guards(address) | checked)

        @cache
        def index(screen: str) -> _File:
            document = self._index(template, screen, files, address)
            return _File("index.html", document.encode(), _guards(address, document) | checked)

        async def serve_index(request: web.Request) -> web.Response:
            started = request.query.get("tgWebAppStartParam", "").partition("-")[0]
            named = (*request.query, self.numbered if started.isdigit() else started)
            screen = next((name for name in named if name in self._screens), self.home)
            return await index(screen).serve(request)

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

    def _index(self, template: str, first_screen: str, files: Mapping[str, bytes], address: URL) -> str:
        """It carries the first screen's modules. As files, every six of them would cost a round trip."""
        always = with_imports(_SHELL, files)
        screens = {
            name: [module for module in with_imports(self._modules(folders), files) if module not in always]
            for name, folders in self._screens.items()
        }
        manifest = {
            "version": self.version,
            "screens": screens,
            "home": self.home,
            "numbered": self.numbered,
            "styled": first_screen,
        }
        carried = {name: files[name] for name in (*always, *screens[first_screen])}
        return Template(template).substitute(
            version=self.version,
            screen=first_screen,
            manifest=html.escape(json.dumps(manifest)),
            way_out=_way_out(),
            import_map=import_map(carried, f"{address / 'v' / self.version}/"),
        )

    def _modules(self, folders: list[str]) -> list[str]:
        """A screen's own module comes first."""
        names = [name for name in self._files if name.endswith(".js") and name.rpartition("/")[0] in folders]
        return sorted(names, key=lambda name: name != f"{folders[0]}/screen.js")

    def _folders_used_by(self, screen: str) -> set[str]:
        """Its own, and those that it imports from, since a borrowed module needs its styles too."""
        folders = self._screens[screen]
        return {*folders, *map(posixpath.dirname, with_imports(self._modules(folders), self._files))}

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
        self._tag = blake2b(body, digest_size=8).hexdigest()
        self._headers = {
            **headers,
            "Content-Type": _TYPES[PurePosixPath(name).suffix],
            "ETag": f'W/"{self._tag}"',
            "X-Content-Type-Options": "nosniff",
            "Vary": "Accept-Encoding",
        }

    @cached_property
    def _packed(self) -> bytes:
        return gzip.compress(self._body, mtime=0)

    async def serve(self, request: web.Request) -> web.Response:
        if any(held.value == self._tag for held in request.if_none_match or ()):
            return web.Response(status=HTTPStatus.NOT_MODIFIED, headers=self._headers)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=self._packed, headers=self._headers | {"Content-Encoding": "gzip"})
        return web.Response(body=self._body, headers=self._headers)


def _way_out() -> str:
    """In every language: a page that has failed may never have learnt its viewer's."""
    return "".join(f'<p lang="{each}">{html.escape(words(each)("web-way-out"))}</p>' for each in LANGUAGES)


def _guards(address: URL, document: str = "") -> dict[str, str]:
    """A script must pass two policies. By the first, it is written in the document, or loaded by one that is.

    By the second, it comes from nowhere but this server or the import map.
    """
    digests = (b64encode(sha256(script.encode()).digest()).decode() for script in _SCRIPT.findall(document))
    written = "".join(f" 'sha256-{digest}'" for digest in digests)
    sockets = address.origin().with_scheme("wss" if address.scheme == "https" else "ws")
    parents = f"{_TELEGRAM} {_THIS_COMPUTER}" if is_loopback(address.host) else _TELEGRAM
    policies = (
        # 'self' is for iOS before 15.4. A browser that knows 'strict-dynamic' ignores it.
        f"default-src 'none'; script-src 'self' 'strict-dynamic'{written}; worker-src 'self'; "
        f"style-src 'self'; font-src 'self'; img-src 'self' data:; connect-src 'self' {sockets}; "
        f"base-uri 'none'; form-action 'none'; frame-ancestors {parents}",
        f"script-src 'self' data:{written}",
    )
    return {"Content-Security-Policy": ", ".join(policies), "Referrer-Policy": "no-referrer"}
