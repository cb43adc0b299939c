"""Stats, past games and clubs in the app."""

from dataclasses import replace

import pytest

from bot.features.stats.app.key import Key
from bot.web.members import MEMBER_SECONDS, MOST_QUESTIONS
from engine.sheet import Extra, Sheet
from locales import words
from tests.bot.features.clubhouse.reader import Reader
from tests.bot.features.people.driver import DAY, open_club_chat
from tests.bot.features.sheets.driver import together
from tests.bot.features.stats.archive import SHORT, correct, deals, ending, friends, store, store_on
from tests.bot.features.tournaments.driver import ONE_DEAL, open_tournament
from tests.bot.web.client import play_out

MEMBERS_ONLY = "A club shows only to the members of its group."


@pytest.fixture
def club(app_club):
    return app_club


async def friday(club, count=2):
    """A group that the bot has heard from."""
    group, *users = await friends(club, count)
    await club.say(users[0], "/club", group)
    return group, *users


def test_the_longest_keys_fit_a_frame_and_are_read_back():
    club, member, period = -1009999999999, 2**32 - 1, "d5ffd5ff"
    for key in (
        Key(club, item=member, game="joker-pairs", mode="computers", period=period),
        Key(club, item=member, rival=member, period=period),
        Key(club, "records", game="joker-pairs", mode="online", period=period, page=99_999),
    ):
        assert (len(str(key)) <= 64, Key.read(str(key))) == (True, key)


async def test_a_card_has_the_chats_figures_and_its_choices(club, pages):
    group, anna, boris = await friday(club)
    await store_on(club, "2019-03-05T12:00Z", group, [anna, boris], ending(30, 1))
    await store(club, group, [anna, boris], ending(1, 7), "joker")
    await store(club, group, [anna, boris], ending(2, 9))
    reader = await Reader.of(club, pages, anna)
    await reader.open("stats")
    in_chat = (await club.say(anna, "/stats", group)).text
    assert reader.figures["games"] == "2"
    assert [each for each in reader.figures.items() if "{1} {0}".format(*each) not in in_chat] == []
    assert reader.blocks("banner")[0]["places"] == [1, 2]
    assert await club.app.features.stats.summary(anna.id, words("en")) == "won 1 of 3"

    await reader.choose("period", "2019")
    assert reader.figures["game"] == "1"
    await reader.choose("period", "March 2019")
    await reader.choose("tab", "Joker")
    assert reader.blocks("blank")
    await reader.choose("period", "all time")
    assert reader.figures["best score"] == "1"
    await reader.choose("mode", "live")
    assert reader.blocks("blank")

    await reader.choose("club", "Friday")
    await reader.choose("player", "Boris")
    assert reader.figures["best score"] == "9"
    assert list(await reader.options("rival")) == ["Anna"]
    await reader.choose("rival", "Anna")
    assert reader.blocks("head_to_head")[0]["score"] == [2, 1]
    assert [each["values"] for each in reader.blocks("chart")[0]["series"]] == [[0, 0, 1, 2], [0, 1, 1, 1]]
    assert "Boris 2 : 1 Anna" in (await club.say(anna, "/stats Boris, Anna", group)).text


async def test_any_two_days_are_a_period_and_a_slip_is_named(club, pages):
    group, anna, boris = await friday(club)
    for day in (4, 5, 6, 7):
        await store_on(club, f"2019-03-0{day}T12:00Z", group, [anna, boris], ending(3, 1))
    reader = await Reader.of(club, pages, anna)
    await reader.open("club", f"{group.id}_top")
    for first, last, wins in (("2019-03-05", "2019-03-06", "2"), ("2019-03-05", "", "3"), ("", "", "4")):
        await reader.open(**(await reader.ask("days", first=first, last=last))["data"])
        assert reader.standings[0][:2] == ("Anna", wins)
    assert (
        "ends before it begins" in (await reader.ask("days", first="2019-03-06", last="2019-03-05"))["text"]
    )
    for day in ("0019-03-06", "2019-02-30", "soon"):
        assert "from 1950 to 2099" in (await reader.ask("days", first=day, last=""))["text"]


async def test_the_record_book_leads_to_cards_rivalries_and_games(club, pages):
    group, anna, boris = await friday(club)
    await store(club, group, [anna, "Lev"], ending(1, 2), live=True)
    await store(club, group, [anna, boris], deals((0, 7), (50, 0)))
    reader = await Reader.of(club, pages, boris)
    await reader.open("club", group.id)
    podium = reader.standings
    await reader.follow("Leaderboard")
    assert reader.standings == podium
    assert [row[:3] for row in reader.standings] == [("Anna", "1", "1"), ("Boris", "0", "1")]
    assert [row["is_own"] for row in reader.rows()] == [False, True]
    book = await reader.choose("mode", "live")
    assert reader.standings == [("Lev", "1", "1", "1.00", "2"), ("Anna", "0", "1", "2.00", "1")]
    await reader.follow("Lev")
    assert (reader.blocks("banner")[0]["name"], reader.figures["best score"]) == ("Lev", "2")

    await reader.open("club", book["key"])
    await reader.choose("tab", "Rating")
    assert reader.standings[0][0] == "Lev"
    grid = await reader.choose("tab", "Rivals")
    duel = next(filter(None, dict(reader.rows("rivals"))["Boris"]))
    await reader.open(**duel["link"])
    assert reader.blocks("head_to_head")[0]["score"] == [duel["ahead"], duel["behind"]] == [0, 1]
    await reader.open("club", grid["key"])
    await reader.choose("tab", "Records")
    assert reader.row("Best game")["value"] == "50"
    await reader.follow("Best game")
    assert [place["total"] for place in reader.blocks("podium")[0]["places"]] == [50, 7]


async def test_a_past_game_keeps_its_story_and_the_records_that_it_broke(club, pages):
    group, anna, boris = await friday(club)
    await store(club, group, [anna, boris], ending(10, 5))
    game = await store(club, group, [anna, boris], deals((0, 7), (50, 0)), live=True)
    await correct(club, game, sheet=replace(game.sheet, extras=(Extra(1, 1, -3),)))
    await store(club, group, [anna, boris], ending(0, 99))
    reader = await Reader.of(club, pages, anna)
    await reader.open("history", f"{group.id}__{game.id}")
    story = reader.blocks("podium")[0]["story"]
    assert "Anna came from 4 behind after deal 1" in story[0]
    assert "📖 Club record! Best game: Anna, 50 (was 10)" in story
    sheet = reader.blocks("scoresheet")[0]
    assert [[cell["points"] for cell in line["cells"]] for line in sheet["lines"]] == [
        [0, 7],
        [0, -3],
        [50, 0],
    ]
    assert [each["values"] for each in reader.blocks("chart")[0]["series"]] == [[0, 0, 50], [0, 4, 4]]
    assert reader.rows() == []  # no cards, so neither a review nor a replay


async def test_an_online_game_leads_its_players_to_the_review_and_the_club_to_the_replay(club, pages):
    group, *users, vera = await friday(club, 3)
    await club.game(users, SHORT, group=group)
    await club.play(users)
    for user, key, topics in ((users[0], "", ["review", "replay"]), (vera, group.id, ["replay"])):
        reader = await Reader.of(club, pages, user)
        await reader.open("history", key)
        await reader.follow("Raspisnoy")
        assert [row["link"]["topic"] for row in reader.rows() if row["link"]] == topics


async def test_history_comes_in_pages(club, pages):
    group, anna, boris = await friday(club)
    for total in range(16):
        await store(club, group, [anna, boris], ending(total, 5))
    reader = await Reader.of(club, pages, anna)
    pager = (await reader.open("history"))["pager"]
    assert (len(reader.rows()), reader.rows()[0]["place"], pager["before"]) == (15, 1, None)
    assert (await reader.open("history", pager["last"]))["pager"]["label"] == "2 / 2"
    assert [(row["place"], row["about"]) for row in reader.rows()] == [(2, "Boris\u00a05, Anna\u00a00")]


async def test_a_namesakes_number_is_kept_apart_from_their_points(club, pages):
    anna, *namesakes = users = await club.users(3, names=["Anna", "Boris", "Boris"])
    group = club.sandbox.add_group("Friday", users)
    await store(club, group, [anna, *namesakes], ending(3, 7, 151))
    reader = await Reader.of(club, pages, anna)
    await reader.open("history")
    scores = "Boris 2:\u00a0151, Boris\u00a07, Anna\u00a03"
    assert reader.rows()[0]["about"] == scores
    assert scores in (await club.say(anna, "/history", group)).text


async def test_the_front_page_counts_games_without_reading_them(club, pages):
    group, anna, boris = await friday(club)
    await store(club, group, [anna, boris], ending(5, 9), ago=2 * DAY)
    await store(club, group, [anna, boris], ending(5, 9))
    await store(club, group, [anna, boris], ending(1, 2), status="stopped")
    await store(club, group, [anna, boris], Sheet(2, ()), status="stopped")
    club.sql("UPDATE games SET rules = 'unreadable'")
    reader = await Reader.of(club, pages, anna)
    assert (await reader.open("club", group.id))["about"] == "3 games"
    assert reader.row("evening")["about"].endswith(" · 2 games")


async def test_any_evening_and_any_season(club, pages):
    chat = await open_club_chat(club)
    await chat.played({"Ann": 2, "Bob": 1}, ago=DAY)
    await chat.say("/season Winter least=1")
    await chat.sheet("Tom, Granny")
    reader = await Reader.of(club, pages, chat.users[1])
    await reader.open("club", chat.group.id)
    assert reader.row("Season")["about"].startswith("Winter · ")
    tonight = await reader.follow("evening")
    debt = reader.row("→")
    assert f"{debt['title']}: {debt['value']}" in (await chat.say("/tonight")).text
    await reader.open("club", tonight["pager"]["before"])
    assert [row["title"] for row in reader.rows()][:2] == ["Ann", "Bob"]
    await reader.open(**(await reader.ask("day", day="2019-03-05"))["data"])
    assert reader.blocks("blank")
    assert reader.report["pager"]["label"] == "5 Mar 2019"

    await chat.say("/season close")
    await chat.tap("Close")
    await chat.say("/season Spring")
    await reader.open("club", f"{chat.group.id}_season")
    assert list(await reader.options("season")) == ["Spring", "Winter"]
    await reader.choose("season", "Winter")
    banner = reader.blocks("banner")[0]
    assert (banner["about"], reader.standings[0]) == ("Champion", (banner["name"], "10.00", "1", "1", "10"))
    assert words("en")("season-too-few", count=1) not in reader.blocks("notes")[0]["lines"]


async def test_a_tournament_from_its_entries_to_its_champion(club, pages):
    driver = await open_tournament(club, f"{ONE_DEAL} rounds=1", 4)
    reader, key = await Reader.of(club, pages, driver.users[1]), f"{driver.group.id}_tournament"
    assert (await reader.open("club", key))["is_under_way"]
    assert [row["is_own"] for row in reader.rows()] == [False, True, False, False]
    await driver.tap(driver.users[0], "Start")
    await reader.open("club", key)
    assert "Boris" in reader.row("Table 1")["about"]
    await driver.play_round()
    assert not (await reader.open("club", key))["is_under_way"]
    champion = reader.blocks("banner")[0]["name"]
    assert f"champion is {champion}" in driver.overview.text
    assert (len(reader.standings), reader.standings[0][0]) == (4, champion)


async def test_a_stranger_sees_nothing_of_a_club_whatever_the_key(club, pages):
    group, anna, boris = await friday(club)
    game = await store(club, group, [anna, boris], ending(5, 9))
    group.admins.append(anna)
    await club.say(anna, "/season Winter", group)
    (stranger,) = await club.users(1, names=["Eve"])
    own = club.sandbox.add_group("Own", [stranger], admins=[stranger])
    await club.say(stranger, "/club", own)
    await store(club, group, [anna, stranger], ending(5, 9))  # as by a table's link
    reader = await Reader.of(club, pages, stranger)
    parts = ("", "_top", "_rating", "_grid", "_records", "_evening", "_season", "_tournament", f"__{game.id}")
    for topic in ("club", "stats", "history"):
        assert {await reader.open(topic, f"{group.id}{part}") for part in parts} == {MEMBERS_ONLY}
    (season,) = club.sql("SELECT id FROM seasons")[0]
    member = (await club.app.features.rosters.get(group.id)).of_user(boris.id).id
    for topic, key in (
        *(("history", f"{chat}__{game.id}") for chat in ("", own.id, anna.id)),
        *(("stats", key) for key in (anna.id, f"{own.id}__{member}", f"___{member}", "____chess", "_" * 9)),
        *(
            ("club", key)
            for key in ("", "-5", "9" * 30, f"{own.id}_season_{season}", f"{own.id}_evening_99999999")
        ),
    ):
        assert isinstance(await reader.open(topic, key), str), (topic, key)
    await reader.open("stats")
    assert list(await reader.options("club")) == ["everywhere"]


@pytest.mark.parametrize("is_seen_to_go", [True, False])
async def test_a_leaver_loses_an_open_club_and_keeps_their_own_games(club, pages, is_seen_to_go):
    group, anna, boris = await friday(club)
    await store(club, group, [anna, boris], ending(5, 9))
    reader = await Reader.of(club, pages, boris)
    await reader.open("club", f"{group.id}_top")
    if is_seen_to_go:
        boris.leave(group)
    else:
        group.members.remove(boris)
    await club.wait(1 if is_seen_to_go else MEMBER_SECONDS + 1)
    await reader.page.socket.send_json({"type": "ping"})
    assert await reader.page.closed() == MEMBERS_ONLY
    await reader.open("history")
    assert (await reader.follow("Raspisnoy"))["blocks"]


async def test_a_group_that_hides_its_members_admits_nobody(club, pages):
    group, anna, boris = await friday(club)
    await store(club, group, [anna, boris], ending(5, 9))
    group.hide_members()
    assert "make me an admin" in await (await Reader.of(club, pages, anna)).open("club", group.id)
    assert await club.app.features.memberships.clubs_of(anna.id) == []


async def test_more_clubs_than_telegram_may_be_asked_about_at_once_are_listed_and_open(club):
    anna, boris = await club.users(2)
    for number in range(MOST_QUESTIONS + 2):
        group = club.sandbox.add_group(f"Club {number}", [anna])
        await club.say(anna, "/club", group)
        await store(club, group, [anna, boris], ending(5, 9))
    memberships = club.app.features.memberships
    assert len(listed := await memberships.clubs_of(anna.id)) == MOST_QUESTIONS + 2
    assert [await memberships.require(each.id, anna.id) for each in listed] == listed


async def test_the_forgotten_leave_every_report(club, pages):
    group, anna, boris = await friday(club)
    game = await store(club, group, [anna, boris], deals((0, 7), (1, 50)))
    await club.tap(boris, await club.say(boris, "/forget"), "Yes")
    reader = await Reader.of(club, pages, anna)
    for topic, part in (
        *(("club", part) for part in ("", "_top", "_rating", "_grid", "_records", "_evening")),
        *(("stats", ""), ("history", ""), ("history", f"__{game.id}")),
    ):
        assert "Boris" not in str((await reader.open(topic, f"{group.id}{part}"))["blocks"])


async def test_the_end_of_a_game_in_the_app_tells_of_its_records(club, pages):
    group, *users = await friday(club)
    await store(club, group, users, ending(-900, -901))
    await club.game(users, SHORT, group=group)
    opened = [await pages.open(user) for user in users]
    await play_out(opened)
    assert any("Club record! Best game" in line for line in opened[0].view["table"]["result"]["story"])


async def test_the_end_of_a_sheet_in_the_app_tells_its_story(club, pages):
    table, _ = await together(club, "chinese Anna, Boris")
    await table.type("-6 6", "8 -8")
    (sheet,) = club.sql("SELECT id FROM games")[0]
    view = await (await Reader.of(club, pages, table.keeper)).open("sheet", sheet)
    (story,) = view["sheet"]["result"]["story"]
    assert "Anna came from 12 behind after deal 1" in story
    assert story in table.screen.text
