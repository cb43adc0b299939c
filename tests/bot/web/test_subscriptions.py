"""A socket signs in once, and then has several things open at a time."""

import asyncio

import pytest

from bot.features.tables.app import viewers
from bot.web import members, server
from tests.bot.toy import counter
from tests.bot.web.client import app_button, on_turn, seated, signed_in


@pytest.fixture(autouse=True)
async def with_a_second_topic(app_club):
    app_club.more_features = [counter.plug_in]
    await app_club.restart()


def counts(page):
    return [frame["count"] for frame in page.frames if "count" in frame]


async def test_signing_in_needs_no_table_and_a_refusal_leaves_the_socket_open(app_club, pages):
    (anna,) = await app_club.users(1)
    page = await signed_in(app_club, pages, anna)
    await page.subscribe("table")
    assert "no game under way" in await page.closed()
    await page.subscribe("counter")
    assert (await page.until("view"))["count"] == 0


async def test_each_subscription_has_its_own_views_and_a_repeated_request_counts_once(app_club, pages):
    _, _, opened = await seated(app_club, pages)
    page = await on_turn(opened)
    await page.subscribe("counter")
    answers = [await page.ask("add", topic="counter", seen=0) for _ in range(2)]
    assert [(answer["type"], answer.get("is_stale")) for answer in answers] == [
        ("ok", None),
        ("refused", True),
    ]
    await page.move()
    views = [(frame["subscription"], frame["number"]) for frame in page.frames if frame["type"] == "view"]
    assert (views, counts(page)) == ([(1, 1), (2, 1), (2, 2), (1, 2)], [0, 1])


async def test_a_view_that_is_slow_to_make_does_not_replace_a_newer_one(app_club, pages, monkeypatch):
    (anna,) = await app_club.users(1)
    page = await signed_in(app_club, pages, anna)
    await page.subscribe("counter")
    await page.until("view")
    numbers = iter([1, 2])

    async def catch_up(_, subscription):
        view = counter.CountView(count=next(numbers, 2))
        for _ in range(10 if view.count == 1 else 0):
            await asyncio.sleep(0)
        await subscription.show(view)

    monkeypatch.setattr(counter.CounterTopic, "catch_up", catch_up)
    for _ in range(2):
        app_club.app.chat.given["counts"].add_one(anna.id)
    await app_club.settle()
    await page.catch_up()
    assert counts(page) == [0, 1, 2]


async def test_unsubscribing_from_a_table_gives_its_turn_to_the_chat_and_the_rest_goes_on(app_club, pages):
    users, group, opened = await seated(app_club, pages)
    page = await on_turn(opened)
    user, before = users[opened.index(page)], await app_club.table(group)
    await page.subscribe("counter")
    await page.unsubscribe("table")
    assert (await page.ask("move", turn=page.turn, move=await page.legal_move()))["is_stale"]
    assert await app_club.table(group) == before
    await app_club.wait(viewers.RETURN_SECONDS)
    await app_club.move(user)
    await app_club.say(user, "/count")
    assert ((await page.catch_up())["number"], counts(page)) == (1, [0, 1])


async def test_a_watcher_who_has_left_the_group_cannot_stay_by_talking_of_something_else(app_club, pages):
    users, group, _ = await seated(app_club, pages, 2, "/raspisnoy quick clock=none")
    watcher = app_club.sandbox.add_user("Zoya")
    watcher.join(group)
    page = await pages.open(watcher, app_button(users[0]))
    await page.subscribe("counter")
    await page.catch_up()
    group.members.remove(watcher)  # as in a large group, where the bot is not told
    await app_club.wait(members.MEMBER_SECONDS)
    assert (await page.ask("add", topic="counter", seen=0))["type"] == "ok"
    assert "members of its group" in page.latest("ended")["text"]


async def test_a_socket_has_only_so_much_open_and_nothing_twice(app_club, pages):
    (anna,) = await app_club.users(1)
    page = await signed_in(app_club, pages, anna)

    async def opens(key):
        await page.subscribe("counter", key)
        return (await page.until("view", "ended"))["type"] == "view"

    assert [await opens(0), await opens(0)] == [True, False]
    assert all([await opens(key) for key in range(1, server.MOST_SUBSCRIPTIONS)])
    await page.unsubscribe("counter")
    assert [await opens("another"), await opens("one-more")] == [True, False]
    assert "Too much is open" in page.latest("ended")["text"]


@pytest.mark.parametrize(
    "frame",
    [
        {"type": "subscribe", "subscription": 2, "topic": "nothing", "key": ""},
        {"type": "subscribe", "subscription": 1, "topic": "review", "key": "1"},
        {"type": "subscribe", "subscription": 2, "topic": "counter", "key": '"}'},
        {"type": "request", "id": 1, "subscription": 1, "key": "", "data": {"type": "pause"}},
    ],
    ids=["no such topic", "a number in use", "a key that is no word", "another topic's request"],
)
async def test_what_no_page_would_send_closes_the_socket(app_club, pages, frame):
    (anna,) = await app_club.users(1)
    page = await signed_in(app_club, pages, anna)
    await page.subscribe("counter")
    await page.socket.send_json(frame)
    assert await page.closed()
    assert page.socket.closed
