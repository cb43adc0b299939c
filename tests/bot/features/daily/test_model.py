from datetime import UTC, date, datetime, timedelta

import pytest

from bot.features.daily.model.day import closes_at, shuffled, today
from bot.features.daily.model.scoring import Field, Run, month_totals, streak, whole
from bot.games import HOSTED
from engine.cards import DECK_36
from engine.steady import position_key, steady_move

MONDAY, TUESDAY, WEDNESDAY, THURSDAY = (date(2027, 1, day) for day in range(11, 15))


def field(*points, unfinished=()):
    runs = [(each, True) for each in points] + [(each, False) for each in unfinished]
    return Field([Run(id=n, points=each, is_finished=is_done) for n, (each, is_done) in enumerate(runs)])


def at(day, hour):
    return datetime(day.year, day.month, day.day, hour, tzinfo=UTC).timestamp()


def test_a_deal_gives_two_for_each_result_beaten_and_one_for_each_tie():
    assert field([30], [10], [10], [-20], [5]).percents == {0: 100, 1: 62.5, 2: 62.5, 3: 0, 4: 25}


def test_a_day_is_the_mean_of_its_deals_whatever_the_points():
    played = field([500, 0, 0], [1, 1, 1], [0, 0, 1])
    assert [whole(percent) for percent in played.percents.values()] == [42, 75, 33]
    assert [played.place(run) for run in played.runs] == [2, 1, 3]


def test_the_deals_of_someone_who_gave_up_count_for_the_others():
    assert field([10, 10], [20, 20], unfinished=[[0], []]).percents == {0: 25, 1: 100}


def test_a_streak_stands_until_a_whole_day_is_missed():
    played = {MONDAY, TUESDAY}
    assert [streak(played, day) for day in (MONDAY, TUESDAY, WEDNESDAY, THURSDAY)] == [1, 2, 2, 0]
    assert streak(played | {THURSDAY}, THURSDAY) == 1


def test_a_month_adds_up_the_percentages_as_they_were_shown():
    totals = month_totals([(7, 62.5), ("easy", 90.0), (7, 40.4)])
    assert [(each.who, each.points, each.days, each.mean) for each in totals] == [
        (7, 103, 2, 52),
        ("easy", 90, 1, 90),
    ]


def test_the_cards_differ_by_secret_date_game_and_deal():
    keys = [
        (b"a", MONDAY, "joker"),
        (b"b", MONDAY, "joker"),
        (b"a", TUESDAY, "joker"),
        (b"a", MONDAY, "raspisnoy"),
    ]
    decks = [deck for key in keys for deck in shuffled(*key, DECK_36, 2).decks]
    assert len(set(decks)) == 8
    assert all(sorted(deck.split()) == sorted(DECK_36) for deck in decks)
    assert shuffled(*keys[0], DECK_36[::-1], 2).decks == decks[:2]


def test_the_day_is_the_hosts_and_closes_a_little_after_its_midnight():
    assert today(at(MONDAY, 20), "Europe/Moscow", {}) == MONDAY
    assert today(at(MONDAY, 21), "Europe/Moscow", {MONDAY: False}) == TUESDAY
    assert closes_at(MONDAY, "Europe/Moscow") == at(MONDAY, 21) + 15 * 60


def test_a_zone_further_west_never_brings_a_day_back():
    assert today(at(MONDAY, 22), "UTC", {MONDAY: True}) == TUESDAY
    assert today(at(MONDAY, 22), "UTC", {TUESDAY: False}) == TUESDAY


def test_a_day_dealt_by_a_clock_far_ahead_holds_nothing_up():
    assert today(at(MONDAY, 12), "UTC", {MONDAY + timedelta(days=400): False}) == MONDAY


@pytest.mark.parametrize("name", HOSTED.dailies)
def test_how_a_deal_went_changes_nothing_in_the_next(name):
    game, plan = HOSTED.engines[name], HOSTED.dailies[name]
    rules = plan.rules_of(game)
    cards = shuffled(b"a", MONDAY, name, game.deck(rules), plan.deals_of(game))

    def second_deal_after(choose):
        state = game.deal(game.start(rules, plan.players, plan.players - 1), cards.deck(0))
        while seats := game.to_act(state):
            view = game.seat_view(state, seat := min(seats))
            state = game.apply(state, seat, choose(view))
        state, positions = game.deal(state, cards.deck(1)), []
        while seats := game.to_act(state):
            view = plan.on_its_own(game.seat_view(state, seat := min(seats)))
            positions.append(position_key(view))
            state = game.apply(state, seat, steady_move(game, view, "easy"))
        return game.sheet(state).rows, positions

    def blindly(view):
        return (
            view.legal[0]
            if hasattr(view, "legal")
            else str(next(view.board.placements(view.hand, view.to_place)))
        )

    one, its_positions = second_deal_after(blindly)
    other, positions = second_deal_after(lambda view: steady_move(game, view, "easy"))
    assert one[0] != other[0]
    assert (one[1], its_positions) == (other[1], positions)
