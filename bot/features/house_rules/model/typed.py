"""House rules as people type them after a command: `quick stake=5`, or «быстрая, 10 за пас, без мизера»."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from bot.features.house_rules.model import vocabulary
from bot.features.house_rules.model.game_names import preset_names, read_preset
from bot.features.house_rules.model.presets import with_presets
from bot.features.house_rules.model.saved import MOST_LETTERS, SavedRules
from bot.features.house_rules.model.settings import Setting, SettingReader, Wish
from bot.features.house_rules.model.values import CLOCK, read_value, value_for_no
from bot.features.house_rules.model.vocabulary import OptionName
from engine.errors import MalformedError, RuleError
from engine.game import AnyGame, default_rules
from engine.options import HouseRules, Option
from locales import WordedError
from locales.spelling import squeezed
from locales.typed.cursor import Cursor, scan
from locales.typed.lexicon import Lexicon, nearest
from locales.typed.tokens import BREAKS, Phrase, tokenize


@dataclass(frozen=True)
class TypedRules:
    options: Mapping[str, Any] = field(default_factory=dict)  # several values stand in the order typed
    clock: int | None = None  # 0 for none
    rest: str = ""  # the words that set no option
    wishes: tuple[Wish, ...] = ()
    spoken: frozenset[str] = frozenset()  # the options that were typed without `=`

    @property
    def sets_options(self) -> bool:
        return bool(self.options or self.wishes)


def read_options(game: AnyGame, text: str, *, has_clock: bool = True) -> TypedRules:
    readings, around = scan(_words(text), _reader(game, has_clock=has_clock).read)
    said = [each for reading in readings for each in reading.meaning]
    settings = [each for each in said if isinstance(each, Setting)]
    wishes = tuple(each for each in said if isinstance(each, Wish))
    _refuse_contradictions(settings, wishes)
    values = {setting.option.name: setting.value for setting in settings}
    clock = values.pop(CLOCK.name, None)
    spoken = frozenset(setting.option.name for setting in settings if not setting.is_assigned)
    return TypedRules(values, clock, _joined(around), wishes, spoken)


def read_answer(option: Option, text: str) -> TypedRules:
    """What was typed when one option was asked for."""
    value = read_value(option, text, in_words=True)
    return TypedRules(clock=value) if option is CLOCK else TypedRules({option.name: value})


def read_saved(text: str, offered: Sequence[SavedRules]) -> tuple[SavedRules | None, str]:
    """The saved rules whose name the text begins with, if any, and the rest of the text."""
    line = _words(text).lstrip(BREAKS)
    by_name = {squeezed(saved.name): saved for saved in offered}
    for length in range(min(len(line), MOST_LETTERS), 0, -1):
        saved = by_name.get(squeezed(line[:length].text)) if line[length - 1].kind != "mark" else None
        if saved and not _begins_longer_rule(saved.game, line, length):
            return saved, _without_leading_marks(line[length:]).text
    return None, text


def applied(game: AnyGame, rules: HouseRules, typed: TypedRules) -> HouseRules:
    """The rules as a command changes them. Its other words must be presets, which apply first."""
    found, around = scan(_words(typed.rest), preset_names(game).read)
    for stray in (word for piece in around for word in piece.words()):
        refuse_bare_option(game, stray.text)
        refuse_misspelt(game, stray.text)
        read_preset(game, stray.text)
    return with_typed(game, rules, [reading.meaning for reading in found], typed)


def with_typed(game: AnyGame, rules: HouseRules, presets: Sequence[str], typed: TypedRules) -> HouseRules:
    """A rule that is said in words and would do nothing is refused, since no screen would show it."""
    rules = with_presets(game, rules, presets, typed.options)
    for wish in typed.wishes:
        rules = rules.changed({wish.option.name: _wished(wish, wish.option.of(rules))})
    for option in (rules.options()[name] for name in sorted(rules.idle_options())):
        is_unusual = option.name in typed.spoken and option.of(rules) != option.default
        if is_unusual or any(wish.option == option for wish in typed.wishes):
            raise _about(option, "option-idle")
    return rules


def in_own_order(rules: HouseRules, typed: TypedRules, players: int) -> Mapping[str, object]:
    """Where values were typed in an order that their option cannot keep: the options that would keep it."""
    for name, order in typed.options.items():
        option = rules.options()[name]
        if option.kind == "subset" and order != option.of(rules) and name not in rules.idle_options():
            return rules.keeping_order(name, order, players)
    return {}


def refuse_bare_option(game: AnyGame, word: str) -> None:
    if word in option_names(game):
        raise RuleError("keeper-option-value", text=word)


def refuse_misspelt(game: AnyGame, word: str) -> None:
    if near := nearest(word, [*preset_names(game), *option_names(game)], 0.7):
        raise MalformedError("option-near", text=word[:40], near=near)


def option_names(game: AnyGame) -> Lexicon[OptionName]:
    return vocabulary.option_names(_options(game, has_clock=True))


def _options(game: AnyGame, *, has_clock: bool) -> tuple[Option, ...]:
    return (*default_rules(game).options().values(), *([CLOCK] if has_clock else []))


def _reader(game: AnyGame, *, has_clock: bool) -> SettingReader:
    return SettingReader(_options(game, has_clock=has_clock), frozenset(preset_names(game)))


def _words(text: str) -> Phrase:
    return tokenize(text).by_words(BREAKS + "=")


def _without_leading_marks(line: Phrase) -> Phrase:
    cursor = Cursor(line)
    cursor.take_while(lambda word: word.kind == "mark")
    return cursor.ahead


def _begins_longer_rule(game: AnyGame, line: Phrase, length: int) -> bool:
    """Rules saved as «Штанга» are not meant by «штанга 500»."""
    cursor = Cursor(line)
    try:
        reading = cursor.attempt(_reader(game, has_clock=True).read)
    except RuleError:
        return False
    return reading is not None and len(reading.said) > length


def _joined(pieces: Sequence[Phrase]) -> str:
    """What stood on the two sides of a rule is two items of a list, and never one name."""
    bare = [piece.strip(BREAKS) for piece in pieces]
    return (", " if any(piece.has(BREAKS) for piece in bare) else " ").join(
        each.text for each in bare if each
    )


def _refuse_contradictions(settings: Sequence[Setting], wishes: Sequence[Wish]) -> None:
    for setting in settings:
        if any(other.option == setting.option and other.value != setting.value for other in settings):
            raise _about(setting.option, "option-twice")
    for wish in wishes:
        turned_off = (s for s in settings if s.option == wish.option and s.value == value_for_no(s.option))
        if wish._replace(is_wanted=not wish.is_wanted) in wishes or (not wish.item and any(turned_off)):
            raise _about(wish.option, "option-twice")


def _wished(wish: Wish, value: Any) -> Any:
    option = wish.option
    if wish.item:
        return [item for item in value if item != wish.item] + [wish.item] * wish.is_wanted
    on = (each for each in (value, option.default, True) if each != value_for_no(option))
    if (wanted := next(on)) is True and not isinstance(option.default, bool):
        raise _about(option, "option-needs-value")
    return wanted


def _about(option: Option, rule: str) -> RuleError:
    return WordedError(
        rule, lambda t: {"option": t(f"option-{option.name}"), "about": t(f"option-{option.name}-about")}
    )
