"""The page's files, and where the server listens."""

import json
import re
import socket

import pytest
from playwright.async_api import expect
from yarl import URL

from bot.core.errors import SetupError
from bot.core.http import free_port
from bot.core.settings import load_settings
from bot.web.assets import PAGE
from bot.web.card_styles import card_styles
from tests.bot.toy import counter
from tests.bot.web.client import seated


def carried(index):
    """The addresses of the modules that come inside the document."""
    return list(json.loads(re.search(r'"importmap">(.*?)</script>', index)[1])["imports"])


async def test_the_page_is_always_asked_for_and_its_files_never_again(app_club, pages):
    address = URL(app_club.settings["web_url"])
    index = await pages.http.get(address.with_query(table=1))
    assert index.headers["Cache-Control"] == "no-cache"
    links = [link for link in re.findall(r'(?:src|href)="([^"]+)"', await index.text()) if link != "data:,"]
    (style,) = set(links)
    links += carried(await index.text())
    assert any(link.endswith("/connection.js") for link in links)
    all_styles = await pages.http.get((address / style).with_name("page.css"))
    assert len(await all_styles.read()) == len(card_styles()) + sum(
        path.stat().st_size for path in PAGE.rglob("*.css")
    )
    for link in links:
        file = await pages.http.get(address.join(URL(link)))
        assert (file.status, file.headers["Content-Encoding"]) == (200, "gzip"), link
        assert "immutable" in file.headers["Cache-Control"]
    plain = await pages.http.get(address / links[0], headers={"Accept-Encoding": "identity"})
    assert "Content-Encoding" not in plain.headers
    outside = URL(f"{address}/{links[0].rpartition('/')[0]}/%2e%2e/assets.py", encoded=True)
    assert (await pages.http.get(outside)).status == 404


async def test_the_page_is_sent_again_only_after_an_upgrade(app_club, pages):
    address = app_club.settings["web_url"]
    held = {"If-None-Match": (await pages.http.get(address)).headers["ETag"]}
    await app_club.restart()
    assert (await pages.http.get(address, headers=held)).status == 304
    app_club.more_features = [counter.plug_in]
    await app_club.restart()
    assert (await pages.http.get(address, headers=held)).status == 200


async def test_a_script_that_gets_into_the_markup_does_not_run(app_club, phones, monkeypatch):
    smuggled = '<script src="data:text/javascript,window.hasRun = true"></script><svg onload="hasRun = true">'
    monkeypatch.setattr("bot.web.assets._way_out", lambda: smuggled)
    page = await phones.blank()
    await page.goto(app_club.settings["web_url"])
    await expect(page.get_by_role("alert")).to_be_visible()  # the page's own scripts have run
    assert not await page.evaluate("'hasRun' in window")
    phones.failures.clear()


@pytest.mark.parametrize(
    ("query", "folders"),
    [
        ({}, {"home"}),
        ({"tgWebAppStartParam": "7"}, {"tables", "tricks", "chinese"}),
        ({"tgWebAppStartParam": "lobby-7"}, {"lobby", "house_rules"}),
    ],
)
async def test_a_link_brings_only_its_own_screen(app_club, pages, query, folders):
    address = URL(app_club.settings["web_url"])
    index = await (await pages.http.get(address.with_query(query))).text()
    assert {URL(each).parent.name for each in carried(index) if "main.js" not in each} == {"shell", *folders}
    styles = await (await pages.http.get(address / re.search(r'href="([^"]+\.css)"', index)[1])).text()
    assert (".home-offer" in styles, ".pad-key" in styles) == ("home" in folders, False)


async def test_an_address_with_a_path_needs_no_final_slash(app_club, pages):
    listening = app_club.settings["web_url"]
    await app_club.restart(web_url="https://cards.example/kozyr")
    answer = await pages.http.get(f"{listening}/kozyr?table=5")
    assert (answer.status, answer.url.path_qs) == (200, "/kozyr/?table=5")


async def test_only_its_own_files_run_and_only_telegram_frames_it(app_club, pages):
    listening = app_club.settings["web_url"]
    await app_club.restart(web_url="https://cards.example/kozyr")
    for path in ("/", "/kozyr/"):  # whether or not the proxy strips the path
        headers = (await pages.http.get(listening + path)).headers
        policies = re.sub(r" 'sha256-[^']+'", "", headers["Content-Security-Policy"]).split(", ")
        policy = dict(rule.split(" ", 1) for rule in policies[0].split("; "))
        assert (policy["default-src"], policy["script-src"]) == ("'none'", "'self' 'strict-dynamic'")
        assert policies[1:] == ["script-src 'self' data:"]
        assert policy["connect-src"] == "'self' wss://cards.example"
        assert all(parent.endswith(".telegram.org") for parent in policy["frame-ancestors"].split())
        assert "X-Frame-Options" not in headers


async def test_it_shares_the_webhooks_server(app_club, pages):
    settings = app_club.settings
    await app_club.restart(webhook_url=settings["web_url"] + "/hook", webhook_port=settings["web_port"])
    _, _, opened = await seated(app_club, pages)
    assert app_club.sandbox.webhook
    assert all(page.view for page in opened)


async def test_a_port_in_use_is_named(app_club):
    await app_club.stop()
    with socket.create_server(("127.0.0.1", port := free_port())), pytest.raises(SetupError, match=str(port)):
        await app_club.start(web_port=port)


@pytest.mark.parametrize(
    "address",
    ["cards.example", "http://cards.example", "https://cards.example/?a=1", "https://a.example:99999"],
)
def test_an_address_that_telegram_would_not_open_is_refused(address, monkeypatch, tmp_path):
    monkeypatch.setenv("WEB_URL", address)
    with pytest.raises(SetupError, match="Bad setting WEB_URL"):
        load_settings(tmp_path / ".env")
