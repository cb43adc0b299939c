"""People are understood in every language at once, so no word may mean two things."""

from collections import defaultdict
from datetime import date
from typing import get_args

import pytest

from bot.features.house_rules.model import vocabulary
from bot.features.house_rules.model.game_names import read_game, read_preset
from bot.features.house_rules.model.typed import applied, read_options
from bot.features.house_rules.model.values import CLOCK, read_value
from bot.features.people.model.typed_names import has_cards
from bot.features.seasons.model import typed as seasons
from bot.features.seasons.model.season import Counted
from bot.features.seasons.model.typed_line import read_season_terms
from bot.features.sheets.model.typed.rows import read_row
from engine.cards import DECK_52, RANKS, SUITS
from engine.chinese.board import ROWS
from engine.errors import RuleError
from engine.game import default_rules
from engine.typed_cards import NOTATION, read_cards
from locales import LANGUAGES, typed_words, words
from locales.spelling import card_spelling, plain, squeezed
from tests.bot.features.sheets.drafts import rules_and_names
from tests.hosted import GAMES

TEXTS = [words(language) for language in LANGUAGES]
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def clashes(spellings):
    """The words that are listed under several meanings."""
    meanings = defaultdict(set)
    for meaning, listed in spellings.items():
        for word in listed:
            meanings[plain(word)].add(meaning)
    return {word: found for word, found in meanings.items() if len(found) > 1}


def lists(form, meanings):
    return {meaning: typed_words(form.format(meaning)) for meaning in meanings}


def called(key):
    return [t(key).lower() for t in TEXTS if t.has(key)] + typed_words(f"{key}-typed")


def options(game):
    return [*default_rules(game).options().values(), CLOCK]


def test_every_rank_with_every_suit_is_that_card_however_they_are_put():
    assert all(card_spelling().ranks[word] == rank for word, rank in NOTATION.ranks.items())
    assert all(card_spelling().suits[word] == suit for word, suit in NOTATION.suits.items())
    ranks = {rank: [rank, *called(f"rank-{rank}")] for rank in RANKS}
    suits = {suit: [suit, *called(f"suit-{suit}")] for suit in SUITS}
    for card in DECK_52:
        for rank, suit in {(rank, suit) for rank in ranks[card[0]] for suit in suits[card[1]]}:
            forms = [rank + suit, f"{rank} {suit}", *([f"{suit} {rank}"] if len(suit) > 1 else [])]
            forms = forms[1:] if " " in suit or (len(rank) > 2 and suit == "S") else forms  # `kings`
            assert read_cards(", ".join(forms), card_spelling()) == (card,) * len(forms), forms


def test_no_word_of_a_line_is_another_or_a_card():
    meanings = ("pass", "everyone", "others", "filler", "blind", "bids", "taken", "points", "foul", "against")
    spellings = lists("keeper-typed-{}", meanings) | lists("called-row-{}", ROWS)
    assert clashes(spellings) == {}
    listed = [*(word for each in spellings.values() for word in each), *typed_words("keeper-typed-and")]
    assert [word for word in listed if has_cards(word, least=1)] == []
    for word in spellings["pass"]:
        assert read_row(f"2 {word}", ["Anna", "Boris"], most=5) == {0: 2, 1: 0}


def test_every_name_of_a_game_is_that_game():
    for name, game in GAMES.items():
        for word in called(f"game-{name}") + typed_words(f"called-{name}"):
            assert read_game(f"{word} Anna", GAMES) == (game, "Anna"), word


@every_game
def test_every_name_of_a_preset_or_an_option_is_that_one(game):
    for preset in game.presets:
        for word in called(f"preset-{preset}"):
            assert read_preset(game, word) == preset, word
    names = {o.name: map(squeezed, called(f"option-{o.name}")) for o in options(game)}
    terms = lists("keeper-typed-{}", ("rounds", "final", "live"))  # a tournament's, in the same line
    assert clashes(names | terms) == {}


@every_game
def test_every_word_for_a_value_is_that_value(game):
    for option in options(game):
        for value in option.values if option.kind in ("choice", "number") else ():
            said = [label for t in TEXTS if (label := vocabulary.label(option, value, t))]
            said += typed_words(f"option-{option.name}-{vocabulary.token(value)}-typed")
            for word in said:
                assert read_value(option, word) == value, (option.name, word)


@pytest.mark.parametrize(
    ("form", "meanings"),
    [
        ("value-{}-typed", ("true", "false")),
        ("clock-{}-typed", ("seconds", "minutes", "hours")),
        ("season-typed-{}", get_args(seasons.Setting)),
        (
            "season-typed-{}",
            (*get_args(Counted), "csv", "list", "start", "settings", "close", "recount", "delete"),
        ),
    ],
)
def test_words_that_stand_in_one_place_differ(form, meanings):
    assert clashes(lists(form, meanings)) == {}


def test_kinds_of_deal_differ():
    kinds = ("plain", "dark", "no_trump", "gold", "misere", "forehead")
    assert clashes({kind: called(f"kind-{kind}") for kind in kinds}) == {}


@pytest.mark.parametrize("t", TEXTS, ids=LANGUAGES)
def test_the_example_of_a_schedule_can_be_typed(t):
    option = default_rules(GAMES["raspisnoy"]).options()["schedule"]
    assert read_value(option, t("option-schedule-example")) == option.read("1-8,9x4,8-1,dark:9x4,gold")


@pytest.mark.parametrize(
    ("game", "ukrainian", "english"),
    [
        ("raspisnoy", "швидка ставка 5 пас 10 наосліп", "quick stake=5 made_pass=10 blind_bids=true"),
        ("raspisnoy", "порядок 1-3, темна 4х2, золота", "schedule=1-3,dark:4x2,gold"),
        ("raspisnoy", "особливі=мізер,безкозирка козир ні", "specials=misere,no_trump trumps=false"),
        ("joker", "дев'ятки пульки 2 штанга в дев’ятках 300", "nines pulkas=2 hisht_nines=300"),
        ("joker", "режим=девʼятки пара на пару", "nines pairs"),
        ("chinese", "закритий кола 2 стек 100", "closed orbits=2 stack=100"),
    ],
)
def test_rules_are_typed_in_ukrainian(game, ukrainian, english):
    usual = default_rules(GAMES[game])
    one, other = (
        applied(GAMES[game], usual, read_options(GAMES[game], text)) for text in (ukrainian, english)
    )
    assert one == other != usual


@pytest.mark.parametrize(("text", "seconds"), [("час 2 хв", 120), ("время 1 час", 3600), ("час=ні", 0)])
def test_one_languages_hour_is_anothers_time(text, seconds):
    typed = read_options(GAMES["joker"], text)
    assert (typed.clock, typed.rest) == (seconds, "")


@pytest.mark.parametrize("mark", "'’ʼ")
def test_any_apostrophe_will_do(mark):
    assert read_row(f"Мар{mark}яна 2, решта пас", ["Оля", "Мар’яна", "Мар"], most=5) == {0: 0, 1: 2, 2: 0}
    joker = GAMES["joker"]
    for presets in (f"дев{mark}ятки парами", f"парами дев{mark}ятки"):
        rules, names = rules_and_names(joker, default_rules(joker), f"{presets} Оля, Тарас, Віра та Гліб")
        assert (rules.mode, rules.teams, names) == ("nines", True, ("Оля", "Тарас", "Віра", "Гліб"))


def test_a_season_is_typed_in_ukrainian():
    name, changes, _ = read_season_terms("Зима з 01.12 по 28.02 наживо мінімум=5", GAMES, date(2026, 11, 1))
    period = {"first_day": date(2026, 12, 1), "last_day": date(2027, 2, 28)}
    assert (name, changes) == ("Зима", period | {"mode": "live", "least_games": 5})


def test_a_word_that_two_languages_share_is_refused_in_the_readers():
    with pytest.raises(RuleError) as refusal:
        read_options(GAMES["joker"], "режим=ъ")
    assert "Можно: классика, девятки" in words("ru").refusal(refusal.value)
    assert "Можна: класика, девʼятки" in words("uk").refusal(refusal.value)
