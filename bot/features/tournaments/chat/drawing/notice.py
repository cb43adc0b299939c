"""What one player is told in private: where they sit, and how they stand."""

from bot.features.tournaments.chat.buttons import entry
from bot.features.tournaments.chat.drawing.overview import listed, points_words, round_title, title
from bot.features.tournaments.model.standings import BYE, champion, standings
from bot.features.tournaments.model.tournament import Entrant, Tournament
from bot.telegram.screen import Screen, lines, paragraphs, quote, spelled
from locales import Words


def notice(tournament: Tournament, user: int, group: str, t: Words) -> Screen | None:
    if (entrant := tournament.entrant_of(user)) is None or not tournament.rounds:
        return None
    heading = f"🏆 <b>{title(tournament, t)}</b> · {quote(group)}"
    if tournament.status == "cancelled" or entrant.is_removed:
        return Screen(
            paragraphs(
                heading, t("error-tournament-removed" if entrant.is_removed else "tournament-cancelled")
            )
        )
    if winner := champion(tournament):
        crowned = t("tournament-champion", name=spelled(winner.name), count=len(winner.members))
        return Screen(paragraphs(heading, lines(crowned, _standing(tournament, entrant, t))))
    if any(member.user == user and member.is_withdrawn for member in entrant.members):
        back = entry(tournament, t("tournament-return"), "join")
        return Screen(paragraphs(heading, t("notice-withdrawn")), [[back]])
    if tournament.status == "break":
        coming = "paused" if tournament.is_paused else "final" if tournament.is_final_next else "round"
        return Screen(
            paragraphs(heading, lines(_standing(tournament, entrant, t), t("tournament-next", coming=coming)))
        )
    return Screen(
        paragraphs(heading, lines(f"<b>{round_title(tournament, t)}</b>", _seat(tournament, entrant, t)))
    )


def _seat(tournament: Tournament, entrant: Entrant, t: Words) -> str:
    played = tournament.rounds[-1]
    for number, table in enumerate(played.tables, start=1):
        if entrant.id in table.entrants:
            rivals = listed(tournament.entrant(other) for other in table.entrants if other != entrant.id)
            pair = t("notice-pair", names=spelled(entrant.name)) if len(entrant.members) > 1 else None
            return lines(t("notice-seat", number=number, names=rivals), pair)
    if played.bye == entrant.id:
        return t("notice-bye", points=points_words(BYE, t))
    if entrant in tournament.singles or entrant.is_withdrawn:
        return t("notice-no-partner")
    return _standing(tournament, entrant, t) if played.is_final else t("notice-from-next")


def _standing(tournament: Tournament, entrant: Entrant, t: Words) -> str:
    ranked = standings(tournament)
    for place, each in enumerate(ranked, start=1):
        if each.entrant.id == entrant.id:
            return t("notice-standing", place=place, of=len(ranked), points=points_words(each.points, t))
    return t("notice-no-partner")
