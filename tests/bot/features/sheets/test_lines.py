from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.features.house_rules.model.game_names import read_game
from bot.features.sheets.model.typed.lines import is_chatter, read_fine
from bot.features.sheets.model.typed.rows import read_row
from engine.errors import RuleError
from engine.game import default_rules
from locales import LANGUAGES, words
from tests.bot.features.sheets.drafts import rules_and_names
from tests.hosted import FORMS, GAMES

NAMES = ("Anna", "Anna Maria", "Пётр", "=1+1")


@pytest.mark.parametrize(
    "text",
    [
        "2 0 1 3",
        "2,0,1,3",
        " 2 ;0; 1 ,  3. ",
        "2\n0\n1\n3",
        "2\u00a00\u20091\t3",
        "2 пас 1 3",
        "2 PASS 1 3",
        "2 - 1 3",
        "2 — 1 3",
        "2 − 1 3",
        "2013",
        "2-13",
        "2-0-1-3",
        "2 - 0 - 1 - 3",
        "2️⃣0️⃣1️⃣3️⃣",
        "=1+1 3 петр 1 ANNA MARIA 0 anna 2",
        "Anna: 2, Anna Maria - , Пётр - 1, =1+1 3",
        "Anna2 anna maria пас Пёт-1 =1+1 3",
        "3 =1+1 2 Anna 0 Anna Maria 1 Пётр",
    ],
)
def test_a_line_is_read_as_people_type_it(text):
    assert read_row(text, NAMES, most=9) == {0: 2, 1: 0, 2: 1, 3: 3}


@pytest.mark.parametrize("text", ["6 −6", "+6 -6", "6-6", "6; –6", "Boris-6 Anna +6", "Anna - 6, Boris - −6"])
def test_points_keep_their_signs(text):
    assert read_row(text, ("Anna", "Boris")) == {0: 6, 1: -6}


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("2 0 1", "keeper-count"),
        ("2", "keeper-count"),
        ("20134", "keeper-count"),
        ("2 0 1.5 3", "keeper-unclear"),
        ("2 0 x 3", "keeper-unclear"),
        ("Ann 2", "keeper-unclear"),
        ("Anna 2 Anna 1", "keeper-seat-twice"),
        ("Anna 2 1 Пётр", "keeper-one-number"),
    ],
)
def test_a_line_that_does_not_fit_says_why(text, rule):
    with pytest.raises(RuleError, match=rule):
        read_row(text, NAMES, most=9)


def test_digits_run_together_count_only_where_they_mean_one_thing():
    three = NAMES[:3]
    assert read_row("1020", three, most=12, total=12) == {0: 10, 1: 2, 2: 0}
    with pytest.raises(RuleError, match="ambiguous"):
        read_row("1110", three, most=12, total=12)


@pytest.mark.parametrize("text", ["ha", "Anna wins!", "see you all at 8", "пас вам не поможет, друзья", "👍"])
def test_talk_is_not_taken_for_figures(text):
    assert is_chatter(text, NAMES)


@pytest.mark.parametrize("text", ["2 0 1", "Anna 2", "2 o 1 3", "Qs Qh 2d / 9d"])
def test_figures_with_a_slip_are_not_taken_for_talk(text):
    assert not is_chatter(text, NAMES)


def test_a_fine_takes_its_sign_from_the_page_unless_it_has_one():
    assert read_fine("50 wrong card", -1) == (-50, "wrong card")
    assert read_fine("за смелость: +30", -1) == (30, "за смелость")
    assert read_fine("−10", 1) == (-10, "")


@pytest.mark.parametrize(
    ("text", "changes", "names"),
    [
        ("raspisnoy Anna Boris", {}, ("Anna", "Boris")),
        ("Расписной покер Аня К., Борис", {}, ("Аня К.", "Борис")),
        ("raspisnoy Quick, Slow", {}, ("Quick", "Slow")),
        (
            "joker nines stake = 0.5 Anna; Boris hisht=500",
            {"mode": "nines", "stake": 0.5, "hisht": "500"},
            None,
        ),
        ("ofc Ананас 2-7\nAnna\nBoris", {"variant": "pineapple27", "fantasy": "KK"}, None),
    ],
)
def test_the_command_takes_a_preset_options_and_names(text, changes, names):
    game, rest = read_game(text, GAMES)
    rules = default_rules(game)
    assert rules_and_names(game, rules, rest) == (rules.changed(changes), names or ("Anna", "Boris"))


PIECES = [*NAMES, *"0123456789 \n,;:-−+./²٣İ", "10", "пас", "Qs", "Тп", "10♥️", "quick", "stake=", "\u200d"]
TEXTS = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=25).map("".join)


@settings(max_examples=200)
@given(TEXTS, st.sampled_from(list(GAMES)), st.sampled_from([NAMES[:2], NAMES, ("1", "-", "\ufe0f!")]))
def test_any_text_is_read_or_refused_in_words(text, name, names):
    game, form = GAMES[name], FORMS[name]
    spot = form.lay_out(default_rules(game), len(names), ()).current
    with suppress(RuleError):
        assert all(
            set(column) <= set(spot.order) for column in form.read(text, spot, spot.step, names).values()
        )
    for read in (
        lambda: form.read(text, spot, spot.step, names),
        lambda: read_row(text, names, most=12, total=12, missing=[1]),
        lambda: read_fine(text, -1),
        lambda: rules_and_names(game, default_rules(game), text),
        lambda: is_chatter(text, names),
    ):
        try:
            read()
        except RuleError as error:
            reasons = [words(language).refusal(error, names) for language in LANGUAGES]
        else:
            continue
        assert all(reasons)


@settings(max_examples=60)
@given(st.lists(st.integers(0, 12), min_size=4, max_size=4), st.permutations(range(4)), st.data())
def test_any_row_survives_being_typed(row, order, data):
    gap = data.draw(st.sampled_from([" ", ",", " , ", ";", "\n", "\u00a0"]))
    spelled = [data.draw(st.sampled_from(["0", "-", "Пас"])) if not value else str(value) for value in row]
    named = gap.join(f"{NAMES[seat].upper()} {spelled[seat]}" for seat in order)
    assert (
        read_row(gap.join(spelled), NAMES, most=12) == read_row(named, NAMES, most=12) == dict(enumerate(row))
    )
