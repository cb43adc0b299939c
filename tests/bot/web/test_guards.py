"""A socket must prove who it is, and no page takes more than its share."""

import json
import socket
from urllib.parse import quote

import pytest
from aiohttp import WSCloseCode
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.core.ids import small_number
from bot.features.tables.app.topic import TableTopic
from bot.sandbox import Sandbox
from bot.sandbox.mini_apps import launch_data
from bot.web import frames, server
from bot.web import socket as sockets
from bot.web.launch import check_launch
from engine.errors import RuleError
from tests.bot.web.client import app_url, hello, on_turn, seated

ANNA = {"id": 1001, "first_name": "Anna"}
NOW = 1_800_000_000
SIGNED = launch_data(ANNA, NOW)


def test_launch_data_names_its_user_and_its_links_table():
    launch = check_launch(Sandbox.token, launch_data(ANNA, NOW - 24 * 3600, "7"), NOW)
    assert (launch.user, small_number(launch.start_param)) == (1001, 7)


@pytest.mark.parametrize(
    ("data", "rule"),
    [
        ("", "web-bad-launch"),
        (SIGNED.replace("1001", "1002"), "web-bad-launch"),
        (SIGNED.partition("&hash=")[0], "web-bad-launch"),
        (SIGNED.partition("&hash=")[0] + "&hash=" + quote("хэш"), "web-bad-launch"),
        (SIGNED + "&user=" + quote('{"id":1002,"first_name":"Boris"}'), "web-bad-launch"),
        (SIGNED + "&start_param=7", "web-bad-launch"),
        (launch_data(ANNA, NOW - 2 * 24 * 3600), "web-old-launch"),
        (launch_data(ANNA, NOW + 24 * 3600), "web-old-launch"),
    ],
)
def test_launch_data_that_is_forged_or_old_is_refused(data, rule):
    with pytest.raises(RuleError) as refusal:
        check_launch(Sandbox.token, data, NOW)
    assert refusal.value.rule == rule


def test_launch_data_of_another_bot_is_refused():
    with pytest.raises(RuleError):
        check_launch("1:another-made-up-token", SIGNED, NOW)


def as_request(data):
    return {"type": "request", "id": 1, "subscription": 1, "key": "1", "data": data}


GOOD_FRAMES = [
    {"type": "hello", "launch": SIGNED, "version": "0a1b", "language": "en"},
    {"type": "subscribe", "subscription": 1, "topic": "table", "key": "1"},
    {"type": "unsubscribe", "subscription": 1},
    as_request({"type": "shown", "turn": 1}),
    as_request({"type": "move", "turn": 1, "move": "QS"}),
    as_request({"type": "draft", "turn": 1, "placement": "QS / /"}),
    as_request({"type": "react", "index": 0}),
    as_request({"type": "pause"}),
]
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)


@st.composite
def spoiled_frames(draw):
    def spoiled(fields):
        return fields | {draw(st.sampled_from([*fields, "user", "seat"])): draw(ANY_JSON)}

    frame = draw(st.sampled_from(GOOD_FRAMES))
    is_inside = "data" in frame and draw(st.booleans())
    text = json.dumps(frame | {"data": spoiled(frame["data"])} if is_inside else spoiled(frame))
    cut = draw(st.integers(0, len(text)))
    return draw(st.sampled_from([text, text, text[:cut], text[:cut] + draw(st.text()) + text[cut:]]))


@settings(max_examples=300)
@given(spoiled_frames() | ANY_JSON.map(json.dumps) | st.text() | st.just("[" * frames.MOST_BYTES))
def test_any_text_is_a_frame_as_it_was_sent_or_is_refused(text):
    try:
        frame = frames.parse(text)
        data = frames.parse_data(TableTopic.requests, frame.data) if frame.type == "request" else frame
    except frames.BadFrameError:
        return
    for model, sent in ((frame, json.loads(text)), (data, json.loads(text).get("data", json.loads(text)))):
        assert model.model_dump(exclude_unset=True) == sent
        assert all(0 <= value < 2**62 for value in model.model_dump().values() if isinstance(value, int))


async def test_a_refusal_before_anyone_is_known_is_in_the_pages_language(app_club, pages):
    page = await pages.greet({"type": "hello", "launch": "user=1", "language": "en-GB"})
    assert page.frames == [
        {"type": "closed", "text": "Open the table with the button in the chat with the bot."}
    ]


async def test_a_frame_out_of_place_or_malformed_closes_the_socket(app_club, pages):
    users, _, (anna, boris, vera) = await seated(app_club, pages)
    nameless = await pages.connect()
    await nameless.socket.send_json(as_request({"type": "pause"}))
    await anna.socket.send_json(hello(app_url(app_club, users[1])))
    await boris.socket.send_bytes(b"{}")
    await vera.socket.send_str("{")
    for page in (nameless, anna, boris, vera):
        assert await page.closed()


async def test_a_frame_too_large_closes_the_socket(pages):
    page = await pages.connect()
    await page.socket.send_json({"type": "hello", "launch": "x" * frames.MOST_BYTES})
    await page.closed()
    assert page.socket.close_code == WSCloseCode.MESSAGE_TOO_BIG


async def test_a_flood_of_frames_is_cut_off(app_club, pages):
    users = await app_club.users(2)
    await app_club.game(users)
    await app_club.restart(rate_user=1)
    page = await pages.open(users[0])
    for _ in range(50):
        await page.socket.send_json({"type": "ping"})
    await page.closed()
    assert page.socket.close_code == WSCloseCode.POLICY_VIOLATION
    assert sum(frame["type"] == "pong" for frame in page.frames) < 25


async def test_a_fifth_copy_closes_the_first(app_club, pages):
    users, _, (first, *_) = await seated(app_club, pages)
    copies = [await pages.open(users[0]) for _ in range(server.MOST_SOCKETS_A_USER)]
    assert "another window" in await first.closed()
    assert all([await copy.catch_up() for copy in copies])


async def test_a_page_that_falls_silent_is_dropped(app_club, pages, monkeypatch):
    _, _, (page, *_) = await seated(app_club, pages)
    monkeypatch.setattr(server, "HELLO_SECONDS", 0.01)
    monkeypatch.setattr(sockets, "SILENCE_SECONDS", 0.01)
    await page.socket.send_json({"type": "ping"})
    for silent in (page, await pages.connect()):
        assert await silent.closed() is None
        assert silent.socket.closed


async def test_a_page_that_does_not_read_is_dropped_and_the_others_play_on(app_club, pages):
    _, _, opened = await seated(app_club, pages)
    mover = await on_turn(opened)
    deaf = next(page for page in opened if page is not mover)
    deaf.socket.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)

    async def ask_without_reading():
        for _ in range(10_000):
            await deaf.send("rules")
            await mover.socket.send_json({"type": "ping"})
            await mover.until("pong")

    with pytest.raises(ConnectionError):
        await ask_without_reading()
    await mover.move()
