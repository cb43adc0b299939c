import asyncio
import re
import sqlite3
from dataclasses import replace
from datetime import date

import pytest

from bot.core.actor import Actor
from bot.features.archive.model.players import Player
from bot.features.archive.store.counted import counted
from bot.features.imports.model.names import Match
from bot.features.imports.model.plan import Choices
from engine.errors import RuleError
from tests.bot.features.imports.driver import add, admin_of, plan, read, stored
from tests.bot.features.stats.archive import correct

TWO = "12.03.2011 Misha 412, Olga 230\n13.03.2011 Misha -5, Olga 0\n"
THIRD = "01.03.2011 Misha 1, Olga 2\n"
MANY = "".join(f"12.03.2011 Misha {number}, Olga -1\n" for number in range(250))


def reasons(planned):
    return [(each.place.row, each.why.rule) for each in planned.left_out]


async def test_the_same_file_adds_nothing_and_a_longer_one_only_what_is_new(club, club_chat):
    group = club_chat.group
    await add(club, group, TWO)
    with pytest.raises(RuleError, match="import-nothing-new"):
        await add(club, group, TWO)
    added = await add(club, group, TWO + THIRD + TWO.splitlines()[0])
    assert added.games == 2
    assert [game["Misha"] for game in stored(club)] == [1, 412, 412, -5]
    await club.settle()
    assert not club_chat.users[0].sees(group)


async def test_a_game_that_was_played_here_is_not_added_but_other_peoples_same_totals_are(club, club_chat):
    await club_chat.played({"Misha": 30, "Olga": 10})
    await club_chat.played({"Lev": 30, "Olga": 10})
    planned = await plan(club, club_chat.group, "15.01.2027 Olga 10, MISHA 30\n15.01.2027 Olga 30, Lev 10")
    assert (planned.known, [game.past.place.row for game in planned.games]) == (1, [2])


async def test_a_longer_file_keeps_what_was_mended_and_unticked(club, club_chat):
    head, group = "Date,Mish,Olga,Beer\n12.03.2011,412,230,55\n", club_chat.group
    await add(club, group, head, Choices("joker", {"mish": Match.new("Mikhail"), "beer": None}))
    await add(club, group, head + "13.03.2011,100,200,60\n", Choices("joker"))
    assert stored(club) == [{"Mikhail": 412, "Olga": 230}, {"Mikhail": 100, "Olga": 200}]


async def test_a_column_headed_like_a_round_can_be_ticked_as_a_player_and_stays_ticked(club, club_chat):
    head, group = "Дата,№,Аня,Тур,Борис\n12.03.2011,1,412,-30,230\n12.03.2011,2,55,70,\n", club_chat.group
    planned = await plan(club, group, head)
    assert [(name.text, bool(name.match)) for name in planned.names] == [
        ("Аня", True),
        ("Тур", False),
        ("Борис", True),
    ]
    ticked = Choices("joker", {"тур": Match.new("Тур")})
    assert [each.why.facts["text"] for each in (await plan(club, group, head, ticked)).left_out] == ["№"]
    await add(club, group, head, ticked)
    await add(club, group, head + "13.03.2011,1,100,200,60\n", Choices("joker"))
    assert [game["Тур"] for game in stored(club)] == [-30, 70, 200]


@pytest.mark.parametrize("name", ["Тур", "Ольга"])
async def test_a_name_ticked_too_late_is_said_to_be_missing_from_its_games(club, club_chat, name):
    file, group = f"Дата,Аня,Борис,{name}\n12.03.2011,412,230,-30\n13.03.2011,55,70,\n", club_chat.group
    await add(club, group, file, Choices("raspisnoy", {name.lower(): None}))
    assert (await plan(club, group, file)).known == 2
    planned = await plan(club, group, file, Choices("raspisnoy", {name.lower(): Match.new(name)}))
    assert (planned.games, planned.known, reasons(planned)) == ([], 1, [(2, "import-without")])


async def test_a_deleted_game_stays_out_until_its_import_is_taken_back(club, club_chat):
    group, imports = club_chat.group, club.app.features.imports
    added = await add(club, group, TWO)
    await club_chat.say("/history")
    await club_chat.tap("2", "Note, photo, date", "Delete", "Yes")
    planned = await plan(club, group, TWO + TWO)
    assert (len(planned.games), planned.known, reasons(planned)) == (2, 1, [(1, "import-deleted")])
    assert (await imports.take_back(added.id, admin_of(group))).games == 1
    assert club.sql("SELECT id FROM games UNION ALL SELECT mark FROM deleted_imported_games") == []
    assert (await add(club, group, TWO)).games == 2


async def test_a_mended_row_is_not_a_second_game_and_goes_in_once_the_first_is_deleted(club, club_chat):
    group, mended = club_chat.group, TWO.replace("412", "421")
    await add(club, group, TWO)
    planned = await plan(club, group, mended)
    assert (planned.games, planned.known, reasons(planned)) == ([], 1, [(1, "import-mended")])
    await club_chat.say("/history")
    await club_chat.tap("2", "Note, photo, date", "Delete", "Yes")
    await add(club, group, mended)
    assert [game["Misha"] for game in stored(club)] == [421, -5]


async def test_a_typed_game_and_its_row_are_one_game_whichever_comes_first(club, club_chat):
    first, second = (f"/score raspisnoy {line}" for line in TWO.splitlines())
    await club_chat.say(first)
    assert (await add(club, club_chat.group, TWO)).games == 1
    assert "already" in await club_chat.text(second)
    await club_chat.say("/history")
    await club_chat.tap("1", "Note, photo, date", "Date")
    await club_chat.reply("1.4.2011")
    assert "1 Apr" in await club_chat.text("/history")
    assert (await plan(club, club_chat.group, TWO)).known == len(stored(club)) == 2


async def test_a_game_without_deals_is_exported_as_its_totals_alone(club, club_chat):
    await add(club, club_chat.group, THIRD)
    sent = await club_chat.say("/export")
    assert [message for message in club_chat.users[0].sees(club_chat.group) if message.document] == [sent]
    assert read(club, sent.document.data).games[0].totals == {"Misha": 1, "Olga": 2}


@pytest.mark.parametrize(
    "text",
    [
        "Джокер\nДата;Аня;Боря\n1.3.2011;9;5\n;8;4\nКитайский покер\nДата;Аня;Боря\n2.3.2011;7;-7",
        "Дата;Вид;Аня;Боря\n1.3.2011;Джокер;9;5\n;;8;4\n2.3.2011;китайский;7;-7",
    ],
)
async def test_a_file_of_several_games_keeps_them_apart(club, club_chat, text):
    planned = await plan(club, club_chat.group, text)
    assert [game.discipline for game in planned.games] == ["joker", "joker", "chinese"]


async def test_one_person_cannot_have_two_seats_nor_a_game_too_many(club, club_chat):
    crowd = ", ".join(f"{name} 1" for name in ("Ann", "Bob", "Cyd", "Dan", "Eve"))
    text = f"12.03.2011 Misha 4, Mikhail 2\n13.03.2011 {crowd}\n14.03.2011 {crowd.rpartition(',')[0]}"
    planned = await plan(club, club_chat.group, text, Choices("chinese", {"misha": Match.new("Mikhail")}))
    assert reasons(planned) == [(1, "import-one-person"), (2, "import-seats")]
    assert len(planned.games) == 1


async def test_long_names_are_shortened_and_stay_two_people(club, club_chat):
    long = "Konstantin Konstantinovich"
    await add(club, club_chat.group, f"Date,{long} Senior,{long} Junior\n12.03.2011,412,230")
    assert stored(club) == [{"Konstantin Konstant…": 412, "Konstantin Konstant… 2": 230}]


async def test_the_files_own_name_for_a_game_wins_and_a_pair_shares_its_total(club, club_chat):
    rows = "12.03.2011,Joker in pairs,101,101,70,70\n13.03.2011,Whist,90,80,70,60"
    text = f"Date,Game,Ann,Bob,Cyd,Dan\n{rows}"
    assert (await plan(club, club_chat.group, text)).strange_kinds == ["Whist"]
    await add(club, club_chat.group, text)
    sql = "SELECT game, place, sum(total) FROM results GROUP BY game_id, 2 ORDER BY game_id, 2 LIMIT 3"
    assert club.sql(sql) == [("joker-pairs", 1, 101), ("joker-pairs", 2, 70), ("raspisnoy", 1, 90)]


async def test_an_import_is_taken_back_whole_by_an_admin_of_its_own_club(club, club_chat):
    imports, group = club.app.features.imports, club_chat.group
    first = await add(club, group, MANY)
    await add(club, group, THIRD)
    for stranger in (Actor(1, group.id), Actor(1, -5, is_admin=True)):
        with pytest.raises(RuleError, match="club-admins-only"):
            await imports.take_back(first.id, stranger)
    await imports.take_back(first.id, admin_of(group))
    assert stored(club) == [{"Misha": 1, "Olga": 2}]
    assert (await add(club, group, MANY)).games == 250


async def test_two_admins_at_once_add_a_file_once(club, club_chat):
    await asyncio.gather(*(add(club, club_chat.group, MANY) for _ in "ab"), return_exceptions=True)
    assert len(stored(club)) == 250


@pytest.mark.parametrize("fault", [asyncio.CancelledError, sqlite3.OperationalError])
async def test_an_import_that_is_cut_short_leaves_nothing(club, club_chat, fault):
    def cut_short(_):
        assert stored(club)
        raise fault

    with pytest.raises(fault):
        await add(club, club_chat.group, MANY, on_stored=cut_short)
    if fault is asyncio.CancelledError:  # as a kill does, it runs no clean-up
        await club.restart()
    assert club.sql("SELECT id FROM games UNION ALL SELECT id FROM imports") == []


async def test_forgetting_clears_seats_and_notes_and_the_file_does_not_bring_them_back(club, club_chat):
    text, boris = "Date,Boris,Olga,Note\n12.03.2011,412,230,Boris brought cake\n", club_chat.users[1]
    await club_chat.played({boris: 1, "Lev": 0}, live=False)
    await add(club, club_chat.group, text)
    await club.app.core.erasures.begin(boris.id)
    await club.settle()
    await add(club, club_chat.group, text + "13.03.2011,100,200,\n")
    assert stored(club)[:2] == [{"N.N. №1": 412, "Olga": 230}, {"N.N. №1": 100, "Olga": 200}]
    assert club.sql("SELECT note FROM games WHERE note != ''") == [("N.N. №1 brought cake",)]


async def test_a_games_own_files_come_back_with_its_totals(club, club_chat):
    await club_chat.sheet("Misha, Olga")
    await club_chat.say("/export")
    record, sheet = (message.document.data for message in club_chat.users[0].sees(club_chat.group)[-2:])
    for content, deals in ((record, 1), (sheet, 0)):
        assert (await plan(club, club_chat.group, content)).known == 1
        other = club.sandbox.add_group("Other")
        found = read(club, content, day=date(2011, 3, 12))
        await club.app.features.imports.add(other.id, admin_of(other), found, Choices("raspisnoy"))
        entry = await club.app.features.archive.latest(other.id, None)
        assert stored(club)[0] == stored(club)[-1]
        assert len((await club.app.features.archive.record(entry)).deals) == deals
        assert (await plan(club, other, content)).known == 1


async def test_a_clubs_export_gives_an_empty_club_the_same_standings(club, club_chat):
    anna, boris, vera = club_chat.users
    await club_chat.played({anna: 50, "Misha": 50, "Olga": -5})
    await club_chat.played({anna: 1, boris: 20, "Misha": 3, "Olga": 4}, pairs=True)
    online = await club_chat.played({anna: 10, boris: 90, vera: 40}, live=False)
    first, leaver, last = online.players
    await correct(club, replace(online, players=(first, replace(leaver, forfeit="left"), last)))
    alone = await club_chat.played({anna: 10, boris: 90}, live=False)
    await correct(club, replace(alone, players=(alone.players[0], Player("Robot", level="easy"))))
    workbook = (await club_chat.say("/export all")).document.data
    other = club.sandbox.add_group("Other", [anna])
    await add(club, other, workbook, Choices())

    async def results(group):
        games = await counted(club.app.core.database, await club.app.features.rosters.get(group.id))
        return [(game[1:5], [(each.member.name, *each[2:]) for each in game.placings]) for game in games]

    assert len(await results(other)) == 4
    assert await results(other) == await results(club_chat.group)
    assert (await plan(club, club_chat.group, workbook)).known == 4
    history = (await club.say(anna, "/history", other)).text
    assert re.findall("· (.+) ·", history) == ["vs bots", "online", "live", "live"]
    for number in "1234":
        await club.tap(anna, await club.say(anna, "/history", other), number)
        assert anna.sees(other)[-1].photo


async def test_a_clubs_own_export_adds_nothing_though_two_accounts_have_one_name(club, club_chat):
    anna, boris, _ = club_chat.users
    (namesake,) = await club.users(1)
    namesake.join(club_chat.group)
    for totals in ({anna: 5, boris: 1}, {namesake: 7, boris: 2}, {anna: 9, namesake: 3, boris: 4}):
        await club_chat.played(totals, live=False)
    workbook = (await club_chat.say("/export all")).document.data
    assert len({name for game in read(club, workbook).games for name in game.totals}) == 3
    planned = await plan(club, club_chat.group, workbook)
    assert (planned.games, planned.known, reasons(planned)) == ([], 3, [])
