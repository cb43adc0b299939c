"""A player's review of a game: their costliest decisions, a page each, over their figures."""

from dataclasses import replace
from typing import Any

from bot.core.accounts import is_private
from bot.features.archive.chat.audience import Audience
from bot.features.archive.chat.buttons import OwnReview
from bot.features.archive.model.archived import Archived
from bot.features.tables.chat.game import OpaqueScreens
from bot.telegram.screen import Button, Screen, lines, pager, paragraphs, quote
from engine.review import Mistake, Review
from locales import Words, signed

SHOWN = 3


def in_private(t: Words, link: str) -> Screen:
    return Screen(t("review-in-private"), [[Button(t("review-ask"), url=link)]])


def group_of(entry: Archived) -> int | None:
    return entry.chat if entry.chat and not is_private(entry.chat) else None


def page(entry: Archived, review: Review, number: int, screens: OpaqueScreens, audience: Audience) -> Screen:
    t, shown = audience.t, review.costliest[:SHOWN]
    if not shown:
        return Screen(
            paragraphs(t("review-none" if review.decisions else "review-no-choices"), _figures(review, t))
        )
    mistake = shown[number := min(number, len(shown) - 1)]
    decision = mistake.decision
    title = t("review-title", deal=decision.deal, loss=points(mistake.better.loss, t))
    share = Button(t("review-share"), OwnReview(game_id=entry.id, do="share", page=number).pack())
    return Screen(
        paragraphs(lines(title, _moves(mistake, screens, audience)), _figures(review, t)),
        [
            pager(number, len(shown), lambda to: OwnReview(game_id=entry.id, do="turn", page=to).pack()),
            [share] if group_of(entry) else [],
        ],
        screens.decision(decision.view, decision.played, mistake.better.move, audience),
    )


def shared(
    entry: Archived, written: Any, mistake: Mistake, screens: OpaqueScreens, audience: Audience
) -> Screen:
    """The whole deal, cards up, as /history shows it to the group anyway."""
    t, decision = audience.t, mistake.decision
    deal = screens.past_deal(written, entry.sheet.up_to(decision.deal), 0, entry.rules, audience)
    title = t("review-shared", name=audience.name(decision.seat), deal=decision.deal)
    return replace(deal, text=lines(title, _moves(mistake, screens, audience)), silent=True)


def _moves(mistake: Mistake, screens: OpaqueScreens, audience: Audience) -> str:
    moves = (mistake.decision.played, mistake.better.move)
    played, better = (quote(screens.move_words(mistake.decision.view, move, audience)) for move in moves)
    return audience.t("review-moves", played=played, better=better)


def _figures(review: Review, t: Words) -> str:
    losses = t(
        "review-losses",
        mistakes=len(review.mistakes),
        decisions=review.decisions,
        each=points(review.loss_per_decision, t, digits=2),
    )
    return lines(losses if review.decisions else None, t("review-luck", luck=signed(round(review.luck))))


def points(value: float, t: Words, digits: int = 1) -> str:
    return f"{value:.{0 if value >= 10 else digits}f}".replace(".", t("decimal-mark"))
