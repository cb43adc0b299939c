"""A line belongs to the screen that it answers."""

import pytest

from tests.bot.features.sheets.driver import BOARDS, SheetDriver, alone, together

ONE_DEAL = "raspisnoy quick max_cards=1 specials=none Anna, Boris, Vera"


def bids(club):
    return [
        written for (written,) in club.sql("SELECT written ->> 'bids' FROM deals ORDER BY game_id, number")
    ]


def entries(club, sheet):
    return len(club.sql("SELECT 1 FROM sheet_entries WHERE sheet = ?", sheet))


async def finished_and_rematched(club, in_group):
    table = (await together(club, ONE_DEAL))[0] if in_group else await alone(club, ONE_DEAL)
    await table.type("1 1 0", "1 0 0")
    finished = table.screen
    await table.tap("Rematch")
    return table, finished


@pytest.mark.parametrize(("in_group", "as_reply"), [(True, True), (False, True), (False, False)])
async def test_a_correction_of_a_finished_sheet_stays_out_of_the_rematch(club, in_group, as_reply):
    table, finished = await finished_and_rematched(club, in_group)
    await club.tap(table.keeper, finished, "More")
    await table.tap("Correct", "1")
    await club.say(table.keeper, "1 1 1", table.chat, reply_to=table.screen if as_reply else None)
    assert (bids(club), entries(club, 2)) == (["[1,1,1]"], 0)


async def test_a_correction_left_open_does_not_take_the_rematchs_lines(club):
    table, finished = await finished_and_rematched(club, in_group=False)
    await club.tap(table.keeper, finished, "More")
    await table.tap("Correct", "1")
    await table.command("/table")
    await table.type("1 1 1")
    assert (bids(club), entries(club, 2)) == (["[1,1,0]"], 1)


async def test_a_line_or_an_undo_in_reply_to_a_result_is_refused_there(club):
    table, finished = await finished_and_rematched(club, in_group=True)
    await table.type("1 1 1")
    result = await club.say(table.keeper, "1 0 0", reply_to=finished)
    assert "Correct a deal" in result.text
    await club.say(table.keeper, "/undo", reply_to=result)
    assert (entries(club, 1), entries(club, 2)) == (2, 1)


@pytest.mark.parametrize("lines", [["0", "0", "1"], ["Anna 0", "Vera 1", "Boris 0"], ["0", "Vera 1", "0"]])
async def test_tricks_corrected_one_at_a_time_stay_in_the_correction(club, lines):
    table = await alone(club)
    await table.type("1 1 0", "1 0 0")
    await table.tap("More", "Correct", "1", "Tricks")
    await table.type(*lines)
    assert (await table.export())[0]["deals"][0]["taken"] == [0, 0, 1]
    assert entries(club, 1) == 3


async def test_a_number_of_a_correction_cannot_be_edited_into_another_players(club):
    table = await alone(club)
    await table.type("1 1 0", "1 0 0")
    await table.tap("More", "Correct", "1")
    await table.edit(await table.type("0"), "1")
    assert "not on the sheet" in table.screen.text
    await table.edit(await table.type("0", "0"), "1")
    assert "Whose number" in table.screen.text
    assert bids(club) == ["[0,0,0]"]


@pytest.mark.parametrize(
    ("labels", "line", "why"),
    [
        (["More", "Correct"], "1 0 1", "number of the deal"),
        (["More", "Fine"], "Anna 1", "tap a name"),
        (["More", "dealer"], "1", "tap a name"),
        (["More", "Rules"], "1", "asks for no number"),
    ],
)
async def test_an_answer_to_another_page_is_no_bid(club, labels, line, why):
    table = await alone(club)
    await table.type("1 1 0", "1 0 0")
    await table.tap(*labels)
    await table.type(line)
    assert why in table.screen.text
    assert entries(club, 1) == 2


@pytest.mark.parametrize("kind", [{"supergroup": False}, {}, {"forum": True}])
async def test_a_reply_to_a_screen_just_deleted_is_taken_or_answered(club, kind):
    anna, boris = await club.users(2)
    group = club.sandbox.add_group("Friday", members=[anna, boris], **kind)
    table = SheetDriver(club, anna, group, group.add_topic() if group.forum else None)
    await table.command("/score raspisnoy quick Anna, Boris, Vera")
    await table.tap("More", "Let others")
    first = table.screen
    await table.type("1 1 0")
    assert first.deleted
    await club.say(anna, "1 0 0", reply_to=first)
    assert bids(club) == ["[1,1,0]"]
    assert "Somebody was quicker" in (await club.say(boris, "1 0 0", reply_to=first)).text

    await table.tap("More", "Correct", "1")
    correction = table.screen
    await table.type("1 1 1")
    assert "earlier question" in (await club.say(anna, "0 0 0", reply_to=correction)).text
    assert entries(club, 1) == 3


@pytest.mark.parametrize("kind", [{"supergroup": False}, {}, {"forum": True}])
async def test_a_bot_that_hears_everything_takes_only_replies(club, kind):
    (anna,) = await club.users(1)
    group = club.sandbox.add_group("Friday", members=[anna], **kind)
    group.promote_bot()
    table = SheetDriver(club, anna, group, group.add_topic() if group.forum else None)
    await table.command("/score raspisnoy quick Anna, Boris, Vera")
    assert not (await table.command("1 1 0")).from_bot
    assert entries(club, 1) == 0


@pytest.mark.parametrize("by_edit", [False, True])
async def test_a_chinese_deal_corrected_by_points_keeps_its_fantasy(club, by_edit):
    table = await alone(club, "chinese fantasy=progressive Anna, Boris")
    boards = await table.type("\n".join(BOARDS).replace("Qs Qh 2d / 9d 9h", "Kc Kh 2d / Ad Ac"))
    await table.type("6 -6", "1 -1")
    before = [(deal["dealer"], deal.get("fantasy")) for deal in (await table.export())[0]["deals"]]
    assert before == [(1, None), (1, [15, 0]), (0, None)]
    if by_edit:
        await table.edit(boards, "10 -10")
    else:
        await table.tap("More", "Correct", "1")
        await table.type("10", "-10")
    await club.restart()
    record, totals = await table.export()
    assert [(deal["dealer"], deal.get("fantasy")) for deal in record["deals"]] == before
    assert totals == [17, -17]


async def test_a_foul_is_typed_as_a_word(club):
    table, _ = await together(club, "chinese Anna, Boris")
    await table.type("Boris фол")
    assert "Boris: foul" in table.screen.text
    await table.type(BOARDS[0])
    assert "fantasy: Anna" in table.screen.text
    assert await table.totals() == [6 + 7 + 4, -17]
    await table.tap("More", "Correct", "1")
    await table.type("Anna foul", "Boris foul")
    assert await table.totals() == [0, 0]


@pytest.mark.parametrize(
    ("words", "fine", "notes"),
    [
        ("chinese stake=2 Anna, Boris, Vera", True, ["Fines"]),
        ("chinese stake=2 Anna, Boris, Vera", False, []),
        ("chinese Anna, Boris, Vera", True, []),
        ("chinese stake=1 pair_stakes=[[0,1,5]] Anna, Boris, Vera", False, ["pair stakes"]),
        ("raspisnoy quick stake=2 Anna, Boris, Vera", True, []),
    ],
)
async def test_debts_say_what_they_leave_out(club, words, fine, notes):
    table = await alone(club, words)
    await table.type("6 -2 -4" if "chinese" in words else "1 1 0\n1 0 0")
    if fine:
        await table.tap("More", "Fine", "Anna", "−5")
    await table.tap("More", "Finish", "Yes")
    assert [note for note in ("Fines", "pair stakes") if note in table.screen.text] == notes
