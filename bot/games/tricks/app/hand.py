"""One seat's cards in a trick game, and all that it may do with them."""

from bot.features.tables.app.game import OwnPlay, View
from engine.cards import RANKS, Card, Suit, suit_of
from engine.game import Move
from engine.tricks.deal import TRUMP_CALLS
from engine.tricks.trick import Play, legal_plays, why_not
from engine.tricks.views import SeatView
from locales import Words


class Choice(View):
    """A bid, a trump or a joker's call."""

    move: Move
    label: str
    suit: Suit | None = None
    barred: str = ""


class Calls(View):
    """How a joker may be played."""

    high: list[Choice]
    low: list[Choice]
    face_value: Choice | None
    as_ranks: str  # it may be declared as any card of these


class HandView(OwnPlay):
    cards: list[Card]
    jokers: list[Card]  # among those and the foreheads
    face_down: int
    may_look: bool
    foreheads: list[Card | None]
    choices: list[Choice]
    playable: list[Card] | None  # known from the lead on, so before the turn comes; None until then
    barred: str  # why no other card is
    calls: dict[Card, Calls]


def hand_view(view: SeatView, t: Words) -> HandView:
    cloth, jokers = view.public.cloth, view.public.rules.laws.jokers
    phase, is_on_turn = cloth.phase, cloth.turn == view.seat
    plays = _plays(view) if phase == "playing" else []
    playable = list(dict.fromkeys(play.card for play in plays))
    return HandView(
        prompt=_prompt(view, t) if is_on_turn else "",
        cards=view.public.in_order(view.hand),
        jokers=[card for card in jokers if card in view.hand or card in view.foreheads],
        face_down=cloth.cards - len(view.hand) if phase in ("naming", "bidding") else 0,
        may_look=view.is_face_down,
        foreheads=list(view.foreheads),
        choices=_choices(view, t) if is_on_turn else [],
        playable=playable or None,
        barred=_why_barred(view, playable, t) if playable else "",
        calls={card: _calls(card, plays, t) for card in playable if is_on_turn and card in jokers},
    )


def _plays(view: SeatView) -> list[Play]:
    cloth = view.public.cloth
    position, played = (view.seat - cloth.trick.leader) % cloth.players, len(cloth.trick.plays)
    if position == played or 0 < played < position:
        return legal_plays(view.public.rules, view.hand, cloth.trick, cloth.trump, view.faceless)
    return []


def _why_barred(view: SeatView, playable: list[Card], t: Words) -> str:
    cloth = view.public.cloth
    card = next((card for card in view.hand if card not in playable), None)
    return (
        t.refusal(why_not(view.public.rules, view.hand, cloth.trick, cloth.trump, Play(card))) if card else ""
    )


def _prompt(view: SeatView, t: Words) -> str:
    cloth = view.public.cloth
    if cloth.phase == "naming":
        return t("view-name-trump")
    if view.is_face_down:
        return t("view-bid-blind", times=view.public.rules.laws.blind_multiplier or 1)
    if cloth.phase == "bidding":
        return t("view-bid-dark" if cloth.kind == "dark" else "view-bid")
    return t("view-play" if cloth.trick.plays else "view-lead")


def _choices(view: SeatView, t: Words) -> list[Choice]:
    cloth = view.public.cloth
    if cloth.phase == "naming":
        return [
            Choice(move=move, label="" if suit else t("trump-none"), suit=suit)
            for move, suit in TRUMP_CALLS.items()
        ]
    if cloth.phase != "bidding":
        return []
    barred = {bid: t.refusal(error) for bid, error in cloth.barred_bids(view.public.rules).items()}
    return [
        Choice(move=str(bid), label=str(bid) if bid else t("bid-pass"), barred=barred.get(bid, ""))
        for bid in range(cloth.cards + 1)
    ]


def _calls(joker: Card, plays: list[Play], t: Words) -> Calls:
    own = [play for play in plays if play.card == joker]
    declared = {play.named[0] for play in own if play.call == "as" and play.named}

    def called(call: str) -> list[Choice]:
        return [
            Choice(move=str(play), label=t(f"view-{'led' if play.named else 'call'}-{call}"), suit=play.named)
            for play in own
            if play.call == call
        ]

    face_value = Choice(move=joker, label=t("joker-face", card=t.rank(joker)), suit=suit_of(joker))
    return Calls(
        high=called("high"),
        low=called("low"),
        face_value=face_value if Play(joker) in own else None,
        as_ranks="".join(rank for rank in RANKS if rank in declared),
    )
