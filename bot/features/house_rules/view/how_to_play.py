"""The pages that teach a game under given rules, as runs of text that each client sets in its own way."""

from dataclasses import dataclass
from html.parser import HTMLParser
from itertools import count, takewhile
from typing import Literal, TypeAlias

from bot.features.house_rules.model.vocabulary import token
from bot.features.house_rules.view.game import OpaqueRulesWords
from bot.features.house_rules.view.options import value_words
from engine.game import AnyGame
from engine.options import HouseRules
from locales import Words

Style: TypeAlias = Literal["plain", "bold", "italic", "table"]

_STYLES: dict[str, Style] = {"b": "bold", "i": "italic", "pre": "table"}  # by a translator's tag


@dataclass(frozen=True)
class Run:
    text: str
    style: Style = "plain"


Paragraph: TypeAlias = list[Run]
GuidePage: TypeAlias = list[Paragraph]


def teaching_pages(
    game: AnyGame, rules: HouseRules, rules_words: OpaqueRulesWords, t: Words
) -> list[GuidePage]:
    facts = _option_facts(rules, t) | dict(rules_words.facts(rules, t))
    keys = takewhile(t.has, (f"howto-{game.name}-{number}" for number in count(1)))
    return [_PageParser(t(key, **facts)).paragraphs for key in keys]


def _option_facts(rules: HouseRules, t: Words) -> dict[str, str | int]:
    """Each option as `$name` to choose by, and as `$name-words` to show."""
    facts: dict[str, str | int] = {}
    in_force = rules.in_force()
    for name, option in rules.options().items():
        value = option.of(in_force)
        facts[name] = value if type(value) is int else "some" if type(value) is tuple else token(value)
        facts[f"{name}-words"] = value_words(option, value, t)
    return facts


class _PageParser(HTMLParser):
    """Reads a `howto-` text, whose tags never nest and whose paragraphs are parted by an empty line."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.paragraphs: GuidePage = [[]]
        self._style: Style = "plain"
        self.feed(text)
        self.close()

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._style = _STYLES.get(tag, "plain")

    def handle_endtag(self, tag: str) -> None:
        self._style = "plain"

    def handle_data(self, data: str) -> None:
        for index, text in enumerate(data.split("\n\n")):
            if index:
                self.paragraphs.append([])
            if text:
                self.paragraphs[-1].append(Run(text, self._style))
