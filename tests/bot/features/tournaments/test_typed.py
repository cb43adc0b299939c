"""The words after /tournament, and the organiser's replies."""

import pytest

from bot.features.people.model.roster import Attendance, Roster
from bot.features.tournaments.model.typed import could_be_talk, read_guests
from engine.errors import RuleError
from tests.bot.features.tournaments.paper import terms

NOBODY = Roster(-1, Attendance(), (), {})


@pytest.mark.parametrize(
    ("words", "meant"),
    [
        ("joker quick rounds=5 live stake=2", (5, False, True)),
        ("joker быстрый 4 тура с финалом вживую", (4, True, True)),
        ("joker туров 2, без финала", (2, False, False)),
        ("joker премия нет финал", (3, True, False)),
        ("joker final=off", (3, False, False)),
        ("joker Final rounds = 1", (1, True, False)),
        ("joker stake 5 rounds=4", (4, False, False)),
        ("joker ставка 5 туров 4", (4, False, False)),
        ("raspisnoy втёмную нет финал", (3, True, False)),
        ("joker 2 тура и финальный стол", (2, True, False)),
    ],
)
def test_the_terms_are_read_as_people_type_them(words, meant):
    assert (terms(words).rounds, terms(words).has_final, terms(words).is_live) == meant


@pytest.mark.parametrize(
    ("words", "rule"),
    [
        ("rounds=0", "rounds"),
        ("rounds=13", "rounds"),
        ("rounds=many", "rounds"),
        ("clock=none", "needs-clock"),
    ],
)
def test_terms_that_cannot_be_are_refused(words, rule):
    with pytest.raises(RuleError, match=f"tournament-{rule}"):
        terms(f"joker {words}")


def test_a_final_is_asked_for_with_a_yes_or_a_no():
    with pytest.raises(RuleError, match="bad-option"):
        terms("joker final=0")


@pytest.mark.parametrize(
    ("text", "team_size", "teams"),
    [
        ("Иван Петров", 1, [["Иван Петров"]]),
        ("Аня и Вера", 1, [["Аня"], ["Вера"]]),
        ("Аня и Вера, Борис и Глеб", 2, [["Аня", "Вера"], ["Борис", "Глеб"]]),
        ("Аня+Вера, Борис, Глеб и Дина", 2, [["Аня", "Вера"], ["Борис"], ["Глеб"], ["Дина"]]),
    ],
)
def test_guests_are_read_as_people_type_them(text, team_size, teams):
    assert read_guests(text, team_size) == teams


@pytest.mark.parametrize("text", ["2 0 1 3", "1, 0", "Всем привет", "Аня Борис Вера", "Аня+", ","])
def test_figures_and_talk_are_no_guests(text):
    with pytest.raises(RuleError, match="guest-names"):
        read_guests(text, 2)


@pytest.mark.parametrize(
    ("words", "rule"),
    [
        ("joker rounds=3 4 тура", "said-twice"),
        ("joker финал без финала", "said-twice"),
        ("raspisnoy втёмную финал нет", "втёмную|preset|option"),
        ("joker ставка финал 5", "option-value"),
        ("joker не вживую", "preset|option"),
        ("chinese pair_stakes=[[0,1,5]]", "pair-stakes"),
    ],
)
def test_no_word_of_the_line_is_dropped_or_joined_to_another(words, rule):
    with pytest.raises(RuleError, match=rule):
        terms(words)


@pytest.mark.parametrize(
    "text",
    [
        *("Отлично!", "Отлично", "Ок", "Спасибо, Дина", "Всем Привет", "Кто Ещё?", "Great, Thanks", "👍"),
        *("Ура)", "Дякую", "მადლობა", "Аня, Борис!", "Поехали."),
    ],
)
def test_plain_talk_is_refused(text):
    with pytest.raises(RuleError, match="guest-names"):
        read_guests(text, 1)


@pytest.mark.parametrize("text", ["\u3164", "Аня, \u2800", "\u200b", "Аня, \u200b\u200d, Вера"])
def test_a_name_that_does_not_show_is_refused(text):
    with pytest.raises(RuleError, match="keeper-no-name"):
        read_guests(text, 1)


@pytest.mark.parametrize(
    ("text", "is_asked"),
    [
        ("Шикарно", True),
        ("Зенобия", True),
        ("Красота, Дина", True),
        ("Шикарно\nСадимся", True),
        ("Шикарно. Садимся", True),
        ("Аня, Борис придёт позже", True),
        ("Аня, Борис, Ставка 5", True),
        ("Аня, Борис 🎉", True),
        ("მოვდივარ, მეგობრებო", True),
        ("ნინო, გიორგი მოვა", True),
        ("Дина", False),
        ("Иван Петров", False),
        ("Аня\nБорис", False),
        ("Зенобия, Аполлинарий", False),
        ("Зенобия+Аполлинарий", False),
        ("Дядя Миша, Анна-Мария, Глеб К.", False),
        ("ნინო, გიორგი ბერიძე", False),
    ],
)
def test_the_organiser_is_asked_about_what_could_be_talk(text, is_asked):
    assert could_be_talk(text, read_guests(text, 2), NOBODY) == is_asked
