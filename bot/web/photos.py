"""A player's photo, for a page that has its key from a view."""

from aiohttp import web

from bot.core.photos import Photos

_PATIENCE_SECONDS = 2  # a browser has few connections, and needs them for the page's modules
_KEPT = {"Cache-Control": "private, max-age=3600", "X-Content-Type-Options": "nosniff"}


async def serve_photo(photos: Photos, request: web.Request) -> web.Response:
    """Having no photo is no error. A key that is unknown gets the same answer."""
    [photo] = await photos.of([photos.owner(request.match_info["key"])], _PATIENCE_SECONDS)
    if photo is None:
        return web.Response(status=204, headers={"Cache-Control": "no-store"})
    return web.Response(body=photo, content_type="image/jpeg", headers=_KEPT)
