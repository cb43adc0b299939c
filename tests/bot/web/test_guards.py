"""Nobody sees or does more than their seat allows, and no page takes more than its share."""

import json
import socket
from urllib.parse import quote

import pytest
from aiohttp import WSCloseCode
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.core.ids import small_number
from bot.features.tables.app import viewers
from bot.features.tables.app.topic import TableTopic
from bot.sandbox import Sandbox
from bot.sandbox.mini_apps import launch_data
from bot.web import frames, members, server
from bot.web import socket as sockets
from bot.web.launch import check_launch
from engine.errors import RuleError
from tests.bot.web.client import app_button, app_url, hello, on_turn, seated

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


@settings(max_examples=300, derandomize=True, deadline=None)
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


@pytest.mark.parametrize("command", ["/raspisnoy quick", "/chinese"])
async def test_nonsense_in_a_well_formed_request_is_refused_and_changes_nothing(live_club, pages, command):
    _, group, opened = await seated(live_club, pages, 2, command)
    page, before = await on_turn(opened), await live_club.table(group)
    for text in ("", "-1", "9" * 200, "²", "\0", "look", "XX:high:", "AS AS / AS /", "////", "trump:", "<b>"):
        assert (await page.ask("move", turn=page.turn, move=text))["type"] == "refused", text
        if text:
            assert (await page.ask("draft", turn=page.turn, placement=text))["type"] == "refused", text
    assert await live_club.table(group) == before


async def test_a_refusal_before_anyone_is_known_is_in_the_pages_language(live_club, pages):
    page = await pages.greet({"type": "hello", "launch": "user=1", "language": "en-GB"})
    assert page.frames == [
        {"type": "closed", "text": "Open the table with the button in the chat with the bot."}
    ]


async def test_a_link_or_a_tables_id_shows_a_stranger_nothing(live_club, pages):
    anna, boris, stranger = await live_club.users(3)
    await live_club.game([anna, boris])
    in_group = app_button(anna)
    await live_club.tap(anna, await live_club.say(anna, "/raspisnoy quick"), "▶️")
    for user, button in ((stranger, in_group), (boris, app_button(anna))):
        page = await pages.open(user, button)
        assert [frame["type"] for frame in page.frames] == ["welcome", "ended"]
        assert "for its players" in page.frames[-1]["text"]


async def test_with_no_table_named_the_server_chooses_the_users_own(live_club, pages):
    *users, idle = await live_club.users(3)
    await live_club.game(users)
    button = app_button(users[0])
    own, none = [
        await pages.greet(hello(user.open_app(button)) | {"table": None}) for user in (users[0], idle)
    ]
    assert own.view["own"]["seat"] == 0
    assert "no game under way" in none.latest("ended")["text"]


async def test_a_watcher_sees_no_hand_changes_nothing_and_goes_with_their_membership(live_club, pages):
    users, group, opened = await seated(live_club, pages)
    watcher = live_club.sandbox.add_user("Zoya")
    watcher.join(group)
    page, mover = await pages.open(watcher, app_button(users[0])), await on_turn(opened)
    before, turn = await live_club.table(group), {"turn": mover.turn}
    requests = {"move": turn | {"move": "0"}, "draft": turn | {"placement": ""}, "react": {"index": 0}}
    requests |= dict.fromkeys(("hint", "arrange", "hand_over"), turn) | {"look": {"deal": 1}}
    requests |= {kind: {} for kind in ("pause", "resume", "leave", "back", "rematch")}
    for kind, fields in requests.items():
        assert (await page.ask(kind, **fields))["type"] == "refused", kind
    assert await live_club.table(group) == before
    for kind in ("sheet", "rules"):
        assert (await page.ask(kind))["type"] == "ok"
    hands = [card for each in opened for card in each.view["own"]["play"]["cards"]]
    assert len(hands) == 3
    assert [card for card in hands if f'"{card}"' in json.dumps(page.frames)] == []

    watcher.leave(group)
    live_club.clock.time += members.MEMBER_SECONDS
    await page.socket.send_json({"type": "ping"})
    assert "members of its group" in await page.closed()


async def test_where_telegram_hides_the_members_nobody_watches(live_club, pages):
    *users, member = await live_club.users(3)
    group = await live_club.game(users)
    member.join(group)
    group.hides_members = True
    assert "make me an admin" in (await pages.open(member, app_button(users[0]))).latest("ended")["text"]


async def test_a_stranger_cannot_have_telegram_asked_without_end(live_club, pages):
    *users, stranger = await live_club.users(3)
    (await live_club.game(users)).hides_members = True
    for _ in range(members.MOST_QUESTIONS + 2):
        assert (await pages.open(stranger, app_button(users[0]))).view is None
    assert sum(call.method == "getChatMember" for call in live_club.sandbox.calls) == members.MOST_QUESTIONS


async def test_a_seat_cannot_make_anothers_move(live_club, pages):
    _, _, opened = await seated(live_club, pages)
    mover = await on_turn(opened)
    other = next(page for page in opened if page is not mover)
    assert (await other.ask("move", turn=mover.turn, move="0"))["type"] == "refused"


async def test_whoever_gave_a_seat_up_stops_seeing_its_hand(live_club, pages):
    _, group, (anna, *_) = await seated(live_club, pages)
    (taker,) = await live_club.users(1, names=["Zoya"])
    taker.join(group)
    await anna.ask("leave")
    await live_club.tap(taker, live_club.find(taker, "Anna", group), "Anna")
    assert (await anna.catch_up())["own"] is None


async def test_a_frame_out_of_place_or_malformed_closes_the_socket(live_club, pages):
    users, _, (anna, boris, vera) = await seated(live_club, pages)
    nameless = await pages.connect()
    await nameless.socket.send_json(as_request({"type": "pause"}))
    await anna.socket.send_json(hello(app_url(live_club, users[1])))
    await boris.socket.send_bytes(b"{}")
    await vera.socket.send_str("{")
    for page in (nameless, anna, boris, vera):
        assert await page.closed()


async def test_a_frame_too_large_closes_the_socket(pages):
    page = await pages.connect()
    await page.socket.send_json({"type": "hello", "launch": "x" * frames.MOST_BYTES})
    await page.closed()
    assert page.socket.close_code == WSCloseCode.MESSAGE_TOO_BIG


async def test_a_flood_of_frames_is_cut_off(live_club, pages):
    users = await live_club.users(2)
    await live_club.game(users)
    await live_club.restart(rate_user=1)
    page = await pages.open(users[0])
    for _ in range(50):
        await page.socket.send_json({"type": "ping"})
    await page.closed()
    assert page.socket.close_code == WSCloseCode.POLICY_VIOLATION
    assert sum(frame["type"] == "pong" for frame in page.frames) < 25


async def test_a_fifth_copy_closes_the_first(live_club, pages):
    users, _, (first, *_) = await seated(live_club, pages)
    copies = [await pages.open(users[0]) for _ in range(server.MOST_SOCKETS_A_USER)]
    assert "another window" in await first.closed()
    assert all([await copy.catch_up() for copy in copies])


async def test_watchers_are_limited_and_never_keep_a_player_out(live_club, pages, monkeypatch):
    monkeypatch.setattr(viewers, "MOST_WATCHERS", 1)
    users = await live_club.users(4)
    await live_club.game(users[:2], group=live_club.sandbox.add_group("Friday", members=users))
    opened = [await pages.open(user, app_button(users[0])) for user in (users[2], users[3], users[0])]
    assert [page.view is not None for page in opened] == [True, False, True]


async def test_a_page_that_falls_silent_is_dropped(live_club, pages, monkeypatch):
    _, _, (page, *_) = await seated(live_club, pages)
    monkeypatch.setattr(server, "HELLO_SECONDS", 0.01)
    monkeypatch.setattr(sockets, "SILENCE_SECONDS", 0.01)
    await page.socket.send_json({"type": "ping"})
    for silent in (page, await pages.connect()):
        assert await silent.closed() is None
        assert silent.socket.closed


async def test_a_page_that_does_not_read_is_dropped_and_the_others_play_on(live_club, pages):
    _, _, opened = await seated(live_club, pages)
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
