"""What the chat remembers of a sheet's message, apart from the sheet."""

import json
import sqlite3
from contextlib import closing

from bot.core.actor import Actor
from bot.core.opening import migrate, migrations
from bot.features.sheets.model import writing
from bot.features.sheets.model.rights import Writer
from tests.bot.features.sheets.driver import SheetDriver, alone, together


async def test_pairs_that_are_refused_do_not_switch_the_sheet_to_pairs(club):
    table = await alone(club, "joker")
    before = club.sql("SELECT cover FROM sheets")
    await table.type("Anna+Vera, Anna+Gleb")
    assert "already" in table.screen.text
    assert club.sql("SELECT cover FROM sheets") == before
    await table.type("Anna, Boris, Vera")
    await table.tap("Start")
    assert "Deal 1" in table.screen.text


async def test_an_open_page_and_its_buttons_outlive_a_restart(club):
    table = await alone(club)
    await table.type("1 1 0", "1 0 0")
    await table.tap("More", "Correct", "1", "Tricks", "0")
    await club.restart()
    await table.tap("0", "1")
    assert (await table.export())[0]["deals"][0]["taken"] == [0, 0, 1]


async def test_an_entry_from_elsewhere_spends_the_buttons_and_closes_the_page(club):
    table, (anna, *_) = await together(club)
    await table.tap("More", "Fine", "Anna", "Type")
    prompt, old_key = table.messages[-1], table.screen.button("−20").data
    writer = Writer(Actor(anna.id, table.chat.id))
    await club.app.features.sheets.change(1, lambda sheet: writing.enter(sheet, writer, 0, {"bids": {1: 1}}))
    await club.settle()
    assert "Boris: bid 1" in table.screen.text
    assert prompt.deleted
    assert "moved on" in (await club.send(anna, table.screen, old_key)).text


async def test_a_page_that_cannot_be_read_leaves_the_sheet_whole(club):
    table = await alone(club)
    await table.type("1 1 0")
    club.sql("UPDATE sheets SET dialog = x'ff00'")
    await table.type("1 0 0")
    assert await table.totals() == [10, -10, 5]


async def test_forgetting_leaves_no_trace_in_an_open_page_or_a_prompt(club):
    table, (_, boris, _) = await together(club)
    await table.tap("More", "Let others")
    await table.tap("More", "Fine", "Anna", "Type", user=boris)
    assert str(club.sql("SELECT dialog FROM sheets")).count(str(boris.id)) == 2
    await club.tap(boris, await club.say(boris, "/forget"), "Yes")
    assert str(boris.id) not in str(club.sql("SELECT * FROM sheets") + club.sql("SELECT * FROM sheet_users"))


async def test_somebody_playing_online_is_not_asked_which_of_several_sheets(club):
    anna, boris, vera, gleb, dima = users = await club.users(5)
    group = club.sandbox.add_group("Friday", members=users, supergroup=False)
    await SheetDriver(club, anna, group).command("/score joker A, B")
    await SheetDriver(club, boris, group).command("/score joker C, D")
    await club.game([vera, gleb], "/raspisnoy quick", group=group)
    sheets = club.app.features.sheets

    async def meant(user):
        return [sheet.id for sheet in await sheets.meant_by(Actor(user.id, group.id), group.id, None)]

    assert [await meant(user) for user in (anna, boris, vera, dima)] == [[1], [2], [], [1, 2]]


def test_the_upgrade_moves_a_released_sheets_page_out_of_its_cover(tmp_path):
    path = tmp_path / "released.db"
    sheet = {"rules": {"stake": 2}, "people": [], "keeper": 7}
    page = {"name": "warning", "line": 0, "figures": {"bids": {"0": 1}, "blind": {"0": None}}, "text": "«x»"}
    chat = {"version": 9, "page": page, "asking_since": 4, "prompts": 1, "prompted": 7}
    migrate(path, migrations()[:2])
    with closing(sqlite3.connect(path)) as database, database:
        covers = [json.dumps(sheet | chat | {"since": -12}), b"\xff\x00", "{"]
        database.executemany("INSERT INTO sheets (state, cover) VALUES ('open', ?)", [(c,) for c in covers])
    migrate(path)
    with closing(sqlite3.connect(path)) as database:
        whole, *damaged = database.execute("SELECT cover, dialog FROM sheets ORDER BY id").fetchall()
    assert list(map(json.loads, whole)) == [sheet, chat | {"opening_message": -12}]
    assert damaged == [(b"\xff\x00", "{}"), ("{", "{}")]
