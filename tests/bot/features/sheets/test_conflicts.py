"""A queued entry on a sheet that has changed meanwhile."""

from dataclasses import replace

import pytest

from bot.core.actor import Actor
from bot.features.sheets.model import seating, writing
from bot.features.sheets.model.rights import Writer
from tests.bot.features.sheets.app.pad import entry, write
from tests.bot.features.sheets.drafts import GROUP, KEEPER, delivered, drafted
from tests.bot.features.sheets.driver import BOARDS


def with_bids():
    """Of a first deal of three cards."""
    return writing.enter(drafted("raspisnoy", schedule="3x3"), KEEPER, 0, {"bids": {0: 1, 1: 1, 2: 0}}).value


def insisted(delivery):
    again = delivered(delivery.outcome.value, *delivery.conflict.retry)
    assert again.conflict is None
    return again.outcome.value


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda sheet: writing.undo(sheet, KEEPER, 0),
        lambda sheet: writing.skip(sheet, KEEPER, 0),
        lambda sheet: writing.reorder(sheet, KEEPER, [2, 0, 1]),
        lambda sheet: writing.set_rules(sheet, KEEPER, sheet.paper.rules.changed({"stake": 1})),
        lambda sheet: writing.finish(sheet, KEEPER),
    ],
)
def test_what_changes_its_meaning_is_asked_about_and_insisting_gives_the_writers_deal(meanwhile):
    sheet = meanwhile(with_bids()).value
    delivery = delivered(sheet, write(1, 0, "taken", {0: 1, 1: 2, 2: 0}), write(1, 1, "bids", {0: 1}))
    assert (delivery.done, delivery.outcome.events) == ((), ())
    assert (delivery.conflict.kind, delivery.conflict.theirs) == ("moved", (1,))
    after = insisted(delivery)
    assert dict(zip(after.names, after.paper.score.totals, strict=True)) == {
        "Anna": 10,
        "Boris": 2,
        "Vera": 5,
    }


def test_what_leaves_its_meaning_alone_is_not():
    sheet = writing.fine(with_bids(), KEEPER, 0, -5).value
    sheet = writing.rename(writing.undo(sheet, KEEPER, 1).value, KEEPER, 0, "Anya").value
    sheet = writing.undo(writing.skip(sheet, KEEPER, 0).value, KEEPER, 4).value
    assert delivered(sheet, write(1, 0, "taken", {0: 1})).conflict is None


def test_a_figure_stays_with_its_player_through_the_writers_own_reseating():
    queue = entry(1, "reseat", columns=[2, 0, 1]), write(1, 0, "taken", {0: 3, 1: 0, 2: 0})
    sheet = delivered(with_bids(), *queue).outcome.value
    assert (sheet.names, sheet.paper.score.rows[0].taken) == (("Vera", "Anna", "Boris"), (0, 3, 0))


def test_two_tellings_of_a_scored_deal_are_one_question():
    sheet = writing.enter(with_bids(), KEEPER, 0, {"taken": {0: 1, 1: 1, 2: 1}}).value
    queue = [write(1, 0, "taken", {seat: tricks}) for seat, tricks in enumerate((2, 1, 0))]
    delivery = delivered(sheet, *queue, write(1, 1, "bids", {0: 1}))
    assert delivery.conflict.ids == tuple(each["id"] for each in queue)
    assert insisted(delivery).paper.score.rows[0].taken == (2, 1, 0)


def test_all_that_insisting_would_write_over_is_shown():
    sheet = writing.enter(with_bids(), KEEPER, 0, {"taken": {0: 1, 1: 1, 2: 1}}).value
    delivery = delivered(sheet, write(0, 0, "bids", {0: 0}), write(0, 0, "taken", {0: 0, 1: 0, 2: 3}))
    assert delivery.conflict.theirs == (0, 1)


def test_a_bid_that_breaks_the_hook_stands_only_if_the_keeper_insists():
    sheet = seating.allow_own_bids(drafted("raspisnoy"), KEEPER, allowed=True).value
    sheet = writing.enter(sheet, KEEPER, 0, {"bids": {0: 0, 1: 0}}).value
    vera = Writer(Actor(3, GROUP), column=2)
    own = delivered(sheet, write(1, 0, "bids", {2: 1}, insist=True), writer=vera).conflict
    assert (own.kind, own.retry) == ("breach", ())
    assert insisted(delivered(sheet, write(1, 0, "bids", {2: 1}))).current.step == "taken"


def test_a_player_cannot_insist_on_their_bid_against_the_keepers():
    sheet = seating.allow_own_bids(drafted("raspisnoy"), KEEPER, allowed=True).value
    sheet = writing.enter(sheet, KEEPER, 0, {"bids": {0: 0}}).value
    conflict = delivered(
        sheet, write(0, 0, "bids", {0: 1}), writer=Writer(Actor(3, GROUP), column=0)
    ).conflict
    assert (conflict.kind, conflict.retry) == ("taken", ())


def test_points_do_not_wipe_out_a_board_that_their_writer_has_not_seen():
    sheet = delivered(
        drafted("chinese"), write(0, 0, "boards", {0: BOARDS[0]}), device="another"
    ).outcome.value
    assert delivered(sheet, write(0, 0, "boards", {0: BOARDS[0].lower()})).conflict is None
    assert delivered(sheet, write(0, 0, "points", {1: 6})).conflict.kind == "taken"
    assert delivered(sheet, write(1, 0, "points", {1: 6})).conflict is None


def test_one_fine_written_by_two_is_asked_about():
    sheet = writing.fine(with_bids(), KEEPER, 0, -50).value
    delivery = delivered(sheet, entry(1, "fine", column=0, points=-50, note=""))
    assert insisted(delivery).paper.score.totals == (-100, 0, 0)


def test_an_entry_that_was_undone_or_forestalled_does_not_come_back_with_its_repeat():
    taken, same = write(1, 0, "taken", {0: 1}), write(0, 0, "bids", {0: 1})
    sheet = delivered(with_bids(), taken, same).outcome.value
    sheet = writing.undo(writing.undo(sheet, KEEPER, 1).value, KEEPER, 0).value
    again = delivered(sheet, taken, same)
    assert (len(again.done), again.outcome.events) == (2, ())


def test_a_watcher_leaves_no_trace_even_by_agreeing():
    delivery = delivered(
        with_bids(), write(0, 0, "bids", {0: 1}), writer=replace(KEEPER, actor=Actor(9, GROUP))
    )
    assert (delivery.conflict.kind, delivery.outcome.events) == ("refused", ())
