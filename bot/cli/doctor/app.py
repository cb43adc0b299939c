"""Whether WEB_URL leads to the bot that runs here: the page is asked for there, and at the bot's own port."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass

from aiohttp import ClientConnectorDNSError, ClientError, ClientSession, ClientSSLError
from yarl import URL

from bot.cli.doctor import finding
from bot.cli.doctor.finding import Finding
from bot.core.settings import Settings, is_loopback
from bot.web import process_mark

_SUBJECT = "App"
_LOOPBACK_OF = {"0.0.0.0": "127.0.0.1", "::": "::1"}
_UNANSWERED = (ClientError, TimeoutError, ValueError)  # the last for a name that cannot be a host's


@dataclass(frozen=True)
class _Reply:
    status: int
    headers: Mapping[str, str]

    @property
    def mark(self) -> str:
        return self.headers.get(process_mark.HEADER, "")


async def check(settings: Settings) -> Finding:
    if not (url := settings.web_url):
        return Finding("ok", _SUBJECT, "Off. To turn it on, set WEB_URL.")
    if not settings.has_token:
        return Finding("skip", _SUBJECT, "Not checked until the token is.")
    deadline = asyncio.get_running_loop().time() + finding.PATIENCE_SECONDS
    host = _LOOPBACK_OF.get(settings.web_host, settings.web_host)
    place = f"[{host}]:{settings.web_port}" if ":" in host else f"{host}:{settings.web_port}"
    async with ClientSession() as http:
        own, public = await asyncio.gather(
            _fetch(http, f"http://{place}/", deadline), _fetch(http, f"{url}/", deadline)
        )
        token = settings.bot_token.get_secret_value()
        if isinstance(own, Exception) or not process_mark.is_made_with(token, own.mark):
            return Finding("FAIL", _SUBJECT, _not_running_here(own, public, place, token))
        fault = _page_fault(public, own.mark, place, token) or await _socket_fault(http, url, deadline)
    if fault:
        return Finding("FAIL", _SUBJECT, f"{url} {fault}")
    text = f"{url} reaches this bot, page and socket."
    if is_loopback(URL(url).host):
        return Finding("note", _SUBJECT, f"{text} For Telegram, WEB_URL must be a public HTTPS address.")
    return Finding("ok", _SUBJECT, text)


async def _fetch(http: ClientSession, url: str, deadline: float) -> _Reply | Exception:
    try:
        async with asyncio.timeout_at(deadline), http.get(url, allow_redirects=False) as response:
            return _Reply(response.status, response.headers)
    except _UNANSWERED as error:
        return error


def _not_running_here(own: _Reply | Exception, public: _Reply | Exception, place: str, token: str) -> str:
    if isinstance(public, _Reply) and process_mark.is_made_with(token, public.mark):
        return (
            f"WEB_URL reaches a Kozyr with this token, but it is not at {place}. "
            "Run the doctor where the bot runs and with its settings, or stop that other copy."
        )
    if isinstance(own, Exception):
        return f"Nothing answers at {place}. Start the bot, or restart it if WEB_URL is new."
    return f"{place} is taken by {_whose(own, token)}. Stop that or change WEB_PORT, and restart the bot."


def _whose(reply: _Reply, token: str) -> str:
    if not reply.mark:
        return "a server that is not this app"
    is_twin = process_mark.is_made_with(token, reply.mark)
    return "another Kozyr process with this token" if is_twin else "a Kozyr with another token"


def _page_fault(public: _Reply | Exception, own_mark: str, place: str, token: str) -> str | None:
    if isinstance(public, ClientConnectorDNSError):
        return "names a host that DNS does not know. Give it an A record with this server's address."
    if isinstance(public, ClientSSLError):
        return "has no certificate that a phone would trust. Open ports 80 and 443, and read the proxy's log."
    if isinstance(public, Exception):
        why = f"in {finding.PATIENCE_SECONDS} seconds" if isinstance(public, TimeoutError) else "at all"
        return f"does not answer {why}. Start the HTTPS proxy, and check the A record and the firewall."
    if 300 <= public.status < 400:
        return "redirects, which Telegram does not allow a Mini App. Set WEB_URL to the final address."
    if public.status in (502, 503, 504):
        return (
            f"answers {public.status}: the proxy cannot reach the bot. Point it at {place}, or mend WEB_HOST."
        )
    if public.mark != own_mark:
        return f"is answered by {_whose(public, token)} (HTTP {public.status}). Have it passed to {place}."
    if "X-Frame-Options" in public.headers:
        return "comes with X-Frame-Options, so Telegram Web cannot show it. Take that off in the proxy."
    return None


async def _socket_fault(http: ClientSession, url: str, deadline: float) -> str | None:
    try:
        async with asyncio.timeout_at(deadline), http.ws_connect(f"{url}/socket"):
            return None
    except _UNANSWERED:
        return "gives the page but not its socket. Have the proxy pass WebSocket upgrades on."
