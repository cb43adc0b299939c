"""Every typed line is read right, or refused with its cause."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.features.sheets.model.typed.lines import is_chatter, read_fine
from engine.cards import DECK_52
from engine.errors import RuleError
from engine.game import default_rules
from locales import LANGUAGES, words
from tests.bot.features.sheets.drafts import rules_and_names
from tests.hosted import FORMS, GAMES

NAMES = ("Аня", "Борис", "Vera", "Gleb")
SEEDED = settings(max_examples=300)


def read(text, game="raspisnoy", names=NAMES, cards=9, step=None, **written):
    spot = FORMS[game].lay_out(default_rules(GAMES[game]), len(names), ()).current
    spot = replace(spot, cards=cards, deal=spot.deal.overwritten(written))
    return FORMS[game].read(text, spot, step or spot.step, names)


def row(*values):
    return dict(enumerate(values))


def refusal(action):
    with pytest.raises(RuleError) as caught:
        action()
    assert all(words(language).refusal(caught.value, NAMES) for language in LANGUAGES)
    return caught.value.rule


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("0000", {"bids": row(0, 0, 0, 0)}),
        ("----", {"bids": row(0, 0, 0, 0)}),
        ("0", {"bids": {0: 0}}),
        ("1, 0, пас и 2", {"bids": row(1, 0, 0, 2)}),
        ("Борису 2, Vera's 0", {"bids": {1: 2, 2: 0}}),
        ("все пас", {"bids": row(0, 0, 0, 0)}),
        ("Все по нулям!", {"bids": row(0, 0, 0, 0)}),
        ("all pass", {"bids": row(0, 0, 0, 0)}),
        ("всем по 2", {"bids": row(2, 2, 2, 2)}),
        ("Борис 3, остальные пас", {"bids": row(0, 3, 0, 0)}),
        ("Vera 1 and the rest pass", {"bids": row(0, 0, 1, 0)}),
        ("заказы 1 0 0 1", {"bids": row(1, 0, 0, 1)}),
        ("Bids: 1001", {"bids": row(1, 0, 0, 1)}),
        ("заказы 1 0 0 1, взятки 9 0 0 0", {"bids": row(1, 0, 0, 1), "taken": row(9, 0, 0, 0)}),
        ("tricks 9000\nbids all pass", {"bids": row(0, 0, 0, 0), "taken": row(9, 0, 0, 0)}),
    ],
)
def test_bids_as_people_type_them(text, figures):
    assert read(text) == figures
    assert not is_chatter(text, NAMES) or text == "----"


def test_a_line_that_names_its_step_is_for_that_step():
    assert read("заказы 2 0 0 1", bids=row(1, 0, 0, 1)) == {"bids": row(2, 0, 0, 1)}
    assert refusal(lambda: read("взятки 9 0 0 0")) == "keeper-bids-first"


@pytest.mark.parametrize(
    ("text", "how", "rule"),
    [
        ("00", {}, "keeper-count"),
        ("000", {}, "keeper-count"),
        ("1-55", {"names": NAMES[:3], "cards": 12}, "keeper-unclear"),
        ("10", {"names": NAMES[:2], "cards": 12}, "keeper-one-or-all"),
        ("все пас", {"names": ("Всеволод", "Аня")}, "keeper-word-or-name"),
        ("all 1", {"names": ("Alla", "Boris")}, "keeper-word-or-name"),
        ("все", {}, "keeper-unclear"),
        ("bids 1000 bids 0001", {}, "keeper-word-twice"),
        ("Аня - 6", {"game": "chinese", "names": NAMES[:2]}, "keeper-dash-or-minus"),
        ("Аня — 6, Борис — 6", {"game": "chinese", "names": NAMES[:2]}, "keeper-dash-or-minus"),
        ("Аня фол, Борис 6", {"game": "chinese", "names": NAMES[:2]}, "keeper-board-or-foul"),
    ],
)
def test_what_could_mean_two_things_or_nothing_is_refused(text, how, rule):
    assert refusal(lambda: read(text, **how)) == rule


@pytest.mark.parametrize(
    ("text", "word"), [("1 пас о 0", "о"), ("l 0 0 1", "l"), ("3: 1 0 0 1", "3:"), ("по 1", "по")]
)
def test_a_refusal_blames_the_word_that_is_unclear(text, word):
    with pytest.raises(RuleError) as caught:
        read(text)
    assert (caught.value.rule, caught.value.facts) == ("keeper-unclear", {"text": word})


def test_leading_noughts_are_players_too():
    assert read("010", names=NAMES[:3], cards=12) == {"bids": row(0, 1, 0)}
    assert read("000", "chinese", NAMES[:3]) == {"points": row(0, 0, 0)}


def test_a_dash_is_a_minus_where_only_that_adds_up():
    assert read("Аня - 6 Борис 6", "chinese", NAMES[:2]) == {"points": row(-6, 6)}
    assert read("очки: Аня - 6, Борис -6", "chinese", NAMES[:2]) == {"points": row(6, -6)}


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("- 50", -50),
        ("минус 50 за 2 ошибки", -50),
        ("за ошибку минус 50", -50),
        ("+ 30 for 2 jokers", 30),
        ("nice — 30", 30),
        ("20, 2nd time", 20),
    ],
)
def test_a_bonus_keeps_its_sign(text, points):
    assert read_fine(text, 1)[0] == points


@pytest.mark.parametrize("text", ["1,5", "1 000", "5k", "за 2 ошибки 50", "2nd revoke 50"])
def test_a_fine_is_not_guessed_at(text):
    assert refusal(lambda: read_fine(text, -1)) in ("keeper-fine-points", "keeper-fine-first")


def table(text):
    game = GAMES["raspisnoy"]
    rules, names = rules_and_names(game, default_rules(game), text)
    return rules == game.presets["quick"], names


@pytest.mark.parametrize(
    "text",
    [
        "быстрая, Аня, Борис, Вера",
        "Быстрая; Аня; Борис; Вера",
        "quick: Аня Борис Вера",
        "быстрая, Аня Борис Вера",
        "быстрая игра Аня, Борис, Вера",
        "Аня, Борис, Вера, быстрая",
        "Аня, Борис, Вера быстрая",
        "stake=0, quick, Аня, Борис и Вера",
    ],
)
def test_a_preset_takes_no_seat(text):
    assert table(text) == (True, ("Аня", "Борис", "Вера"))


@pytest.mark.parametrize(
    "text",
    [
        "quik Anna, Boris",
        "quik Anna Boris",
        "Qiuck, Anna, Boris",
        "быстрое Аня, Борис",
        "fast Anna, Boris",
        "девятки, Аня, Борис",
        "Аня, быстрая, Борис",
    ],
)
def test_a_misspelt_or_misplaced_preset_is_refused(text):
    assert refusal(lambda: table(text)) == "keeper-preset-or-name"


def test_two_presets_are_refused():
    assert refusal(lambda: table("quick classic Anna Boris")) == "presets-clash"


@pytest.mark.parametrize(
    "text", ["стафка=2 Аня, Борис", "stake Anna Boris", "stak 2 Anna Boris", "Аня, стафка 2"]
)
def test_a_mistyped_option_is_no_name(text):
    with pytest.raises(RuleError, match="option"):
        table(text)


@pytest.mark.parametrize(
    "text", ["Анна, Нина, Nina", "анна, борис", "дядя Ваня, Борис", "мама, Аня, Клара", "Быстров, Петров"]
)
def test_names_are_not_taken_for_presets(text):
    assert table(text) == (False, tuple(text.split(", ")))


def test_any_capitalised_name_may_follow_a_preset():
    assert table("quick Quik Anna, Boris") == (True, ("Quik Anna", "Boris"))


def spelled_out(draw, values, names, figures):
    """The row in order, or by names in any order."""
    gap = draw(st.sampled_from([" ", ", ", ";", "\n", "\u00a0"]))
    if draw(st.booleans()):
        return gap.join(figures)
    call = draw(st.sampled_from([str, str.upper, lambda name: name[:3]]))
    form = draw(st.sampled_from(["{} {}", "{}: {}", "{}={}", "{1} {0}"]))
    seats = draw(st.permutations(range(len(names))))
    named = [form.format(call(names[seat]), figures[seat]) for seat in seats if values[seat]]
    if named and len(named) < len(names) and "{1}" not in form:
        return gap.join([*named, draw(st.sampled_from(["остальные 0", "others pass"]))])
    return gap.join(form.format(call(names[seat]), figures[seat]) for seat in seats)


@SEEDED
@given(st.integers(2, 4), st.integers(1, 13), st.sampled_from(["bids", "taken"]), st.data())
def test_bids_and_tricks_in_any_form_read_back_as_themselves(players, cards, step, data):
    draw, names = data.draw, NAMES[:players]
    winners = draw(st.lists(st.integers(0, players - 1), min_size=cards, max_size=cards))
    values = [
        winners.count(seat) if step == "taken" else draw(st.integers(0, cards)) for seat in range(players)
    ]
    label = draw(
        st.sampled_from(["", *(("заказы ", "Bids: ") if step == "bids" else ("взятки\n", "tricks "))])
    )
    how = {"names": names, "cards": cards, "bids": row(*[0] * players) if step == "taken" else {}}
    figures = [str(value or draw(st.sampled_from(["0", "-", "пас", "Pass"]))) for value in values]
    for text in (spelled_out(draw, values, names, figures), "-".join(map(str, values))):
        assert read(label + text, **how) == {step: row(*values)}, label + text

    run_together = "".join(str(value or draw(st.sampled_from("0-"))) for value in values)
    try:
        got = read(label + run_together, **how)
    except RuleError:
        assert cards >= 10, "with one digit each there is nothing to doubt"
    else:
        assert got == {step: row(*values)}, run_together


@SEEDED
@given(st.lists(st.integers(-40, 40), min_size=1, max_size=2), st.data())
def test_points_in_any_form_read_back_as_themselves(points, data):
    draw, values = data.draw, [*points, -sum(points)]
    names, minus = NAMES[: len(values)], draw(st.sampled_from("-−–"))
    figures = [draw(st.sampled_from(["{}", "{:+}"])).format(value).replace("-", minus) for value in values]
    text = draw(st.sampled_from(["", "очки ", "Points: "])) + spelled_out(draw, values, names, figures)
    assert read(text, "chinese", names) == {"points": row(*values)}, text

    loose = ", ".join(f"{name} {value}".replace("-", "- ") for name, value in zip(names, values, strict=True))
    assert read(loose, "chinese", names) == {"points": row(*values)}, loose


@settings(SEEDED, max_examples=60)
@given(st.permutations(sorted(DECK_52)), st.lists(st.booleans(), min_size=3, max_size=3), st.data())
def test_boards_and_fouls_in_any_form_read_back_as_themselves(deck, fouls, data):
    draw, names, typed, meant = data.draw, NAMES[:3], [], {}
    spell = draw(st.sampled_from([str, str.lower, words("ru").card, words("en").card]))
    for seat, foul in enumerate(fouls):
        rows = [deck[13 * seat :][start:stop] for start, stop in ((0, 3), (3, 8), (8, 13))]
        board = draw(st.sampled_from([" / ", "\n", " "])).join(" ".join(map(spell, cards)) for cards in rows)
        typed.append(draw(st.sampled_from(["фол", "Мёртвая рука", "foul"])) if foul else board)
        meant[seat] = ["foul"] if foul else [card for cards in rows for card in cards]
    if draw(st.booleans()):
        typed = [f"{names[seat]} {typed[seat]}" for seat in draw(st.permutations(range(3)))]
    boards = read("\n".join(typed), "chinese", names)["boards"]
    assert {seat: board.replace("/", " ").split() for seat, board in boards.items()} == meant
