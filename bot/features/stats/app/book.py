"""A club's leaderboard and record book, as four tabs of one report."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.core.names import isolated
from bot.core.paging import Paging
from bot.features.archive.view.game import OpaqueResultWords
from bot.features.archive.view.ratings import provisional_note
from bot.features.people.model.member import Member
from bot.features.people.view.wording import told_apart
from bot.features.stats.app import frames
from bot.features.stats.app.frames import Block, Filter, Link, Options, Report
from bot.features.stats.app.key import Key
from bot.features.stats.app.topic import Look
from bot.features.stats.model.duels import LEAST_GAMES
from bot.features.stats.model.results import ContestMode
from bot.features.stats.view.boards import Board, leaders_board, ratings_board, record_line
from bot.features.stats.view.card import kind_words, short_game_words
from bot.features.stats.view.club import RecordBook
from bot.features.stats.view.periods import ALL, THIS_MONTH, in_words
from bot.features.stats.view.stats import Stats

PAGE = 30
_PODIUM = 3

_TABS = {"top": "top-button", "rating": "rating-title", "grid": "grid-button", "records": "records-button"}
_TITLES = {
    "top": "top-title",
    "rating": "club-rating-title",
    "grid": "grid-title",
    "records": "records-title",
}


class _Page(NamedTuple):
    blocks: list[Block]  # none without games
    disciplines: Sequence[str]
    paging: Paging | None = None


class BookReports:
    def __init__(
        self, stats: Stats, record_book: RecordBook, game_words: Mapping[str, OpaqueResultWords]
    ) -> None:
        self._stats = stats
        self._record_book = record_book
        self._game_words = game_words

    async def report(self, asked: Look) -> Report:
        t, part = asked.t, asked.key.part or "top"
        if (key := await self._usual(asked)) is None or key.game is None:
            blank = frames.Blank(icon="cup", text=t("records-book-is-blank"))
            return Report(title=t(_TITLES[part]), about=asked.club_title, blocks=[blank])
        look = replace(asked, key=key)
        write = {
            "top": self._leaders,
            "rating": self._ratings,
            "grid": self._rivals,
            "records": self._records,
        }
        page = await write[part](look, key.game)
        games = look.options("game", ((each, t(f"game-{each}")) for each in page.disciplines), mode=None)
        # The leaderboard opens on this month unasked, so that period stays behind.
        period = ALL if key.period == THIS_MONTH else key.period
        return Report(
            title=t(_TITLES[part]),
            about=look.club_title,
            tabs=look.options(
                "part", ((each, t(text)) for each, text in _TABS.items()), mode=None, period=period
            ),
            filters=[
                Filter(name="game", label=short_game_words(key.game, t), options=games),
                *([look.mode_filter(("online", "live"))] if part == "top" else []),
                look.period_filter(),
            ],
            blocks=page.blocks or [frames.Blank(icon="cup", text=t("stats-blank"))],
            pager=page.paging and look.pager(page.paging),
        )

    async def podium(self, asked: Look) -> list[Block]:
        """The first three lines of the leaderboard as it opens, if the club has one."""
        key = await self._usual(replace(asked, key=Key(asked.chat, "top")))
        if not (key and key.game and key.mode):
            return []
        look, mode = replace(asked, key=key), _contest(key)
        found = await self._stats.leaderboard(look.chat, key.game, mode, look.period, 0, _PODIUM)
        title = f"{kind_words(key.game, mode, look.t)} · {in_words(look.period, look.t)}"
        people = [rank.summary.people for rank in found.ranks]
        return _standings(look, leaders_board(found, mode, look.t), people, title=title)

    async def periods(self, asked: Look) -> Options:
        look = replace(asked, key=await self._usual(asked) or asked.key)
        return look.periods(await self._record_book.years(look.chat))

    async def _usual(self, look: Look) -> Key | None:
        """The key with every choice made. None for a club with no games."""
        key = look.key
        if key.part != "top":
            game = key.game or await self._record_book.usual_discipline(look.chat, look.period)
            return replace(key, game=game) if game else None
        if (usual := await self._stats.usual_leaderboard(look.chat, key.game, look.period)) is None:
            return None
        game, mode, is_this_month = usual
        period = key.period or (THIS_MONTH if is_this_month else ALL)
        return replace(
            key, game=game, mode=key.mode if key.mode in ("online", "live") else mode, period=period
        )

    async def _leaders(self, look: Look, game: str) -> _Page:
        mode = _contest(look.key)
        found = await self._stats.leaderboard(look.chat, game, mode, look.period, look.key.page or 0, PAGE)
        people = [rank.summary.people for rank in found.ranks]
        note = provisional_note(look.t) if found.has_provisional else None
        blocks = _standings(look, leaders_board(found, mode, look.t), people, note)
        return _Page(blocks, found.disciplines, found.paging)

    async def _ratings(self, look: Look, game: str) -> _Page:
        chapter = await self._record_book.ratings(look.chat, game, look.period)
        paging = paged(look, len(chapter.figures))
        shown, note = chapter.figures[paging.lines], look.t("club-rating-note", count=LEAST_GAMES)
        blocks = _standings(look, ratings_board(shown, look.t), [(each.member,) for each in shown], note)
        return _Page(blocks, chapter.disciplines, paging)

    async def _rivals(self, look: Look, game: str) -> _Page:
        chapter, t = await self._record_book.grid(look.chat, game, look.period), look.t
        grid, names = chapter.figures, told_apart(chapter.figures.people, t)
        paging = paged(look, len(grid.people))

        def duel(member: Member, regular: Member) -> frames.Duel | None:
            if not ((score := grid.score(member, regular)) and any(score)):
                return None
            key = Key(look.chat, item=member.id, rival=regular.id, period=look.key.period)
            return frames.Duel(ahead=score[0], behind=score[1], link=Link(topic="stats", key=str(key)))

        rows = [
            (name, [duel(member, regular) for regular in grid.regulars])
            for member, name in zip(grid.people[paging.lines], names[paging.lines], strict=True)
        ]
        blocks: list[Block] = [
            frames.Rivals(heads=names[: len(grid.regulars)], rows=rows),
            frames.Notes(lines=[t("grid-legend")]),
        ]
        return _Page(blocks if rows else [], chapter.disciplines, paging)

    async def _records(self, look: Look, game: str) -> _Page:
        chapter = await self._record_book.records(look.chat, game, look.period)
        game_words, rows = self._game_words[self._record_book.game_of(game).name], []
        for each in chapter.figures:
            line = record_line(each, game_words, look.t)
            rows.append(
                frames.Row(
                    title=line.title,
                    about=f"{line.joint.join(map(isolated, line.holders))} · {line.day}",
                    value=line.value,
                    icon="flag" if line.is_dubious else "cup",
                    is_own=any(holder.user == look.user for holder in each.record.holders),
                    link=Link(topic="history", key=str(Key(look.chat, item=each.record.game_id))),
                )
            )
        return _Page([frames.Rows(rows=rows)] if rows else [], chapter.disciplines)


def _contest(key: Key) -> ContestMode:
    return "online" if key.mode == "online" else "live"


def paged(look: Look, count: int) -> Paging:
    return Paging.nearest(look.key.page or 0, count, PAGE)


def _standings(
    look: Look, board: Board, people: Sequence[Sequence[Member]], note: str | None = None, title: str = ""
) -> list[Block]:
    """Someone who stands alone leads to their card."""
    rows = [
        frames.Standing(
            place=row.place,
            name=row.name,
            cells=list(row.cells),
            is_own=any(each.user == look.user for each in side),
            link=Link(topic="stats", key=look.key.turned(part=None, item=side[0].id))
            if len(side) == 1
            else None,
        )
        for row, side in zip(board.rows, people, strict=True)
    ]
    notes = [frames.Notes(lines=[note])] if note else []
    return [frames.Standings(title=title, heads=list(board.heads), rows=rows), *notes] if rows else []
