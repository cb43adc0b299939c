"""Undo, corrections and tables with no deal, with no bot around them."""

from random import Random

import pytest

from bot.features.tournaments.model import entries, rounds
from bot.features.tournaments.model.events import ChampionChanged, SeatedAgain
from bot.features.tournaments.model.results import GameResult, InPlay
from bot.features.tournaments.model.rounds import Circumstances
from bot.features.tournaments.model.standings import champion, standings
from bot.features.tournaments.model.tournament import TableId
from engine.errors import RuleError
from tests.bot.features.tournaments.paper import started

FIRST, SECOND, FINAL = TableId(1, 1), TableId(1, 2), TableId(2, 1)
IN_ORDER, REVERSED, NO_DEAL = GameResult([1, 2, 3, 4]), GameResult([4, 3, 2, 1]), GameResult([])


def after(tournament, games, now=0):
    return rounds.advance(tournament, games, Circumstances(), now, pace=1)


def in_break(words="joker live rounds=1 final"):
    return after(started(words, 8), {FIRST: IN_ORDER, SECOND: IN_ORDER}).value


def news(outcome):
    return [event for event in outcome.events if isinstance(event, SeatedAgain | ChampionChanged)]


def company(tournament):
    return {frozenset(table.entrants) for table in tournament.rounds[-1].tables}


def test_a_sheet_reopened_in_the_break_keeps_its_result_and_holds_the_next_round():
    held = after(in_break(), {FIRST: InPlay()}, now=60).value
    assert standings(held) == standings(in_break())
    assert not after(held, {FIRST: InPlay()}, now=3600).events
    assert rounds.deadline(held) > 3600
    with pytest.raises(RuleError, match="tournament-held"):
        rounds.go_on(held, 3600)
    resting = after(held, {FIRST: REVERSED}, now=3600).value
    assert (resting.status, resting.next_round_at) == ("break", 3660)
    assert resting.table(FIRST).entrants[-1] in after(resting, {}, now=3660).value.table(FINAL).entrants


def test_no_title_is_given_while_a_sheet_of_an_earlier_round_is_reopened():
    final = after(in_break(), {}, now=60).value
    held = after(final, {FIRST: InPlay(), FINAL: IN_ORDER}).value
    assert champion(held) is None
    assert champion(after(held, {FIRST: IN_ORDER}).value).id == final.table(FINAL).entrants[0]


def test_a_champion_keeps_the_title_until_every_sheet_is_finished_again():
    over = in_break("joker live rounds=1")
    own, other = sorted((FIRST, SECOND), key=lambda each: champion(over).id not in over.table(each).entrants)
    held = after(over, {other: InPlay(), own: REVERSED})
    assert (champion(held.value), news(held)) == (champion(over), [])
    settled = after(held.value, {other: IN_ORDER})
    assert champion(settled.value) != champion(over)
    assert news(settled) == [ChampionChanged()]


def test_a_correction_seats_a_final_again_unless_it_has_begun():
    final = after(in_break(), {}, now=60).value
    corrected = after(final, {FIRST: REVERSED, FINAL: InPlay(has_begun=False)})
    assert news(corrected) == [SeatedAgain((1,))]
    assert company(corrected.value) == {
        frozenset(final.table(FIRST).entrants[2:] + final.table(SECOND).entrants[:2])
    }
    for unchanged in ({FIRST: REVERSED, FINAL: InPlay()}, {FIRST: GameResult([2, 1, 4, 3])}):
        assert after(final, unchanged).value.table(FINAL) == final.table(FINAL)


def test_a_correction_seats_nobody_while_another_sheet_is_reopened():
    held = after(after(in_break(), {}, now=60).value, {FIRST: REVERSED, SECOND: InPlay()})
    assert news(held) == []
    assert news(after(held.value, {SECOND: IN_ORDER})) == [SeatedAgain((1,))]


@pytest.mark.slow
@pytest.mark.parametrize("game", ["joker", "chinese", "joker pairs"])
def test_any_correction_moves_only_tables_that_have_not_begun(game):
    for players in range(6, 27):
        rng, first = Random(players), started(f"{game} live rounds=2", players, seed=players)

        def results(first=first, rng=rng):
            seats = {table_id: first.seats_of(table) for table_id, table in first.tables.items()}
            place = {entrant.id: rng.random() for entrant in first.entrants}
            return {
                table_id: GameResult([place[each.id] for each, _ in seats[table_id]]) for table_id in seats
            }

        second, corrections = after(after(first, results()).value, {}, now=60).value, results()
        as_if = after(after(first, corrections).value, {}, now=60).value
        assert company(after(second, corrections).value) == company(as_if)

        second = entries.remove(second, second.entrants[0].id).value
        begun = {each: InPlay() for each in second.tables if each.round == 2 and rng.random() < 0.5}
        outcome = after(second, corrections | begun)
        old, new = second.rounds[1], outcome.value.rounds[1]
        moved = tuple(number for number, table in new.by_number.items() if table != old.by_number[number])
        assert news(outcome) == ([SeatedAgain(moved)] if moved else [])
        assert not {each.number for each in begun} & set(moved)
        assert new.entrants == old.entrants
        assert sum(len(table.entrants) for table in new.tables) + bool(new.bye) == len(new.entrants)
        assert not after(outcome.value, corrections | begun).events


def test_a_table_with_no_deal_is_like_a_bye():
    over = after(started("joker live rounds=1", 8), {FIRST: NO_DEAL, SECOND: IN_ORDER}).value
    idle = [each for each in standings(over) if each.entrant.id in over.table(FIRST).entrants]
    assert [(each.points, each.wins, each.opponents) for each in idle] == [(50, 0, 0)] * 4
    assert champion(over).id == over.table(SECOND).entrants[0]


def test_a_tournament_of_such_tables_has_no_champion_until_one_is_played_after_all():
    over = after(started("joker live rounds=1", 8), {FIRST: NO_DEAL, SECOND: NO_DEAL}).value
    assert (over.status, champion(over)) == ("finished", None)
    played = after(after(over, {FIRST: InPlay()}).value, {FIRST: IN_ORDER})
    assert (champion(played.value).id, news(played)) == (over.table(FIRST).entrants[0], [ChampionChanged()])


def test_a_final_with_no_deal_leaves_the_places_to_the_points():
    over = after(after(in_break(), {}, now=60).value, {FINAL: NO_DEAL}).value
    assert standings(over) == standings(in_break())
