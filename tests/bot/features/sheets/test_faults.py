"""A sheet through repeats, restarts, damage and changes to its chat."""

import pytest

from bot.features.sheets.commands import sheets
from tests.bot.features.sheets.driver import SheetDriver, alone, together


async def test_nothing_is_applied_twice_when_all_is_delivered_again_after_a_restart(club):
    table, updates = await alone(club), []
    updates.append(club.sandbox.last_update)

    async def note(action):
        done = await action
        updates.append(club.sandbox.last_update)
        return done

    bids = await note(table.type("1 1 0"))
    await note(table.type("1 1 1"))  # refused as tricks, but it would do as the next deal's bids
    await note(table.type("1 0 0"))
    await note(table.edit(bids, "0 0 0"))
    await note(table.edit(bids, "1 1 1"))
    await note(table.tap(1))
    await note(table.tap(2))
    await note(table.command("/undo"))
    stored = club.sql("SELECT * FROM sheet_entries"), club.sql("SELECT * FROM sheets")
    assert len(stored[0]) == 7
    await club.restart()
    for update in updates:
        club.sandbox.push(update)
    await club.settle()
    assert (club.sql("SELECT * FROM sheet_entries"), club.sql("SELECT * FROM sheets")) == stored


async def test_two_taps_on_one_screen_answer_one_question(club):
    table = await alone(club)
    taps = [table.keeper.tap(table.screen, table.screen.button("1")) for _ in range(2)]
    await club.settle()
    assert [tap.answer.text.split(":")[0] for tap in taps] == ["✓ Anna", "Not recorded"]
    assert "What does Boris bid" in table.screen.text


async def test_a_button_works_only_in_the_sheets_own_chat(club):
    table, (anna, *_) = await together(club)
    await club.send(anna, anna.sees()[-1], table.screen.button("1").data)
    assert club.sql("SELECT * FROM sheet_entries") == []


async def test_a_damaged_sheet_is_set_aside_with_its_score(club, errors_logged):
    table = await alone(club)
    await table.type("1 1 0", "1 0 0")
    await club.stop()
    club.sql("UPDATE sheet_entries SET entry = x'ff00' WHERE number = 0")
    await club.start()
    await club.wait(30)
    assert any("damaged" in message.text for message in table.messages)
    assert await table.totals() == [10, -10, 5]
    assert "Deal 1" in (await table.command("/score joker Anna, Boris")).text
    assert club.sql("SELECT state FROM sheets") == [("damaged",), ("open",)]
    assert len(errors_logged) == 1
    errors_logged.clear()


async def test_a_sheet_follows_its_group_through_an_upgrade_and_the_bots_return(club):
    table, _ = await together(club, supergroup=False)
    await table.type("1 1 0")
    table.chat.upgrade()
    await club.settle()
    await table.type("1 0 0", "1 0 0")
    table.chat.kick_bot()
    table.chat.delete(table.screen)
    await club.restart()
    table.chat.add_bot()
    await club.settle()
    await table.type("1 1 0")
    assert await table.totals() == [20, -9, 10]


async def test_each_topic_has_its_own_sheet_beside_an_online_table(club):
    users = await club.users(2)
    group = club.sandbox.add_group("Club", members=users, forum=True)
    one, other = (SheetDriver(club, users[0], group, group.add_topic()) for _ in range(2))
    await one.command("/score joker Anna, Boris")
    await other.command("/score chinese Anna, Boris")
    lobby = await one.command("/raspisnoy")
    await club.say(users[0], "1 1", reply_to=lobby)
    await other.type("6 -6")
    assert club.sql("SELECT sheet FROM sheet_entries") == [(2,)]
    await other.command("chatter")
    assert await other.command("/table") is other.screen


async def test_numbers_reach_the_sheet_while_a_placement_is_awaited_online(club):
    table = await alone(club)
    await club.tap(table.keeper, await table.command("/chinese"), "Start")
    await club.wait(5)
    assert club.on_turn([table.keeper])
    await table.type("1 1 0", "/ 9d")
    assert "three rows" in table.messages[-1].text
    assert "How many tricks" in table.screen.text


async def test_typing_a_deal_every_twenty_seconds_stays_within_a_groups_limit(limited_club):
    table, _ = await together(limited_club, "joker nines Anna, Boris, Vera")
    for deal in range(2, 8):
        for line in ("3 3 2", "3 3 3"):
            await table.type(line)
            await limited_club.wait(10, step=1)
        assert f"Deal {deal}" in table.messages[-1].text
    assert not [call for call in limited_club.sandbox.calls if call.status == 429]


async def test_one_person_keeps_only_so_many_sheets(club, monkeypatch):
    monkeypatch.setattr(sheets, "MOST_SHEETS_A_KEEPER", 1)
    _, (anna, *_) = await together(club)
    assert "Finish one first" in (await club.say(anna, "/score joker A, B")).text


async def test_a_correction_that_swaps_minus_one_and_minus_two_redraws_the_picture(club):
    table = await alone(club, "chinese Anna, Boris, Vera")
    await table.type("-1 -2 3")
    picture = next(message for message in table.messages if message.photo)
    before = picture.photo
    await table.tap("More", "Correct a deal", "1", "−2", "−1", "+3")
    assert await table.totals() == [-2, -1, 3]
    assert picture.photo != before


@pytest.fixture
async def rules_changed_since(club, monkeypatch):
    """A finished sheet with a fine on it, and a later release that scores every deal as 0."""
    table, users = await together(club, "raspisnoy quick max_cards=1 specials=none Anna, Boris, Vera")
    await table.tap("More", "Fine", "Anna")
    await table.type("5 Boris saw it", "1 1 0", "1 0 0")
    await club.stop()
    monkeypatch.setattr("engine.raspisnoy.rules.Rules.points", lambda *_: 0)
    await club.start()
    return table, users


def scores(club):
    results = [total for (total,) in club.sql("SELECT total FROM results ORDER BY seat")]
    return results, club.sql("SELECT written ->> 'points' FROM deals")


async def test_a_finished_sheet_keeps_its_score_through_claims_renames_and_forgetting(
    club, rules_changed_since
):
    table, (anna, boris, _) = rules_changed_since
    await table.tap("That's me", user=boris)
    await club.tap(boris, table.messages[-1], "Boris")
    assert scores(club) == ([5, -10, 5], [("[10,-10,5]",)])
    await table.tap("More", "Rename", "Vera")
    await table.type("Verochka")
    await table.command("/undo")
    assert "Boris: −10" in table.screen.text
    await club.tap(boris, await club.say(boris, "/forget"), "Yes")
    assert scores(club) == ([5, -10, 5], [("[10,-10,5]",)])
    assert "N.N. №1:\xa0−10" in (await club.say(anna, "/history", table.chat)).text
    assert "Boris" not in str(club.sql("SELECT sheet FROM games"))


async def test_a_persons_correction_rescores_a_finished_sheet(club, rules_changed_since):
    table, _ = rules_changed_since
    await table.tap("More", "Correct a deal", "1")
    await table.type("0 0 0")
    assert scores(club) == ([-5, 0, 0], [("[0,0,0]",)])


@pytest.mark.parametrize("bids", ["1 0", "1, pass"])
async def test_bids_typed_before_the_start_are_not_seated_as_players(club, bids):
    table = await alone(club, "raspisnoy quick")
    await table.type("Anna, Boris", bids)
    assert "tap Start" in "".join(message.text for message in table.messages[-2:])
    await table.tap("Start")
    await table.type(bids, "1 0")
    assert (await table.export())[0]["players"] == ["Anna", "Boris"]
