"""A past game goes in by one line, and any game takes a date, a note and a photo."""

import io
from datetime import date

import pytest
from PIL import Image

from bot.core.actor import Actor
from bot.features.logbook.model import read_typed_game, split_at_date
from bot.features.sheets.model import writing
from bot.features.sheets.model.rights import Writer
from bot.features.sheets.model.typed.score_command import Circle
from bot.features.stats.model.period import Period
from engine.errors import RuleError
from tests.bot.features.people.driver import open_club_chat
from tests.hosted import GAMES

TODAY = date(2027, 1, 15)
LINE = "/score raspisnoy 12.03.2011 Михаил 412, Вера -30 (у Веры)"


def read(text):
    return read_typed_game(split_at_date(text), GAMES, TODAY, Circle())


def a_photo():
    Image.new("RGB", (40, 30)).save(content := io.BytesIO(), "JPEG")
    return content.getvalue()


async def figures(club, chat):
    board = await club.app.features.stats.leaderboard(chat.group.id, "raspisnoy", "live", Period(), 0, 10)
    return [(rank.summary.name, rank.summary.games, rank.summary.points) for rank in board.ranks]


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("расписной 12.03.2011 Михаил 412, Вера -30", "2011-03-12"),
        ("расписной, 12 марта 1998 г.: Михаил: 412; Вера: −30", "1998-03-12"),
        ("расписной 25.12\nМихаил 412\nВера -30", "2026-12-25"),
        ("расписной вчера Михаил 412 Вера -30", "2027-01-14"),
        ("расписной сегодня Михаил 412 Вера -30", "2027-01-15"),
        ("расписной ставка 1.05 15.01.27 Михаил 412, Вера -30", "2027-01-15"),
    ],
)
def test_a_line_as_people_type_it(text, day):
    game = read(text)
    assert (game.day.isoformat(), game.totals) == (day, (("Михаил", 412), ("Вера", -30)))
    assert game.rules.stake == (1.05 if "ставка" in text else 0)


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("12.03.2011 Михаил 412, Вера 3", "logbook-line"),
        ("расписной 12.03.2011 Михаил 412, Вера", "logbook-line"),
        ("расписной Аня 12.03.2011 Михаил 412, Вера 3", "logbook-line"),
        ("расписной 12.03.2011 Михаил 412, Вера 3, ставка 5", "logbook-doubtful-name"),
        ("расписной 3/4/2011 Михаил 412, Вера 3", "logbook-date-order"),
        ("расписной 16.01.2027 Михаил 412, Вера 3", "import-date-range"),
        ("расписной 31.02.2011 Михаил 412, Вера 3", "import-not-a-date"),
        ("китайский 12.03.2011 Аня 1, Борис 2, Вера 3, Глеб 4, Дина 5", "player-count"),
    ],
)
def test_a_line_is_read_whole_or_refused(text, rule):
    with pytest.raises(RuleError, match=rule):
        read(text)


@pytest.mark.parametrize("text", ["расписной ставка 1.05 Аня, Борис", "расписной 12.03.2011 Аня, Борис"])
def test_a_line_without_totals_is_left_to_a_sheet(text):
    assert split_at_date(text) is None


async def test_a_typed_game_counts_and_only_its_writer_or_an_admin_deletes_it(club):
    chat = await open_club_chat(club)
    _, boris, vera = chat.users
    page = await chat.say(LINE, boris)
    assert all(part in page.text for part in ("Written down", "2011", "Михаил: 412", "у Веры"))
    assert await figures(club, chat) == [("Михаил", 1, 412), ("Вера", 1, -30)]
    assert "stands twice" in await chat.text("/score raspisnoy 1.2.2012 Вера 1, ВЕРА 2")

    assert "Only whoever wrote" in await chat.tap("Delete", user=vera)
    await chat.tap("Delete", user=boris)
    yes = page.button("Yes")
    assert "Only whoever wrote" in (await club.tap(vera, page, yes)).text
    await club.tap(boris, page, yes)
    assert (await club.tap(boris, page, yes)).text
    assert await figures(club, chat) == []


async def test_a_sheets_new_date_outlasts_a_correction_and_moves_it_between_evenings(club):
    chat = await open_club_chat(club)
    await chat.sheet("Аня, Глеб")
    await chat.say("/history")
    await chat.tap("1", "Note, photo, date", "Date")
    await chat.reply("09.01")
    await club.app.features.sheets.change(1, lambda sheet: undone(sheet, chat))
    await club.restart()
    evenings = club.app.features.evenings
    assert (await evenings.add_up(chat.group.id, date(2027, 1, 9))).games == {"raspisnoy": 1}
    assert (await evenings.add_up(chat.group.id, TODAY)).games == {}


def undone(sheet, chat):
    writer = Writer(Actor(chat.users[0].id, chat.group.id))
    reopened = writing.undo(sheet, writer, sheet.next_to_undo)
    return reopened.then(writing.finish(reopened.value, writer))


async def test_a_note_is_text_and_a_photo_is_shown_until_a_player_is_forgotten(club):
    chat = await open_club_chat(club)
    chat.group.deny_photos(False)
    anna, _, vera = chat.users
    page = await chat.say(LINE)
    assert "Only this game" in await chat.tap("Note", user=vera)
    await club.app.features.rosters.claim(chat.group.id, vera.id, "Вера")
    await chat.tap("Note", user=vera)
    await chat.reply("<b>Дача</b> Веры", vera)
    assert "<b>Дача</b> Веры" in page.text

    await chat.tap("Photo")
    assert "as a photo" in (await chat.say("вот", reply_to=page)).text
    await chat.say("", reply_to=page, photo=a_photo())
    await chat.tap("Show the photo", user=vera)
    assert chat.last.photo == a_photo()

    await club.app.core.erasures.begin(vera.id)
    await club.settle()
    assert club.sql("SELECT note FROM games") == [("<b>Дача</b> N.N. №1",)]
    assert club.sql("SELECT * FROM game_photos") == []
    assert club.sql("SELECT user FROM typed_games") == [(anna.id,)]


async def test_another_group_cannot_open_a_game(club):
    chat, other = await open_club_chat(club), await open_club_chat(club)
    await chat.say(LINE)
    theirs = await other.say("/help")
    assert (await club.send(other.users[0], theirs, "logbook|open|1")).text
    assert other.last is theirs
