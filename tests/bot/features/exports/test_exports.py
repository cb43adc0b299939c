"""A club takes away all its results, and a person all that is stored about them."""

import io
import json
from datetime import datetime
from zipfile import ZipFile

import pytest
from openpyxl import load_workbook

from bot.features.archive.model import results_file
from bot.features.archive.model.record import read_record
from bot.features.archive.model.results_file import ExportedGame, ExportedResult
from bot.features.exports.store import OWN_ROWS
from engine.errors import RuleError
from locales import LANGUAGES, words
from tests.bot.features.people.driver import open_club_chat
from tests.hosted import GAMES

DISCIPLINES = ["raspisnoy", "joker", "joker-pairs"]
PAIRS = ExportedGame(
    moment=datetime(2011, 3, 12, 23, 30, 5),
    discipline="joker-pairs",
    mode="online",
    seats=4,
    note="=1+1",
    row=2,
    results=(
        ExportedResult(name="=HYPERLINK(A1)", total=-200, place=1, side=0),
        ExportedResult(name="Борис", total=900, place=2, side=1, is_forfeit=True),
        ExportedResult(name="007", total=0, place=1, side=0),
    ),
)


def edited(content, **cells):
    book = load_workbook(io.BytesIO(content))
    for cell, value in cells.items():
        book.active[cell] = value
    book.save(saved := io.BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_workbook_reads_back_whole_and_holds_no_formula(language):
    content = results_file.write([PAIRS], words(language))
    assert results_file.read(content, DISCIPLINES) == [PAIRS]
    assert "f" not in {cell.data_type for row in load_workbook(io.BytesIO(content)).active for cell in row}


def test_a_spoiled_row_is_named_and_other_files_are_not_taken_for_it():
    content = results_file.write([PAIRS], words("ru"))
    with pytest.raises(RuleError) as raised:
        results_file.read(edited(content, E3="много"), DISCIPLINES)
    assert raised.value.facts == {"row": "3"}
    assert results_file.read(edited(content, A1="Когда"), DISCIPLINES) is None
    assert results_file.read(b"Date,Anna", DISCIPLINES) is None


async def test_a_group_gets_its_own_results_with_namesakes_apart(club):
    chat, other = await open_club_chat(club), await open_club_chat(club)
    assert "No game has been finished" in await chat.text("/export all")
    anna, boris, _ = chat.users
    await chat.played({anna: 30, "Anna": 50, "Gleb": 10})
    await chat.played({anna: 5, boris: 7}, live=False)
    await chat.played({anna: 99, boris: 0}, status="stopped")
    await other.played({"Stranger": 1, "Gleb": 2})
    content = (await chat.say("/export всё", boris)).document.data

    def results(content):
        games = results_file.read(content, DISCIPLINES)
        return [(game.mode, [(each.name, each.total, each.place) for each in game.results]) for game in games]

    assert results(content) == [
        ("live", [("Anna", 30, 2), ("Anna 2", 50, 1), ("Gleb", 10, 3)]),
        ("online", [("Anna", 5, 2), ("Boris", 7, 1)]),
    ]
    assert results(edited(content, E5=8))[1] == ("online", [("Anna", 8, 1), ("Boris", 7, 2)])


async def test_a_person_gets_their_own_data_in_private_and_no_card_in_play(club):
    chat = await open_club_chat(club)
    anna, boris, vera = chat.users
    await chat.sheet("Аня, Глеб")
    await club.app.features.rosters.claim(chat.group.id, boris.id, "Глеб")
    await chat.played({anna: 1, vera: 2})
    await club.game([boris, vera], "/chinese", group=chat.group)
    boris.open_link((await chat.say("/privacy", boris)).button("Download").url)
    await club.settle()
    packed = ZipFile(io.BytesIO(boris.sees()[-1].document.data))
    data = json.loads(packed.read("kozyr.json"))
    assert [user["name"] for user in data["users"]] == ["Boris"]
    assert [(group["title"], group["names"]) for group in data["groups"]] == [("Friday", ["Глеб"])]
    playing, sheet = data["games"]
    assert (playing["status"], sheet["players"]) == ("playing", ["Аня", "Глеб"])
    assert packed.namelist() == [f"games/{sheet['id']}.json", "kozyr.json"]
    record = read_record(packed.read(packed.namelist()[0]), GAMES)
    assert list(record.replay().sheet.totals) == sheet["totals"]


async def test_every_table_with_a_user_is_in_the_download(club):
    sql = "SELECT t.name FROM sqlite_master t, pragma_table_info(t.name) c "
    sql += "WHERE t.type = 'table' AND c.name = 'user'"
    assert {name for (name,) in club.sql(sql)} - OWN_ROWS.keys() == {"players", "former_players"}
