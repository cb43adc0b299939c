"""Every folder has every text, and the base language has every text that the code asks for."""

import ast
import re
from collections import Counter
from functools import cache
from pathlib import Path
from typing import get_args

import pytest
from fluent.syntax import ast as fluent
from fluent.syntax import parse

from bot.features.archive.model.archived import Mode
from bot.features.archive.model.feats import feat_names
from bot.features.house_rules.model.stored import CLOCKS
from bot.features.house_rules.model.values import CLOCK
from bot.features.house_rules.model.vocabulary import label, token
from bot.features.people.chat.buttons import RosterQuestion
from bot.features.people.model.zones import OFFERED
from bot.features.seasons.model.season import Counted
from bot.features.seasons.model.typed import Setting
from bot.features.tables.chat.buttons import LobbyChoice
from bot.features.tables.model.table import Away, Ending
from bot.games import HOSTED
from engine.cards import RANKS, SUITS
from engine.chinese.board import ROWS
from engine.chinese.hands import Category
from engine.chinese.naturals import Natural
from engine.chinese.rules import Foul, Variant
from engine.game import Level, default_rules
from engine.tricks.deal import Phase
from engine.tricks.rules import Kind
from locales import BASE_LANGUAGE, LANGUAGES, Words, words
from tests.hosted import GAMES

ROOT = Path(__file__).parents[2]
PLURALS = {"zero", "one", "two", "few", "many", "other"}
OPTIONS = [CLOCK, *(option for game in GAMES.values() for option in default_rules(game).options().values())]
# The code's way to compute a key, and all that may go into it.
COMPUTED = {
    ("game-{}", "howto-{}-1"): GAMES,
    ("game-{}",): get_args(Ending),
    ("preset-{}",): [preset for game in GAMES.values() for preset in game.presets],
    ("option-{}", "option-{}-about"): [option.name for option in OPTIONS],
    ("option-{}-example",): [option.name for option in OPTIONS if option.notation],
    ("options-{}",): [option.group for option in OPTIONS],
    ("clock-{}",): CLOCKS,
    ("level-{}",): get_args(Level),
    ("suit-{}", "page-suit-{}"): SUITS,
    ("rank-{}", "page-rank-{}"): "TJQKA",
    ("kind-{}",): get_args(Kind),
    ("picture-kind-{}",): set(get_args(Kind)) - {"plain"},
    ("picture-phase-{}",): get_args(Phase),
    ("waiting-{}",): set(get_args(Phase)) - {"done"},
    ("row-{}", "place-{}", "called-row-{}", "picture-duel-{}"): ROWS,
    ("hand-{}",): get_args(Category),
    ("foul-{}",): get_args(Foul),
    ("special-{}", "special-{}-about"): ("moon", *get_args(Natural)),
    ("chinese-summary-{}", "picture-variant-{}"): get_args(Variant),
    ("away-{}", "seat-{}"): get_args(Away),
    ("lobby-{}",): get_args(LobbyChoice),
    ("stats-{}",): get_args(Mode),
    ("record-{}",): {"best", "worst", "wins", *(name for game in GAMES.values() for name in feat_names(game))}
    - {"score"},
    ("roster-ask-{}",): get_args(RosterQuestion),
    ("season-key-{}", "season-ask-{}", "season-typed-{}"): get_args(Setting),
    ("season-mode-{}", "season-typed-{}"): get_args(Counted),
    ("zone-{}",): [zone.rpartition("/")[2] for zone in OFFERED],
    ("learn-{}-next",): HOSTED.lessons,
    ("learn-{}", "learn-{}-done"): [
        f"{deal.name}-{made + 1}"
        for lesson in HOSTED.lessons.values()
        for deal in lesson.deals
        for made in range(len(deal.moves[0]))
    ],
}

every_language = pytest.mark.parametrize("language", LANGUAGES)


@cache
def entries(language):
    sources = (path.read_text(encoding="utf-8-sig") for path in (ROOT / "locales" / language).glob("*.ftl"))
    return [entry for source in sources for entry in parse(source, with_spans=False).body]


@cache
def messages(language):
    return {entry.id.name: entry for entry in entries(language) if isinstance(entry, fluent.Message)}


def within(node, kind):
    if isinstance(node, kind):
        yield node
    children = node if isinstance(node, list) else vars(node).values()
    for child in children:
        if isinstance(child, list | fluent.BaseNode):
            yield from within(child, kind)


def variables(message):
    return {each.id.name for each in within(message, fluent.VariableReference)}


def cases(choice):
    return {getattr(variant.key, "name", None) or variant.key.value for variant in choice.variants}


def needed_variables(message):
    """A language may have no use for a number that only picks a plural."""
    uses = Counter(each.id.name for each in within(message, fluent.VariableReference))
    for choice in within(message, fluent.SelectExpression):
        name = choice.selector.id.name
        uses[name] -= cases(choice) <= (PLURALS | {"1"} if name == "count" else PLURALS)
    return set(+uses)


def named_cases(message):
    choices = within(message, fluent.SelectExpression)
    return {case for choice in choices for case in cases(choice) if not case.isdecimal()} - PLURALS


def keys_in(node):
    """What an argument may be, with `{}` for each computed part."""
    match node:
        case ast.Constant(str(key)):
            return [key]
        case ast.IfExp():
            return keys_in(node.body) + keys_in(node.orelse)
        case ast.JoinedStr():
            return ["".join(part.value if isinstance(part, ast.Constant) else "{}" for part in node.values)]
    return []


def asked_for():
    """Each key in the code, its file, and the variables that it gets, if they can be seen."""
    prefixes = dict.fromkeys(("t", "own", "typed_words"), "")
    prefixes |= dict.fromkeys(("RuleError", "MalformedError", "WordedError"), "error-")
    for path in (path for package in ("bot", "engine", "render") for path in (ROOT / package).rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and call.args:
                name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
                given = {keyword.arg for keyword in call.keywords}
                given = None if None in given or name == "WordedError" else given
                for key in keys_in(call.args[0]) if name in prefixes else ():
                    yield prefixes[name] + key, path.name, given


@pytest.mark.slow
@every_language
def test_every_text_parses_and_is_defined_once(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, fluent.Junk)] == []
    counts = Counter(entry.id.name for entry in entries(language) if isinstance(entry, fluent.Message))
    assert [key for key, count in counts.items() if count > 1] == []


@every_language
def test_the_loader_finds_the_keys_that_fluents_parser_does(language):
    assert {key for key in words(language).keys if words(language).translates(key)} == set(messages(language))


def test_a_text_brings_those_that_it_quotes_and_a_broken_one_is_said_in_english():
    t = Words("ru")
    t.add("outer = { inner }!\n# A note.\ninner =\n    { -name }\n    x = { $x }\n-name = Козырь\n")
    assert t("outer", x=1) == "Козырь\nx = 1!"
    t._texts.sources["game-joker"] = "game-joker = {"
    assert t("game-joker") == "Joker"


@every_language
def test_a_language_has_every_key_and_adds_only_words_to_type(language):
    own, base = messages(language), messages(BASE_LANGUAGE)
    phrases = {f"option-{o.name}-{token(value)}-phrases" for o in OPTIONS for value in o.values}
    phrases |= {f"{key}-phrases" for key in base if key.startswith(("option-", "kind-"))}
    assert sorted(base.keys() - own.keys() - phrases) == []
    typed = {f"{key}-typed" for key in (*base, *(f"rank-{rank}" for rank in RANKS))}
    assert sorted(own.keys() - base.keys() - typed - phrases) == []


@every_language
def test_a_text_has_the_variables_cases_and_tags_of_its_original(language):
    wrong = []
    for key, original in messages(BASE_LANGUAGE).items():
        own = messages(language).get(key, original)
        if not needed_variables(original) <= variables(own) <= variables(original):
            wrong.append((key, variables(own) ^ variables(original)))
        if named_cases(original) and (unknown := named_cases(own) - named_cases(original)):
            wrong.append((key, unknown))
        text = "".join(each.value for each in within(own, fluent.TextElement))
        if Counter(re.findall(r"<(\w+)>", text)) != Counter(re.findall(r"</(\w+)>", text)):
            wrong.append((key, "tags"))
        wrong += [
            (key, each.id.name)
            for each in within(own, fluent.MessageReference)
            if each.id.name not in messages(language)
        ]
    assert wrong == []


@pytest.mark.slow
def test_every_key_that_the_code_names_exists_and_gets_its_variables():
    known, wrong = messages(BASE_LANGUAGE), []
    for key, file, given in asked_for():
        fitting = [each for each in known if re.fullmatch(key.replace("{}", ".+"), each)]
        is_optional = key == "rank-{}-typed"
        if not (is_optional or any(given is None or variables(known[each]) <= given for each in fitting)):
            wrong.append(f"{file}: {key}")
    assert wrong == []


@every_language
def test_every_computed_key_has_its_text(language):
    keys = [form.format(value) for forms, values in COMPUTED.items() for form in forms for value in values]
    assert [key for key in keys if key not in messages(language)] == []
    worded = [(o, v) for o in OPTIONS for v in o.values if not re.fullmatch(r"[\d.-]+", str(v))]
    assert [(o.name, v) for o, v in worded if not label(o, v, words(language))] == []


@every_language
@pytest.mark.parametrize("side", ["over", "under"])
def test_the_chat_the_pictures_and_the_app_have_one_word_for_the_balance_of_bids(language, side):
    t = words(language)
    assert t(f"picture-bids-{side}", count=2).lower() == t(f"bids-{side}", count=2)
    assert t(f"bids-{side}", count=2).startswith(t(f"page-pad-{side}"))


@every_language
def test_lists_and_telegrams_fields_are_of_the_right_size(language):
    t = words(language)
    assert len(set(t("computer-names").split(", "))) >= 9
    assert len(set(t("playground-people").split(", "))) == 16
    assert len(t("bot-description")) <= 512
    assert max(len(t(key)) for key in t.keys if key.startswith("command-")) <= 256
    assert len(t("keeper-prompt-hint")) <= 64
    assert {len(each) for each in (t("csv-separator"), t("decimal-mark"), *t.typed("times-typed"))} == {1}


@pytest.mark.parametrize(
    ("language", "key", "counted"),
    [
        ("ru", "cards-count", "1 карта, 2 карты, 5 карт, 11 карт, 21 карта"),
        ("uk", "cards-count", "1 карта, 2 карти, 5 карт, 11 карт, 21 карта"),
        ("uk", "club-games", "1 гра, 2 гри, 5 ігор, 11 ігор, 21 гра"),
    ],
)
def test_counts_agree_with_their_nouns(language, key, counted):
    assert ", ".join(words(language)(key, count=count) for count in (1, 2, 5, 11, 21)) == counted
