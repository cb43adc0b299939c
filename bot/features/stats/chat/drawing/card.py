"""/stats: a player's card, and two players head to head."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import get_args

from bot.core.names import isolated, tidy
from bot.core.pictures import Picture
from bot.features.archive.chat.ratings import marked, provisional_note
from bot.features.archive.model.archived import Mode
from bot.features.archive.store.ratings import Rating
from bot.features.stats.chat.buttons import CardView, game_choices, mode_choices
from bot.features.stats.store.pairs import Partner
from bot.features.stats.store.results import Career, Meeting
from bot.telegram.buttons import button, choices
from bot.telegram.screen import Screen, lines, quote
from locales import Words, number
from render.names import Name, printable
from render.stats.card import Card, draw_blank_card, draw_card
from render.stats.figures import Details, Figure, average, percent
from render.stats.rivals import Score, draw_rivals

_CHARTED = 50  # unrated games, whose points are charted instead


def invitation(t: Words, mention: str, elsewhere: CardView | None = None) -> Screen:
    """For someone with no finished games, or none in this group. `elsewhere` is their card for all chats."""
    if elsewhere:
        return Screen(t("stats-none-here", bot=mention), [[button(t("stats-show-everywhere"), elsewhere)]])
    return Screen(t("stats-none", bot=mention))


def card(
    view: CardView,
    name: Name,
    title: str,
    career: Career,
    ratings: Sequence[Rating],
    t: Words,
    *,
    details: Details,
    games: Iterable[str],
    titles: Sequence[str] = (),
) -> Screen:
    """`title` is the group's: once the card is forwarded, "this chat" would mean another."""
    scopes = ((True, t("stats-here")), (False, t("stats-everywhere")))
    keyboard = [
        *game_choices(view.model_copy(update={"any_mode": True}), games, t),
        mode_choices(view, get_args(Mode), t),
        choices(view, "here", ((here, label.capitalize()) for here, label in scopes)),
    ]
    where = (view.here and printable(title)) or dict(scopes)[view.here]
    subtitle = " · ".join((t(f"game-{view.game}"), t(f"stats-{view.mode}"), where))
    text = lines(
        f"<b>{quote(isolated(name.text))}</b> · {quote(subtitle)}", *(f"🏆 {quote(each)}" for each in titles)
    )
    if not career.places:
        return Screen(text, keyboard, Picture(draw_blank_card, (name, subtitle, t), t("stats-blank")))
    drawn = replace(
        _figures(name, subtitle, career, ratings, details, t), titles=tuple(map(printable, titles))
    )
    figures = (drawn.rating, *drawn.results, *drawn.streaks, *drawn.details.figures, drawn.details.highlight)
    instead = lines(*(f"<b>{quote(figure.value)}</b> {figure.label}" for figure in figures if figure))
    note = provisional_note(t) if ratings and ratings[-1].is_provisional else None
    return Screen(lines(text, note), keyboard, Picture(draw_card, (drawn, t), instead))


def with_partner(details: Details, partner: Partner, t: Words) -> Details:
    said = t(
        "stats-partner-wins", name=tidy(printable(partner.name), 14), wins=partner.wins, games=partner.games
    )
    return replace(details, highlight=Figure(said, t("stats-best-partner")))


def _figures(
    name: Name, subtitle: str, career: Career, ratings: Sequence[Rating], details: Details, t: Words
) -> Card:
    games, wins, streaks = len(career.places), career.wins, career.streaks
    if ratings:
        rating = Figure(marked(ratings[-1]), t("stats-rating"))
        chart = (ratings[0].points - ratings[0].change, *(each.points for each in ratings))
    else:
        rating, chart = None, tuple(accumulate(career.totals[-_CHARTED:], initial=0)) if games > 1 else ()
    return Card(
        name,
        subtitle,
        rating,
        results=(
            Figure(str(games), t("stats-games", count=games)),
            Figure(str(wins), f"{t('stats-wins', count=wins)} · {percent(wins, games)}"),
            Figure(average(t, sum(career.places), games), t("stats-average-place")),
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


def head_to_head(names: tuple[Name, Name], meetings: Sequence[Meeting], t: Words, mention: str) -> Screen:
    one, other = (quote(isolated(name.text)) for name in names)
    if not meetings:
        return Screen(t("rivals-none", one=one, other=other, bot=mention))
    leaders = tuple(None if a == b else int(b < a) for a, b in (meeting.places for meeting in meetings))
    by_kind: dict[str, list[int | None]] = {}
    for meeting, leader in zip(meetings, leaders, strict=True):
        by_kind.setdefault(f"{t(f'game-{meeting.game}')} · {t(f'stats-{meeting.mode}')}", []).append(leader)
    scores = tuple(Score(kind, (each.count(0), each.count(1))) for kind, each in sorted(by_kind.items()))
    subtitle = t("rivals-games", count=len(meetings), ties=leaders.count(None))
    text = lines(f"{one} <b>{leaders.count(0)} : {leaders.count(1)}</b> {other}", t("rivals-note"))
    instead = lines(*(f"{score.label}: {score.ahead[0]} : {score.ahead[1]}" for score in scores))
    return Screen(text, picture=Picture(draw_rivals, (names, subtitle, scores, leaders, t), instead))
