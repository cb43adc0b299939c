"""The page's files: read and compressed once, and named by their content, since web views cache hard."""

import gzip
import re
from hashlib import blake2b
from pathlib import Path, PurePosixPath

from aiohttp import web
from yarl import URL

from bot.core.settings import is_loopback
from bot.web import process_mark

PAGE = Path(__file__).with_name("page")

_INDEX = "index.html"
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_TELEGRAM = "https://web.telegram.org https://*.telegram.org"
_THIS_COMPUTER = "http://127.0.0.1:* http://localhost:*"


def page_routes(address: URL, mark: str) -> list[web.RouteDef]:
    paths = (path for path in sorted(PAGE.rglob("*")) if path.suffix in _TYPES)
    files = {path.relative_to(PAGE).as_posix(): path.read_bytes() for path in paths}
    _join_styles(files)
    folder = "v/" + blake2b(repr(files).encode(), digest_size=6).hexdigest()
    index = _linked(files.pop(_INDEX).decode(), folder, list(files))
    policy = {"Content-Security-Policy": _policy(address), "Referrer-Policy": "no-referrer"}
    kept = {"Cache-Control": "public, max-age=31536000, immutable"}
    return [
        _route(
            "/", _INDEX, index.encode(), policy | {"Cache-Control": "no-cache", process_mark.HEADER: mark}
        ),
        *(_route(f"/{folder}/{name}", name, body, policy | kept) for name, body in files.items()),
    ]


def _join_styles(files: dict[str, bytes]) -> None:
    """They hold up the first paint, so those that the page links go as one, in its order."""
    first, *others = re.finditer(rb'<link rel="stylesheet" href="([^"]+)" ?/?>\s*', files[_INDEX])
    for link in others:
        files[first[1].decode()] += files.pop(link[1].decode())
        files[_INDEX] = files[_INDEX].replace(link[0], b"")


def _linked(index: str, folder: str, names: list[str]) -> str:
    """Every module is asked for at once; found import by import, each level would cost a round trip."""
    index = re.sub(
        r'\b(src|href)="([^"]+)"',
        lambda link: f'{link[1]}="{folder}/{link[2]}"' if link[2] in names else link[0],
        index,
    )
    preloads = (
        f'<link rel="modulepreload" href="{folder}/{name}">' for name in names if name.endswith(".js")
    )
    return index.replace("</head>", "".join(preloads) + "</head>")


def _policy(address: URL) -> str:
    sockets = address.origin().with_scheme("wss" if address.scheme == "https" else "ws")
    parents = f"{_TELEGRAM} {_THIS_COMPUTER}" if is_loopback(address.host) else _TELEGRAM
    return (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        f"connect-src 'self' {sockets}; base-uri 'none'; form-action 'none'; frame-ancestors {parents}"
    )


def _route(path: str, name: str, body: bytes, headers: dict[str, str]) -> web.RouteDef:
    packed = gzip.compress(body, mtime=0)
    headers = headers | {
        "Content-Type": f"{_TYPES[PurePosixPath(name).suffix]}; charset=utf-8",
        "X-Content-Type-Options": "nosniff",
        "Vary": "Accept-Encoding",
    }

    async def serve(request: web.Request) -> web.Response:
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=packed, headers=headers | {"Content-Encoding": "gzip"})
        return web.Response(body=body, headers=headers)

    return web.get(path, serve)
