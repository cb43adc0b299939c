"""What is typed after /season is read whole, or refused with its cause."""

from datetime import date

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from bot.features.seasons.model.typed_line import read_action, read_season_terms
from engine.errors import RuleError
from tests.hosted import GAMES

WINTER = {"first_day": date(2026, 12, 1), "last_day": date(2027, 2, 28)}
SCORING = {"points": (4, 2, 1, 0), "least_games": 5}
LINES = [
    ("Зима 2027 01.12-28.02", "Зима 2027", WINTER),
    ("Зима с 1.12.26 по 28.02 вживую", "Зима", WINTER | {"mode": "live"}),
    ("Winter least=5 2026-12-01 2027-02-28", "Winter", WINTER | {"least_games": 5}),
    ("даты = 01.12 – 28.02 очки=4, 2, 1", "", WINTER | {"points": (4, 2, 1)}),
    ("Online Cup online live points=even", "Online Cup", {"mode": "both", "points": ()}),
    ("игра=джокер пары пояс=Тбилиси", "", {"game": "joker-pairs", "zone": "Asia/Tbilisi"}),
    ("zone=UTC+3 mode=live name=Live 2.0", "", {"zone": "Etc/GMT-3", "mode": "live", "name": "Live 2.0"}),
    ("Зима очки 4,2,1,0 минимум 5", "Зима", SCORING),
    ("Зимний кубок, очки: 4-2-1-0, минимум 5 игр.", "Зимний кубок", SCORING),
    ("Зима\nОчки 4 2 1 0\nНе меньше 5 партий\nВживую", "Зима", SCORING | {"mode": "live"}),
    ("новый Зима (01.12-28.02) джокер", "Зима", WINTER | {"game": "joker"}),
    ("Новый год часовой пояс МСК", "Новый год", {"zone": "Europe/Moscow"}),
    (
        "Winter Games 2026/27 game joker tz UTC+5.30",
        "Winter Games 2026/27",
        {"game": "joker", "zone": "UTC+05:30"},
    ),
    ("Зима минимум игр: 5", "Зима", {"least_games": 5}),
    ("Зима бали 4,2,1,0 мінімум 5 ігор", "Зима", SCORING),
    ("ზამთარი ქულები 4,2,1,0 მინიმუმ 5 თამაში 01.12-დან 28.02-მდე", "ზამთარი", SCORING | WINTER),
    ("ზამთარი მინიმუმ 5 თამაში ჯოკერი", "ზამთარი", {"least_games": 5, "game": "joker"}),
]


def read(text):
    return read_season_terms(text, GAMES, date(2027, 1, 15))


@pytest.mark.parametrize(("text", "name", "changes"), LINES)
def test_terms_are_read_as_people_type_them(text, name, changes):
    assert read(text) == (name, changes, True)


@seed(26)
@settings(max_examples=400)
@given(st.data())
def test_a_stray_word_is_refused_or_asked_about_wherever_it_stands(data):
    words = data.draw(st.sampled_from([text for text, _, changes in LINES if "name" not in changes])).split(
        " "
    )
    stray = data.draw(st.sampled_from(["пожалуйста", "ставка", "please"]) | st.text("щфъqxwჭ", min_size=1))
    words.insert(data.draw(st.integers(0, len(words))), stray)
    try:
        typed = read(" ".join(words))
    except RuleError:
        return
    assert stray in typed.name
    assert not typed.is_name_sure


@pytest.mark.parametrize(
    "text",
    [
        "кто первый",
        "Таблца",
        "Вживую",
        "Зима Вживую",
        "Зима джокер",
        "Зима 4,2,1,0",
        "Зима МСК",
        "Таблица Зима",
        "Зима Минимум Пять",
        "Зима Джокер",
        "Помощь",
        "Зима очки",
        "01.12-28.02 Зима",
    ],
)
def test_first_words_that_may_be_something_else_are_not_taken_for_a_name_unasked(text):
    assert not read(text).is_name_sure


@pytest.mark.parametrize(
    ("text", "rule", "quoted"),
    [
        ("Зима вживую Быстро", "season-stray", "Быстро"),
        ("Зима очки 4,2,1,0 ставка 5", "season-stray", "ставка 5"),
        ("Зима минимум 5 минимум 3", "season-twice", "минимум"),
        ("Зима 01.12-28.02 01.03-31.05", "season-twice", "01.03-31.05"),
        ("Зима цвет=синий", "season-no-such-setting", "цвет"),
    ],
)
def test_a_refusal_quotes_its_cause(text, rule, quoted):
    with pytest.raises(RuleError) as refusal:
        read(text)
    assert (refusal.value.rule, refusal.value.facts["text"]) == (rule, quoted)


@pytest.mark.parametrize("text", ["", "таблица", "Таблица?", "таблиця", "standings", "ცხრილი"])
def test_asking_for_the_table_starts_nothing(text):
    assert read_action(text, []) == ("show", None)


async def test_a_doubtful_name_is_asked_about_and_then_read_with_its_terms(club_chat):
    club, (anna, _, vera) = club_chat.club, club_chat.users
    assert "No season yet" in await club_chat.text("/season таблица")
    assert "do not understand “who leads”" in await club_chat.text("/season who leads", vera)
    question = await club_chat.say("/season Uncle <Bob> memorial\n\n01.12.26-31.12.26 least 1")
    assert "Is Uncle <Bob> memorial the season's name?" in question.text
    yes = question.button("Yes")
    await club.restart()
    assert "admins" in (await club.tap(vera, question, yes)).text
    assert club.sql("SELECT * FROM seasons") == []
    await club.tap(anna, question, yes)
    assert "out of date" in (await club.tap(anna, question, yes)).text
    assert "Uncle <Bob> memorial · final standings" in question.text

    await club_chat.say("/season Spring")
    assert "Delete Uncle <Bob> memorial" in await club_chat.text("/season delete uncle <bob> memorial")
    assert "Spring · 91 days left" in await club_chat.text("/season Spring table")
