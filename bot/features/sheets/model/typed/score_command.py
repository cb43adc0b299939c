"""The words after /score and its game: perhaps a preset, options and names."""

import re
from collections.abc import Iterator
from functools import cache

from bot.features.house_rules.model.game_names import preset_names
from bot.features.house_rules.model.presets import with_presets
from bot.features.house_rules.model.typed import read_options, refuse_bare_option, refuse_misspelt
from bot.features.sheets.model.typed.pairs import read_players
from engine.errors import RuleError
from engine.game import AnyGame
from engine.options import HouseRules
from locales import BASE_LANGUAGE, LANGUAGES, words
from locales.spelling import folded, squeezed
from locales.typed.lexicon import SURELY_ALIKE, keywords, nearest
from locales.typed.numbers import starts_with_number
from locales.typed.tokens import BREAKS, Phrase, tokenize

_MOST_WORDS_IN_A_TITLE = 3
_TITLE = re.compile(r"[\w -]+")
_STEM = 5  # letters that two forms of one word share


def read_score_command(game: AnyGame, rules: HouseRules, text: str) -> tuple[HouseRules, tuple[str, ...]]:
    """The rules as the text changes them, and the players' names."""
    typed = read_options(game, text, has_clock=False)
    presets, rest = _read_presets(game, tokenize(typed.rest).by_words())
    rules, names = read_players(game, with_presets(game, rules, presets, typed.options), rest.text)
    _refuse_stray_words(game, names, has_preset=bool(presets))
    return rules, names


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


def _refuse_stray_words(game: AnyGame, names: tuple[str, ...], *, has_preset: bool) -> None:
    """A misspelt preset or option must not take a seat. After a real preset, any capitalised name may."""
    for seat, name in enumerate(names):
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
