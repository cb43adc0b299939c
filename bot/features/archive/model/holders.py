"""Everyone who held a seat of a game, and the deals that were theirs."""

from dataclasses import dataclass

from bot.core.nameless import is_one_person
from bot.features.archive.model.archived import Archived
from bot.features.archive.model.players import FormerPlayer, Player


@dataclass(frozen=True)
class Holder:
    """A person or a computer player. Someone who came back to a seat is one holder, and namesakes are two."""

    seat: int
    former: int | None  # their latest index in `Player.former`; None for the one who held the seat last
    name: str
    user: int | None
    is_computer: bool


@dataclass(frozen=True)
class Spell:
    holder: Holder
    deals: range  # of the sheet's rows


def spells(entry: Archived, seat: int) -> list[Spell]:
    """In order, from the one who began the game."""
    player, played = entry.players[seat], len(entry.sheet.rows)
    ends = [*(min(each.last_deal, played) for each in player.former), played]
    return [
        Spell(_holder(player, seat, index), range(ends[index - 1] if index else 0, end))
        for index, end in enumerate(ends)
    ]


def holders(entry: Archived) -> list[Holder]:
    everyone = (spell.holder for seat in range(len(entry.players)) for spell in spells(entry, seat))
    return list(dict.fromkeys(everyone))


def _holder(player: Player, seat: int, index: int) -> Holder:
    sitters: list[FormerPlayer | Player] = [*player.former, player]
    latest = max(
        later for later, each in enumerate(sitters) if later == index or _is_same(each, sitters[index])
    )
    if latest == len(player.former):
        return Holder(seat, None, player.name, player.user, is_computer=player.level is not None)
    return Holder(seat, latest, sitters[latest].name, sitters[latest].user, is_computer=False)


def _is_same(one: FormerPlayer | Player, other: FormerPlayer | Player) -> bool:
    if one.user or other.user:
        return one.user == other.user
    return is_one_person(one.name) and one.name == other.name
