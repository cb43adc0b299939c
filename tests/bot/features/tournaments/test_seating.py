"""Seating, points and tie-breaks, with no bot around them."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations
from random import Random

import pytest

from bot.core.nameless import placeholder
from bot.features.tournaments.model import entries, rounds
from bot.features.tournaments.model.results import GameResult
from bot.features.tournaments.model.rounds import Circumstances
from bot.features.tournaments.model.seating import seat, table_sizes
from bot.features.tournaments.model.standings import champion, points_at, standings
from bot.features.tournaments.model.tournament import Seating, TableId
from bot.features.tournaments.view import tournament_view
from tests.bot.features.tournaments.paper import played, started
from tests.bot.features.tournaments.test_typed import NOBODY

GAMES_BY_TABLE = ["chinese", "joker", "raspisnoy", "raspisnoy deck=54", "joker pairs"]


def repeats(tables, earlier):
    met = Counter(frozenset(pair) for table in earlier for pair in combinations(table, 2))
    return sum(met[frozenset(pair)] for table in tables for pair in combinations(table, 2))


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES_BY_TABLE)
def test_any_count_is_seated_once_each_at_tables_as_full_as_can_be(game):
    for players in range(4, 65):
        rng = Random(players)
        tournament = started(f"{game} rounds=2", players, seed=players)
        tournament = played(tournament, lambda _, rng=rng: rng.randint(1, 4))
        size, entrants = tournament.terms.table_size, players // tournament.terms.team_size
        for each in tournament.rounds:
            seated = [entrant for table in each.tables for entrant in table.entrants]
            sizes = [len(table.entrants) for table in each.tables]
            assert len({*seated, each.bye} - {None}) == len(seated) + bool(each.bye) == entrants
            assert bool(each.bye) == (size == 2 and entrants % 2 == 1)
            assert (len(sizes) - 1) * size < len(seated)
            assert 2 <= min(sizes) <= max(sizes) <= min(size, min(sizes) + 1)
        first, second = ([table.entrants for table in each.tables] for each in tournament.rounds)
        assert len(first) < size or repeats(second, first) == 0, players
        assert not tournament.rounds[0].bye or tournament.rounds[0].bye != tournament.rounds[1].bye


def test_eleven_at_tables_of_four_are_four_four_and_three():
    assert (table_sizes(11, 4), table_sizes(13, 4)) == ([4, 4, 3], [4, 3, 3, 3])


def test_neighbours_in_the_standings_sit_together_unless_they_have_met():
    assert seat([5, 1, 6, 2, 7, 3], most=2) == [[5, 1], [6, 2], [7, 3]]
    assert seat([5, 1, 6, 2, 7, 3], most=2, earlier=[[5, 1]]) == [[5, 6], [1, 2], [7, 3]]


@pytest.mark.parametrize("seed", range(5))
def test_a_small_field_gets_the_fewest_repeats_that_there_are(seed):
    rng = Random(seed)
    earlier = [order[start : start + 3] for order in (rng.sample(range(7), 7),) for start in (0, 3)]
    fewest = min(repeats([order[:3], order[3:5], order[5:]], earlier) for order in permutations(range(7)))
    assert repeats(seat(range(7), 3, earlier), earlier) == fewest


def test_the_lot_pairs_nobody_with_someone_who_is_withdrawn():
    for seed in range(5):
        tournament = started("joker pairs", 5, seed, unreachable=[5])
        assert [single.users for single in tournament.singles] == [[5]]


@pytest.mark.parametrize("game", ["joker", "joker pairs"])
def test_someone_who_was_forgotten_is_not_listed_as_yet_to_return(game):
    tournament = started(f"{game} rounds=3", 12)
    leaving, forgotten = (entrant.users[0] for entrant in tournament.entrants[:2])
    tournament = entries.leave(tournament, leaving).value
    tournament = entries.forget(forgotten, placeholder(1), NOBODY, tournament).value
    view = tournament_view(played(tournament, lambda _: 1))
    assert [entrant.users[0] for entrant in view.withdrawn] == [leaving]
    assert view.waiting == []


def test_an_online_round_at_a_day_a_turn_is_not_called_off_as_silent():
    tournament = started("joker clock=86400", 4)
    assert rounds.advance(tournament, {}, Circumstances(), now=30 * 86_400, pace=1).value.status == "round"


def test_nobody_is_champion_where_everyone_was_absent():
    deserted = {TableId(1, 1): GameResult([1, 2, 3, 4], absent=range(4), gone=range(4))}
    assert (
        rounds.advance(started("joker rounds=1", 4), deserted, Circumstances(), 0, 0).value.status
        == "cancelled"
    )


def test_the_first_round_is_drawn():
    assert len({started("joker", 8, seed).rounds for seed in range(5)}) == 5


@pytest.mark.parametrize(
    ("places", "absent", "points"),
    [
        ((1, 2, 3, 4), (), (100, Fraction(200, 3), Fraction(100, 3), 0)),
        ((3, 1, 2), (), (0, 100, 50)),
        ((1, 1, 3), (), (75, 75, 0)),
        ((1, 2, 3), (0,), (0, 100, 50)),
        ((1, 2, 3), (0, 1), (0, 0, 100)),
    ],
)
def test_places_earn_the_same_on_average_at_any_table_and_the_absent_nothing(places, absent, points):
    assert tuple(points_at(Seating(tuple(range(len(places))), places, absent)).values()) == points


def test_ties_go_by_wins_then_by_the_points_of_those_met_and_the_final_outranks_all():
    tournament = started("joker rounds=3 final", 12)
    rng = Random(3)
    for _ in range(3):
        tournament = played(tournament, lambda _: rng.random())
    before = standings(tournament)
    merits = [(each.points, each.wins, each.opponents) for each in before]
    assert merits == sorted(merits, reverse=True)
    assert len({merit[0] for merit in merits}) < len({merit[:2] for merit in merits}) < len(set(merits))
    finalists = [each.entrant.id for each in before[:4]]
    assert list(tournament.rounds[-1].tables[0].entrants) == finalists
    tournament = played(tournament, lambda entrant: 4 - finalists.index(entrant.id))
    assert champion(tournament).id == finalists[-1]
    assert standings(tournament)[4:] == before[4:]
