"""What one player is told in private: where they sit, and how they stand."""

from bot.features.tournaments.chat.buttons import entry_button
from bot.features.tournaments.chat.overview import (
    champion_words,
    listed,
)
from bot.features.tournaments.view import (
    AtTable,
    PlayerSituation,
    Ranked,
    SittingOut,
    TournamentView,
    held_words,
    next_words,
    points_words,
    round_title,
    title,
)
from bot.telegram.screen import Screen, lines, paragraphs, quote, spelled
from locales import Words


def notice(view: TournamentView, situation: PlayerSituation, group: str, t: Words) -> Screen:
    keyboard = []
    if situation == "removed":
        body = t("error-tournament-removed")
    elif view.status == "cancelled":
        body = t("tournament-cancelled")
    elif view.champion:
        body = lines(champion_words(view.champion, t), _situation_words(situation, t))
    elif view.status == "finished":
        body = t("tournament-no-champion")
    elif situation == "withdrawn":
        body, keyboard = t("notice-withdrawn"), [[entry_button(view.id, t("tournament-return"), "join")]]
    elif view.status == "break":
        body = lines(_situation_words(situation, t), next_words(view, t), held_words(view, t))
    else:
        body = lines(f"<b>{round_title(view, t)}</b>", _situation_words(situation, t))
    return Screen(paragraphs(f"🏆 <b>{title(view, t)}</b> · {quote(group)}", body), keyboard)


def _situation_words(situation: PlayerSituation, t: Words) -> str:
    match situation:
        case AtTable(number, rivals, pair):
            return lines(
                t("notice-seat", number=number, names=listed(rivals)),
                t("notice-pair", names=spelled(pair.name)) if pair else None,
            )
        case SittingOut(points):
            return t("notice-bye", points=points_words(points, t))
        case Ranked(place, of, points, is_by_final):
            key = "notice-by-final" if is_by_final else "notice-standing"
            return t(key, place=place, of=of, points=points_words(points, t))
    return t("notice-from-next" if situation == "from_next_round" else "notice-no-partner")
