"""People's names as they are typed, alone or in a list."""

import re
from contextlib import suppress

from bot.core.nameless import is_nameless
from bot.core.names import MOST_LETTERS, tidy
from engine.errors import MalformedError, RuleError
from engine.typed_cards import read_cards
from locales.spelling import card_spelling
from locales.typed.cursor import Cursor, split
from locales.typed.lexicon import keywords
from locales.typed.tokens import BREAKS, MOST_CHARACTERS, Phrase, tokenize

_WORDS_OF_A_LINE = ("pass", "bids", "taken", "points", "everyone", "others", "filler", "blind", "foul", "and")
_SURNAME_ENDINGS = ("ძე", "შვილი", "ავა", "უა", "იანი")


def read_name(text: str) -> str:
    name = tidy(text, MOST_LETTERS + 1)
    if not name:
        raise MalformedError("keeper-no-name")
    if is_nameless(name):
        raise RuleError("club-nameless", text=name)
    if len(name) > MOST_LETTERS:
        raise RuleError("keeper-long-name", text=name, most=MOST_LETTERS)
    return name


def read_names(line: Phrase) -> tuple[str, ...]:
    """Apart by commas, semicolons or lines; by spaces where there are none of those; and by `and`."""
    # The tokenizer passes over some invisible characters, and a name made of them must not just vanish.
    if any(piece.strip() and not tidy(piece) for piece in re.split(f"[{BREAKS}]", line.text)):
        raise MalformedError("keeper-no-name")
    is_listed = line.strip("\n").has(BREAKS)
    names = (
        name for part in split_at_and(line) for name in (part.split(BREAKS) if is_listed else part.words())
    )
    return tuple(read_name(name.text) for name in names if name.text.strip())


def split_at_and(line: Phrase) -> list[Phrase]:
    def read_and(cursor: Cursor) -> bool | None:
        return (cursor.at_blank and keywords("and").read_lower_case(cursor) and cursor.at_blank) or None

    return split(line, read_and)


def is_first_name(word: str) -> bool:
    """Of the common ones."""
    return word in keywords("first-names", of="people")


def is_georgian_surname(word: str) -> bool:
    """Where no capital marks one."""
    return word.endswith(_SURNAME_ENDINGS)


def is_talk_word(word: str) -> bool:
    """Such as `thanks`, which nobody is called."""
    return word.rstrip(".)") in keywords("talk", of="people")


def could_be_figures(name: str) -> bool:
    """Whether a typed line would take it for a number, a card or one of its own words."""
    has_letters = any(token.kind == "word" for token in tokenize(name))
    return not has_letters or name in keywords(*_WORDS_OF_A_LINE) or has_cards(name, least=1)


def has_cards(text: str, least: int = 2) -> bool:
    """One word that reads as a card may be chance."""
    count = 0
    for piece in tokenize(text[:MOST_CHARACTERS]).split(BREAKS + ":/\\|"):
        # Phones put a space before an emoji, so a suit's sign belongs to the word before it.
        for word in piece.cut(lambda _, token: token.gap and not token.is_mark("♠♥♦♣")):
            with suppress(RuleError):
                count += len(read_cards(word.key, card_spelling()))
    return count >= least
