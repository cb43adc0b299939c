"""Past games."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from bot.core.accounts import is_private
from bot.core.actor import Actor
from bot.core.core import Core
from bot.core.errors import StaleButtonError
from bot.core.paging import Paging
from bot.features.archive.model.archived import Archived, Mode
from bot.features.archive.model.counted import with_people
from bot.features.archive.model.disciplines import discipline
from bot.features.archive.store.archive import Archive
from bot.features.archive.view.result import Contender, ranking
from bot.features.people.commands import Clubs
from bot.features.people.model.roster import Roster
from bot.features.people.model.zones import local
from bot.features.people.store.roster import load_roster
from bot.features.people.view.wording import day_words
from bot.features.stats.store import careers
from locales import Words, number

_NAMED = 4  # players of a game in a list, from the winner down


@dataclass(frozen=True)
class PlayedGame:
    entry: Archived  # with its people as their club knows them now
    day: date  # in the time zone of the chat that is looking
    mode: Mode


@dataclass(frozen=True)
class HistoryListing:
    games: Sequence[PlayedGame]  # the newest first
    paging: Paging
    count: int  # on all pages


class Listed(NamedTuple):
    contender: Contender
    is_own: bool


def shortlist(entry: Archived, viewer: int | None) -> list[Listed | None]:
    """For a list of games: the first few, and the viewer. None stands for those who are left out."""
    named: list[Listed | None] = []
    for rank, each in enumerate(ranking(entry)):
        is_own = viewer is not None and any(entry.players[seat].user == viewer for seat in each.seats)
        if is_own or rank < _NAMED:
            named.append(Listed(each, is_own))
        elif named[-1]:
            named.append(None)
    return named


def after_name(entry: Archived, contender: Contender) -> str:
    """Their total. A namesake's number must not run into it, or "Boris 2 151" would read as thousands."""
    colon = ":" if entry.players[contender.seats[-1]].name[-1:].isdigit() else ""
    return f"{colon}\u00a0{number(contender.total)}"


def heading(played: PlayedGame, t: Words) -> str:
    return f"{game_words(played, t)} · {circumstances(played, t)}"


def game_words(played: PlayedGame, t: Words) -> str:
    return t(f"game-{discipline(played.entry.game, played.entry.rules)}")


def circumstances(played: PlayedGame, t: Words) -> str:
    stopped = [t("history-stopped")] if played.entry.status == "stopped" else []
    return " · ".join((t(f"stats-{played.mode}"), day_words(played.day, t), *stopped))


class History:
    """A group sees the games of its club. In private, a user sees theirs, and that chat's sheets."""

    def __init__(self, core: Core, clubs: Clubs, archive: Archive) -> None:
        self._database = core.database
        self._clubs = clubs
        self._archive = archive

    async def page(self, chat: int, page: int, size: int) -> HistoryListing:
        subject = await careers.subject(self._database, chat, None) if is_private(chat) else None
        ids = await careers.past_games(self._database, chat, subject)
        paging = Paging.nearest(page, len(ids), size)
        entries = [entry for each in ids[paging.lines] if (entry := await self._archive.get(each))]
        rosters = {roster.chat: roster for roster, _ in subject.clubs} if subject else {}
        games = [await self._played(entry, chat, rosters) for entry in entries]
        return HistoryListing(games, paging, len(ids))

    async def count(self, club: int) -> int:
        return await careers.count_past_games(self._database, club)

    async def game(self, game_id: int, chat: int, actor: Actor) -> PlayedGame:
        if (entry := await self._archive.get(game_id)) is None or entry.status == "playing":
            raise StaleButtonError
        if not (played := await self._played(entry, chat, {})).entry.is_open_to(actor):
            raise StaleButtonError
        return played

    async def _played(self, entry: Archived, chat: int, rosters: dict[int, Roster]) -> PlayedGame:
        """`rosters` holds those that have been read already."""
        if (club := entry.filed_with or entry.chat) not in rosters:
            rosters[club] = await load_roster(self._database, club)
        day = local(entry.ended_at or 0, await self._clubs.zone(chat)).date()
        # An imported game is stored as bare totals, and only its results say how it was played.
        mode = None if entry.sheet.rows else await careers.mode_of(self._database, entry.id)
        return PlayedGame(with_people(entry, rosters[club]), day, mode or entry.mode)
