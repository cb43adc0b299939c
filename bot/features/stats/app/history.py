"""The topic `history`: past games, and one of them with its result and its scoresheet."""

from collections.abc import AsyncIterator, Mapping

from bot.core.actor import Actor
from bot.core.core import Core
from bot.features.archive.model.archived import Archived
from bot.features.archive.model.disciplines import discipline
from bot.features.archive.model.holders import holders
from bot.features.archive.store.archive import Archive
from bot.features.archive.view.game import OpaqueResultWords
from bot.features.archive.view.headlines import Headlines
from bot.features.archive.view.ratings import with_change
from bot.features.archive.view.result import contenders, debt_lines, ranking, why_lines
from bot.features.archive.view.wording import wording_of
from bot.features.people.commands import Clubs
from bot.features.people.view.memberships import Memberships
from bot.features.people.view.wording import day_words
from bot.features.stats.app import frames
from bot.features.stats.app.frames import Block, Link, Listed, Options, Report
from bot.features.stats.app.key import Key
from bot.features.stats.app.topic import Look, ReportTopic, club_filter
from bot.features.stats.view.card import short_game_words
from bot.features.stats.view.history import (
    History,
    PlayedGame,
    after_name,
    circumstances,
    game_words,
    shortlist,
)
from bot.features.tables.app.game import OpaqueViews
from bot.features.tables.app.reference import scoresheet
from locales import Words

PAGE = 15


class HistoryTopic(ReportTopic):
    name = "history"

    def __init__(
        self,
        core: Core,
        clubs: Clubs,
        memberships: Memberships,
        *,
        history: History,
        archive: Archive,
        headlines: Headlines,
        game_words: Mapping[str, OpaqueResultWords],
        game_views: Mapping[str, OpaqueViews],
    ) -> None:
        super().__init__(core, clubs, memberships)
        self._history = history
        self._archive = archive
        self._headlines = headlines
        self._game_words = game_words
        self._game_views = game_views

    async def report(self, look: Look) -> Report:
        if look.key.item is None:
            return await self._listing(look)
        played = await self._history.game(look.key.item, look.chat, Actor(look.user, look.chat))
        blocks = [block async for block in self._game(played.entry, look)]
        return Report(title=game_words(played, look.t), about=circumstances(played, look.t), blocks=blocks)

    async def options(self, look: Look, name: Listed) -> Options:
        return await self.own_clubs(look)

    async def _listing(self, look: Look) -> Report:
        found, t = await self._history.page(look.chat, look.key.page or 0, PAGE), look.t
        by_day: dict[str, list[frames.Row]] = {}
        for played in found.games:
            by_day.setdefault(day_words(played.day, t), []).append(_row(played, look))
        days: list[Block] = [frames.Rows(title=day, rows=rows) for day, rows in by_day.items()]
        return Report(
            title=t("history-title"),
            about=t("club-games", count=found.count),
            filters=[club_filter(look)],
            blocks=days or [frames.Blank(icon="log", text=t("history-is-blank"))],
            pager=look.pager(found.paging),
        )

    async def _game(self, entry: Archived, look: Look) -> AsyncIterator[Block]:
        t, sheet, wording = look.t, entry.sheet, wording_of(entry, look.t)
        players = [
            frames.Person(
                name=each.name, photo=self._photo_key(each.user), is_computer=each.level is not None
            )
            for each in entry.players
        ]
        yield frames.Podium(
            players=players,
            places=ranking(entry),
            reasons=why_lines(entry, wording),
            debts=debt_lines(entry, wording),
            story=await self._headlines.with_story(entry, t) + ([f"📝 {entry.note}"] if entry.note else []),
        )
        if ways_on := await self._ways_on(entry, look):
            yield frames.Rows(rows=ways_on)
        if len(sheet.rows) > 1:
            yield _chart(entry, t)
        if rated := await self._archive.ratings_after(entry.id):
            names = {each.user: each.name for each in holders(entry)}
            rows = [
                frames.Row(title=names.get(user, name), value=with_change(rating))
                for user, name, rating in rated
            ]
            yield frames.Rows(title=t("rating-title"), rows=rows)
        if sheet.rows and (views := self._game_views.get(entry.game.name)):
            written = scoresheet(sheet, entry.rules, views, t, is_open=False)
            sides = contenders(sheet) if sheet.sides else []
            yield frames.Scoresheet(players=players, sides=sides, **dict(written))

    async def _ways_on(self, entry: Archived, look: Look) -> list[frames.Row]:
        """Both need the cards, which a sheet may not have."""
        words, t, key = self._game_words[entry.game.name], look.t, str(entry.id)
        if not any(map(words.past_steps, (await self._archive.record(entry)).deals)):
            return []
        rows = [frames.Row(icon="look-back", title=t("page-replay"), link=Link(topic="replay", key=key))]
        if words.has_judge and not entry.live and entry.deals_of(look.user):
            rows.insert(
                0, frames.Row(icon="hint", title=t("page-review"), link=Link(topic="review", key=key))
            )
        return rows


def _row(played: PlayedGame, look: Look) -> frames.Row:
    entry, t, wording = played.entry, look.t, wording_of(played.entry, look.t)
    named = shortlist(entry, look.user)
    own = next((each.contender for each in named if each and each.is_own), None)
    scores = (
        wording.side(each.contender.seats) + after_name(entry, each.contender) if each else "…"
        for each in named
    )
    stopped = [t("history-stopped")] if entry.status == "stopped" else []
    return frames.Row(
        title=" · ".join(
            (short_game_words(discipline(entry.game, entry.rules), t), t(f"stats-{played.mode}"), *stopped)
        ),
        about=", ".join(scores),
        icon="pause" if stopped else "sheet",
        place=own.place if own and not stopped else None,
        link=Link(topic="history", key=str(Key(look.key.club, item=entry.id))),
    )


def _chart(entry: Archived, t: Words) -> frames.Chart:
    sheet, wording = entry.sheet, wording_of(entry, t)
    sides = sorted(contenders(sheet), key=lambda each: each.place)
    series = [
        frames.Series(
            name=wording.side(side.seats),
            values=[sum(row[seat] for seat in side.seats) for row in sheet.running],
        )
        for side in sides
    ]
    return frames.Chart(
        title=t("history-chart"),
        step_name=t("page-deal"),
        steps=list(range(len(sheet.running))),
        series=series,
    )
