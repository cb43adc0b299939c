"""Home follows its viewer's games, and opens new ones."""

import asyncio

import pytest

from tests.bot.features.home.app.driver import Screen
from tests.bot.web.phones import Game


def states(view):
    return [(game["state"], game["seconds_left"]) for game in view["games"]]


async def test_it_follows_moves_new_games_and_endings(app_club, pages):
    game = await Game.start(app_club, "/raspisnoy schedule=1 clock=600", 2)
    anna, boris = game.users
    home = await Screen.open(app_club, pages, boris)
    assert states(await home.view()) == [("playing", None)]
    await game.move(None)
    assert states(view := await home.view()) == [("your-turn", 600)]
    assert view["greeting"] == "1 game waits for you"
    assert view["games"][0]["about"] == "Friday · Anna"

    await app_club.say(boris, "/score chinese A, B")
    await game.play()
    assert [each["place"]["topic"] for each in (await home.view())["games"]] == ["sheet"]

    _, lobby = await app_club.lobby([anna, boris])
    assert [each["place"]["topic"] for each in (await home.view())["games"]] == ["lobby", "sheet"]
    await app_club.tap(boris, lobby, "Leave")
    assert len((await home.view())["games"]) == 1


async def test_looking_at_home_does_not_take_a_turn_from_the_chat(app_club, pages):
    game = await Game.start(app_club, "/raspisnoy quick", 2)
    await (await Screen.open(app_club, pages, game.users[0])).view()
    assert app_club.on_turn(game.users) is game.users[0]


async def test_a_lesson_is_offered_until_the_first_game_and_is_played_in_the_chat(app_club, pages):
    (anna,) = await app_club.users(1)
    home = await Screen.open(app_club, pages, anna)
    view = await home.view()
    assert view["is_newcomer"]
    anna.open_link(view["lesson"]["place"]["link"])
    await app_club.settle()
    await app_club.tap(anna, anna.sees()[-1], "Joker")
    view = await home.view()
    assert (view["is_newcomer"], view["games"][0]["place"]["topic"]) == (False, "")
    anna.open_link(view["games"][0]["place"]["link"])
    await app_club.settle()
    assert anna.sees()[-1] is app_club.panel(anna)


@pytest.mark.parametrize("company", ["computers", "friends", "real-cards"])
async def test_two_windows_that_ask_at_once_open_one_game(app_club, pages, company):
    (anna,) = await app_club.users(1)
    homes = [await Screen.open(app_club, pages, anna) for _ in range(2)]
    first, second = await asyncio.gather(*(home.begin("joker", company) for home in homes))
    assert first == second
    assert app_club.sql("SELECT count(*) FROM games") == [(1,)]


async def test_a_first_game_is_short_and_later_ones_keep_the_last_rules(app_club, pages):
    (anna,) = await app_club.users(1)
    home, tables = await Screen.open(app_club, pages, anna), app_club.app.features.tables
    table = await tables.require(int(await home.begin("raspisnoy", "computers")))
    assert (table.rules, table.clock) == (table.game.presets["quick"], 0)
    await app_club.say(anna, "/raspisnoy schedule=2 clock=180")
    await app_club.tap(anna, app_club.find(anna, "Start"), "Start")
    later = await tables.require(int(await home.begin("raspisnoy", "friends")))
    assert (later.rules, later.clock) == ((await tables.require(table.id)).rules, 180)


async def test_a_game_under_way_is_given_up_only_by_name(app_club, pages):
    (anna,) = await app_club.users(1)
    home = await Screen.open(app_club, pages, anna)
    await home.begin("chinese", "computers")
    first = int(await home.begin("joker", "computers"))  # a lobby makes way unasked
    await app_club.tap(anna, app_club.find(anna, "Start"), "Start")
    for giving_up in (None, first + 100):
        answer = await home.ask("open", game="chinese", company="computers", giving_up=giving_up)
        assert (answer["may_give_up"], answer["place"]["key"]) == (first, str(first))
    second = await home.begin("chinese", "computers", giving_up=first)
    assert await home.begin("chinese", "computers", giving_up=first) == second
    assert [game["id"] for game in (await home.view())["games"]] == [int(second)]


async def test_an_open_sheet_is_never_given_up(app_club, pages):
    (anna,) = await app_club.users(1)
    await app_club.say(anna, "/score chinese A, B")
    home = await Screen.open(app_club, pages, anna)
    answer = await home.ask("open", game="joker", company="real-cards", giving_up=1)
    assert (answer["kind"], answer["may_give_up"], answer["place"]["key"]) == ("not-yet", None, "1")
    assert await home.refusal("open", game="bridge", company="friends")


async def test_someone_who_comes_from_the_profile_plays_if_the_bot_may_write_to_them(app_club, pages):
    anna, boris = (app_club.sandbox.add_user(name, "en") for name in ("Anna", "Boris"))
    home = await Screen.open(app_club, pages, anna)
    assert (await home.view())["greeting"] == "Hello, Anna"
    assert app_club.sql("SELECT count(*) FROM users") == [(0,)], "looking makes no account"
    answer = await home.ask("open", game="joker", company="computers")
    anna.open_link(answer["place"]["link"])
    await app_club.settle()
    await home.begin("joker", "computers")

    home = await Screen.open(app_club, pages, boris, allows_write_to_pm=True)
    await app_club.say(boris, "/start")
    app_club.sql("DELETE FROM users WHERE id = ?", boris.id)  # the sandbox lets the bot write only after that
    app_club.app.core.accounts.evict(boris.id)
    table = await app_club.app.features.tables.require(int(await home.begin("joker", "computers")))
    assert table.names[0] == "Boris"


async def test_an_open_home_empties_when_its_viewer_is_forgotten(app_club, pages):
    game = await Game.start(app_club, "/raspisnoy quick", 2)
    anna = game.users[0]
    home = await Screen.open(app_club, pages, anna)
    await home.begin("joker", "computers")
    assert [club["title"] for club in (await home.view())["doors"]["clubs"]] == ["Friday"]
    await app_club.app.core.erasures.begin(anna.id)
    await app_club.settle()
    view = await home.view()
    assert (view["games"], view["doors"]["clubs"]) == ([], [])
    assert app_club.sql("SELECT count(*) FROM users WHERE id = ?", anna.id) == [(0,)]
