"""The sheet's own commands and its view, as a client without pages or keys would use them."""

import pytest

from bot.core.actor import Actor
from bot.features.sheets.model import seating, writing
from bot.features.sheets.model.entries import Fined
from bot.features.sheets.model.rights import Writer
from bot.features.sheets.view.sheet import LiveSheetView
from engine.errors import RuleError
from tests.bot.features.sheets.drafts import GROUP, KEEPER, drafted

MEMBER = Writer(Actor(2, GROUP), keepers_name="Anna")


def entered(sheet, line, **steps):
    figures = {step: dict(enumerate(row)) for step, row in steps.items()}
    return writing.enter(sheet, KEEPER, line, figures).value


def test_any_seat_can_be_entered_first():
    sheet = writing.enter(drafted("raspisnoy"), KEEPER, 0, {"bids": {1: 1}}).value
    assert LiveSheetView(sheet).current.asked == 0
    sheet = writing.enter(sheet, KEEPER, 0, {"bids": {0: 0}}).value
    deal = LiveSheetView(sheet).current
    assert (deal.asked, deal.step, list(deal.choices), list(deal.barred)) == (2, "bids", [0, 1], [0])


def test_of_two_entries_for_one_blank_the_first_wins():
    sheet = writing.enter(drafted("raspisnoy"), KEEPER, 0, {"bids": {1: 1}}).value
    with pytest.raises(writing.OvertakenError):
        writing.enter(sheet, KEEPER, 0, {"bids": {1: 0}})
    assert writing.overwrite(sheet, KEEPER, 0, {"bids": {1: 0}}).value.current.deal["bids"] == {1: 0}


@pytest.mark.parametrize(
    ("command", "arguments"),
    [(writing.enter, (0, {"bids": {0: 1}})), (writing.skip, (0,)), (writing.change_dealer, (0, 1))],
)
def test_a_command_for_a_deal_that_has_been_played_never_reaches_the_next(command, arguments):
    sheet = entered(drafted("raspisnoy"), 0, bids=(1, 1, 0), taken=(1, 0, 0))
    with pytest.raises(writing.OvertakenError):
        command(sheet, KEEPER, *arguments)


def test_two_undos_of_one_entry_take_back_one():
    sheet = entered(entered(drafted("raspisnoy"), 0, bids=(1, 1, 0)), 0, taken=(1, 0, 0))
    undone = writing.undo(sheet, KEEPER, sheet.next_to_undo).value
    with pytest.raises(writing.OvertakenError):
        writing.undo(undone, KEEPER, sheet.next_to_undo)


def test_a_bid_against_the_hook_stands_only_if_the_writer_insists():
    sheet, bids = drafted("raspisnoy"), {"bids": {0: 1, 1: 0, 2: 0}}
    with pytest.raises(writing.BreachError):
        writing.enter(sheet, KEEPER, 0, bids)
    assert writing.enter(sheet, KEEPER, 0, bids, insist=True).value.current.step == "taken"


@pytest.mark.parametrize(
    ("command", "arguments"),
    [
        (writing.enter, (0, {"bids": {0: 1}})),
        (writing.overwrite, (0, {"bids": {0: 1}})),
        (writing.skip, (0,)),
        (writing.change_dealer, (0, 1)),
        (writing.fine, (0, -5)),
        (writing.change_fine, (0, -10)),
        (writing.rename, (0, "Anya")),
        (writing.reorder, ([1, 0, 2],)),
        (writing.set_rules, (drafted("raspisnoy", stake=2).paper.rules,)),
        (writing.undo, (0,)),
        (writing.finish, ()),
        (seating.save_rules, ("Ours",)),
    ],
)
def test_a_member_may_give_a_command_only_once_the_sheet_is_shared(command, arguments):
    sheet = writing.fine(drafted("raspisnoy"), KEEPER, 0, -5).value
    with pytest.raises(RuleError, match="keeper-not-you"):
        command(sheet, MEMBER, *arguments)
    assert command(seating.share(sheet, KEEPER, shared=True).value, MEMBER, *arguments).events


@pytest.mark.parametrize(
    ("command", "arguments"),
    [
        (writing.enter, (0, {"bids": {3: 1}})),
        (writing.change_dealer, (0, -1)),
        (writing.fine, (3, -5)),
        (writing.fine, (0, -10_001)),
        (writing.fine, (0, -5, "n" * 41)),
        (writing.rename, (3, "Gleb")),
        (writing.reorder, ([0, 0, 1],)),
    ],
)
def test_what_no_sheet_could_hold_is_refused(command, arguments):
    with pytest.raises(RuleError):
        command(drafted("raspisnoy"), KEEPER, *arguments)


def test_the_view_has_places_gaps_the_log_and_what_the_latest_entry_changed():
    sheet = entered(drafted("raspisnoy"), 0, bids=(1, 1, 0), taken=(1, 0, 0))
    fined = writing.fine(sheet, KEEPER, 0, -5)
    view = LiveSheetView(fined.value, fined.events)
    assert [(each.total, each.place, each.behind) for each in view.columns] == [
        (5, 1, 0),
        (-10, 3, 15),
        (5, 1, 0),
    ]
    assert view.totals_before == (10, -10, 5)
    undo, fine, deal = LiveSheetView(writing.undo(fined.value, KEEPER, 1).value).log(5)
    assert (undo.is_undo, undo.change) == (True, fine.change)
    assert isinstance(fine.change, Fined)
    assert (view.number_of(deal.change.line), deal.author, deal.is_ordinary) == (1, KEEPER.user, True)


def test_partners_share_their_place_and_their_gap():
    sheet = drafted("joker", ("Anna", "Boris", "Vera", "Gleb"), teams=True)
    columns = LiveSheetView(writing.fine(sheet, KEEPER, 0, -50).value).columns
    assert [(each.place, each.behind) for each in columns] == [(2, 50), (1, 0), (2, 50), (1, 0)]
