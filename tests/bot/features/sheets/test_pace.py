"""Tapping faster than Telegram lets a group's screen be redrawn."""

from random import Random

import pytest

from benchmarks.sheet_pace import Keeper, copy, is_copied_right, played
from bot.sandbox import FloodWait
from tests.bot.features.sheets.driver import together


@pytest.mark.parametrize(("sheets", "seconds", "deals"), [(1, 1.5, 6), (3, 3, 3)])
@pytest.mark.parametrize("has_opened_the_bot", [False, True])
async def test_copying_in_a_group_never_waits_and_loses_no_tap(
    limited_club, sheets, seconds, deals, has_opened_the_bot
):
    club = limited_club
    users = (
        await club.users(sheets) if has_opened_the_bot else [club.sandbox.add_user(n) for n in "ABC"[:sheets]]
    )
    group = club.sandbox.add_group("Friday", users)
    keepers = [Keeper(u, group, played(Random(u.id), deals), seconds, has_opened_the_bot) for u in users]
    await copy(club.sandbox, club.app, club.clock, keepers)
    for keeper in keepers:
        assert (keeper.lost, max(keeper.waits)) == (0, 0)
        assert await is_copied_right(club.app, keeper)
        assert keeper.keypad.chat is (keeper.user.private if has_opened_the_bot else group)
    await club.wait(90, step=3)
    shown = [message.text for message in users[0].sees(group) if message.from_bot]
    assert sum(f"Deal {deals + 1} of" in text for text in shown) == sheets
    assert sum(f"Deal {deals} is scored" in text for text in shown) == sheets
    assert not [call for call in club.sandbox.calls if call.status == 429]


@pytest.fixture
async def frozen(limited_club):
    """A sheet that anyone may write on, whose group Telegram has just closed to the bot for a minute."""
    club = limited_club
    await club.wait(5)
    table, users = await together(club, "joker nines Anna, Boris, Vera")
    for label in ("More", "Let others"):
        await club.wait(2)
        await table.tap(label)
    await club.wait(2)
    club.sandbox.fail(FloodWait(60), chat=table.chat)
    return table, users


async def paced(table, *labels, user=None):
    for label in labels:
        await table.club.wait(1)
        answer = await table.tap(label, user=user)
    return answer


async def test_the_notice_of_a_lag_goes_by_itself_when_the_lag_is_over(limited_club):
    club = limited_club
    await club.wait(5)
    table, _ = await together(club, "joker nines Anna, Boris, Vera")
    await paced(table, *[1, "Undo"] * 4, 1)
    assert "may lag" in table.screen.text
    await club.wait(35, step=5)
    assert "may lag" in table.screen.text, "the group's minute is still spent"
    await club.wait(60, step=5)
    assert "may lag" not in table.screen.text
    assert (await paced(table, 2)).text.startswith("✓ Boris")


def entries(club):
    return len(club.sql("SELECT * FROM sheet_entries"))


async def test_toasts_lead_through_a_warning_an_undo_and_a_wrong_figure(frozen):
    table, _ = frozen
    assert (await paced(table, 3, 3)).text.endswith("What does Vera bid? ⛔3")
    assert "Tap again" in (await paced(table, 3)).text
    assert "How many tricks did Anna take" in (await paced(table, 3)).text
    undone = await paced(table, 5, "Undo")
    assert undone.text.startswith("↩ Undone: deal 1: tricks — Anna 5")
    assert undone.text.endswith("How many tricks did Anna take?")
    refused = await paced(table, 4, 6)
    assert refused.alert
    assert "add up to 10" in refused.text
    assert (await paced(table, 2, 3)).text.startswith("✓ Vera: 3\nDeal 2 of")
    assert "What does Anna bid" in table.screen.text, "the screen has not changed all this while"


async def test_a_double_tap_on_a_frozen_screen_counts_once(frozen):
    table, _ = frozen
    second = await table.tap(3, 3)
    assert second.alert
    assert "two taps" in second.text
    assert entries(table.club) == 1
    assert (await paced(table, 3)).text.startswith("✓ Boris")


async def test_nobody_answers_a_question_that_they_have_not_been_asked(frozen):
    table, (anna, boris, _) = frozen
    await paced(table, 1)
    for user, asked in ((boris, "Boris"), (anna, "Vera")):
        late = await paced(table, 2, user=user)
        assert late.alert
        assert "moved on" in late.text
        assert f"What does {asked} bid" in late.text
        assert (await paced(table, 2, user=user)).text.startswith(f"✓ {asked}")


async def test_a_figure_is_not_taken_for_a_page_that_has_not_appeared(frozen):
    table, _ = frozen
    assert "out of date" in (await paced(table, 1, "More", 2)).text
    assert entries(table.club) == 1


async def test_an_old_key_is_spent_once_the_screen_has_caught_up(frozen):
    table, (anna, *_) = frozen
    club, old = table.club, table.screen.button("2").data
    await paced(table, 1)
    while "What does Boris bid" not in table.screen.text:
        assert club.clock.time < 1_800_000_200
        await club.wait(1)
    assert (await club.send(anna, table.screen, old)).text.startswith("✓ Boris"), "it was on its way"
    await club.wait(10, step=1)
    assert "moved on" in (await club.send(anna, table.screen, old)).text
    assert entries(club) == 2


async def test_taps_that_ran_ahead_are_not_taken_again_after_a_restart(frozen):
    table, _ = frozen
    club, updates = table.club, []
    for figure in (1, 2, 3):
        await paced(table, figure)
        updates.append(club.sandbox.last_update)
    await club.restart()
    for update in updates:
        await club.wait(1)
        club.sandbox.push(update)
        await club.settle()
    assert entries(club) == 3
