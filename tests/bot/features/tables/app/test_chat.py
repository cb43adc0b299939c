"""The app and the chat at one table: the ways in, the resting panel, and the chat taking over."""

import asyncio

import pytest

from bot.core.settings import Settings
from bot.features.tables.app import viewers
from bot.telegram.delivery.queue import Attempt, Urgency
from bot.telegram.labels import room, width
from locales import LANGUAGES, words
from tests.bot.club import NO_LIMITS, moves
from tests.bot.web.client import app_button, on_turn, play_out, seated


def group_link(club, user, group):
    return club.find(user, "In the app", group).button("In the app")


def calls_to(club, user, since):
    return [call.method for call in club.sandbox.calls[since:] if call.chat == user.id]


async def test_without_an_address_nothing_leads_to_the_app(club):
    users = await club.users(2)
    group = await club.game(users)
    assert club.find(users[0], "In the app") is club.find(users[0], "In the app", group) is None


@pytest.mark.parametrize(("command", "rows"), [("/joker nines nines_trump=turned", 5), ("/chinese", 7)])
async def test_the_apps_button_adds_no_row_to_a_tall_keyboard(app_club, command, rows):
    users = await app_club.users(2)
    await app_club.game(users, command)
    keyboard = app_club.panel(app_club.on_turn(users)).keyboard
    assert len(keyboard) == rows
    assert [button.text for button in keyboard[-1]] == ["☰", "📱 In the app"]
    assert max(width(words(language)("web-open")) for language in LANGUAGES) <= room(2)


async def test_from_the_group_the_way_leads_through_the_private_chat(app_club, pages):
    users = await app_club.users(2)
    group = await app_club.game(users)
    newcomer = app_club.sandbox.add_user("Zoya")
    newcomer.join(group)
    for user in (users[0], newcomer):
        user.open_link(group_link(app_club, user, group).url)
        await app_club.settle()
        assert app_button(user) in user.sees()[-1].buttons
    assert (await pages.open(users[0])).view["own"]["seat"] == 0
    assert (await pages.open(newcomer)).view["own"] is None


async def test_with_a_main_mini_app_it_is_one_tap_from_the_group(app_club, pages):
    app_club.sandbox.set_main_app(app_club.settings["web_url"])
    await app_club.restart()
    *users, watcher = await app_club.users(3)
    group = await app_club.game(users)
    watcher.join(group)
    link = group_link(app_club, watcher, group)
    assert (await pages.open(users[1], link)).view["own"]["seat"] == 1
    assert (await pages.open(watcher, link)).view["own"] is None


async def test_a_panel_costs_one_edit_and_shows_no_moves_while_its_player_is_in_the_app(app_club, pages):
    anna, boris = users = await app_club.users(2)
    group = await app_club.game(users)
    before = len(app_club.sandbox.calls)
    page = await pages.open(anna)
    while len((await app_club.table(group)).sheet.rows) < 3:
        await (page.move() if await on_turn([page]) else app_club.move(boris))
        assert not any(button.style or "m|" in (button.data or "") for button in app_club.panel(anna).buttons)
    assert calls_to(app_club, anna, before) == ["editMessageMedia"]


async def with_the_picture_behind(club, pages, users):
    """A group and its players' pages. A trick is played, and other groups' pictures are ahead of theirs."""

    async def nothing(_):
        return Attempt(called=False)

    group = await club.game(users, "/raspisnoy schedule=3")
    opened = [await pages.open(user) for user in users]
    await club.wait(30)
    club.app.chat.queue.set_rates(Settings())
    for other_group in range(1, 300):
        club.app.chat.queue.add(-other_group, "table", Urgency.ONLOOKING, nothing)
    before = len(club.sandbox.calls)
    for _ in range(4):  # the bids and a trick
        await (await on_turn(opened)).move()
    await club.wait(5)
    assert calls_to(club, group, before) == []
    return group, opened


async def test_the_groups_picture_waits_for_onlookers_only_while_every_player_is_in_the_app(app_club, pages):
    group, opened = await with_the_picture_behind(app_club, pages, await app_club.users(2))
    before = len(app_club.sandbox.calls)
    await opened[0].close()
    await opened[1].catch_up()
    await app_club.wait(viewers.RETURN_SECONDS)
    assert calls_to(app_club, group, before) == ["editMessageMedia"]


async def test_a_picture_that_waited_for_onlookers_is_brought_up_to_date_after_a_restart(app_club, pages):
    users = await app_club.users(2)
    group, _ = await with_the_picture_behind(app_club, pages, users)
    await app_club.restart()
    await app_club.wait(5)
    picture = (await app_club.table_screen(group)).picture
    assert app_club.find(users[0], "In the app", group).photo == picture.draw()


async def test_a_picture_that_waits_for_onlookers_holds_up_no_other_table_of_its_group(app_club, pages):
    users = await app_club.users(4)
    group, _ = await with_the_picture_behind(app_club, pages, users[:2])
    for user in users[2:]:
        user.join(group)
    app_club.app.chat.queue.set_rates(Settings(**NO_LIMITS))
    await app_club.game(users[2:], "/raspisnoy schedule=3", group=group)
    for _ in range(4):
        await app_club.move(app_club.on_turn(users[2:]))
    second = (await app_club.table_screen(group)).picture
    assert app_club.find(users[2], "In the app", group).photo == second.draw()


async def test_a_private_game_in_the_app_costs_no_calls_until_it_is_over(app_club, pages):
    (anna,) = await app_club.users(1)
    await app_club.tap(anna, await app_club.say(anna, "/raspisnoy schedule=1-3"), "▶️")
    page = await pages.open(anna)
    before = len(app_club.sandbox.calls)
    while (await on_turn([page])) and page.view["table"]["play"]["number"] < 3:
        await page.move()
    assert calls_to(app_club, anna, before) == []
    await play_out([page])
    assert app_club.find(anna, "Rematch")


async def test_a_reload_costs_nothing_and_a_closed_app_gives_the_turn_to_the_chat(app_club, pages):
    users, group, opened = await seated(app_club, pages)
    page = await on_turn(opened)
    user, before = users[opened.index(page)], len(app_club.sandbox.calls)
    await page.close()
    page = await pages.open(user)
    await app_club.wait(5)
    assert calls_to(app_club, user, before) == []
    await page.close()
    await app_club.wait(2)
    assert all(seat.present for seat in (await app_club.table(group)).seats)
    await app_club.move(user)


async def test_the_nudge_waits_until_the_app_is_closed(app_club, pages):
    users, _, opened = await seated(app_club, pages)
    page = await on_turn(opened)
    user = users[opened.index(page)]
    await app_club.wait(40, step=10)
    assert user.sees()[-1] is app_club.panel(user)
    await page.close()
    await app_club.wait(2)
    assert "your turn" in user.sees()[-1].text.lower()
    assert user.sees()[-1] is not app_club.panel(user)


async def test_a_player_may_switch_to_the_chat_and_back_with_the_app_open(app_club, pages):
    users, _, opened = await seated(app_club, pages)
    page = await on_turn(opened)
    user = users[opened.index(page)]
    await app_club.tap(user, app_club.panel(user), "Play in the chat")
    await app_club.move(user)
    assert (await page.catch_up())["own"]["turn"] is None
    while (mover := await on_turn(opened)) is not page:
        await mover.move()
    assert moves(app_club.panel(user))
    await page.move()
    assert "in the app" in app_club.panel(user).text


async def test_a_turn_that_a_locked_phone_never_shows_comes_as_a_new_panel(app_club, pages, monkeypatch):
    users = await app_club.users(2)
    group = await app_club.game(users)
    first = app_club.on_turn(users)
    (second,) = set(users) - {first}
    locked = await pages.open(second, shows_turns=False)
    resting = app_club.panel(second)
    monkeypatch.setattr(viewers, "SHOWING_SECONDS", 0)
    await app_club.move(first)
    assert await locked.closed() is None
    await asyncio.sleep(0)
    await app_club.wait(2)
    assert moves(app_club.panel(second))
    assert app_club.panel(second).id > resting.id
    assert (await app_club.table(group)).seat_of(second.id).turn.since == 2, "the wait was not charged"


async def test_a_clock_starts_when_the_app_shows_the_turn_and_only_its_own(app_club, pages):
    users = await app_club.users(2)
    group = await app_club.game(users)
    opened = [await pages.open(user, shows_turns=False) for user in users]
    first = await on_turn(opened)
    await first.move()
    second = await on_turn(opened)
    for page in (first, second):
        await app_club.wait(10)
        await page.send("shown", turn=second.turn, is_answered=False)
        await page.catch_up()
    assert (await app_club.table(group)).seats[second.view["own"]["seat"]].turn.since == 20


async def test_a_clock_runs_in_the_app_while_telegram_is_out_of_reach(app_club, pages):
    users = await app_club.users(2)
    await app_club.game(users)
    user = app_club.on_turn(users)
    app_club.sandbox.fail("500", chat=user.private, times=1000)
    page = await pages.open(user)
    await app_club.wait(60, step=30)
    assert (await page.catch_up())["own"]["has_missed"]


async def test_panels_that_rested_come_alive_after_a_restart(app_club, pages):
    users, _, _ = await seated(app_club, pages)
    assert app_club.on_turn(users) is None
    await app_club.restart()
    await app_club.move(app_club.on_turn(users))
