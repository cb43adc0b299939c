"""What is left of a line once its rules are read is names, unless something in it says otherwise."""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import cache

from bot.features.house_rules.model.amounts import rule_words
from bot.features.house_rules.model.game_names import preset_names
from bot.features.house_rules.model.typed import option_names
from bot.features.people.model.typed_names import is_first_name, is_georgian_surname, is_talk_word
from engine.game import AnyGame
from locales import BASE_LANGUAGE, typed_words, words
from locales.spelling import folded
from locales.typed.cursor import contains
from locales.typed.lexicon import Lexicon, keywords
from locales.typed.tokens import Phrase, tokenize

_TALK_OR_A_LIST = re.compile(r"[!?]|\w ?[+:/] ?\w")
_MOST_WORDS_IN_A_NAME = 2


def doubtful_name(
    game: AnyGame, names: Sequence[str], known: Collection[str], saved_rules: Iterable[str] = ()
) -> str | None:
    """The first that may hold something else. `known` are the chat's players, folded, who raise no doubt."""
    said_of_rules = (option_names(game), preset_names(game), _table_talk(), _listed(saved_rules))
    may_be_sides = len(names) > 1 and all("-" in folded(name) for name in names)
    # A phone puts the first capital by itself, so «Аня, борис, вера» is a list without capitals.
    has_capitals = any(map(_has_capital, names[1:] if len(names) > 2 else names))
    has_capitals |= any(map(_has_no_case, names))
    for name in (name for name in names if folded(name) not in known):
        line = tokenize(name)
        by_words = line.by_words()
        if (
            may_be_sides
            or _TALK_OR_A_LIST.search(name)
            or not any(token.kind == "word" for token in line)
            or any(token.kind == "number" for token in line)
            or any(contains(by_words, lexicon.read) for lexicon in said_of_rules)
            or any(is_talk_word(word.key) for word in by_words)
            or _has_stray_word(by_words, known, has_capitals=has_capitals)
        ):
            return name
    return None


@cache
def _table_talk() -> Lexicon[bool]:
    """Words about a game, whichever it is, that nobody is called."""
    kinds = [key for key in words(BASE_LANGUAGE).keys if key.startswith("kind-")]
    keys = [kind + ending for kind in kinds for ending in ("", "-typed", "-phrases")]
    return _listed(word for key in (*keys, "keeper-typed-no-name") for word in typed_words(key))


def _listed(spellings: Iterable[str]) -> Lexicon[bool]:
    return Lexicon(dict.fromkeys(spellings, True))


def _has_stray_word(line: Phrase, known: Collection[str], *, has_capitals: bool) -> bool:
    """Beside a title or an initial, a name is one word, or a first name and a surname with capitals."""
    parts = [
        word
        for word in line
        if word.kind == "word"
        and word.key.strip("().") not in keywords("title")
        and not _is_initial(word.text)
    ]
    if len(parts) <= 1:
        return any(_is_stray_alone(word.text, has_capitals=has_capitals) for word in parts)
    return (
        len(parts) > _MOST_WORDS_IN_A_NAME
        or not (all(_has_capital(word.text) for word in parts) or is_georgian_surname(parts[-1].key))
        or all(word.key in known for word in parts)  # two players, and no comma between them
        or any(word.key in rule_words("with", "without") for word in parts)
    )


def _is_stray_alone(word: str, *, has_capitals: bool) -> bool:
    """Where no capital tells a name from any other word, only a common first name goes unasked."""
    if _is_common_word(word) and has_capitals:
        return True
    return (_is_common_word(word) or _has_no_case(word)) and len(word) > 1 and not is_first_name(word)


def _is_initial(word: str) -> bool:
    return len(word.rstrip(".")) == 1 and (word.endswith(".") or _has_capital(word) or _has_no_case(word))


def _is_common_word(word: str) -> bool:
    """Unlike `@anna`, it begins with a small letter."""
    return word.lstrip('("«“„')[:1].islower() and not (_has_capital(word) or _has_no_case(word))


def _has_capital(text: str) -> bool:
    return any(map(str.isupper, text))


def _has_no_case(text: str) -> bool:
    """As Georgian, where no word begins with a capital."""
    return any(letter.isalpha() and letter.title() == letter.lower() for letter in text)
