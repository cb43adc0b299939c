"""The checks of the long chaos run's pastimes notice each kind of breach. No bot runs here."""

from dataclasses import replace

import pytest

from benchmarks.forgetting import Request, traces_of
from benchmarks.old_results import Ledger, Look
from benchmarks.same_deals import Try
from benchmarks.two_phones import Copy
from benchmarks.whole_games import tables_of_a_game
from bot.core.opening import open_database
from bot.features.daily.model.scoring import Run
from bot.features.sheets.model.entries import Entry, Fined, Stamp, Wrote


def kinds(breaches):
    return {breach.partition(":")[0] for breach in breaches}


def test_an_entry_lost_or_stored_twice_is_noticed():
    deals = [((1, 0), (0, 1))]
    copy = Copy(chat=1, sheet=1, deals=deals, fines={"phone-1-0": -1})
    fine = Entry(Fined(key=0, line=0, seat=0, points=-1), stamp=Stamp("phone-1-0", device=1))
    figures = [Entry(Wrote(0, {"bids": {0: 1, 1: 0}})), Entry(Wrote(0, {"taken": {0: 0, 1: 1}}))]
    assert kinds(copy.breaches(deals, [fine, *figures])) == set()
    assert kinds(copy.breaches(deals, figures)) == {"lost"}
    assert kinds(copy.breaches(deals, [fine, fine, *figures])) == {"repeated"}
    assert kinds(copy.breaches(deals, [fine, *figures, figures[0]])) == {"repeated"}
    assert kinds(copy.breaches([], [fine, *figures])) == {"misread"}


def one_try(game, seed=1):
    options = {"schedule": "5"} if game == "raspisnoy" else {"orbits": 1, "fantasy": "off"}
    table = next(
        table for table in tables_of_a_game(game, 2, options, seed) if table.game.sheet(table.state).rows
    )
    deal = table.game.written(table.state)
    run = Run(id=1, user=1, level=None, game_id=1, is_finished=True, points=(deal.points[0],))
    return Try(games=[1], runs=[run], deals=[deal])


def test_a_second_try_or_a_result_not_counted_once_is_noticed():
    own = one_try("raspisnoy")
    (run,) = own.runs
    assert kinds(own.breaches()) == set()
    assert kinds(replace(own, games=[1, 2]).breaches()) == {"repeated"}
    for runs in ([], [run, run], [replace(run, is_finished=False)], [replace(run, points=run.points * 2)]):
        assert kinds(replace(own, runs=runs).breaches()) == {"miscounted"}


@pytest.mark.parametrize("game", ["raspisnoy", "chinese"])
def test_other_cards_are_noticed(game):
    own = one_try(game)
    assert list(own.differences(own)) == []
    assert "other cards" in next(own.differences(one_try(game, seed=2)))


def test_a_rival_may_answer_otherwise_only_after_another_move():
    own = one_try("raspisnoy")
    (deal,) = own.deals
    bid, rivals = deal.bids
    assert "same moves" in next(own.differences(replace(own, deals=[replace(deal, bids=(bid, rivals + 1))])))
    assert list(own.differences(replace(own, deals=[replace(deal, bids=(bid + 1, rivals + 1))]))) == []


def test_an_import_torn_lost_or_doubled_is_noticed():
    games = [(1, -1), (2, -2)]
    ledger = Ledger(chat=1, games=games, is_taken_back=False, looks=[Look(0, None), Look(2, promised=2)])
    assert kinds(ledger.breaches(games)) == set()
    assert kinds(ledger.breaches(games[:1])) == {"lost"}
    assert kinds(ledger.breaches(games * 2)) == {"repeated"}
    assert kinds(replace(ledger, is_taken_back=True).breaches(games[:1])) == {"repeated"}
    assert kinds(replace(ledger, looks=[Look(1, None)]).breaches(games)) == {"torn"}
    assert kinds(replace(ledger, looks=[Look(0, promised=2)]).breaches(games)) == {"lost"}


def test_a_trace_left_or_a_friends_result_changed_is_noticed():
    request = Request(user=1, name="Zenobia", game=1, others=[(2, 10), (3, 20)])
    assert kinds(request.breaches([], [(3, 20), (2, 10)])) == set()
    assert kinds(request.breaches(["users"], request.others)) == {"remembered"}
    for others in ([(2, 10)], [(2, 10), (3, 21)]):
        assert kinds(request.breaches([], others)) == {"harmed"}


async def test_traces_are_found_by_id_and_by_name(tmp_path):
    async with open_database(tmp_path / "kozyr.db") as database:
        assert await traces_of(database, 7, "Zenobia") == []
        async with database.transaction() as transaction:
            await transaction.put("daily_reminders", {"user": 7, "due": 0})
            await transaction.put("chats", {"id": -1, "title": "At ZENOBIA's"})
        assert await traces_of(database, 7, "Zenobia") == ["chats", "daily_reminders"]
