"""The words after /score and its game: perhaps saved rules, a preset, options and names."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from bot.features.house_rules.model.game_names import preset_names
from bot.features.house_rules.model.saved import SavedRules
from bot.features.house_rules.model.typed import (
    TypedRules,
    read_options,
    read_saved,
    refuse_bare_option,
    refuse_misspelt,
    with_typed,
)
from bot.features.sheets.model.typed.doubts import doubtful_name
from bot.features.sheets.model.typed.pairs import read_players
from engine.errors import RuleError
from engine.game import AnyGame
from engine.options import HouseRules
from locales import BASE_LANGUAGE, LANGUAGES, words
from locales.spelling import folded, squeezed
from locales.typed.cursor import Cursor, pick
from locales.typed.dates import read_any_date
from locales.typed.lexicon import SURELY_ALIKE, keywords, nearest
from locales.typed.numbers import starts_with_number
from locales.typed.tokens import BREAKS, Phrase, tokenize

_MOST_WORDS_IN_A_TITLE = 3
_TITLE = re.compile(r"[\w -]+")
_SENTENCE_END = re.compile(r"(?<=\w{3})\.$")  # and not the stop of an initial
_STEM = 5  # letters that two forms of one word share


@dataclass(frozen=True)
class Circle:
    """What a chat's words may mean, beside the game's own."""

    saved: Sequence[SavedRules] = ()
    players: frozenset[str] = frozenset()  # every name that it has for someone, folded


@dataclass(frozen=True)
class Setup:
    rules: HouseRules
    names: tuple[str, ...]
    doubt: str | None  # one of the names, to ask about before any is seated
    typed: TypedRules


def read_setup(
    game: AnyGame, rules: HouseRules, text: str, circle: Circle, *, is_answer: bool = False
) -> Setup:
    """The rules as the text changes them, and the players' names.

    In answer to "who plays?", a name that looks like a misspelt rule is only doubted: it may be real.
    """
    offered = [each for each in circle.saved if folded(each.name) not in circle.players]
    saved, text = read_saved(text, offered)
    typed = read_options(game, text, has_clock=False)
    _refuse_date(tokenize(typed.rest))
    presets, rest = _read_presets(game, tokenize(typed.rest).by_words())
    rules = with_typed(game, saved.rules if saved else rules, presets, typed)
    rules, names = read_players(game, rules, _without_heading(tokenize(rest.text)).text)
    names = tuple(_SENTENCE_END.sub("", name) for name in names)
    doubt = doubtful_name(game, names, circle.players, (each.name for each in offered))
    try:
        _refuse_stray_words(game, names, circle, has_preset=bool(presets))
    except RuleError as refusal:
        if not is_answer:
            raise
        doubt = doubt or str(refusal.facts["text"])
    return Setup(rules, names, doubt, typed)


def _refuse_date(line: Phrase) -> None:
    if (date := pick(line, read_any_date)[0]) is not None:
        raise RuleError("keeper-date", text=date.text[:20])


def _without_heading(line: Phrase) -> Phrase:
    """As in «игроки: Аня, Борис»."""
    cursor = Cursor(line)
    return cursor.ahead.lstrip(":-\n") if keywords("players").read(cursor) else line


def _read_presets(game: AnyGame, line: Phrase, *, is_first: bool = True) -> tuple[list[str], Phrase]:
    """They stand before the names or after them. After one preset, a capitalised word is a name."""
    for title, rest in _possible_titles(line):
        preset = preset_names(game).get(title) if _TITLE.fullmatch(folded(title)) else None
        if preset and (is_first or title.islower()):
            further, rest = _read_presets(game, rest.strip(BREAKS), is_first=False)
            return [preset, *further], rest
    return [], line


def _possible_titles(line: Phrase) -> Iterator[tuple[str, Phrase]]:
    """The words at either end, the most first, each with the rest of the line.

    An item of the list is no title if only one name would be left: `Quick, Slow` are two players.
    """
    for length in range(min(_MOST_WORDS_IN_A_TITLE, len(line)), 0, -1):
        title, rest = line[:length], line[length:]
        if rest[:1].key.rstrip(":.") in keywords("game") and rest[:1].text.islower():  # `quick game`
            rest = rest[1:]
        if not rest[:1].has(",;") or len(rest.words()) > 1:
            yield title.text.rstrip(":."), rest
        if len(line[:-length].words()) > 1:
            yield line[-length:].text, line[:-length]


def _refuse_stray_words(game: AnyGame, names: tuple[str, ...], circle: Circle, *, has_preset: bool) -> None:
    """A misspelt preset or option must not take a seat. After a real preset, any capitalised name may."""
    for seat, name in enumerate(names):
        if folded(name) in circle.players:
            continue
        word, *others = name.split()
        if word.islower():
            refuse_bare_option(game, word)
            following = [*others, *names[seat + 1 :]]
            if following and starts_with_number(folded(following[0])):
                refuse_misspelt(game, word)
            # In `fast Anna, Boris` it is the only word without a capital, and is not one like `aunt`.
            leads = seat == 0 and others and not has_preset and word not in keywords("title")
            is_odd_one = leads and all(each[0].isupper() for each in (others[0], *names[1:]))
            is_stray = is_odd_one or _resembles_preset(word)
        else:
            is_stray = not has_preset and (bool(others) or len(names) != 2) and _resembles_preset(word)
        if is_stray:
            raise RuleError("keeper-preset-or-name", text=word, presets=" ".join(game.presets))


def _resembles_preset(word: str) -> bool:
    key = folded(word)
    titles = [title for title in _every_games_presets() if title[0] == key[:1]]
    is_other_form = word.islower() and any(title[:_STEM] == key[:_STEM] for title in titles)
    about_as_long = (title for title in titles if abs(len(title) - len(squeezed(key))) <= 1)
    return is_other_form or nearest(key, about_as_long, SURELY_ALIKE) is not None


@cache
def _every_games_presets() -> set[str]:
    titles = (key for key in words(BASE_LANGUAGE).keys if key.startswith("preset-") and "-typed" not in key)
    return {folded(words(language)(key)) for key in titles for language in LANGUAGES}
