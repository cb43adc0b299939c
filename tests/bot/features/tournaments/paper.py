"""Tournaments with no bot around them."""

from random import Random

from bot.features.tournaments.model import entries, rounds
from bot.features.tournaments.model.results import GameResult
from bot.features.tournaments.model.rounds import Circumstances
from bot.features.tournaments.model.tournament import TableId, Tournament, TournamentTerms
from bot.features.tournaments.model.typed import read_tournament_terms
from engine.game import default_rules
from tests.hosted import GAMES


def terms(words):
    name, _, rest = words.partition(" ")
    return read_tournament_terms(
        TournamentTerms(game=GAMES[name], rules=default_rules(GAMES[name]), clock=60), rest
    )


def started(words, players, seed=0, unreachable=()):
    tournament = Tournament(id=1, chat=-1, topic=0, terms=terms(words), organiser=1, invite="", touched=0)
    rng = Random(seed)
    for user in range(1, players + 1):
        tournament = entries.join(tournament, user, f"P{user}", rng).value
    return rounds.start(tournament, Circumstances(unreachable)).value


def played(tournament, place_of):
    """The tournament once its round has ended, and the next has begun."""
    results = {
        TableId(len(tournament.rounds), number): GameResult(
            [place_of(each) for each, _ in tournament.seats_of(table)]
        )
        for number, table in enumerate(tournament.rounds[-1].tables, start=1)
    }
    scored = rounds.advance(tournament, results, Circumstances(), now=0, pace=0).value
    return rounds.advance(scored, results, Circumstances(), now=0, pace=0).value
