"""/stats: a player's card, and two players head to head."""

from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from bot.core.names import tidy
from bot.core.pictures import Picture
from bot.features.archive.chat.ratings import marked, provisional_note
from bot.features.archive.model.archived import Mode
from bot.features.archive.model.disciplines import is_in_pairs
from bot.features.archive.store.ratings import Rating
from bot.features.stats.chat.buttons import (
    ShowCard,
    ShowDuel,
    ShowMember,
    ShowRivalry,
    game_choices,
    mode_choices,
)
from bot.features.stats.chat.drawing.honours import honour_line, reputation_honours
from bot.features.stats.chat.framing import Frame
from bot.features.stats.chat.periods import dates_button
from bot.features.stats.model.career import Career, Partner
from bot.features.stats.model.period import ALL_TIME
from bot.features.stats.view.stats import PlayerCard, Rivalry
from bot.telegram.buttons import button, choices
from bot.telegram.screen import Button, Screen, lines, quote, spelled
from locales import Words, number
from render.names import Name, printable
from render.stats.card import CardFigures, draw_blank_card, draw_card
from render.stats.figures import Details, Figure, average, percent
from render.stats.rivals import Score, draw_rivals

_MOST_TILES = 3
_CHARTED = 50  # unrated games, whose points are charted instead


def invitation(t: Words, mention: str, elsewhere: ShowCard | None = None) -> Screen:
    """For someone with no finished games, or none in this group. `elsewhere` is their card for all chats."""
    if elsewhere:
        return Screen(t("stats-none-here", bot=mention), [[button(t("stats-show-everywhere"), elsewhere)]])
    return Screen(t("stats-none", bot=mention))


def card(
    asked: ShowCard | ShowMember, name: Name, frame: Frame, figures: PlayerCard, details: Details
) -> Screen:
    """It names the group: once the card is forwarded, "this chat" would mean another."""
    t, career, ratings = frame.t, figures.career, figures.ratings
    won = {"stats-seasons-won": figures.seasons_won, "stats-tournaments-won": figures.tournaments_won}
    titles = [t(key, count=count) for key, count in won.items() if count]
    partner = figures.best_partner
    if partner and is_in_pairs(figures.discipline):
        details, partner = _with_partner(details, partner, t), None
    keyboard = [
        *game_choices(asked.model_copy(update={"any_mode": True}), figures.disciplines, t),
        mode_choices(asked, get_args(Mode), t),
        [dates_button(asked, t)],
        _last_row(asked, t),
    ]
    is_everywhere = isinstance(asked, ShowCard) and not asked.here
    where = t("stats-everywhere") if is_everywhere else printable(frame.stamp.club) or t("stats-here")
    kind = " · ".join((t(f"game-{asked.game}"), t(f"stats-{asked.mode}")))
    subtitle, caption = lines(kind, *_when(frame)), " · ".join((kind, *_when(frame), where))
    stamp = replace(frame.stamp, club=where)
    reputation = tuple(reputation_honours(figures.reputation, partner, t))
    text = lines(
        f"<b>{spelled(name.text)}</b> · {quote(caption)}",
        *(f"🏆 {quote(each)}" for each in titles),
    )
    if not career.places:
        return Screen(text, keyboard, Picture(draw_blank_card, (name, subtitle, stamp, t), t("stats-blank")))
    drawn = replace(
        _figures(name, subtitle, career, ratings, details, t),
        titles=tuple(map(printable, titles)),
        reputation=reputation[:_MOST_TILES],
    )
    listed = (drawn.rating, *drawn.results, *drawn.streaks, *drawn.details.figures, drawn.details.highlight)
    instead = lines(*(f"<b>{quote(figure.value)}</b> {figure.label}" for figure in listed if figure))
    note = provisional_note(t) if ratings and ratings[-1].is_provisional else None
    standing = (honour_line(each) for each in reputation)
    return Screen(lines(text, *standing, note), keyboard, Picture(draw_card, (drawn, stamp, t), instead))


def _when(frame: Frame) -> list[str]:
    return [] if frame.period == ALL_TIME else [frame.when]


def _last_row(asked: ShowCard | ShowMember, t: Words) -> list[Button]:
    if isinstance(asked, ShowMember):
        return [button(t("rivals-with-me"), ShowRivalry(member=asked.member, period=asked.period))]
    scopes = ((True, t("stats-here")), (False, t("stats-everywhere")))
    return choices(asked, "here", ((here, label.capitalize()) for here, label in scopes))


def _with_partner(details: Details, partner: Partner, t: Words) -> Details:
    said = t(
        "stats-partner-wins", name=tidy(printable(partner.name), 14), wins=partner.wins, games=partner.games
    )
    return replace(details, highlight=Figure(said, t("stats-best-partner")))


def _figures(
    name: Name, subtitle: str, career: Career, ratings: Sequence[Rating], details: Details, t: Words
) -> CardFigures:
    games, wins, streaks = len(career.places), career.wins, career.streaks
    if ratings:
        rating = Figure(marked(ratings[-1]), t("stats-rating"))
        chart = (ratings[0].points - ratings[0].change, *(each.points for each in ratings))
    else:
        rating, chart = None, career.running_totals(_CHARTED) if games > 1 else ()
    return CardFigures(
        name,
        subtitle,
        rating,
        results=(
            Figure(str(games), t("stats-games", count=games)),
            Figure(str(wins), f"{t('stats-wins', count=wins)} · {percent(wins, games)}"),
            Figure(average(t, career.average_place), t("stats-average-place")),
            Figure(number(max(career.totals)), t("stats-best-score")),
        ),
        streaks=(
            Figure(str(streaks[-1]), t("stats-streak")),
            Figure(str(max(streaks)), t("stats-best-streak")),
        ),
        places=career.places,
        chart_title=t("stats-rating-chart" if ratings else "stats-points-chart"),
        chart=chart,
        details=details,
    )


def head_to_head(
    key: ShowDuel | None, names: tuple[Name, Name], frame: Frame, rivalry: Rivalry, mention: str
) -> Screen:
    """Two who have never shared a table have no key, and no period to choose."""
    t = frame.t
    keyboard = [[dates_button(key, t)]] if key else []
    one, other = (spelled(name.text) for name in names)
    if not rivalry.meetings:
        if _when(frame):
            return Screen(lines(f"{one} <b>0 : 0</b> {other} · {frame.when}", t("stats-blank")), keyboard)
        return Screen(t("rivals-none", one=one, other=other, bot=mention))
    by_kind = {
        f"{t(f'game-{game}')} · {t(f'stats-{mode}')}": score
        for (game, mode), score in rivalry.by_kind.items()
    }
    scores = tuple(Score(kind, score) for kind, score in sorted(by_kind.items()))
    subtitle = " · ".join((t("rivals-games", count=len(rivalry.meetings), ties=rivalry.ties), *_when(frame)))
    text = lines(
        " · ".join((f"{one} <b>{rivalry.score[0]} : {rivalry.score[1]}</b> {other}", *_when(frame))),
        t("rivals-note"),
    )
    instead = lines(*(f"{score.label}: {score.ahead[0]} : {score.ahead[1]}" for score in scores))
    return Screen(
        text,
        keyboard,
        Picture(draw_rivals, (names, subtitle, scores, rivalry.leaders, frame.stamp, t), instead),
    )
