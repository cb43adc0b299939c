"""A player's review of a game: their figures over a chart, and a page for each mistake."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from bot.core.pictures import Picture
from bot.features.archive.chat.audience import Audience
from bot.features.archive.chat.buttons import OwnReview, replay_button
from bot.features.archive.model.archived import Archived
from bot.features.coach.chat.buttons import Practice, PuzzleKey
from bot.features.coach.model.material import Posed, group_of
from bot.features.coach.view.answer import WordedAnswer
from bot.features.coach.view.progress import Curve
from bot.features.coach.view.review import WordedReview, points_words
from bot.features.tables.chat.game import Arrange, Key, OpaqueScreens
from bot.telegram.screen import Button, Screen, lines, pager, paragraphs, quote
from engine.errors import RuleError
from engine.review import Mistake
from locales import Words
from render.progress import draw_progress

_COSTLIEST = 3
_OUTCOMES = {"right": "✅", "wrong": "❌", "shown": "💡"}


@dataclass(frozen=True)
class Place:
    """Of a mistake among its game's, from the costliest."""

    number: int
    of: int


def in_private(t: Words, link: str) -> Screen:
    return Screen(t("review-in-private"), [[Button(t("review-ask"), url=link)]])


def overview(entry: Archived, review: WordedReview, curve: Curve | None, due: int, t: Words) -> Screen:
    """`due` counts the puzzles of all the player's games."""
    mistakes, each = review.mistakes, review.loss_per_decision
    costliest = " · ".join(t("review-cost", deal=one.deal, loss=one.loss) for one in mistakes[:_COSTLIEST])
    ladder = " · ".join(
        ("<b>{} {}</b>" if rung.is_player else "🤖 {} {}").format(rung.name, rung.loss_words)
        for rung in review.ladder
    )
    losses = t("review-losses", mistakes=len(mistakes), decisions=review.decisions, each=each)
    text = paragraphs(
        f"<b>{review.remark}</b>" if review.remark else t("review-costliest", deals=costliest),
        lines(losses if review.decisions else None, t("review-luck", luck=review.luck)),
        lines(review.standing, ladder),
    )
    untried = [number for number, one in enumerate(mistakes) if one.status == "due"]
    label = t("review-retry", count=len(untried)) if untried else t("review-answers")
    first = Button(label, OwnReview(game_id=entry.id, do="turn", page=min(untried, default=0)).pack())
    others = Button(t("puzzles-begin", count=due), Practice(do="next").pack())
    keyboard = [[first] if mistakes else [], [others] if due > len(untried) else []]
    return Screen(text, keyboard, _chart(curve, t) if curve else None)


def _chart(curve: Curve, t: Words) -> Picture:
    games = tuple((each.day, each.loss) for each in curve.games)
    levels = tuple((each.name, each.loss) for each in curve.levels)
    instead = t("review-lately", losses=" → ".join(each.loss_words for each in curve.games[-10:]))
    return Picture(draw_progress, (curve.title, games, levels, t), instead)


def question(posed: Posed, place: Place, screens: OpaqueScreens, audience: Audience) -> Screen:
    """The player's panel as it was then."""
    t, puzzle, view = audience.t, posed.puzzle, posed.moment.decision.view
    panel = screens.panel(view, puzzle.draft, audience)

    def asks_computer(key: Key) -> bool:
        with suppress(RuleError):
            return isinstance(screens.press(view, puzzle.draft, key.code), Arrange)
        return False

    def button(key: Key) -> Button:
        data = PuzzleKey(turn=puzzle.turn, code=key.code).pack()
        return Button(key.label, data, style="primary" if key.is_move else None)

    keys = [[button(key) for key in row if not asks_computer(key)] for row in panel.keys]
    give_up = Button(t("puzzle-give-up"), PuzzleKey(turn=puzzle.turn).pack())
    title = t("puzzle-title", game=t(f"game-{posed.entry.game.name}"), loss=points_words(puzzle.loss, t, 1))
    return Screen(
        paragraphs(title, lines(panel.text, panel.prompt, panel.tip)),
        [*keys, [give_up, _to_review(posed, t)], _pager(posed, place)],
        panel.picture,
    )


def answer(
    posed: Posed, place: Place, worded: WordedAnswer, picture: Picture | None, due: int, t: Words
) -> Screen:
    game_id, deal = posed.entry.id, posed.puzzle.deal
    moves = (
        ("{}: <b>{}</b>" if each.kind == "good" else "{}: {}").format(each.label, quote(each.move))
        for each in worded.moves
    )
    text = paragraphs(
        lines(f"{_OUTCOMES[worded.outcome]} <b>{worded.verdict}</b>", *moves),
        quote(" ".join(worded.reasons)),
        f"<i>{worded.returns}</i>",
    )
    onward = Button(t("puzzle-next", count=due), Practice(do="next", game_id=game_id).pack())
    share = Button(t("review-share"), OwnReview(game_id=game_id, do="share", page=place.number).pack())
    keyboard = [
        [onward] if due else [],
        [replay_button(game_id, t, deal=deal, step=posed.moment.step), _to_review(posed, t)],
        [share] if group_of(posed.entry) else [],
        _pager(posed, place),
    ]
    return Screen(text, keyboard, picture)


def _to_review(posed: Posed, t: Words) -> Button:
    return Button(t("review-ask"), Practice(do="review", game_id=posed.entry.id).pack())


def _pager(posed: Posed, place: Place) -> list[Button]:
    return pager(
        place.number, place.of, lambda to: OwnReview(game_id=posed.entry.id, do="turn", page=to).pack()
    )


def shared(
    entry: Archived, written: Any, mistake: Mistake, screens: OpaqueScreens, audience: Audience
) -> Screen:
    """The whole deal, cards up, as /history shows it to the group anyway."""
    t, decision = audience.t, mistake.decision
    deal = screens.past_deal(written, entry.sheet.up_to(decision.deal), 0, entry.rules, audience)
    title = t("review-shared", name=audience.name(decision.seat), deal=decision.deal)
    played, better = (
        quote(screens.move_words(decision.view, move, audience))
        for move in (decision.played, mistake.better.move)
    )
    return replace(deal, text=lines(title, t("review-moves", played=played, better=better)), silent=True)
