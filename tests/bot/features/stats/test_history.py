import json

from bot.features.stats.chat.buttons import PastGame
from engine.sheet import Sheet
from tests.bot.features.stats.archive import SHORT, ending, friends, store


async def opened(club, user, chat=None, number="1"):
    await club.tap(user, await club.say(user, "/history", chat), number)
    return user.sees(chat)[-1]


async def test_it_pages_through_ones_games_the_newest_first(club):
    group, anna, boris, vera = await friends(club, 3)
    assert "/play" in (await club.say(anna, "/history")).text
    for total in range(101, 108):
        await store(club, group, [anna, boris], ending(total, 0))
    await store(club, group, [anna, boris], ending(108, 0), status="stopped")
    await store(club, group, [anna, boris], ending(200, 0), status="playing")
    await store(club, group, [anna, boris], Sheet(2), status="stopped")
    await store(club, group, [vera, boris], ending(300, 0))
    page = await club.say(anna, "/history")
    assert page.text.startswith("Your games: 8\n\n1. Raspisnoy poker · online · 15 Jan 2027 · stopped early")
    await club.tap(anna, page, "▶")
    assert [line for line in page.text.splitlines() if "🥇" in line] == [
        f"🥇 Anna\u00a0{total}, Boris\u00a00" for total in (102, 101)
    ]
    await club.tap(anna, page, "8")
    game = anna.sees()[-1]
    assert "Anna: 101" in game.text
    await club.tap(anna, game, "All games")
    assert anna.sees()[-1].button("2 / 2")


async def test_a_group_lists_only_its_own_games(club):
    group, anna, boris = await friends(club, 2)
    await store(club, group, ["Granny", "Grandpa"], ending(11, 0), live=True)
    await store(club, anna.private, [anna, "Mum"], ending(22, 0), live=True)
    page = await club.say(anna, "/history", group)
    assert "Granny" in page.text
    assert "Mum" not in page.text
    anna.open_link(page.button("All my games").url)
    await club.settle()
    assert "Mum" in anna.sees()[-1].text
    assert "Deals" not in [button.text for button in (await opened(club, boris, group)).buttons]


async def test_a_game_opens_as_its_chart_sheet_tricks_and_record(club):
    anna, _ = users = await club.users(2)
    await club.game(users, "/raspisnoy quick max_cards=2 specials=dark")
    await club.play(users)
    game = await opened(club, anna)
    pictures = [game.photo]
    for label in ("Sheet", "Deals", "2", "▶", "▶"):
        await club.tap(anna, game, label)
        pictures.append(game.photo)
    assert len(set(pictures)) == 5, "the chart, the sheet (twice), the hands as dealt, and two tricks"
    assert game.button("Trick 2/2")
    await club.tap(anna, game, "Deal 3")
    assert game.text.startswith("Deal 3")
    await club.tap(anna, game, "Back")
    await club.tap(anna, game, "Record")
    assert [deal["cards"] for deal in json.loads(anna.sees()[-2].document.data)["deals"]] == [1, 2, 1, 2]


async def test_a_past_showdown_is_never_scored_anew(club):
    anna, _ = users = await club.users(2)
    await club.game(users, "/ofc turbo")
    await club.play(users)
    club.sql("UPDATE games SET sheet = json_set(sheet, '$.rows[1].points', json('[77,-77]'))")
    game = await opened(club, anna)
    await club.tap(anna, game, "Deals")
    await club.tap(anna, game, "1")
    assert game.photo
    await club.tap(anna, game, "Deal 2")
    cards = anna.sees()[-1]
    assert not cards.photo
    assert "Anna: +77" in cards.text
    assert sum(map(cards.text.count, "♤♥♦♧")) == 26


async def test_forged_data_opens_no_game_of_others_and_none_under_way(club):
    anna, boris, vera = await club.users(3)
    ours, work = (club.sandbox.add_group(title, members=[anna, boris, vera]) for title in ("Ours", "Work"))
    await club.game([anna, boris], SHORT, group=ours)
    await club.play([anna, boris], until=lambda: "Deal 2" in club.panel(anna).text)
    await store(club, work, [anna, vera], ending(1, 0))

    async def is_refused(user, chat):
        page = await club.say(user, "/history", chat)
        forged = (PastGame(game_id=1, back=0, view=view).pack() for view in ("record", "deal", "chart"))
        answers = [await club.send(user, page, data) for data in forged]
        return all(answer.text for answer in answers) and user.sees(chat)[-1] is page and not page.edits

    assert await is_refused(anna, None)
    await club.play([anna, boris])
    assert await is_refused(vera, None)
    assert await is_refused(anna, work)
    assert not await is_refused(anna, None)


async def test_games_are_listed_by_their_dates_in_whatever_order_they_were_stored(club):
    group, anna = await friends(club, 1)
    games = [await store(club, group, [anna, "Lev"], ending(9, 1), ago=ago) for ago in (50, 10**9, 0)]
    listing = await club.app.features.history.page(group.id, 0, 6)
    assert [each.entry.id for each in listing.games] == [games[index].id for index in (2, 0, 1)]
