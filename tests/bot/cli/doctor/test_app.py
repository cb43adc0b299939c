"""Whether WEB_URL reaches the bot, with each kind of wrong server and proxy in front of it."""

import asyncio
import socket
from contextlib import asynccontextmanager

import pytest
from aiohttp import ClientSession, ThreadedResolver, web

from bot.cli.doctor import finding
from bot.core.http import free_port, serving
from bot.web.process_mark import HEADER, new_mark
from tests.bot.club import Club


@asynccontextmanager
async def server(answer):
    async def handle(request):
        return await answer(request) if callable(answer) else web.Response(**answer)

    async with serving([web.get("/{path:.*}", handle)], "127.0.0.1", port := free_port()):
        yield {"web_url": f"http://127.0.0.1:{port}", "web_port": port}


def page_proxy(club, added):
    """One that knows nothing of WebSockets."""

    async def forward(request):
        async with ClientSession() as http, http.get(club.settings["web_url"] + request.path) as reply:
            headers = {name: value for name, value in reply.headers.items() if name.startswith("X-")}
            return web.Response(status=reply.status, headers=headers | added, body=await reply.read())

    return forward


async def test_it_finds_the_bot_under_a_path_and_on_every_interface(club, doctor):
    await club.restart(web_url=club.settings["web_url"] + "/kozyr")
    assert "/kozyr reaches this bot, page and socket" in (await doctor(web_host="0.0.0.0"))["App"]


async def test_a_bot_that_is_not_running_is_told_from_a_port_that_is_taken(club, doctor):
    await club.stop()
    assert (await doctor())["App"].startswith("FAIL: Nothing answers at 127.0.0.1:")
    async with server({"text": "Kozyr"}) as other:
        assert "is taken by a server that is not this app" in (await doctor(**other))["App"]


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ({"text": "It works!"}, "a server that is not this app (HTTP 200)"),
        ({"status": 404}, "a server that is not this app (HTTP 404)"),
        ({"headers": {HEADER: new_mark("1:made-up")}}, "a Kozyr with another token"),
        ({"headers": {HEADER: "й"}}, "a Kozyr with another token"),
        ({"status": 502}, "the proxy cannot reach the bot"),
    ],
)
async def test_another_server_at_web_url_is_named(doctor, answer, words):
    async with server(answer) as other:
        line = (await doctor(web_url=other["web_url"]))["App"]
    assert line.startswith("FAIL")
    assert words in line


async def test_another_copy_with_the_same_token_is_not_this_process(club, doctor, tmp_path):
    twin, port = Club(tmp_path / "twin"), free_port()
    await twin.start(web_url=f"http://127.0.0.1:{port}", web_port=port)
    try:
        there = {"web_url": twin.settings["web_url"]}
        assert "another Kozyr process with this token" in (await doctor(**there))["App"]
        await club.stop()
        assert "stop that other copy" in (await doctor(**there))["App"]
    finally:
        await twin.stop()
        await twin.sandbox.stop()


async def test_a_redirect_to_the_bot_will_not_do(club, doctor):
    async with server({"status": 302, "headers": {"Location": club.settings["web_url"]}}) as other:
        assert "redirects" in (await doctor(web_url=other["web_url"]))["App"]


@pytest.mark.parametrize(
    ("added", "words"), [({}, "not its socket"), ({"X-Frame-Options": "DENY"}, "X-Frame-Options")]
)
async def test_a_proxy_that_passes_the_page_can_still_spoil_it(club, doctor, added, words):
    async with server(page_proxy(club, added)) as proxy:
        assert words in (await doctor(web_url=proxy["web_url"]))["App"]


async def test_each_way_of_not_connecting_has_its_own_cure(club, doctor, monkeypatch):
    async def unknown(*_, **__):
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")

    assert "does not answer at all" in (await doctor(web_url=f"http://127.0.0.1:{free_port()}"))["App"]
    without_tls = club.settings["web_url"].replace("http:", "https:")
    assert "no certificate" in (await doctor(web_url=without_tls))["App"]
    monkeypatch.setattr(ThreadedResolver, "resolve", unknown)
    by_name = club.settings["web_url"].replace("127.0.0.1", "localhost")
    assert "A record" in (line := (await doctor(web_url=by_name))["App"])
    assert "DNS does not know" in line


async def test_it_does_not_wait_for_a_server_that_hangs(doctor, monkeypatch):
    monkeypatch.setattr(finding, "PATIENCE_SECONDS", 0.3)
    released = asyncio.Event()

    async def hang(_):
        await released.wait()
        return web.Response()

    async with server(hang) as other:
        line = (await doctor(**other))["App"]
        released.set()
    assert line.startswith("FAIL")
