"""The tokenizer and its cursor lose nothing of what was typed."""

from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import RuleError
from locales.spelling import folded
from locales.typed.cursor import Cursor, pick, replaced, scan, sift
from locales.typed.dates import read_date, read_past_day
from locales.typed.lexicon import Lexicon, keywords, nearest
from locales.typed.tokens import Phrase, tokenize

SEEDED = settings(max_examples=200)
AWKWARD = ["2️⃣", "🔟", "½", "…", "е\u0308", "İ", "ß", "♥️", "👩‍👧", "\u200f", "\u00a0", "Мар’яна", "ნინო"]
PIECES = st.sampled_from([*AWKWARD, *"019 \n,;:=-−+.", "пас", "Pass", "в темную"]) | st.text(max_size=2)
TEXTS = st.lists(PIECES, max_size=15).map("".join)
WORDS = keywords("pass", "blind")


def test_a_token_is_a_run_of_letters_a_run_of_digits_or_one_mark():
    assert [(token.kind, token.key, token.text) for token in tokenize("Пётр2 —🔟\nO'Neil")] == [
        ("word", "петр", "Пётр"),
        ("number", "2", "2"),
        ("mark", "-", "—"),
        ("number", "10", "🔟"),
        ("mark", "\n", "\n"),
        ("word", "oʼneil", "O'Neil"),
    ]


@SEEDED
@given(TEXTS)
def test_the_tokens_account_for_every_character_that_is_not_blank(text):
    tokens = tokenize(text)
    covered = "".join(token.gap + token.text for token in tokens)
    assert text.startswith(covered)
    assert all(text[token.start : token.end] == token.text for token in tokens)
    between = [*(token.gap for token in tokens), text[len(covered) :]]
    assert [each for each in between if folded(each).strip() or "\n" in each] == []


@pytest.mark.parametrize("text", AWKWARD)
def test_a_phrase_is_folded_as_a_name_is(text):
    assert tokenize(f"a{text}1").key == folded(f"a{text}1")


@SEEDED
@given(TEXTS)
def test_whole_words_hold_the_same_text(text):
    tokens = tokenize(text)
    assert (tokens.by_words().text, tokens.by_words().key) == (tokens.text, tokens.key)


def test_a_decimal_comma_stays_inside_its_word():
    assert [word.text for word in tokenize("stake=1,5, dark:9x4").by_words(",=")] == [
        "stake", "=", "1,5", ",", "dark:9x4",
    ]  # fmt: skip


@SEEDED
@given(TEXTS)
def test_every_token_is_either_read_or_handed_back(text):
    tokens = tokenize(text)
    readings, around = scan(tokens, WORDS.read)
    said = [Phrase(), *(reading.said for reading in readings)]
    assert [token for pair in zip(said, around, strict=True) for part in pair for token in part] == [*tokens]
    assert [token.key for token in sift(tokens, WORDS.read)[1]] == [t.key for part in around for t in part]


def test_a_reader_that_gives_up_takes_nothing():
    cursor = Cursor(tokenize("2 pass"))
    assert cursor.attempt(lambda ahead: ahead.take(2) and None) is None
    assert cursor.ahead.text == "2 pass"


def test_a_thing_said_twice_is_picked_once_and_left_once():
    meaning, left = pick(tokenize("Anna ПАС, Boris pass"), WORDS.read)
    assert (meaning, left.text) == ("pass", "Anna , Boris pass")


def test_the_longest_phrase_wins_and_only_whole_words_count():
    names = Lexicon({"Anna": "a", "Anna Maria": "am"})
    assert replaced(tokenize("ANNA  maria 1, Anna2, Annabel"), names.read) == "am 1, a2, annabel"


def test_a_loose_lexicon_overlooks_marks_except_beside_a_bare_number():
    names = Lexicon({"no-trump": "no_trump", "7♠": "7S"}, loose=True)
    assert [names.get(text) for text in ("No trump!", "7♠️", "7♦")] == ["no_trump", "7S", None]
    assert names.openings(Cursor(tokenize("no, trump"))) == []


def test_the_nearest_spelling_must_be_near():
    assert [nearest(text, ["ставка", "пас"]) for text in ("Стафка", "щщщ")] == ["ставка", None]


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("14.01", date(2027, 1, 14)),
        ("1.12", date(2026, 12, 1)),
        ("01.12.27", date(2027, 12, 1)),
        (" 2011−03−12 ", date(2011, 3, 12)),
    ],
)
def test_a_day_without_a_year_is_the_latest_such_day(text, day):
    assert read_past_day(text, today=date(2027, 1, 15)) == day


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("12", "club-which-day"),
        ("01.12 late", "club-which-day"),
        ("31.02", "club-no-such-date"),
        ("01.12.1999", "club-no-such-date"),
    ],
)
def test_what_is_not_one_day_is_refused(text, rule):
    with pytest.raises(RuleError, match=rule):
        read_past_day(text, today=date(2027, 1, 15))


@pytest.mark.parametrize("text", ["2.0", "1.2.03.4", "101.12", "01.123"])
def test_part_of_a_longer_number_is_no_date(text):
    assert sift(tokenize(text), read_date)[0] == []
