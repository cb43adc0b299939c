"""One house rule in a line: «пас 10», «10 за пас», «с тёмными», «без премии»."""

import re
from contextlib import suppress
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple, TypeAlias

from bot.features.house_rules.model import vocabulary
from bot.features.house_rules.model.amounts import read_amount, rule_words
from bot.features.house_rules.model.phrases import SetPhrase, phrase_at
from bot.features.house_rules.model.values import CLOCK, read_value, value_for_no
from engine.errors import MalformedError, RuleError
from engine.options import Option
from locales.spelling import squeezed
from locales.typed.cursor import Cursor, contains
from locales.typed.lexicon import SURELY_ALIKE, keywords, nearest
from locales.typed.numbers import starts_with_number, whole_number
from locales.typed.tokens import BREAKS, Phrase, Token, tokenize

_MOST_WORDS_IN_A_VALUE = 10
_MOST_WORDS_IN_PAIRS_STAKES = 48
_MOST_WORDS_IN_WISHES = 16
_MOST_RULES_AND_WORDS = 50  # in a line; a rule is one, however long


class Setting(NamedTuple):
    option: Option
    value: Any
    is_assigned: bool = False  # typed with `=`


class Wish(NamedTuple):
    """Its value depends on the rules so far: to have an option on, or one special deal more or less."""

    option: Option
    item: str | None = None
    is_wanted: bool = True


Said: TypeAlias = list[Setting | Wish]


class SettingReader:
    """Reads one line, from a cursor whose tokens are whole words."""

    def __init__(self, options: tuple[Option, ...], presets: frozenset[str]) -> None:
        self._options = options
        self._names = vocabulary.option_names(options)
        self._presets = presets  # a word for one of these is never read as a switch
        self._places_read = 0

    def read(self, cursor: Cursor) -> Said | None:
        self._places_read += not cursor.peek().is_mark(BREAKS)
        if self._places_read > _MOST_RULES_AND_WORDS:
            raise RuleError("many-words", most=_MOST_RULES_AND_WORDS)
        keywords("and").read_lower_case(cursor)
        for read in (self._read_phrase, self._read_named, self._read_wishes):
            if reading := cursor.attempt(read):
                return reading.meaning
        if (unknown := cursor.peek()).kind != "mark" and cursor.peek(1).is_mark("="):
            raise self._unknown(unknown)
        if rule_words("with", "without").read(cursor) and _is_common_word(cursor.peek()):
            raise self._unknown(cursor.peek())
        if _is_common_word(unknown) and rule_words("without-after").openings(Cursor(cursor.ahead[1:])):
            raise self._unknown(unknown)
        return None

    def _unknown(self, word: Token) -> RuleError:
        if word.key in self._names:
            return RuleError("keeper-option-value", text=word.text)
        if near := nearest(word.text, self._names):
            return MalformedError("option-near", text=word.text[:40], near=near)
        return MalformedError("option-far", text=word.text[:40])

    # Set phrases.

    def _read_phrase(self, cursor: Cursor) -> Said | None:
        if not (phrase := phrase_at(cursor.ahead, self._options)):
            return None
        cursor.take(phrase.length)
        return [_meaning(phrase)]

    def _begins_numbered_phrase(self, words: Phrase) -> bool:
        return starts_with_number(words[:1].key) and phrase_at(words, self._options) is not None

    def _is_bare_number(self, words: Phrase) -> bool:
        """Whether they begin with a number that can only be the value of what stands before it."""
        return starts_with_number(words[:1].key) and not self._begins_numbered_phrase(words)

    # With and without.

    def _read_wishes(self, cursor: Cursor) -> Said | None:
        """«без мизера и золотой». In Georgian the word for `without` comes last."""
        word = rule_words("with", "without").read(cursor)
        if word == "with" and (named := cursor.attempt(self._read_named_before_its_number)):
            return named.meaning
        if not (word or contains(cursor.ahead[:_MOST_WORDS_IN_WISHES], rule_words("without-after").read)):
            return None
        wishes: Said = []
        while wish := cursor.attempt(partial(self._read_wish, word == "with", not wishes)):
            wishes.append(wish.meaning)
        return wishes if wishes and (word or rule_words("without-after").read(cursor)) else None

    def _read_named_before_its_number(self, cursor: Cursor) -> Said | None:
        """«со штангой 500», but not «с джокером 10 за пас»."""
        names = self._names.openings(cursor)
        return (
            self._read_named(cursor)
            if names and self._is_bare_number(cursor.ahead[len(names[0]) :])
            else None
        )

    def _read_wish(self, is_wanted: bool, is_first: bool, cursor: Cursor) -> Setting | Wish | None:
        if not is_first and not (cursor.take_mark(",") or keywords("and").read_lower_case(cursor)):
            return None
        if not is_first and (not _is_common_word(cursor.peek()) or self._read_named(Cursor(cursor.ahead))):
            return None  # a player, or a rule of its own
        meanings = [
            (len(name), _wish(self._names[name.key].option, is_wanted=is_wanted))
            for name in self._names.openings(cursor)
        ]
        for option in (each for each in self._options if each.kind == "subset"):
            items = vocabulary.value_names(option)
            meanings += [(len(i), Wish(option, items[i.key], is_wanted)) for i in items.openings(cursor)]
        length, wish = max(
            (each for each in meanings if each[1]), key=lambda each: each[0], default=(0, None)
        )
        cursor.take(length)
        return None if self._is_bare_number(cursor.ahead) else wish

    # An option's name and its value.

    def _read_named(self, cursor: Cursor) -> Said | None:
        for name in self._names.openings(cursor):
            if setting := cursor.attempt(partial(self._read_setting, name)):
                return [setting.meaning]
        return None

    def _read_setting(self, name: Phrase, cursor: Cursor) -> Setting | None:
        """Without an `=`, the name may be somebody's, so it counts only before a value, or as a switch."""
        option = self._names[cursor.take(len(name)).key].option
        is_assigned = bool(cursor.take_mark("="))
        is_switch = option.default is False and name.text.islower() and name.text not in self._presets
        if option.default is False and not is_assigned and self._begins_another_rule(cursor.ahead):
            return Setting(option, True) if is_switch else None
        has_dash = not is_assigned and cursor.peek(1).kind != "mark" and bool(cursor.take_mark("-"))
        first = cursor.peek()

        def take_value(length: int) -> Setting:
            text = cursor.ahead[:length].text
            setting = _set(option, text, in_words=name.key != option.name, is_after_dash=has_dash)
            cursor.take(length)
            return setting._replace(is_assigned=is_assigned)

        is_list = option.kind in ("subset", "notation")
        lengths = self._list_lengths(option, cursor) if is_list else _value_lengths(option, cursor)
        for length in reversed(lengths):
            if length == lengths[0] or _may_be_value(option, cursor.ahead[:length]):
                with suppress(RuleError):
                    return take_value(length)
        if is_assigned or (lengths and starts_with_number(first.key)):
            self._refuse_number_of_a_namesake(option, name, first)
            return take_value(min(lengths, default=0))
        return Setting(option, True) if is_switch else None

    def _begins_another_rule(self, words: Phrase) -> bool:
        """In «пары без премии» the «без» is not said of the pairs."""
        cursor = Cursor(words)
        is_without = rule_words("without").openings(cursor) and self._read_wishes(cursor)
        return bool(is_without) or self._begins_numbered_phrase(words)

    def _refuse_number_of_a_namesake(self, option: Option, name: Phrase, value: Token) -> None:
        """«недобор 20» names the way to count, and means «за недобор 20»."""
        numeric = (each.spelling for each in self._names.values() if each.option.number)
        is_misplaced = not option.number and whole_number(value.key) is not None
        if is_misplaced and (near := nearest(name.text, numeric, SURELY_ALIKE)):
            raise MalformedError("value-near", text=value.text[:20], near=f"{near} {value.text[:20]}")

    def _list_lengths(self, option: Option, cursor: Cursor) -> list[int]:
        """Only one: a list takes in all that looks like its items, so that a misspelt one is refused."""
        items = vocabulary.kind_names(option.notation) if option.notation else vocabulary.value_names(option)
        item_words = {word for spelling in items for word in spelling.split()}
        length = 0
        for at, word in enumerate(cursor.ahead):
            following = cursor.peek(at + 1)
            onward = Cursor(cursor.ahead[at:])
            has_number = not option.notation and self._is_bare_number(cursor.ahead[at + 1 :])
            if "=" in (word.key, following.key) or has_number:
                break  # the word names the next option
            if at and self._is_next_option(word, item_words, after_comma=cursor.peek(at - 1).is_mark(",")):
                break
            is_wish = rule_words("with", "without").openings(onward) and not (
                items.openings(Cursor(tokenize(onward.ahead[:2].text)))  # «без козыря:5» is an item
            )
            if at and (is_wish or self._begins_numbered_phrase(onward.ahead)):
                break
            if at == 0 or (option.notation and _has_size(word)) or _is_like_items(word, item_words):
                length = at + 1
            elif word.kind != "mark" and not word.is_mark(vocabulary.times_signs()):
                break
        return [length] if length else []

    def _is_next_option(self, word: Token, item_words: set[str], *, after_comma: bool) -> bool:
        """`blind` is a switch, and also a word for the dark deal. After a comma it is the deal."""
        if (name := self._names.get(word.key)) is None:
            return False
        is_item = squeezed(word.key) in map(squeezed, item_words)
        return not is_item or (name.option.default is False and not after_comma)


def _set(option: Option, text: str, *, in_words: bool, is_after_dash: bool = False) -> Setting:
    """«мизер 20» may mean a penalty or a gain, and so may «перебор - 5»."""
    amount = read_amount(tokenize(text))
    negative = [isinstance(value, int) and value < 0 for value in option.values]
    may_cost = any(negative) if is_after_dash else in_words and all(negative)
    if may_cost and amount and re.fullmatch(r"[1-9]\d*", amount.number):
        raise MalformedError("sign-needed", text=amount.number)
    return Setting(option, read_value(option, text, in_words=in_words))


def _wish(option: Option, *, is_wanted: bool) -> Setting | Wish | None:
    """None if the option is not one that a game can be without."""
    try:
        off = value_for_no(option)
    except RuleError:
        return None
    if option is CLOCK:
        return None if is_wanted else Setting(option, off)
    return Wish(option) if is_wanted else Setting(option, off)


def _value_lengths(option: Option, cursor: Cursor) -> list[int]:
    """How many words a single value might take. It stops short of the next `name=`."""
    most = _MOST_WORDS_IN_PAIRS_STAKES if option.kind == "pairs" else _MOST_WORDS_IN_A_VALUE
    lengths = []
    for at, word in enumerate(cursor.ahead[:most]):
        if "=" in (word.key, cursor.peek(at + 1).key) or cursor.peek().is_mark(BREAKS):
            break
        if word.kind != "mark" or word.key.endswith("]"):
            lengths.append(at + 1)
    return lengths


def _may_be_value(option: Option, words: Phrase) -> bool:
    """A quick look at several words, since refusing them with a cause is slow."""
    if option.kind == "pairs":
        return True
    numbers = [run for has_digits, run in groupby(words, _has_digits) if has_digits]
    return (
        len(numbers) == 1
        or words.key in vocabulary.value_names(option)
        or words.key in vocabulary.words_for_no()
    )


def _has_digits(word: Token) -> bool:
    return any(map(str.isdecimal, word.key))


def _has_size(word: Token) -> bool:
    """As `1-8`, `x4`, `dark:9` and `goldx2` have."""
    times, undigited = vocabulary.times_signs(), word.key.rstrip("0123456789")
    is_repeated = undigited != word.key and undigited[-1:] in times
    return is_repeated or ":" in word.key or word.key.lstrip(times)[:1].isdecimal()


def _is_like_items(word: Token, item_words: set[str]) -> bool:
    likeness = SURELY_ALIKE if word.text.islower() else 1  # with a capital, it may be somebody's name
    return all(nearest(part, item_words, likeness) for part in word.key.split("+"))


def _meaning(phrase: SetPhrase) -> Setting | Wish:
    if phrase.option.kind == "subset":
        return Wish(phrase.option, phrase.value or None)
    return _set(phrase.option, phrase.value, in_words=True) if phrase.value else Wish(phrase.option)


def _is_common_word(word: Token) -> bool:
    return word.kind == "word" and word.text.islower()
