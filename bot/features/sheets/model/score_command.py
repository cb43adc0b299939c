"""The words after /score and its game: perhaps a preset, options and names."""

import re
from contextlib import suppress
from difflib import SequenceMatcher
from functools import cache

from bot.features.house_rules.model.game_names import preset_titles, read_preset
from bot.features.house_rules.model.presets import with_presets
from bot.features.house_rules.model.typed import read_options, refuse_bare_option, refuse_misspelt
from bot.features.sheets.model.pairs import read_players
from engine.errors import RuleError
from engine.game import AnyGame
from engine.options import HouseRules
from locales import BASE_LANGUAGE, LANGUAGES, words
from locales.spelling import APOSTROPHES, plain
from locales.vocabulary import pattern, spellings

_STEM = 5  # letters that two forms of one word share


def read_table(game: AnyGame, rules: HouseRules, text: str) -> tuple[HouseRules, tuple[str, ...]]:
    """The rules as the text changes them, and the players' names."""
    typed = read_options(game, text, has_clock=False)
    presets: list[str] = []
    preset, rest = _without_preset(game, typed.rest)
    while preset:
        presets.append(preset)
        preset, rest = _without_preset(game, rest) if _has_further_preset(game, rest) else (None, rest)
    rules, names = read_players(game, with_presets(game, rules, presets, typed.options), rest)
    _refuse_stray_words(game, names, has_preset=bool(presets))
    return rules, names


def _has_further_preset(game: AnyGame, text: str) -> bool:
    """After one preset, a capitalised word is a name."""
    titles = (re.sub(f"[{APOSTROPHES}]", r"\\S", re.escape(title)) for title in preset_titles(game))
    return any(re.match(rf"{title}\b", text) or re.search(rf"\b{title}$", text) for title in titles)


def _without_preset(game: AnyGame, text: str) -> tuple[str | None, str]:
    """It stands first or last. As an item of the list it is a name if only one other is left."""
    game_word, word = pattern("game"), rf"[\w{APOSTROPHES}-]+"
    for title in (rf"{word} +\w+ +{word}", f"{word} +{word}", word):
        leading = re.fullmatch(
            rf"(?P<title>{title})(?: +{game_word})?(?:(?P<listed> *[,;])|[:.]?\s|$)(?P<rest>.*)",
            text,
            re.DOTALL,
        )
        trailing = re.fullmatch(rf"(?P<rest>.*)(?P<listed>[\s,;])(?P<title>{title})", text, re.DOTALL)
        for found in filter(None, (leading, trailing)):
            with suppress(RuleError):
                preset, rest = read_preset(game, found["title"]), found["rest"].strip(" ,;\n")
                if not found["listed"] or len(re.split(r"[\s,;]+", rest)) > 1:
                    return preset, rest
    return None, text


def _refuse_stray_words(game: AnyGame, names: tuple[str, ...], *, has_preset: bool) -> None:
    """A misspelt preset or option must not take a seat. After a real preset, any capitalised name may."""
    for seat, name in enumerate(names):
        word, *others = name.split()
        if word.islower():
            refuse_bare_option(game, word)
            following = [*others, *names[seat + 1 :]]
            if following and re.match(r"[-−+]?\d", following[0]):
                refuse_misspelt(game, word)
        is_odd_start = seat == 0 and bool(others) and word.islower() and not has_preset
        if is_odd_start and plain(word) not in spellings("title"):
            is_stray = all(each[0].isupper() for each in (others[0], *names[1:])) or _resembles_preset(word)
        else:
            may_be_preset = word.islower() or (not has_preset and (bool(others) or len(names) != 2))
            is_stray = may_be_preset and _resembles_preset(word)
        if is_stray:
            raise RuleError("keeper-preset-or-name", text=word, presets=" ".join(game.presets))


def _resembles_preset(word: str) -> bool:
    folded = plain(word)
    for title in _preset_titles():
        is_alike = folded[0] == title[0] and abs(len(folded) - len(title)) <= 1
        if is_alike and SequenceMatcher(None, folded, title).ratio() >= 0.8:
            return True
        if word.islower() and folded[:_STEM] == title[:_STEM]:
            return True
    return False


@cache
def _preset_titles() -> set[str]:
    titles = (key for key in words(BASE_LANGUAGE).keys if key.startswith("preset-") and "-typed" not in key)
    return {plain(words(code)(key)) for key in titles for code in LANGUAGES}
