"""How someone stands in their club, as a card and a poster both show it."""

from collections.abc import Iterator

from bot.features.stats.model.career import Partner
from bot.features.stats.model.duels import ClubRating
from bot.features.stats.model.records import ClubRecord
from bot.features.stats.view.club import Reputation
from locales import Words
from render.stats.frame import Honour


def rating_words(rating: ClubRating) -> str:
    return f"{rating.points}{'?' * rating.is_provisional}"


def reputation_honours(reputation: Reputation, partner: Partner | None, t: Words) -> Iterator[Honour]:
    if rating := reputation.rating:
        placed = (
            t("club-rating-place", rating=str(rating.points), place=rating.place) if rating.place else None
        )
        yield Honour(t("club-rating-title"), (), placed or rating_words(rating))
    if duel := reputation.nemesis:
        yield Honour(t("stats-nemesis"), (duel.rival.name,), f"{duel.ahead}:{duel.behind}")
    if partner and partner.wins:
        yield Honour(t("stats-best-partner"), (partner.name,), f"{partner.wins}/{partner.games}")
    if duel := reputation.favourite_rival:
        yield Honour(t("stats-favourite-rival"), (duel.rival.name,), f"{duel.ahead}:{duel.behind}")


def joint_of(record: ClubRecord) -> str:
    return " + " if record.are_partners else ", "
