"""Calls that fail on the way, floods, and pictures that cannot be drawn."""

import math

import pytest

from bot.core.pictures import Picture
from bot.sandbox import ApiError, FloodWait
from tests.bot.club import moves
from tests.bot.telegram.faults.helpers import (
    next_move,
    plays_to_the_end,
    posts,
    set_a_board,
    table_for_two,
)
from tests.bot.waiting import hurry

OUTAGES = ["hang", "drop", "lost", "500", "502"]


@pytest.mark.parametrize("outage", OUTAGES)
async def test_the_next_panel_arrives_after_a_failed_edit(club, outage, monkeypatch):
    users, _ = await table_for_two(club)
    first = club.on_turn(users)
    (second,) = set(users) - {first}
    panel = club.panel(second)
    club.sandbox.fail(outage, chat=second.private)
    with monkeypatch.context() as patch:
        if outage == "hang":
            patch.setattr(club.app.chat.bot.session, "timeout", 1)
        await club.move(first)
    await club.wait(1)
    assert club.on_turn(users) is second
    assert club.panel(second) is panel


@pytest.mark.parametrize("outage", OUTAGES)
async def test_a_move_is_acknowledged_though_its_first_answer_failed(club, outage, monkeypatch):
    users, _ = await table_for_two(club)
    if outage == "hang":
        monkeypatch.setattr("bot.telegram.intake.router._ANSWER_SECONDS", 1)
    club.sandbox.fail(outage, "answerCallbackQuery")
    assert (await club.tap(*next_move(club, users))).text.startswith("✓")


@pytest.mark.parametrize("outage", [*OUTAGES[1:], FloodWait(3)])
async def test_polling_goes_on_after_a_failure(club, outage):
    users, _ = await table_for_two(club)
    club.sandbox.fail(outage, "getUpdates", times=3)
    users[0].say("/help")
    await hurry(club, lambda: users[0].sees()[-1].from_bot)
    user, panel, button = next_move(club, users)
    tap = user.tap(panel, button)
    await hurry(club, lambda: tap.answer and club.sandbox.idle)
    assert tap.answer.text.startswith("✓")


async def test_a_game_goes_on_when_every_first_message_was_sent_but_its_reply_lost(club):
    users = await club.users(2)
    group, lobby = await club.lobby(users, "/raspisnoy quick max_cards=1 specials=gold")
    for chat in (group, *(user.private for user in users)):
        club.sandbox.fail("lost", chat=chat, times=2)
    await club.tap(users[0], lobby, "Start")
    await club.wait(4, step=0.5)
    for user in users:
        *copies, panel = [message for message in user.sees() if "Deal 1" in message.text]
        assert [copy.text for copy in copies] == [panel.text] * 2
    user = club.on_turn(users)
    oldest = next(message for message in user.sees() if moves(message))
    assert (await club.tap(user, oldest, moves(oldest)[0])).text.startswith("✓")
    assert not (await club.tap(user, oldest, moves(oldest)[0])).text.startswith("✓")
    for user in users:
        for copy in [message for message in user.sees() if "Deal" in message.text][:-1]:
            user.private.delete(copy)
    await plays_to_the_end(club, users, group)


async def test_no_clock_runs_out_while_telegram_is_down(club):
    users, group = await table_for_two(club)
    await club.move(club.on_turn(users))
    before = (await club.table(group)).state
    club.sandbox.fail("502", times=math.inf)
    await club.wait(600, step=15)
    club.sandbox.recover()
    await club.wait(30, step=5)
    assert (await club.table(group)).state == before
    await plays_to_the_end(club, users, group)


async def test_a_panel_deleted_during_an_outage_comes_back(club):
    users, _ = await table_for_two(club)
    first = club.on_turn(users)
    (second,) = set(users) - {first}
    second.private.delete(club.panel(second))
    club.sandbox.fail("500", chat=second.private, times=5)
    await club.move(first)
    await club.wait(20, step=2)
    assert club.on_turn(users) is second


async def test_a_picture_that_never_uploads_gives_way_to_text(club):
    users = await club.users(2)
    _, lobby = await club.lobby(users, "/ofc")
    club.sandbox.fail("drop", "sendPhoto", times=math.inf)
    await club.tap(users[0], lobby, "Start")
    await club.wait(55, step=5)
    assert not club.panel(club.on_turn(users)).photo


async def test_a_reply_that_never_goes_through_does_not_hold_up_its_chat_for_ever(club):
    users, group = await table_for_two(club)
    club.sandbox.fail("500", "sendDocument", times=math.inf)
    await club.say(users[0], "/export", group)
    await club.say(users[0], "/help", group)
    await club.wait(600, step=30)
    assert any("/history" in message.text for message in posts(group))


async def test_other_chats_play_on_through_a_flood_wait_of_200_seconds(limited_club):
    club = limited_club
    users = [club.sandbox.add_user(name) for name in ("Anna", "Boris")]
    lobbies = []
    for user in users:
        lobbies.append(await club.say(user, "/raspisnoy quick max_cards=1 specials=gold"))
    await club.wait(3)
    flooded, free = users
    club.sandbox.fail(FloodWait(200), chat=flooded.private)
    began = club.clock.time
    for user, lobby in zip(users, lobbies, strict=True):
        await club.tap(user, lobby, "Start")
    while not club.find(free, "Rematch"):
        if club.on_turn([free]):
            await club.tap(*next_move(club, [free]))
        await club.wait(1)
    assert club.clock.time < began + 60
    await club.wait(began + 199 - club.clock.time, step=20)
    assert [call.status for call in club.sandbox.calls if call.chat == flooded.id and call.time >= began] == [
        429
    ]
    await club.wait(10, step=1)
    assert moves(club.panel(flooded))
    assert "Time ran out" not in club.panel(flooded).text


@pytest.mark.parametrize("command", ["/raspisnoy quick max_cards=1 specials=gold", "/ofc closed"])
async def test_a_game_is_played_in_text_when_no_picture_can_be_drawn(club, monkeypatch, command):
    monkeypatch.setattr(Picture, "draw", lambda _: 1 / 0)
    users, group = await table_for_two(club, command)
    while "ofc" in command and (user := club.on_turn(users)):
        await set_a_board(club, user)
        await club.move(user)
    await plays_to_the_end(club, users, group)
    assert not any(message.photo for user in users for message in (*user.sees(), *user.sees(group)))
    assert all("Anna" in message.text for message in posts(group))


@pytest.mark.parametrize(
    "refusal",
    [
        "message is not modified",
        "message to edit not found",
        "there is no text in the message to edit",
        "can't parse entities: unexpected end tag",
        "BUTTON_DATA_INVALID",
        "SOMETHING_NEW",
    ],
)
async def test_a_refused_edit_leaves_nobody_without_a_panel(club, refusal):
    users, _ = await table_for_two(club)
    first = club.on_turn(users)
    (second,) = set(users) - {first}
    if "not modified" in refusal:  # Telegram says so of itself, when an edit without an upload is repeated
        await club.tap(second, await club.say(second, "/settings"), "without pictures")
        club.sandbox.fail("lost", chat=second.private)
    else:
        club.sandbox.fail(ApiError(400, f"Bad Request: {refusal}"), "editMessageMedia", times=math.inf)
    await club.move(first)
    await club.wait(1)
    assert any(refusal in (call.error or "") for call in club.sandbox.calls)
    assert moves(club.panel(second))


async def test_a_move_stands_though_its_answer_came_too_late(club):
    users, _ = await table_for_two(club)
    user, panel, button = next_move(club, users)
    tap = user.tap(panel, button)
    await club.wait(20)
    assert tap.answer is None
    assert club.on_turn(users) not in (user, None)
    assert len([call for call in club.sandbox.calls if "query is too old" in (call.error or "")]) == 1
