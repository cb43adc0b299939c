"""What lies open in a trick game: the trump, the bids and the tricks."""

from typing import Literal

from bot.features.archive.view.wording import Wording
from bot.features.tables.app.game import PublicPlay, View
from bot.games.tricks.view import phrases
from engine.cards import Card, Suit, suit_of
from engine.errors import RuleError
from engine.tricks.deal import Cloth, Phase
from engine.tricks.trick import Play, Trick, winning
from engine.tricks.views import PublicView
from locales import Words, signed

_Standing = Literal["short", "lost", "made", "over"]  # `lost` is the page's word for the engine's `under`


class Played(View):
    seat: int
    card: Card
    call: str = ""  # a joker's, in words
    suit: Suit | None = None  # the one that it named


class TrickView(View):
    plays: list[Played]  # from the lead on
    best: int | None  # the seat that has taken it, or would as it stands


class Bidder(View):
    bid: int | None
    taken: int
    holds: int  # cards
    standing: _Standing | None
    need: str


class ClothView(PublicPlay):
    phase: Phase
    cards: int
    kind: str
    trump: Suit | None
    trump_words: str
    turned: Card | None
    is_joker_turned: bool
    balance: str  # the bids against the tricks
    bidders: list[Bidder]
    blind: list[int]  # the seats that bid unseen
    blind_multiplier: int | None
    on_course: list[int]  # for the premia
    scored: list[int]  # by seat, in the deal that has just ended, until the next is played
    tricks_played: int
    trick: TrickView
    last_trick: TrickView | None  # of this deal


class PastTricks(View):
    last_trick: TrickView
    own_tricks: list[TrickView]


def cloth_view(public: PublicView, wording: Wording) -> ClothView:
    t, cloth = wording.t, public.cloth
    phase, turn, rows = cloth.phase, cloth.turn, public.sheet.rows
    return ClothView(
        layout="tricks",
        number=public.number,
        deals=public.deals,
        dealer=cloth.dealer,
        to_act=[] if turn is None else [turn],
        prompt=t("next-deal-soon") if turn is None else t(f"waiting-{phase}", name=wording.name(turn)),
        phase=phase,
        cards=cloth.cards,
        kind="" if cloth.kind in ("plain", "no_trump") else t(f"kind-{cloth.kind}"),
        trump=cloth.trump,
        trump_words=_trump_words(public, t),
        turned=cloth.turned,
        is_joker_turned=cloth.turned in public.rules.laws.jokers,
        balance=_balance(public, t),
        bidders=_bidders(cloth, t),
        blind=list(cloth.blind),
        blind_multiplier=public.rules.laws.blind_multiplier,
        on_course=sorted(public.on_course),
        scored=list(rows[-1].points) if rows and phase != "playing" else [],
        tricks_played=len(cloth.tricks),
        trick=_trick(public, cloth.trick, t),
        last_trick=_trick(public, cloth.tricks[-1], t) if cloth.tricks else None,
        news=[] if phase == "playing" else list(phrases.pulka_end(public.sheet, wording)),
    )


def past_tricks(public: PublicView, seat: int | None, t: Words) -> PastTricks:
    if public.last_trick is None:
        raise RuleError("no-last-trick")
    own = [trick for trick in public.cloth.tricks if trick.winner == seat and public.rules.review_tricks]
    return PastTricks(
        last_trick=_trick(public, public.last_trick, t), own_tricks=[_trick(public, each, t) for each in own]
    )


def _trump_words(public: PublicView, t: Words) -> str:
    if public.cloth.naming:
        return t("picture-phase-naming")
    return t("trump-is", suit=t(f"suit-{public.cloth.trump}")) if public.cloth.trump else t("trump-none")


def _balance(public: PublicView, t: Words) -> str:
    cloth = public.cloth
    if (worth := public.trick_worth) is not None:
        return t("view-trick-worth", points=signed(worth))
    if balance := public.balance:
        return t(f"picture-bids-{balance.side}", count=balance.by)
    return t("view-bid-so-far", total=cloth.total_bid, cards=cloth.cards)


def _bidders(cloth: Cloth, t: Words) -> list[Bidder]:
    is_bidding, bidders = cloth.phase == "bidding", []
    for seat, (bid, taken, standing) in enumerate(zip(cloth.bids, cloth.taken, cloth.standings, strict=True)):
        has_played = (seat - cloth.trick.leader) % cloth.players < len(cloth.trick.plays)
        shown: _Standing | None = None if is_bidding else "lost" if standing == "under" else standing
        bidders.append(
            Bidder(
                bid=bid,
                taken=taken,
                holds=cloth.tricks_left - has_played,
                standing=shown,
                need=t(f"view-{shown}", count=abs((bid or 0) - taken)) if shown else "",
            )
        )
    return bidders


def _trick(public: PublicView, trick: Trick, t: Words) -> TrickView:
    players, best = public.cloth.players, trick.winner
    if best is None and trick.plays:
        best = (trick.leader + winning(public.rules, trick.plays, public.cloth.trump)) % players
    plays = [_played((trick.leader + index) % players, play, t) for index, play in enumerate(trick.plays)]
    return TrickView(plays=plays, best=best)


def _played(seat: int, play: Play, t: Words) -> Played:
    if play.call is None:
        return Played(seat=seat, card=play.card)
    if play.call == "as" and play.named:
        call = t("picture-call-as", rank=t.rank(play.named))
        return Played(seat=seat, card=play.card, call=call, suit=suit_of(play.named))
    return Played(seat=seat, card=play.card, call=t(f"picture-call-{play.call}"), suit=play.named)
