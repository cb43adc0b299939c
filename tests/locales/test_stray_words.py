"""A word that no grammar accounts for is refused, wherever in the line it stands."""

from datetime import date

import pytest

from bot.features.house_rules.model.typed import applied, read_options
from bot.features.seasons.model.typed import read_season_terms as read_season
from bot.features.seasons.model.typed import read_setting
from bot.features.sheets.model.typed.blind_marks import read_marked_row
from bot.features.sheets.model.typed.lines import read_fine
from bot.features.sheets.model.typed.pairs import read_players
from bot.features.sheets.model.typed.rows import RowReader
from bot.features.tournaments.model.tournament import TournamentTerms
from bot.features.tournaments.model.typed import read_guests, read_season_terms
from engine.errors import RuleError
from engine.game import default_rules
from tests.hosted import GAMES

GAME, TODAY = GAMES["raspisnoy"], date(2027, 1, 15)


def bids(text):
    return read_marked_row(text, RowReader(("Аня", "Борис", "Vera"), most=12))


def rules(text):
    return applied(GAME, default_rules(GAME), read_options(GAME, text))


def tournament(text):
    return read_season_terms(TournamentTerms(game=GAME, rules=default_rules(GAME), clock=60), text)


def dates(text):
    return read_setting("dates", text, GAMES, TODAY)


@pytest.mark.parametrize(
    ("read", "line"),
    [
        (bids, "2 пас 1т"),
        (bids, "Аня - 2 blind, Борису 1 и остальные пас"),
        (rules, "быстрая ставка 5 особые тёмная, мизер время 2 мин втёмную"),
        (rules, "schedule = 1-8, dark 9 x 4 hook=never"),
        (tournament, "quick 4 rounds без финала вживую stake 5"),
        (dates, "с 01.12 по 28.02"),
        (dates, "01.12-დან 28.02-მდე"),
    ],
)
def test_a_stray_word_is_refused_anywhere_in_a_line_that_is_read(read, line):
    assert read(line)
    words = line.split()
    for at in range(len(words) + 1):
        with pytest.raises(RuleError):
            read(" ".join([*words[:at], "щуч", *words[at:]]))


@pytest.mark.parametrize("text", ["Аня 1, Борис 1, Vera 0, остальные 2*", "1*213"])
def test_a_blind_mark_on_nobodys_bid_is_refused(text):
    with pytest.raises(RuleError, match="keeper-unclear"):
        bids(text)


@pytest.mark.parametrize("text", ["Аня-*2 Борис 10 Vera 1", "Аня - т 2, Борис 10, Vera 1", "2*101"])
def test_a_blind_mark_belongs_to_the_figure_beside_it(text):
    assert bids(text) == ({0: 2, 1: 10, 2: 1}, [0])


def test_thousands_with_a_capital_are_no_note():
    with pytest.raises(RuleError, match="keeper-fine-points"):
        read_fine("5K", -1)


def test_a_seasons_mode_before_a_semicolon_is_no_part_of_its_name():
    assert read_season("Зима; вживую; мин=2", GAMES, TODAY) == ("Зима", {"mode": "live", "least_games": 2})


def test_sides_may_be_parted_by_a_comma_and_a_new_line():
    joker = GAMES["joker"]
    assert read_players(joker, default_rules(joker), "A + B,\nC + D")[1] == ("A", "C", "B", "D")


@pytest.mark.parametrize("text", ["Аня, Вера и , Глеб", "Аня, Вера и", "Аня, и Вера"])
def test_and_is_no_part_of_a_guests_name(text):
    with pytest.raises(RuleError, match="guest-names"):
        read_guests(text, 1)
