"""The topic `stats`: a player's card, or two people head to head."""

import asyncio
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import get_args

from bot.core.core import Core
from bot.core.errors import StaleButtonError
from bot.features.archive.model.archived import Mode
from bot.features.archive.view.game import OpaqueResultWords
from bot.features.archive.view.ratings import provisional_note
from bot.features.people.commands import Clubs, Rosters
from bot.features.people.model.member import Member
from bot.features.people.model.roster import Roster
from bot.features.people.view.memberships import Memberships
from bot.features.people.view.wording import told_apart
from bot.features.stats.app import frames
from bot.features.stats.app.frames import Block, Filter, Listed, Options, Report
from bot.features.stats.app.topic import Look, ReportTopic, club_filter
from bot.features.stats.model.career import Subject
from bot.features.stats.view.card import (
    card_figures,
    kind_words,
    meetings_words,
    scores_by_kind,
    short_game_words,
)
from bot.features.stats.view.stats import PlayerCard, Stats
from engine.game import default_rules
from locales import Words
from render.names import Name
from render.stats.card import CardFigures
from render.stats.figures import percent

_LATEST_GAMES = 10
_MOST_POINTS = 300  # of a chart; a finger can tell no more apart


class StatsTopic(ReportTopic):
    name = "stats"

    def __init__(
        self,
        core: Core,
        clubs: Clubs,
        memberships: Memberships,
        rosters: Rosters,
        stats: Stats,
        game_words: Mapping[str, OpaqueResultWords],
    ) -> None:
        super().__init__(core, clubs, memberships)
        self._rosters = rosters
        self._stats = stats
        self._game_words = game_words

    async def report(self, look: Look) -> Report:
        subject, name = await self._subject(look)
        return await (
            self._head_to_head(look, subject) if look.key.rival else self._card(look, subject, name)
        )

    async def options(self, look: Look, name: Listed) -> Options:
        if name == "club":
            return await self.own_clubs(look)
        subject, _ = await self._subject(look)
        if name == "period":
            return look.periods(await self._stats.years(subject, look.chat))
        return await asyncio.to_thread(_people, look, *_in_club(subject), name == "rival")

    async def _subject(self, look: Look) -> tuple[Subject, str]:
        """With their name."""
        key, name = look.key, (await self._accounts.person(look.user)).name
        if key.club is None:
            return replace(await self._stats.of_user(look.user, None), span=look.span), name
        roster = await self._rosters.get(key.club)
        member = roster.require(key.item) if key.item else roster.account(look.user, name)
        return Subject.of(roster, member, look.span), member.name

    async def _card(self, look: Look, subject: Subject, name: str) -> Report:
        key, t = look.key, look.t
        whose = [club_filter(look), *([Filter(name="player", label=name)] if key.club else [])]
        if (usual := await self._stats.usual_card(subject, key.game)) is None:
            blank = frames.Blank(icon="chart", text=t("stats-card-is-blank"))
            return Report(title=t("stats-title"), about=look.club_title, filters=whose, blocks=[blank])
        card = await self._stats.card(subject, usual[0], key.mode or usual[1], or_any_mode=False)
        look = replace(look, key=replace(key, game=card.discipline, mode=card.mode))
        rival = [Filter(name="rival", label=t("rivals-title"), leads_on=True)] if key.club else []
        return Report(
            title=t("stats-title"),
            about=look.club_title,
            tabs=look.options(
                "game", ((each, short_game_words(each, t)) for each in card.disciplines), mode=None
            ),
            filters=[look.mode_filter(get_args(Mode)), look.period_filter(), *whose, *rival],
            blocks=list(self._card_blocks(card, name, self._photo_key(subject.user), t)),
        )

    def _card_blocks(self, card: PlayerCard, name: str, photo: str, t: Words) -> Iterator[Block]:
        kind = kind_words(card.discipline, card.mode, t)
        if not card.career.places:
            yield frames.Banner(name=name, photo=photo, about=kind)
            yield frames.Blank(icon="chart", text=t("stats-blank"))
            return
        details = self._game_words[card.game.name].details(card.career.tally, default_rules(card.game), t)
        figures = card_figures(card, Name(name), kind, details, t)
        latest = list(figures.places[-_LATEST_GAMES:])
        yield frames.Banner(
            name=name,
            photo=photo,
            about=kind,
            figure=figures.rating,
            badges=list(figures.titles),
            places=latest,
        )
        yield frames.Figures(figures=[*figures.results, *figures.streaks])
        if len(figures.chart) > 1:
            yield _chart(figures, t)
        if card.ratings and card.ratings[-1].is_provisional:
            yield frames.Notes(lines=[provisional_note(t)])
        honours = [
            frames.Row(
                title=", ".join(each.names) or each.title,
                about=each.title if each.names else "",
                value=each.value,
            )
            for each in figures.reputation
        ]
        if best := figures.details.highlight:
            honours.append(frames.Row(title=best.value, about=best.label))
        if honours:
            yield frames.Rows(rows=honours)
        if details.figures:
            yield frames.Figures(figures=list(details.figures))
        for bars in details.bars:
            shown = [
                frames.Bar(label=label, share=share, value=percent(share)) for label, share in bars.shares
            ]
            yield frames.BarChart(title=bars.title, bars=shown)

    async def _head_to_head(self, look: Look, subject: Subject) -> Report:
        (roster, one), t = _in_club(subject), look.t
        if (other := roster.require(look.key.rival or 0)).id == one.id:
            raise StaleButtonError
        rivalry = await self._stats.rivalry(roster, one, other, look.span)
        first, second = told_apart((one, other), t)
        about = meetings_words(rivalry, t) if rivalry.meetings else t("stats-blank")
        latest = list(rivalry.leaders[-_LATEST_GAMES:])
        players = self._person(one, first), self._person(other, second)
        blocks: list[Block] = [
            frames.HeadToHead(players=players, score=rivalry.score, about=about, leaders=latest)
        ]
        if rivalry.meetings:
            steps = _thinned(range(len(rivalry.meetings) + 1))
            series = [
                frames.Series(name=name, values=_thinned(each))
                for name, each in zip((first, second), rivalry.running_scores, strict=True)
            ]
            kinds = [
                frames.Row(title=each.label, value="{} : {}".format(*each.ahead))
                for each in scores_by_kind(rivalry, t)
            ]
            blocks += [
                frames.Chart(
                    title=t("rivals-chart"), step_name=t("stats-chart-game"), steps=steps, series=series
                ),
                frames.Rows(rows=kinds),
                frames.Notes(lines=[t("rivals-note")]),
            ]
        filters = [
            Filter(name="player", label=first),
            Filter(name="rival", label=second),
            look.period_filter(),
        ]
        return Report(title=t("rivals-title"), about=look.club_title, filters=filters, blocks=blocks)

    def _person(self, member: Member, name: str) -> frames.Person:
        return frames.Person(name=name, photo=self._photo_key(member.user))


def _in_club(subject: Subject) -> tuple[Roster, Member]:
    if subject.chat is None:
        raise StaleButtonError
    return subject.clubs[0]


def _people(look: Look, roster: Roster, shown: Member, are_rivals: bool) -> Options:
    """Those who have played, or those who have played with whoever is on show."""
    key, t = look.key, look.t
    if are_rivals:
        people = [each for each in roster.members if each.id != shown.id and each.has_met(shown)]
    else:
        people = [each for each in roster.members if each.games and each.id != key.rival]
    labels = zip((each.id for each in people), told_apart(people, t), strict=True)
    if are_rivals:
        return Options(options=look.options("rival", labels, game=None, mode=None))
    return Options(options=replace(look, key=replace(key, item=shown.id)).options("item", labels, mode=None))


def _chart(figures: CardFigures, t: Words) -> frames.Chart:
    """Ratings run from before the first rated game, and points over the last games."""
    first = 0 if figures.rating else len(figures.places) - len(figures.chart) + 1
    return frames.Chart(
        title=figures.chart_title,
        step_name=t("stats-chart-game"),
        steps=_thinned(range(first, first + len(figures.chart))),
        series=[frames.Series(values=_thinned(figures.chart))],
    )


def _thinned(values: Sequence[int]) -> list[int]:
    """Evenly, keeping the first and the last."""
    count = min(len(values), _MOST_POINTS)
    return [values[index * (len(values) - 1) // (count - 1)] for index in range(count)]
