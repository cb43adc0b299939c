"""Who each name in a file is."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from bot.core.names import MOST_LETTERS, distinct, tidy
from bot.features.archive.model.counted import CountedGame
from bot.features.archive.model.players import Player
from bot.features.imports.model.reading.found import PastGame
from bot.features.people.model.member import Member
from bot.features.people.model.roster import Roster
from locales.spelling import folded

_ROOM_FOR_A_NUMBER = 4


@dataclass(frozen=True)
class Match:
    """One of the club's people, or a new guest."""

    name: str  # as the club will see it
    player: Player  # as a game stores them
    identity: int | str  # a member's id, or a new guest's folded name

    @classmethod
    def of(cls, member: Member, written: str = "") -> "Match":
        """By a name where they have one, so that the games follow it if it is untied."""
        name = written if member.has_name(written) else member.sheet_name
        player = Player(name, None if member.names else member.user)
        return cls(member.name, player, member.id)

    @classmethod
    def new(cls, name: str) -> "Match":
        return cls(name, Player(name), folded(name))

    @property
    def is_new(self) -> bool:
        return isinstance(self.identity, str)


@dataclass(frozen=True)
class FileName:
    text: str
    games: int
    match: Match | None  # None if it is unticked


def match_names(
    games: Iterable[PastGame], roster: Roster, settled: Mapping[str, Match | None], owner: Member | None
) -> dict[str, FileName]:
    """By folded name, in the file's order. `owner` is the user whose private chat takes the games."""
    counts, spellings = Counter[str](), dict[str, str]()
    for name, count in Counter(name for game in games for name in game.totals).items():
        counts[folded(name)] += count
        spellings.setdefault(folded(name), name)
    names: dict[str, FileName] = {}
    shortened: list[str] = []
    for key, text in spellings.items():
        name = text
        if len(text) > MOST_LETTERS:
            name = distinct(tidy(text, MOST_LETTERS - _ROOM_FOR_A_NUMBER), shortened)
            shortened.append(name)
        member = owner if owner and folded(owner.name) == key else roster.find(name)
        match = Match.of(member, name) if member and not member.is_double else Match.new(name)
        names[key] = FileName(text, counts[key], settled.get(key, match))
    return names


def as_imported(pairs: Iterable[tuple[PastGame, CountedGame]]) -> dict[str, Match | None]:
    """What became of each name in the games that were imported before, so that it is mended only once."""
    people: dict[str, Member | None] = {}
    for past, counted in pairs:
        if any(each.side is not None for each in counted.placings):
            continue  # a pair's total may have been shared out
        written = list(past.totals.values())
        by_total = {each.total: each.member for each in counted.placings}
        for name, total in past.totals.items():
            if written.count(total) == 1 and (total in by_total or len(counted.placings) < len(written)):
                people[name] = by_total.get(total)
    return {
        folded(name): Match.of(member, name) if member else None
        for name, member in people.items()
        if not (member and member.is_double)
    }


def candidates(name: FileName, names: Sequence[FileName], members: Sequence[Member]) -> list[Match]:
    """A new guest, and then everyone else whom the name could be, the likeliest first."""
    others = [Match.of(member) for member in members if not member.is_double]
    others += [each.match for each in names if each.match and each.match.is_new and each is not name]
    taken = [row.name for member in members for row in member.names]
    taken += [each.name for each in others if each.is_new]
    guest = Match.new(distinct(tidy(name.text, MOST_LETTERS - _ROOM_FOR_A_NUMBER), taken))
    likeness = {
        each: SequenceMatcher(None, folded(name.text), folded(each.name)).quick_ratio() for each in others
    }
    return [guest, *sorted(likeness, key=lambda each: -likeness[each])]
