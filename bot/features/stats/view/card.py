"""A player's card and a head-to-head, in words."""

from dataclasses import replace

from bot.core.names import tidy
from bot.features.archive.model.archived import Mode
from bot.features.archive.model.disciplines import is_in_pairs
from bot.features.archive.view.ratings import marked
from bot.features.stats.model.career import Partner
from bot.features.stats.view.honours import reputation_honours
from bot.features.stats.view.stats import PlayerCard, Rivalry
from locales import Words, number
from render.names import Name, printable
from render.stats.card import CardFigures
from render.stats.figures import Details, Figure, average, percent
from render.stats.frame import Honour
from render.stats.rivals import Score

_CHARTED = 50  # unrated games, whose points are charted instead


def short_game_words(discipline: str, t: Words) -> str:
    return t(f"stats-game-{discipline}" if t.has(f"stats-game-{discipline}") else f"game-{discipline}")


def kind_words(discipline: str, mode: Mode, t: Words) -> str:
    return f"{t(f'game-{discipline}')} · {t(f'stats-{mode}')}"


def titles(card: PlayerCard, t: Words) -> tuple[str, ...]:
    won = {"stats-seasons-won": card.seasons_won, "stats-tournaments-won": card.tournaments_won}
    return tuple(t(key, count=count) for key, count in won.items() if count)


def honours(card: PlayerCard, t: Words) -> tuple[Honour, ...]:
    """In pairs, the best partner is among the game's own figures instead."""
    partner = None if is_in_pairs(card.discipline) else card.best_partner
    return tuple(reputation_honours(card.reputation, partner, t))


def card_figures(card: PlayerCard, name: Name, subtitle: str, details: Details, t: Words) -> CardFigures:
    """Of a card with at least one game."""
    career, ratings = card.career, card.ratings
    games, wins, streaks = len(career.places), career.wins, career.streaks
    if card.best_partner and is_in_pairs(card.discipline):
        details = replace(details, highlight=_partner(card.best_partner, t))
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
        titles=titles(card, t),
        reputation=honours(card, t),
    )


def _partner(partner: Partner, t: Words) -> Figure:
    name = tidy(printable(partner.name), 14)
    said = t("stats-partner-wins", name=name, wins=partner.wins, games=partner.games)
    return Figure(said, t("stats-best-partner"))


def meetings_words(rivalry: Rivalry, t: Words) -> str:
    return t("rivals-games", count=len(rivalry.meetings), ties=rivalry.ties)


def scores_by_kind(rivalry: Rivalry, t: Words) -> tuple[Score, ...]:
    worded = ((kind_words(*kind, t), score) for kind, score in rivalry.by_kind.items())
    return tuple(Score(*each) for each in sorted(worded))
