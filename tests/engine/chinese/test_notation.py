import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.cards import DECK_52
from engine.chinese.board import Board
from engine.chinese.notation import read_board, read_placement
from engine.errors import RuleError
from engine.typed_cards import read_cards
from locales import LANGUAGES, words
from tests.engine.chinese.positions import QUEENS

FUZZ = settings(max_examples=150)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("qs Qh 9D", "QS QH 9D"),
        ("10h, th; 🔟♦", "TH TH TD"),
        ("A♠ K♡ Q♦\ufe0f J ♣\ufe0f 2❤\ufe0f", "AS KH QD JC 2H"),
        ("Дп 10ч вб Кт 7к", "QS TH JD KC 7C"),
        ("Тп Tп тт", "AS TS AC"),
        ("Ас Кс Ан Bч", "AC KC AH JH"),
        ("AsKs10d2c", "AS KS TD 2C"),
        ("дпдч10б", "QS QH TD"),
        ("9\ufe0f\u20e3♠\ufe0f\u00a0Ｑｓ", "9S QS"),
    ],
)
def test_cards_are_read_as_people_type_them(text, cards):
    assert read_cards(text) == tuple(cards.split())


@pytest.mark.parametrize(
    ("text", "unclear"),
    [("Qs Qx 9d", "Qx"), ("Qs 1h", "1h"), ("AsKsQ", "Q"), ("Дп Ж", "Ж"), ("X1", "X1"), ("thanks", "thanks")],
)
def test_a_refusal_names_the_unclear_card(text, unclear):
    with pytest.raises(RuleError) as refusal:
        read_placement(f"{text} / / 2c")
    assert (refusal.value.rule, refusal.value.facts) == ("unclear-card", {"text": unclear})


@pytest.mark.parametrize(
    "text",
    ["Qs / / As Ks", "Qs||AsKs", "Qs\n\nAs Ks", "Qs\n-\nAs Ks\n", "\nQs\n\n—\n\nAs Ks", "Qs /\n/ As Ks"],
)
def test_rows_are_split_by_slashes_bars_or_lines(text):
    assert read_placement(text) == Board(("QS",), (), ("AS", "KS"))


@pytest.mark.parametrize(
    ("read", "text", "rule"),
    [
        (read_placement, "Qs Qh", "three-rows"),
        (read_placement, "Qs / Qh", "three-rows"),
        (read_placement, "Qs / Qh / Qd / Qc", "three-rows"),
        (read_placement, "Qs / Дп / ", "card-twice"),
        (read_board, "Qs Qh 2d", "board-size"),
        (read_board, QUEENS.replace("2D /", "/ 2D"), "row-size"),
    ],
)
def test_what_is_not_three_proper_rows_is_refused(read, text, rule):
    with pytest.raises(RuleError, match=rule):
        read(text)


def test_a_whole_board_may_come_in_one_line():
    assert str(read_board(QUEENS.replace("/", ""))) == str(read_board(QUEENS.replace("/", "\n"))) == QUEENS


@FUZZ
@given(
    st.lists(st.sampled_from(DECK_52), unique=True, max_size=13),
    st.sampled_from([str, *(words(language).card for language in LANGUAGES)]),
    st.sampled_from(["", " ", ", ", "\ufe0f "]),
    st.sampled_from(["/", " | ", "\n"]),
    st.sampled_from([str.lower, str.upper]),
)
def test_any_placement_reads_back_however_it_is_spelled(cards, spell, gap, mark, case):
    board = Board(tuple(cards[:3]), tuple(cards[3:8]), tuple(cards[8:]))
    assert read_placement(case(mark.join(gap.join(map(spell, row)) for row in board.rows))) == board


@FUZZ
@given(st.text() | st.text("AQT1029shdcДТпчİ♠❤\ufe0f /|\n-,"), st.sampled_from([read_placement, read_board]))
def test_any_text_gives_real_cards_or_a_refusal_in_words(text, read):
    try:
        cards = read(text).cards
    except RuleError as error:
        refusals = [words(language).refusal(error) for language in LANGUAGES]
    else:
        assert len(set(cards) & set(DECK_52)) == len(cards)
        return
    assert all(0 < len(refusal) < 200 for refusal in refusals)
