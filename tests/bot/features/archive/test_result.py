"""What a game counts for, from its sheet and its players alone."""

from collections import Counter
from dataclasses import replace
from decimal import Decimal

from hypothesis import given
from hypothesis import strategies as st

from bot.features.archive.model.archived import TOTAL, Archived
from bot.features.archive.model.players import FormerPlayer, Player
from bot.features.archive.model.result import result_of
from bot.features.archive.view.result import ranking, why_lines
from bot.features.archive.view.wording import wording_of
from engine.game import default_rules
from engine.joker.premia import PulkaRules, settle
from engine.sheet import Extra, Sheet
from engine.tricks.rules import Row
from locales import words
from tests.hosted import GAMES

ANNA, BORIS, VERA, GLEB = (
    Player(name, user) for user, name in enumerate(("Anna", "Boris", "Vera", "Gleb"), start=1)
)


def game(players, *deals, status="finished", in_tournament=False, **options):
    rules = default_rules(GAMES["joker"]).changed(options)
    rows = tuple(Row("gold", 1, 0, None, (0,) * len(players), points) for points in deals)
    return Archived(
        id=1,
        chat=-1,
        topic=0,
        game=GAMES["joker"],
        live=False,
        status=status,
        rules=rules,
        players=tuple(players),
        sheet=Sheet(len(players), rows, sides=rules.sides),
        in_tournament=in_tournament,
    )


def left(player):
    return replace(player, gone=True, has_left=True, forfeit="left")


def after(leaver, last_deal, taker, **facts):
    return replace(taker, former=(*leaver.former, FormerPlayer(leaver.name, leaver.user, last_deal)), **facts)


def placed(entry):
    return {each.holder.name: each.place for each in result_of(entry).placings}


def winners(entry):
    return [each.holder.name for each in result_of(entry).placings if each.is_win]


def owed(entry):
    return [(debt.debtor.name, debt.creditor.name, debt.amount) for debt in result_of(entry).debts]


def why(entry):
    return why_lines(entry, wording_of(entry, words("en")))


def test_a_leaver_comes_last_without_a_medal_and_the_others_close_up():
    entry = game([left(ANNA), BORIS, VERA], (90, 50, 10))
    assert placed(entry) == {"Anna": 3, "Boris": 1, "Vera": 2}
    assert [(each.seats, each.medal) for each in ranking(entry)] == [
        ((1,), True),
        ((2,), True),
        ((0,), False),
    ]
    assert why(entry) == ["Anna left the game, and comes last"]


def test_nobody_wins_a_game_that_the_computer_played_for_everyone():
    entry = game([replace(each, forfeit="covered") for each in (ANNA, BORIS)], (90, 50))
    assert winners(entry) == []
    assert why(entry)[0] == "Anna comes last: the computer made most of their moves"


def test_a_stopped_game_has_no_winner_and_its_debts_stand():
    entry = game([ANNA, BORIS], (90, 50), status="stopped", stake=1)
    assert (result_of(entry).counts, winners(entry)) == (False, [])
    assert not any(each.medal for each in ranking(entry))
    assert owed(entry) == [("Boris", "Anna", 40)]


def test_a_game_without_a_deal_is_nothing_though_somebody_was_fined():
    entry = replace(game([ANNA, BORIS], stake=1), sheet=Sheet(2, extras=(Extra(0, 1, -50),)))
    assert (result_of(entry).counts, placed(entry), owed(entry)) == (False, {}, [])


def test_totals_alone_give_places_and_debts():
    totals = (Extra(0, 0, 120, TOTAL), Extra(0, 1, 412, TOTAL))
    entry = replace(game([ANNA, BORIS], stake=1), sheet=Sheet(2, extras=totals))
    assert (winners(entry), owed(entry)) == (["Boris"], [("Anna", "Boris", 292)])


def test_a_computer_in_a_removed_players_seat_wins_nothing_and_the_game_stays_among_people():
    removed = FormerPlayer("Anna", 1, 1, forfeit="removed")
    entry = game([Player("Chip", level="normal", former=(removed,), came_late=True), BORIS, VERA], (9, 5, 1))
    assert (entry.mode, placed(entry)) == ("online", {"Anna": 3, "Boris": 1, "Vera": 2})
    assert why(entry) == ["Anna was removed from the game, and comes last"]


def test_a_seat_is_the_newcomers_only_if_they_made_most_of_its_moves():
    early = game([after(ANNA, 1, GLEB), BORIS, VERA], (10, 5, 1), (80, 5, 1))
    assert placed(early) == {"Anna": 3, "Gleb": 1, "Boris": 2, "Vera": 3}
    assert [(each.has_seat, each.total) for each in result_of(early).placings[:2]] == [
        (False, 10),
        (True, 90),
    ]
    late = game([after(ANNA, 1, GLEB, came_late=True), BORIS, VERA], (10, 5, 1), (80, 5, 1))
    assert placed(late) == {"Anna": 3, "Boris": 1, "Vera": 2}
    assert why(late)[-1] == "Gleb did not make most of the seat's moves, so it counts for Anna and comes last"


def test_a_leavers_partner_keeps_the_pairs_place_except_in_a_tournament():
    entry = game([left(ANNA), BORIS, VERA, GLEB], (90, 5, 10, 5), teams=True)
    assert winners(entry) == ["Vera"]
    assert winners(replace(entry, in_tournament=True)) == ["Boris", "Gleb"]


def test_a_game_stored_without_forfeits_keeps_the_places_of_its_points():
    newcomer = replace(GLEB, former=(FormerPlayer("Vera", 3, 1, forfeit=None),))
    entry = game([replace(ANNA, gone=True, has_left=True), BORIS, newcomer], (90, 10, 50))
    assert placed(entry) == {"Anna": 1, "Boris": 3, "Gleb": 2}


def test_a_premia_and_a_strike_go_with_the_deal_that_they_double_or_strike():
    deals = [((1, 1), (200, 250)), ((1, 0), (150, 10)), ((1, 1), (150, 100)), ((1, 1), (150, 200))]
    rows = tuple(
        Row("plain", 4, 0, (1, 1), taken, points, ends_pulka=number == 4)
        for number, (taken, points) in enumerate(deals, start=1)
    )
    extras = tuple(settle(PulkaRules("strike_others", last_deal_counts=False, three_strikes=False), rows))
    entry = replace(game([ANNA, after(BORIS, 3, VERA)], stake=1), sheet=Sheet(2, rows, extras))
    assert entry.sheet.totals == (850, 310)
    assert owed(entry) == [("Boris", "Anna", 590), ("Anna", "Vera", 50)]


def test_two_forgotten_holders_of_one_seat_are_not_netted_and_one_who_came_back_is():
    deals = (10, 0), (10, 14), (50, 0)
    seat = after(after(Player("N.N."), 1, Player("N.N.")), 2, Player("N.N."))
    assert [amount for *_, amount in owed(game([ANNA, seat], *deals, stake=1))] == [10, 4, 50]
    seat = after(after(Player("N.N. №7"), 1, Player("N.N. №8")), 2, Player("N.N. №7"))
    assert owed(game([ANNA, seat], *deals, stake=1)) == [("N.N. №7", "Anna", 60), ("Anna", "N.N. №8", 4)]


def test_the_shares_of_joint_winners_and_of_partners_add_up_to_the_debt():
    shared = owed(game([ANNA, BORIS, VERA, GLEB], (10, 10, 10, 0), stake=1))
    assert [str(amount) for *_, amount in shared] == ["3.34", "3.33", "3.33"]
    in_pairs = owed(game([ANNA, BORIS, VERA, GLEB], (15, 0, 0, 0), stake=0.01, teams=True))
    assert [str(amount) for *_, amount in in_pairs] == ["0.08", "0.07"]


@given(
    deals=st.lists(st.tuples(*[st.integers(-3, 3)] * 4), min_size=1, max_size=5),
    changes=st.tuples(*[st.integers(0, 5)] * 2),
    stake=st.sampled_from([0.005, 0.01, 0.333, 1]),
    options=st.sampled_from([{}, {"settle": "pairwise"}, {"teams": True}]),
)
def test_a_seats_holders_owe_between_them_exactly_what_the_seat_does(deals, changes, stake, options):
    def by_seat(players):
        balances = Counter()
        for debt in result_of(game(players, *deals, stake=stake, **options)).debts:
            assert debt.amount == debt.amount.quantize(Decimal("0.01")) > 0
            balances[debt.debtor.seat] -= debt.amount
            balances[debt.creditor.seat] += debt.amount
        return balances

    taken = [after(ANNA, changes[0], Player("Dina", 5)), after(BORIS, changes[1], Player("Egor", 6))]
    assert by_seat([*taken, VERA, GLEB]) == by_seat([ANNA, BORIS, VERA, GLEB])
