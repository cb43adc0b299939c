"""A finished deal of raspisnoy or Joker, a bid or a card at a time."""

from dataclasses import replace
from itertools import pairwise
from typing import Literal, TypeAlias

from bot.core.pictures import Picture
from bot.features.archive.view.wording import Wording
from bot.features.replay.view.game import CardRow, GameReplay, Laid, PastDeal, SeatAtStep, Step
from bot.games.tricks.view import phrases
from engine.cards import Card, suit_of
from engine.tricks.deal import NAMING_CARDS, Cloth
from engine.tricks.record import Written
from engine.tricks.retracing import dealt_hands, retrace
from engine.tricks.rules import TrickRules
from engine.tricks.trick import Trick
from locales import Words
from render.tricks import marks
from render.tricks.review import draw_review, in_order

_Deal: TypeAlias = PastDeal[TrickRules, Written]


class TrickReplay(GameReplay[TrickRules, Written]):
    layout: Literal["hands", "boards"] = "hands"

    def has_cards(self, written: Written) -> bool:
        return bool(written.hands and written.plays)

    def about(self, deal: _Deal, wording: Wording) -> str:
        t, written = wording.t, deal.written
        kind = "" if written.kind == "plain" else f" · {t(f'kind-{written.kind}')}"
        return t("cards-count", count=written.cards) + kind

    def jokers(self, rules: TrickRules) -> tuple[Card, ...]:
        return rules.laws.jokers

    def steps(self, deal: _Deal, wording: Wording) -> list[Step]:
        cloths = _cloths(deal)
        moves = (_move(deal, before, after, wording) for before, after in pairwise(cloths))
        return [_dealt(deal, cloths[0], wording), *moves, _scored(deal, cloths[-1], wording)]

    def picture(self, deal: _Deal, step: int, stage: str, wording: Wording) -> Picture:
        cloths = _cloths(deal)
        points = deal.sheet.rows[-1].points if step == len(cloths) else None
        shown = cloths[min(step, len(cloths) - 1)], dealt_hands(deal.written), points, deal.number, stage
        return Picture(draw_review, (*shown, deal.rules, wording.names, wording.t, wording.four_colour))


def _cloths(deal: _Deal) -> list[Cloth]:
    return retrace(deal.rules, deal.written, deal.sheet.rows[-1], deal.number)


def _dealt(deal: _Deal, cloth: Cloth, wording: Wording) -> Step:
    t = wording.t
    if cloth.naming:
        namer = cloth.turn or 0
        seen = wording.cards(dealt_hands(deal.written)[namer][:NAMING_CARDS])
        trump = t("replay-to-name", name=wording.name(namer), cards=seen)
    else:
        turned = f" · {t('replay-turned', card=wording.card(cloth.turned))}" if cloth.turned else ""
        trump = _trump(cloth, wording) + turned
    unseen = [t(f"replay-{cloth.kind}")] if cloth.kind in ("dark", "forehead") else []
    return _step(deal, cloth, t("picture-as-dealt"), (trump, *unseen), t)


def _move(deal: _Deal, before: Cloth, cloth: Cloth, wording: Wording) -> Step:
    t, seat, trick = wording.t, before.turn or 0, cloth.trick_on_show
    also: list[str] = []
    if before.phase == "naming":
        stage, move = t("picture-phase-naming"), _trump(cloth, wording)
    elif before.phase == "bidding":
        stage = t("picture-phase-bidding")
        move = t("bid-made", bid=cloth.bids[seat] or 0) + f" {t('blind')}" * (seat in cloth.blind)
    else:
        stage, play = (
            t("picture-trick-of", number=len(before.tricks) + 1, tricks=cloth.cards),
            trick.plays[-1],
        )
        is_plain_joker = play.call is None and play.card in deal.rules.laws.jokers
        move = (
            t("replay-face", card=wording.card(play.card)) if is_plain_joker else phrases.play(play, wording)
        )
        also = [] if trick.winner is None else [t("replay-takes", name=wording.name(trick.winner))]
    step = _step(deal, cloth, stage, (f"{wording.name(seat)}: {wording.bold(move)}", *also), t)
    return replace(step, mover=seat, fresh=tuple(play.card for play in trick.plays[-1:]))


def _scored(deal: _Deal, cloth: Cloth, wording: Wording) -> Step:
    points = deal.sheet.rows[-1].points
    said = wording.points(points)
    step = _step(deal, cloth, wording.t("picture-phase-done"), (said,), wording.t)
    seats = tuple(replace(seat, points=won, laid=None) for seat, won in zip(step.seats, points, strict=True))
    return replace(step, seats=seats, spent=())


def _trump(cloth: Cloth, wording: Wording) -> str:
    t, suit = wording.t, cloth.trump
    return t("trump-is", suit=f"{wording.suit(suit)} {t(f'suit-{suit}')}") if suit else t("trump-none")


def _step(deal: _Deal, cloth: Cloth, stage: str, said: tuple[str, ...], t: Words) -> Step:
    seats = tuple(
        SeatAtStep(
            rows=(CardRow(tuple(in_order(hand, deal.rules.laws.jokers))),),
            note=marks.standing_words(t, cloth, seat),
            tags=(t("picture-dealer"),) * (seat == cloth.dealer) + (t("blind"),) * (seat in cloth.blind),
            laid=_laid(cloth.trick_on_show, (seat - cloth.trick_on_show.leader) % cloth.players, seat, t),
        )
        for seat, hand in enumerate(dealt_hands(deal.written))
    )
    spent = tuple(play.card for trick in (*cloth.tricks, cloth.trick) for play in trick.plays)
    return Step(stage=stage, said=said, seats=seats, spent=spent, trump=cloth.trump)


def _laid(trick: Trick, index: int, seat: int, t: Words) -> Laid | None:
    if index >= len(trick.plays):
        return None
    play = trick.plays[index]
    call, suit = t(f"picture-call-{play.call}") if play.call in ("high", "low") else "", play.named
    if play.call == "as" and play.named:
        call, suit = t("picture-call-as", rank=t.rank(play.named)), suit_of(play.named)
    return Laid(card=play.card, call=call, suit=suit, is_lead=index == 0, has_won=seat == trick.winner)
