"""Telling the group that a correction has changed the champion, or who sits where."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from bot.core.core import Core
from bot.core.database import Transaction
from bot.core.outbox import Announcement
from bot.features.tournaments.chat.overview import bye_words, lineup_words
from bot.features.tournaments.commands.tournaments import Tournaments
from bot.features.tournaments.model.events import ChampionChanged, SeatedAgain, TournamentEvent
from bot.features.tournaments.model.tournament import Tournament
from bot.features.tournaments.view import TournamentView, tournament_view
from bot.telegram.client import ChatClient
from bot.telegram.screen import Screen, lines, spelled
from locales import Words


@dataclass(frozen=True, kw_only=True)
class Corrected(Announcement):
    kind: ClassVar[str] = "tournament-corrected"

    tournament: int
    round: int
    tables: tuple[int, ...] = ()  # that were seated again; with none, it is the champion who changed


def announce_corrections(core: Core, chat: ChatClient, tournaments: Tournaments) -> None:
    async def store(
        transaction: Transaction, tournament: Tournament, happened: Sequence[TournamentEvent]
    ) -> None:
        corrected = partial(
            Corrected,
            chat=tournament.chat,
            topic=tournament.topic,
            tournament=tournament.id,
            round=len(tournament.rounds),
        )
        for event in happened:
            match event:
                case SeatedAgain(tables):
                    await core.outbox.add(transaction, corrected(tables=tables))
                case ChampionChanged():
                    await core.outbox.add(transaction, corrected())

    async def draw(news: Corrected) -> Screen | None:
        tournament = await tournaments.get(news.tournament)
        if tournament is None or len(tournament.rounds) != news.round:
            return None
        view, t = (
            tournament_view(await tournaments.as_shown(tournament)),
            await core.accounts.words(news.chat),
        )
        return Screen(_seated_again(view, news.tables, t) if news.tables else _new_champion(view, t))

    tournaments.with_commit.add(store)
    chat.announce(Corrected, draw)


def _seated_again(view: TournamentView, numbers: Sequence[int], t: Words) -> str:
    assert view.round is not None
    tables = (lineup_words(table, t) for table in view.round.tables if table.number in numbers)
    return lines(t("tournament-seated-again"), *tables, bye_words(view, t))


def _new_champion(view: TournamentView, t: Words) -> str:
    if view.champion is None:
        return t("tournament-champion-gone")
    return t("tournament-new-champion", name=spelled(view.champion.name), count=len(view.champion.members))
