"""What a sheet kept with real cards counts for, as it is finished, reopened, called off or left."""

import re
from functools import partial

import pytest

from bot.core.actor import Actor
from bot.features.archive.model.result import result_of
from bot.features.sheets.model import writing
from engine.errors import RuleError
from tests.bot.features.sheets.drafts import KEEPER, drafted
from tests.bot.features.sheets.driver import together

DAY = 86_400
DEBT = re.compile(r"\w+ \w+ → \w+ \w+: \d+").fullmatch


def after_a_deal():
    """Anna leads, then Vera, then Boris."""
    figures = {"bids": {0: 1, 1: 1, 2: 0}, "taken": {0: 1, 1: 0, 2: 0}}
    return writing.enter(drafted("raspisnoy", stake=1), KEEPER, 0, figures).value


def test_a_sheet_that_is_called_off_is_stopped_for_good():
    sheet = writing.call_off(after_a_deal()).value
    result = result_of(sheet.archived())
    assert (result.counts, len(result.debts)) == (False, 2)
    with pytest.raises(RuleError, match="called-off"):
        writing.undo(sheet, KEEPER, sheet.next_to_undo)
    assert writing.fine(sheet, KEEPER, 0, -5).value.archived().status == "stopped"


def test_a_leaver_comes_last_wherever_they_sat_until_the_mark_is_taken_off():
    sheet = writing.mark_leaver(after_a_deal(), KEEPER, 0, has_left=True).value
    sheet = writing.finish(writing.reorder(sheet, KEEPER, [1, 2, 0]).value, KEEPER).value
    assert (sheet.names, result_of(sheet.archived()).places) == (("Boris", "Vera", "Anna"), (2, 1, 3))
    sheet = writing.mark_leaver(sheet, KEEPER, 2, has_left=False).value
    assert result_of(sheet.archived()).places == (3, 2, 1)


def test_dropping_out_changes_no_game_that_has_had_a_result():
    finished = writing.finish(after_a_deal(), KEEPER).value
    reopened = writing.undo(finished, KEEPER, finished.next_to_undo).value
    assert writing.drop_out(after_a_deal(), 0, "removed").value.forfeits == ("removed", None, None)
    assert not writing.drop_out(finished, 0, "removed").events
    assert not writing.drop_out(reopened, 0, "removed").events


def counted(club):
    return club.sql(
        "SELECT name, place, total, ended_at FROM results JOIN players USING (game_id, seat) ORDER BY place"
    )


async def test_a_reopened_sheet_counts_as_its_last_result_and_never_moves_its_date(club):
    table, _ = await together(club, "raspisnoy schedule=1,1 Anna, Boris, Vera")
    await table.type("1 1 0", "1 0 0", "1 1 0", "1 0 0")
    first = counted(club)
    date = first[0][-1]
    assert first == [("Anna", 1, 20, date), ("Vera", 2, 10, date), ("Boris", 3, -20, date)]

    await club.restart(after=DAY)
    await table.command("/undo")
    await club.restart()
    assert counted(club) == first
    assert await table.totals() == [10, -10, 5]

    await table.type("0 1 0")
    assert counted(club) == [("Vera", 1, 10, date), ("Anna", 2, 0, date), ("Boris", 2, 0, date)]
    assert await table.totals() == [0, 0, 10]
    assert club.sql("SELECT ended_at, reopened FROM games") == [(date, None)]


async def test_the_last_result_stays_with_its_people_when_a_reopened_sheet_is_reordered(club):
    table, _ = await together(club, "raspisnoy schedule=1,1 Anna, Boris, Vera")
    await table.type("1 1 0", "1 0 0", "1 1 0", "1 0 0")
    first = counted(club)
    await table.command("/undo")
    sheets = club.app.features.sheets
    (sheet,) = await sheets.all_at(table.chat.id, None)
    writer = await sheets.writer(sheet, Actor(table.keeper.id, table.chat.id))
    await sheets.change(sheet.id, lambda sheet: writing.reorder(sheet, writer, [2, 0, 1]))
    assert counted(club) == first
    record, totals = await table.export()
    assert (record["players"], totals) == (["Vera", "Anna", "Boris"], [5, 10, -10])


async def test_all_45_debts_of_ten_players_are_shown_and_corrected(club):
    names = ", ".join(f"{letter}lexandra Konstantinova" for letter in "ABCDEFGHIJ")
    table, (anna, *_) = await together(club, f"raspisnoy deck=54 schedule=1 stake=1 settle=pairwise {names}")
    sheets = club.app.features.sheets
    (sheet,) = await sheets.all_at(table.chat.id, None)
    writer = await sheets.writer(sheet, Actor(anna.id, table.chat.id))
    for seat in range(10):
        await sheets.change(
            sheet.id, partial(writing.fine, writer=writer, seat=seat, points=100 * seat + 100)
        )
    await table.type("0 0 0 0 0 0 0 0 0 0", "1 0 0 0 0 0 0 0 0 0")

    def debts():
        return [line for message in anna.sees(table.chat) for line in message.text.split("\n") if DEBT(line)]

    assert len(debts()) == 45
    assert debts()[-1].endswith(": 100")
    await sheets.change(sheet.id, partial(writing.fine, writer=writer, seat=9, points=7))
    await club.wait(60)
    assert len(debts()) == 45
    assert debts()[-1].endswith(": 107")
    await club.tap(anna, await club.say(anna, "/history", table.chat), "1")
    assert len(debts()) == 90


async def test_someone_forgotten_leaves_no_name_in_a_reopened_sheets_last_result(club):
    table, (_, boris, _) = await together(club, "raspisnoy schedule=1,1 Anna, Boris, Vera")
    sheets, actor = club.app.features.sheets, Actor(table.keeper.id, table.chat.id)
    (sheet,) = await sheets.all_at(table.chat.id, None)
    writer = await sheets.writer(sheet, actor)
    await table.tap("That's me", user=boris)
    await club.tap(boris, table.messages[-1], "Boris")
    await sheets.change(
        sheet.id, partial(writing.fine, writer=writer, seat=1, points=-5, note="Boris peeked")
    )
    await table.type("1 1 0", "1 0 0", "1 1 0", "1 0 0")
    await table.command("/undo")
    await club.tap(boris, await club.say(boris, "/forget"), "Yes")
    assert [total for _, _, total, _ in counted(club)] == [20, 10, -25]
    assert "Boris" not in str(club.sql("SELECT sheet, reopened FROM games") + counted(club))
