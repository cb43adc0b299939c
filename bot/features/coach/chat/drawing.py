"""A player's review of a game: their costliest decisions, a page each, over their figures."""

from dataclasses import replace
from typing import Any

from bot.features.archive.chat.audience import Audience
from bot.features.archive.chat.buttons import OwnReview
from bot.features.archive.model.archived import Archived
from bot.features.coach.model import group_of, shown_mistakes
from bot.features.coach.view import (
    WordedMistake,
    WordedReview,
    mistake_picture,
    worded_mistake,
    worded_review,
)
from bot.features.tables.chat.game import OpaqueScreens
from bot.telegram.screen import Button, Screen, lines, pager, paragraphs, quote
from engine.review import Mistake, Review
from locales import Words


def in_private(t: Words, link: str) -> Screen:
    return Screen(t("review-in-private"), [[Button(t("review-ask"), url=link)]])


def page(entry: Archived, review: Review, number: int, screens: OpaqueScreens, audience: Audience) -> Screen:
    t, worded = audience.t, worded_review(review, screens, audience)
    if not (pages := len(worded.costliest)):
        remark = audience.bold(worded.remark) if worded.decisions else worded.remark
        return Screen(paragraphs(remark, _figures(worded, t)))
    number = min(number, pages - 1)
    mistake = worded.costliest[number]
    title = t("review-title", deal=mistake.deal, loss=mistake.loss)
    share = Button(t("review-share"), OwnReview(game_id=entry.id, do="share", page=number).pack())
    return Screen(
        paragraphs(lines(title, _moves(mistake, t)), _figures(worded, t)),
        [
            pager(number, pages, lambda to: OwnReview(game_id=entry.id, do="turn", page=to).pack()),
            [share] if group_of(entry) else [],
        ],
        mistake_picture(shown_mistakes(review)[number], screens, audience),
    )


def shared(
    entry: Archived, written: Any, mistake: Mistake, screens: OpaqueScreens, audience: Audience
) -> Screen:
    """The whole deal, cards up, as /history shows it to the group anyway."""
    t, decision = audience.t, mistake.decision
    deal = screens.past_deal(written, entry.sheet.up_to(decision.deal), 0, entry.rules, audience)
    title = t("review-shared", name=audience.name(decision.seat), deal=decision.deal)
    moves = _moves(worded_mistake(mistake, screens, audience), t)
    return replace(deal, text=lines(title, moves), silent=True)


def _moves(mistake: WordedMistake, t: Words) -> str:
    return t("review-moves", played=quote(mistake.played), better=quote(mistake.better))


def _figures(review: WordedReview, t: Words) -> str:
    losses = t(
        "review-losses", mistakes=review.mistakes, decisions=review.decisions, each=review.loss_per_decision
    )
    return lines(losses if review.decisions else None, t("review-luck", luck=review.luck))
