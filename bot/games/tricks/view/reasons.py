"""Why a hint's move makes sense, in words. Each says only what the seat's own view bears out."""

from engine.cards import rank_of, suit_of
from engine.game import LOOK, Advice
from engine.tricks.deal import TRUMP_CALLS
from engine.tricks.trick import Play, winning
from engine.tricks.views import SeatView
from locales import Words

_ACE = 14


def reason(view: SeatView, advice: Advice, t: Words) -> str | None:
    cloth, jokers = view.public.cloth, view.public.rules.laws.jokers
    if advice.move == LOOK or advice.reason == "tricks-points":  # these explain themselves
        return None
    ordinary = [card for card in view.hand if card not in jokers]
    if cloth.phase == "naming":
        suit = TRUMP_CALLS[advice.move]
        return (
            t("why-trump", count=sum(suit_of(card) == suit for card in ordinary))
            if suit
            else t("why-no-trump")
        )
    if cloth.phase == "bidding" and not view.hand:
        return t("why-bid-unseen")
    if cloth.phase == "bidding":
        weak = [card for card in ordinary if suit_of(card) != cloth.trump and rank_of(card) != _ACE]
        return t("why-bid", strong=len(view.hand) - len(weak))
    if cloth.standings[view.seat] in ("over", "under"):
        return t("why-bid-lost")
    bid = cloth.bids[view.seat]
    need = 0 if bid is None else bid - cloth.taken[view.seat]
    is_wanted = need > 0 or (view.public.trick_worth or 0) > 0
    return t("why-play", wanted=int(is_wanted), need=need, effect=_effect(view, Play.read(advice.move)))


def _effect(view: SeatView, play: Play) -> str:
    cloth, rules = view.public.cloth, view.public.rules

    def takes(play: Play) -> bool:
        return winning(rules, (*cloth.trick.plays, play), cloth.trump) == len(cloth.trick.plays)

    if cloth.trick.plays and takes(play):
        return "beats"
    if cloth.trick.plays:
        return "ducks" if any(takes(Play.read(move)) for move in view.legal) else "loses"
    if play.face is None:
        return "leads_top" if play.call == "high" else "leads_low"
    gone = {*view.hand, *rules.laws.jokers, *(each.card for trick in cloth.tricks for each in trick.plays)}
    of_suit = [card for card in rules.laws.deck if card not in gone and suit_of(card) == suit_of(play.face)]
    return "leads_low" if any(rank_of(card) > rank_of(play.face) for card in of_suit) else "leads_top"
