"""A finished deal of Chinese poker, a placement at a time."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, TypeAlias

from bot.core.pictures import Picture
from bot.features.archive.view.wording import Wording
from bot.features.replay.view.game import CardRow, GameReplay, PastDeal, SeatAtStep, Step
from bot.games.chinese.view import phrases
from engine.chinese.record import Written
from engine.chinese.retracing import Moment, retrace
from engine.chinese.rules import Rules
from engine.chinese.sheet import Row, show_down
from engine.chinese.showdown import Showdown, Verdict
from engine.chinese.views import PublicView
from locales import Words, signed
from render.chinese.replay import draw_moment
from render.chinese.showdown import draw_showdown, hand_words

_Deal: TypeAlias = PastDeal[Rules, Written]


class ChineseReplay(GameReplay[Rules, Written]):
    layout: Literal["hands", "boards"] = "boards"

    def has_cards(self, written: Written) -> bool:
        return bool(written.boards)

    def about(self, deal: _Deal, wording: Wording) -> str:
        t = wording.t
        fantasy = f" · {t('page-fantasy')}" if any(deal.written.fantasy or ()) else ""
        return t(f"picture-variant-{deal.rules.variant}") + fantasy

    def steps(self, deal: _Deal, wording: Wording) -> list[Step]:
        moments = retrace(deal.written)
        placed = [_step(deal, moment, wording) for moment in moments] if deal.written.placements else []
        return [*placed, _scored(deal, moments[-1], wording)]

    def picture(self, deal: _Deal, step: int, stage: str, wording: Wording) -> Picture:
        moments, row = retrace(deal.written), deal.sheet.rows[-1]
        reader = wording.names, wording.t, wording.four_colour
        if step == len(deal.written.placements or ()) + bool(deal.written.placements):
            if showdown := _showdown(deal):
                return Picture(draw_showdown, (showdown, deal.rules, *reader))
            step = len(moments) - 1
        moment = moments[step]
        view = PublicView(
            rules=deal.rules,
            number=deal.number,
            deals=deal.number,
            dealer=row.dealer,
            to_act=frozenset(() if moment.mover is None else (moment.mover,)),
            boards=moment.boards,
            fantasy=row.fantasy,
            sheet=deal.sheet.up_to(deal.number - 1),
            showdown=None,
        )
        return Picture(draw_moment, (view, moment, *reader))


def _showdown(deal: _Deal) -> Showdown | None:
    """None if today's rules would explain other points than those that were written."""
    *before, row = deal.sheet.rows
    showdown = show_down(deal.rules, before, row.dealer, row.fantasy, deal.written.boards or ())
    return showdown if Row.of(showdown) == row else None


def _step(deal: _Deal, moment: Moment, wording: Wording) -> Step:
    t, seat = wording.t, moment.mover
    said: list[str] = []
    if seat is None:
        stage = t("picture-as-dealt")
    else:
        if deal.sheet.rows[-1].fantasy[seat]:
            stage = t("replay-fantasy")
        else:
            stage = t("replay-setting") if deal.rules.closed else t("replay-street", number=moment.street)
        thrown = f" · {t('page-discard')} {wording.cards(moment.thrown)}" if moment.thrown else ""
        said.append(f"{wording.name(seat)}: {wording.bold(phrases.board(moment.added, wording))}{thrown}")
    if moment.next_seat is not None:
        said.append(t("replay-next", name=wording.name(moment.next_seat)))
    return Step(
        stage=stage,
        said=tuple(said),
        seats=_seats(deal, moment, t),
        mover=seat,
        fresh=moment.added.cards + moment.thrown,
    )


def _seats(deal: _Deal, moment: Moment, t: Words) -> tuple[SeatAtStep, ...]:
    row = deal.sheet.rows[-1]
    return tuple(
        SeatAtStep(
            rows=tuple(map(CardRow, board.rows, board.room)),
            note=t("picture-fantasy", cards=row.fantasy[seat]) if row.fantasy[seat] else "",
            tags=(t("picture-dealer"),) * (seat == row.dealer),
            discards=moment.discards[seat],
            in_hand=moment.next_hand if seat == moment.next_seat else (),
        )
        for seat, board in enumerate(moment.boards)
    )


def _scored(deal: _Deal, moment: Moment, wording: Wording) -> Step:
    t, points = wording.t, deal.sheet.rows[-1].points
    seats: Sequence[SeatAtStep] = _seats(deal, moment, t)
    if showdown := _showdown(deal):
        seats = [_judged(*each, deal.rules, t) for each in zip(seats, showdown.verdicts, strict=True)]
    said = wording.points(points)
    return Step(
        stage=t("page-showdown"),
        said=(said,) if deal.written.placements else (said, t("replay-boards-only")),
        seats=tuple(replace(seat, points=won) for seat, won in zip(seats, points, strict=True)),
    )


def _judged(seat: SeatAtStep, verdict: Verdict, rules: Rules, t: Words) -> SeatAtStep:
    def name(row: int) -> str:
        words = hand_words(t, verdict.hands[row], rules.is_low(row, verdict.board.strengths[row]))
        return f"{words} {signed(verdict.royalties[row])}" if verdict.royalties[row] else words

    rows = tuple(replace(cards, name=name(row)) for row, cards in enumerate(seat.rows))
    return replace(seat, rows=rows, note=t("picture-foul") if verdict.foul else phrases.reward(verdict, t))
