"""What a stats command asks for: a game, a period and people, read whole or refused."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from bot.core.names import tidy
from bot.features.archive.model.disciplines import discipline
from bot.features.house_rules.model.game_names import preset_names, read_game
from bot.features.people.model.member import Member
from bot.features.people.model.roster import Roster
from bot.features.people.model.typed_names import read_names
from bot.features.stats.model.period import Period
from bot.features.stats.model.typed_period import take_period
from engine.errors import RuleError
from engine.game import AnyGame
from locales.typed.tokens import tokenize

_LONGEST_PRESET = 4  # words


@dataclass(frozen=True)
class Asked:
    discipline: str | None = None
    period: Period | None = None
    rest: str = ""

    def require_whole(self, command: str) -> None:
        if tidy(self.rest):
            raise RuleError("stats-not-understood", text=tidy(self.rest, 40), command=command)


def read_asked(text: str, engines: Mapping[str, AnyGame], today: date, roster: Roster | None = None) -> Asked:
    """With a roster, someone called May or «Гость 2011» is a person and no date."""
    asked, rest = _take_discipline(text, engines)
    if roster and all(roster.find(tidy(name)) for name in rest.split(",")):
        return Asked(asked, None, rest)
    period, rest = take_period(rest, today)
    if asked is None:
        asked, rest = _take_discipline(rest, engines)
    return Asked(asked, period, rest)


def people_named(roster: Roster, text: str, mention: str) -> list[Member]:
    """One for a card, or two for their head-to-head."""
    people = []
    for name in [text] if roster.find(tidy(text)) else read_names(tokenize(text + ",")):
        if (member := roster.find(tidy(name))) is None:
            raise RuleError("stats-no-such-name", text=tidy(name), command=f"/roster{mention}")
        people.append(member)
    if not 0 < len(set(people)) == len(people) <= 2:
        raise RuleError("stats-one-or-two", command=f"/stats{mention}")
    return people


def _take_discipline(text: str, engines: Mapping[str, AnyGame]) -> tuple[str | None, str]:
    """With the rest of the line. `joker pairs` asks for those games alone."""
    game, rest = read_game(text, engines)
    if game is None:
        return None, rest
    words = rest.split()
    for count in range(min(len(words), _LONGEST_PRESET), 0, -1):
        if preset := preset_names(game).get(" ".join(words[:count])):
            return discipline(game, game.presets[preset]), " ".join(words[count:])
    return game.name, rest
