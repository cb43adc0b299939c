"""House rules as people type them after a command: `quick stake=5`, or «быстрая ставка 5 пас 10»."""

import re
from collections.abc import Container, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from bot.features.house_rules.model import vocabulary
from bot.features.house_rules.model.game_names import preset_titles, read_preset
from bot.features.house_rules.model.presets import with_presets
from bot.features.house_rules.model.values import CLOCK, read_value
from bot.features.house_rules.model.vocabulary import Called, nearest
from engine.errors import MalformedError, RuleError
from engine.game import AnyGame, default_rules
from engine.options import HouseRules, Option
from locales.spelling import squeezed

_TOKEN = re.compile(r"[=,;\n]|(?:[^\s=,;]|(?<=\d),(?=\d))+")  # `1,5` is one
_BETWEEN = (",", ";", "\n")
_MOST_WORDS_IN_A_NAME = 6
_MOST_TOKENS_IN_A_VALUE = 48  # six pairs' stakes
_SURELY_ALIKE = 0.8


@dataclass(frozen=True)
class Typed:
    options: Mapping[str, Any] = field(default_factory=dict)  # several values stand in the order typed
    clock: int | None = None  # 0 for none
    rest: str = ""  # the words that set no option


def read_options(game: AnyGame, text: str, *, has_clock: bool = True) -> Typed:
    line = _Line(
        text, list(_TOKEN.finditer(text)), _option_names(game, has_clock=has_clock), preset_titles(game)
    )
    values: dict[str, Any] = {}
    rest, rest_from, at = "", 0, 0
    while at < len(line.tokens):
        if (found := line.setting(at)) is None:
            at += 1
            continue
        option, values[option.name], end = found
        rest += text[rest_from : line.tokens[at].start()]
        rest_from, at = line.tokens[end - 1].end(), end
    clock = values.pop(CLOCK.name, None)
    return Typed(values, clock, (rest + text[rest_from:]).strip(" ,;\n"))


def read_answer(option: Option, text: str) -> Typed:
    """What was typed when one option was asked for."""
    value = read_value(option, text, in_words=True)
    return Typed(clock=value) if option is CLOCK else Typed({option.name: value})


def applied(game: AnyGame, rules: HouseRules, typed: Typed) -> HouseRules:
    """The rules as a command changes them: its other words are presets, which come first."""
    return with_presets(game, rules, _read_presets(game, typed.rest), typed.options)


def in_own_order(rules: HouseRules, typed: Typed, players: int) -> Mapping[str, object]:
    """Where values were typed in an order that their option cannot keep: the options that would keep it."""
    for name, order in typed.options.items():
        option = rules.options()[name]
        if option.kind == "subset" and order != option.of(rules) and name not in rules.idle_options():
            return rules.keeping_order(name, order, players)
    return {}


def _read_presets(game: AnyGame, text: str) -> list[str]:
    with suppress(RuleError):
        return [read_preset(game, text)] if text else []
    presets = []
    for word in re.findall(r"[^\s,;]+", text):
        try:
            presets.append(read_preset(game, word))
        except RuleError:
            refuse_bare_option(game, word)
            refuse_misspelt(game, word)
            raise
    return presets


def refuse_misspelt(game: AnyGame, word: str) -> None:
    names = (each.spelling for each in _option_names(game, has_clock=True).values())
    if near := nearest(word, [*preset_titles(game), *names], 0.7):
        raise MalformedError("option-near", text=word[:40], near=near)


def _option_names(game: AnyGame, *, has_clock: bool) -> Mapping[str, Called]:
    return vocabulary.option_names((*default_rules(game).options().values(), *([CLOCK] if has_clock else [])))


def refuse_bare_option(game: AnyGame, word: str) -> None:
    if squeezed(word) in _option_names(game, has_clock=True):
        raise RuleError("keeper-option-value", text=word)


@dataclass(frozen=True)
class _Line:
    """Places in it are indexes of tokens."""

    text: str
    tokens: Sequence[re.Match[str]]
    names: Mapping[str, Called]
    presets: Container[str]

    def setting(self, start: int) -> tuple[Option, Any, int] | None:
        """The option that is set here, its value, and where that ends."""
        for end in range(start + _MOST_WORDS_IN_A_NAME, start, -1):
            if (called := self._name(start, end)) and (found := self._value_after(called, start, end)):
                return called.option, *found
        if self._token(start + 1) == "=" and squeezed(self._token(start)):
            raise self._unknown(self._token(start))
        return None

    def _token(self, at: int) -> str:
        return self.tokens[at][0] if at < len(self.tokens) else ""

    def _between(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start() : self.tokens[end - 1].end()] if start < end else ""

    def _name(self, start: int, end: int) -> Called | None:
        words = [self._token(at) for at in range(start, end)]
        if not (squeezed(words[0]) and squeezed(words[-1])) or any(
            word in ("=", *_BETWEEN) for word in words
        ):
            return None
        return self.names.get(" ".join(words).lower()) or self.names.get(squeezed("".join(words)))

    def _value_after(self, called: Called, name_start: int, start: int) -> tuple[Any, int] | None:
        """Without an `=`, the name may be somebody's, so it counts only before a value, or as a switch."""
        option, is_assigned = called.option, self._token(start) == "="
        is_own_name = self._between(name_start, start).lower() == option.name
        start += is_assigned
        is_penalty = option.number and all(isinstance(value, int) and value < 0 for value in option.values)
        if is_penalty and not is_own_name and re.fullmatch(r"[1-9]\d*", self._token(start)):
            raise MalformedError("sign-needed", text=self._token(start)[:20])  # «мизер 20» may mean either
        ends = self._list_ends(option, start) if option.kind in ("subset", "notation") else self._ends(start)
        for end in ends:
            with suppress(RuleError):
                return read_value(option, self._between(start, end), in_words=called.is_word), end
        if is_assigned or (ends and re.match(r"[-−+]?\d", self._token(start))):
            end = ends[-1] if ends else start
            self._refuse_number_of_a_namesake(option, self._between(name_start, start), self._token(start))
            return read_value(option, self._between(start, end), in_words=called.is_word), end
        name = self._between(name_start, start)
        is_switch = option.default is False and name.islower() and name not in self.presets
        return (True, start) if is_switch else None

    def _refuse_number_of_a_namesake(self, option: Option, name: str, value: str) -> None:
        """«недобор 20» names the way to count, and means «за недобор 20»."""
        numeric = (each.spelling for each in self.names.values() if each.option.number)
        is_misplaced = not option.number and re.fullmatch(r"[-−+]?\d{1,9}", value)
        if is_misplaced and (near := nearest(name, numeric, _SURELY_ALIKE)):
            raise MalformedError("value-near", text=value, near=f"{near} {value}")

    def _ends(self, start: int) -> list[int]:
        """Where a value might end, the farthest first."""
        ends = []
        for at in range(start, min(start + _MOST_TOKENS_IN_A_VALUE, len(self.tokens))):
            if "=" in (self._token(at), self._token(at + 1)) or self._token(start) in _BETWEEN:
                break
            if squeezed(self._token(at)) or self._token(at).endswith("]"):
                ends.append(at + 1)
        return ends[::-1]

    def _list_ends(self, option: Option, start: int) -> list[int]:
        """A list takes in all that looks like its items, so that a misspelt one is refused."""
        spellings = (
            vocabulary.kind_names(option.notation) if option.notation else vocabulary.value_names(option)
        )
        known = {word for spelling in spellings for word in spelling.split()}
        end, times = start, vocabulary.times_signs()
        for at in range(start, len(self.tokens)):
            token, following = self._token(at), self._token(at + 1)
            if "=" in (token, following) or (option.kind == "subset" and re.match(r"[-−]?\d", following)):
                break
            called = self.names.get(squeezed(token))
            if at > start and called and called.option.default is False and self._token(at - 1) != ",":
                break  # `blind` is a switch, and also a word for the dark deal
            if at > start and called and squeezed(token) not in map(squeezed, known):
                break  # the next option, however like an item it looks
            is_sized = option.notation and re.search(rf"^[{times}]?\d|:|[{times}]\d+$", token)
            likeness = _SURELY_ALIKE if token.islower() else 1  # or it is somebody's name
            is_like_item = all(nearest(word, known, likeness) for word in token.split("+"))
            if at == start or is_sized or is_like_item:
                end = at + 1
            elif squeezed(token) not in ("", *times):
                break
        return [end] if end > start else []

    def _unknown(self, name: str) -> RuleError:
        if near := nearest(name, (each.spelling for each in self.names.values())):
            return MalformedError("option-near", text=name[:40], near=near)
        return MalformedError("option-far", text=name[:40])
