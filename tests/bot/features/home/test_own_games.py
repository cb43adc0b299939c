"""The list of a person's open tables and sheets."""

from bot.features.home.view.own_games import OwnGames


async def own_games(club, user):
    features = club.app.features
    return await OwnGames(club.app.core, features.tables, features.sheets).of(user.id)


async def test_games_that_wait_come_first_and_the_shortest_clock_leads(club):
    anna, boris = users = await club.users(2)
    for clock in (600, 3600):
        club.stack()  # the last seat deals, so Anna speaks first
        await club.game(users, f"/raspisnoy quick clock={clock}")
    await club.say(anna, "/score joker A, B, C, D")
    await club.say(anna, "/chinese")
    await club.wait(100)

    games = await own_games(club, anna)
    assert [(game.kind, game.state, game.seconds_left) for game in games] == [
        ("table", "your-turn", 500),
        ("table", "your-turn", 3500),
        ("table", "lobby", None),
        ("sheet", "scoring", None),
    ]
    assert (games[0].club, games[0].names, games[0].deal) == ("Friday", ("Boris",), 1)
    assert (games[3].club, games[3].deal, games[3].deals) == ("", 1, 24)
    assert [game.state for game in await own_games(club, boris)] == ["playing", "playing"]


async def test_a_table_or_a_group_that_was_left_is_not_listed(club):
    anna, boris, vera = users = await club.users(3)
    group = await club.game(users)
    await club.say(anna, "/score chinese A, B", group)
    assert [game.kind for game in await own_games(club, anna)] == ["table", "sheet"]
    await club.say(boris, "/leave", group)
    anna.leave(group)
    await club.settle()
    assert await own_games(club, anna) == await own_games(club, boris) == []
    assert [game.kind for game in await own_games(club, vera)] == ["table"]
