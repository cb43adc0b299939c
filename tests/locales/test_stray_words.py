"""A word that no grammar accounts for never vanishes and never becomes part of a name, wherever it stands."""

from dataclasses import replace
from datetime import date
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.features.house_rules.model.typed import applied, read_answer, read_options
from bot.features.people.model.roster import Attendance, Roster
from bot.features.people.model.zones import read_zone
from bot.features.seasons.model.typed import read_setting
from bot.features.seasons.model.typed_line import read_season_terms
from bot.features.sheets.model.typed.blind_marks import read_marked_row
from bot.features.sheets.model.typed.lines import read_fine, seats_named
from bot.features.sheets.model.typed.pairs import read_players
from bot.features.sheets.model.typed.rows import RowReader
from bot.features.sheets.model.typed.score_command import Circle, read_setup
from bot.features.tournaments.model.tournament import TournamentTerms
from bot.features.tournaments.model.typed import could_be_talk, read_guests, read_tournament_terms
from bot.games.chinese.chat import read_rows
from engine.errors import RuleError
from engine.game import default_rules
from locales.typed.dates import read_past_day
from tests.bot.features.house_rules.test_phrases import CASES
from tests.bot.features.sheets.driver import BOARDS
from tests.hosted import FORMS, GAMES

GAME, TODAY, NAMES = GAMES["raspisnoy"], date(2027, 1, 15), ("Аня", "Борис", "Vera")

# Of letters that spell nothing in any language, so that none is a rule, a card or the beginning of a name.
STRAY_WORDS = st.sampled_from(["щыфжэ", "ґїщюж", "zwvfy", "ჭყჟჰწ"]).flatmap(
    partial(st.text, min_size=3, max_size=7)
)


class AskedFirstError(Exception):
    """The line is neither taken nor refused: its sender is asked about it."""


def bids(text):
    return read_marked_row(text, RowReader(NAMES, most=12))


def deal(game, text):
    scheduled = FORMS[game].lay_out(default_rules(GAMES[game]), len(NAMES), ()).current
    return FORMS[game].read(text, replace(scheduled, cards=9), scheduled.step, NAMES)


def rules(game, text):
    return applied(GAMES[game], default_rules(GAMES[game]), read_options(GAMES[game], text))


def score(game, text):
    setup = read_setup(GAMES[game], default_rules(GAMES[game]), text, Circle())
    if setup.doubt:
        raise AskedFirstError
    return setup


def tournament(text):
    return read_tournament_terms(TournamentTerms(game=GAME, rules=default_rules(GAME), clock=60), text)


def season(text):
    terms = read_season_terms(text, GAMES, TODAY)
    if not terms.is_name_sure:
        raise AskedFirstError
    return terms.name, terms.changes


def guests(text):
    teams = read_guests(text, 1)
    if could_be_talk(text, teams, Roster(0, Attendance(), (), {})):
        raise AskedFirstError
    return teams


def dates(text):
    return read_setting("dates", text, GAMES, TODAY)


def seating(text):
    return seats_named(read_players(GAME, default_rules(GAME), text)[1], NAMES)


LINES = {
    "bids": [
        (bids, "2 пас 1т"),
        (bids, "Аня - 2 blind, Борису 1 и остальные пас"),
        (bids, "2 Аня 0 Vera"),
        (bids, "Аня и Борис по 1"),
    ],
    "deals": [
        (partial(deal, "joker"), "заказы 1 0 и 2 \n взятки все по 3"),
        (partial(deal, "joker"), "1 0 2 \n 3 3 3"),
        (partial(deal, "chinese"), "очки: Аня +6, остальные по -3"),
        (partial(deal, "chinese"), f"Аня {BOARDS[0]} \n Борис мёртвая рука"),
    ],
    "placements": [
        (read_rows, "Дп Дч / 9б / Тп Кп"),
        (read_rows, "низ дама пик \n 8т и десятку треф в середину"),
        (read_rows, "top Qs Qh, ace of clubs to the bottom"),
    ],
    "rules": [
        (partial(rules, "raspisnoy"), "быстрая ставка 5 особые тёмная, мизер время 2 мин втёмную"),
        (partial(rules, "raspisnoy"), "schedule = 1-8, dark 9 x 4 hook=never"),
        (partial(read_answer, default_rules(GAME).options()["stake"]), "по 5 руб за очко"),
        *((partial(rules, game), said) for game, said, _ in CASES),
    ],
    "score": [
        (partial(score, "joker"), "девятки Аня и Вера против Борис и Глеб"),
        (partial(score, "joker"), "Anna + Vera , Boris + Gleb"),
        (partial(score, "raspisnoy"), "быстрая аня, дядя ваня, вера"),
        *((partial(score, game), f"{said} Аня, Борис К., Вера и Глеб") for game, said, _ in CASES),
        *((partial(score, game), f"Anna Boris Vera Gleb {said}") for game, said, _ in CASES),
        *((partial(score, game), f"ნინო, გიორგი, თამარი, ლევანი, {said}") for game, said, _ in CASES),
    ],
    "seating": [(seating, "Борис, Аня и Vera"), (seating, "Борис Vera Аня")],
    "tournaments": [(tournament, "quick 4 rounds без финала вживую stake 5 без мизера")],
    "names": [
        (partial(score, "raspisnoy"), names)
        for names in ("аня борис вера", "аня , борис , вера", "ნინო გიორგი", "ნინო , გიორგი , თამარი")
    ],
    "guests": [(guests, "Аня , Борис К. и Вера"), (guests, "Anna \n Boris"), (guests, "ნინო , გიორგი")],
    "seasons": [
        (season, line)
        for line in (
            "Зима с 01.12 по 28.02 вживую очки 4,2,1,0 минимум 5",
            "Зима",
            "Пятница",
            "Кубок Ани 2027",
        )
    ],
    "dates": [
        (dates, "с 01.12 по 28.02"),
        (dates, "01.12-დან 28.02-მდე"),
        (partial(read_past_day, today=TODAY), "28.12"),
        (read_zone, "UTC +3"),
    ],
}


def with_word_in_each_place(line, stray):
    words = line.split(" ")
    return [" ".join([*words[:at], stray, *words[at:]]) for at in range(len(words) + 1)]


@pytest.mark.parametrize("grammar", LINES)
@settings(max_examples=40)
@given(st.data(), STRAY_WORDS)
def test_a_stray_word_is_refused_or_asked_about_anywhere_in_a_line_that_is_read(grammar, data, stray):
    read, line = data.draw(st.sampled_from(LINES[grammar]))
    assert read(line)
    for spoiled in with_word_in_each_place(line, stray):
        with pytest.raises((RuleError, AskedFirstError)):
            pytest.fail(f"{spoiled!r} was read as {read(spoiled)}")


@pytest.mark.parametrize("line", [line for _, line in LINES["seasons"]])
def test_a_capital_does_not_let_a_stray_word_into_a_seasons_name(line):
    for spoiled in with_word_in_each_place(line, "Щыфжэ"):
        with pytest.raises((RuleError, AskedFirstError)):
            pytest.fail(f"{spoiled!r} was read as {season(spoiled)}")


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("Аня и Борис по 1", ({0: 1, 1: 1}, [])),
        ("Vera 2, Аня, Борис по 1т", ({0: 1, 1: 1, 2: 2}, [0, 1])),
        ("Аня и Vera пас, Борис 3", ({0: 0, 1: 3, 2: 0}, [])),
        ("Аня and Vera 2 each", ({0: 2, 2: 2}, [])),
        ("Аня и Борис по 1, остальные пас", ({0: 1, 1: 1, 2: 0}, [])),
        ("Аня по 1 и Борис по 2", ({0: 1, 1: 2}, [])),
    ],
)
def test_several_players_may_have_a_figure_each(text, row):
    figures, blind = bids(text)
    assert (figures, sorted(blind)) == row


@pytest.mark.parametrize(
    "text", ["Аня и Борис 1", "Аня, Борис пас", "Аня и Борис по 1 2", "2 Аня и Борис по 1"]
)
def test_a_figure_that_may_be_only_one_players_is_not_shared(text):
    with pytest.raises(RuleError):
        bids(text)


@pytest.mark.parametrize("grammar", ["bids", "deals", "placements", "rules", "score", "tournaments"])
def test_a_line_too_long_to_read_in_a_moment_is_refused(grammar):
    read, line = LINES[grammar][0]
    with pytest.raises(RuleError, match="long-line"):
        read(line + " мизер," * 200)


def test_rules_and_words_are_counted_but_a_schedules_deals_are_not():
    with pytest.raises(RuleError, match="many-words"):
        rules("raspisnoy", "мизер, " * 51)
    assert len(rules("raspisnoy", "schedule=" + ", ".join("1234" * 50)).own_schedule) == 200


def test_a_full_field_of_guests_may_be_longer_than_a_line():
    assert len(read_guests("Константин Петрович\n" * 64, 1)) == 64


@settings(max_examples=20)
@given(st.sampled_from(["50", "−30 не та карта", "за смелость +20"]), STRAY_WORDS)
def test_a_stray_word_in_a_fine_is_kept_in_its_note(line, stray):
    for spoiled in with_word_in_each_place(line, stray):
        points, note = read_fine(spoiled, -1)
        assert (points, stray in note) == (read_fine(line, -1)[0], True)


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
    assert season("Зима; вживую; мин=2") == ("Зима", {"mode": "live", "least_games": 2})


def test_sides_may_be_parted_by_a_comma_and_a_new_line():
    joker = GAMES["joker"]
    assert read_players(joker, default_rules(joker), "A + B,\nC + D")[1] == ("A", "C", "B", "D")


@pytest.mark.parametrize("text", ["Аня, Вера и , Глеб", "Аня, Вера и", "Аня, и Вера"])
def test_and_is_no_part_of_a_guests_name(text):
    with pytest.raises(RuleError, match="guest-names"):
        read_guests(text, 1)
