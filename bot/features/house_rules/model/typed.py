"""House rules as people type them after a command: `quick stake=5`, or «быстрая ставка 5 пас 10»."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from bot.features.house_rules.model import vocabulary
from bot.features.house_rules.model.game_names import preset_names, read_preset
from bot.features.house_rules.model.presets import with_presets
from bot.features.house_rules.model.values import CLOCK, read_value
from bot.features.house_rules.model.vocabulary import OptionName
from engine.errors import MalformedError, RuleError
from engine.game import AnyGame, default_rules
from engine.options import HouseRules, Option
from locales.spelling import squeezed
from locales.typed.cursor import Cursor, sift
from locales.typed.lexicon import SURELY_ALIKE, Lexicon, nearest
from locales.typed.numbers import starts_with_number, whole_number
from locales.typed.tokens import BREAKS, Phrase, Token, tokenize

_MOST_WORDS_IN_A_VALUE = 10
_MOST_WORDS_IN_PAIRS_STAKES = 48


@dataclass(frozen=True)
class TypedRules:
    options: Mapping[str, Any] = field(default_factory=dict)  # several values stand in the order typed
    clock: int | None = None  # 0 for none
    rest: str = ""  # the words that set no option


def read_options(game: AnyGame, text: str, *, has_clock: bool = True) -> TypedRules:
    reader = _SettingReader(_option_names(game, has_clock=has_clock), frozenset(preset_names(game)))
    settings, rest = sift(tokenize(text).by_words(BREAKS + "="), reader.read)
    values = dict(settings)
    clock = values.pop(CLOCK.name, None)
    return TypedRules(values, clock, rest.strip(BREAKS).text)


def read_answer(option: Option, text: str) -> TypedRules:
    """What was typed when one option was asked for."""
    value = read_value(option, text, in_words=True)
    return TypedRules(clock=value) if option is CLOCK else TypedRules({option.name: value})


def applied(game: AnyGame, rules: HouseRules, typed: TypedRules) -> HouseRules:
    """The rules as a command changes them. Its other words must be presets, which apply first."""
    rest = tokenize(typed.rest)
    names = [rest] if rest.key in preset_names(game) else rest.words()
    return with_presets(game, rules, [_read_preset(game, name.text) for name in names], typed.options)


def _read_preset(game: AnyGame, word: str) -> str:
    if word not in preset_names(game):
        refuse_bare_option(game, word)
        refuse_misspelt(game, word)
    return read_preset(game, word)


def in_own_order(rules: HouseRules, typed: TypedRules, players: int) -> Mapping[str, object]:
    """Where values were typed in an order that their option cannot keep: the options that would keep it."""
    for name, order in typed.options.items():
        option = rules.options()[name]
        if option.kind == "subset" and order != option.of(rules) and name not in rules.idle_options():
            return rules.keeping_order(name, order, players)
    return {}


def refuse_bare_option(game: AnyGame, word: str) -> None:
    if word in _option_names(game, has_clock=True):
        raise RuleError("keeper-option-value", text=word)


def refuse_misspelt(game: AnyGame, word: str) -> None:
    if near := nearest(word, [*preset_names(game), *_option_names(game, has_clock=True)], 0.7):
        raise MalformedError("option-near", text=word[:40], near=near)


def _option_names(game: AnyGame, *, has_clock: bool) -> Lexicon[OptionName]:
    return vocabulary.option_names((*default_rules(game).options().values(), *([CLOCK] if has_clock else [])))


@dataclass(frozen=True)
class _SettingReader:
    """Reads an option's name and its value, from a cursor whose tokens are whole words."""

    names: Lexicon[OptionName]
    presets: frozenset[str]  # a word for one of these is never read as a switch

    def read(self, cursor: Cursor) -> tuple[str, Any] | None:
        for name in self.names.openings(cursor):
            if setting := cursor.attempt(partial(self._read_setting, name)):
                return setting.meaning
        if (unknown := cursor.peek()).kind != "mark" and cursor.peek(1).is_mark("="):
            if near := nearest(unknown.text, self.names):
                raise MalformedError("option-near", text=unknown.text[:40], near=near)
            raise MalformedError("option-far", text=unknown.text[:40])
        return None

    def _read_setting(self, name: Phrase, cursor: Cursor) -> tuple[str, Any] | None:
        """Without an `=`, the name may be somebody's, so it counts only before a value, or as a switch."""
        option = self.names[cursor.take(len(name)).key].option
        is_assigned, first = bool(cursor.take_mark("=")), cursor.peek()
        in_words = name.key != option.name
        if in_words and _is_penalty(option) and re.fullmatch(r"[1-9]\d*", first.key):
            raise MalformedError("sign-needed", text=first.text[:20])  # «мизер 20» may mean either

        def take_value(length: int) -> tuple[str, Any]:
            value = read_value(option, cursor.ahead[:length].text, in_words=in_words)
            cursor.take(length)
            return option.name, value

        is_list = option.kind in ("subset", "notation")
        lengths = self._list_lengths(option, cursor) if is_list else _value_lengths(option, cursor)
        for length in reversed(lengths):
            with suppress(RuleError):
                return take_value(length)
        if is_assigned or (lengths and starts_with_number(first.key)):
            self._refuse_number_of_a_namesake(option, name, first)
            return take_value(min(lengths, default=0))
        is_switch = option.default is False and name.text.islower() and name.text not in self.presets
        return (option.name, True) if is_switch else None

    def _refuse_number_of_a_namesake(self, option: Option, name: Phrase, value: Token) -> None:
        """«недобор 20» names the way to count, and means «за недобор 20»."""
        numeric = (each.spelling for each in self.names.values() if each.option.number)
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
            if "=" in (word.key, following.key) or (
                not option.notation and starts_with_number(following.key)
            ):
                break  # the word names the next option
            if at and self._is_next_option(word, item_words, after_comma=cursor.peek(at - 1).is_mark(",")):
                break
            if at == 0 or (option.notation and _has_size(word)) or _is_like_items(word, item_words):
                length = at + 1
            elif word.kind != "mark" and not word.is_mark(vocabulary.times_signs()):
                break
        return [length] if length else []

    def _is_next_option(self, word: Token, item_words: set[str], *, after_comma: bool) -> bool:
        """`blind` is a switch, and also a word for the dark deal. After a comma it is the deal."""
        if (name := self.names.get(word.key)) is None:
            return False
        is_item = squeezed(word.key) in map(squeezed, item_words)
        return not is_item or (name.option.default is False and not after_comma)


def _is_penalty(option: Option) -> bool:
    return bool(option.number) and all(isinstance(value, int) and value < 0 for value in option.values)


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


def _has_size(word: Token) -> bool:
    """As `1-8`, `x4`, `dark:9` and `goldx2` have."""
    times, undigited = vocabulary.times_signs(), word.key.rstrip("0123456789")
    is_repeated = undigited != word.key and undigited[-1:] in times
    return is_repeated or ":" in word.key or word.key.lstrip(times)[:1].isdecimal()


def _is_like_items(word: Token, item_words: set[str]) -> bool:
    likeness = SURELY_ALIKE if word.text.islower() else 1  # with a capital, it may be somebody's name
    return all(nearest(part, item_words, likeness) for part in word.key.split("+"))
