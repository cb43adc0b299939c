"""What both clients say of raspisnoy and Joker."""

from collections import Counter
from collections.abc import Mapping
from typing import get_args

from bot.core.pictures import Picture
from bot.features.archive.view.wording import Wording
from bot.features.tables.view.game import GameWords
from bot.games.tricks.view import contrast, figures, phrases, reasons, situation
from engine.cards import REAL_JOKERS
from engine.game import LOOK, Advice, Move, Prospect
from engine.tricks.record import Written
from engine.tricks.rules import Kind, TrickRules
from engine.tricks.views import SeatView
from locales import CHAT_SIGNS, Words
from render.stats.figures import Details
from render.tricks.decision import draw_decision


class TrickWords(GameWords[TrickRules, SeatView]):
    usual_players = 4
    has_judge = True

    def summary(self, rules: TrickRules, t: Words) -> str:
        key = "tricks-summary-real-jokers" if rules.laws.jokers == REAL_JOKERS else "tricks-summary"
        return t(key, cards=len(rules.laws.deck), **self.facts(rules, t))

    def facts(self, rules: TrickRules, t: Words) -> Mapping[str, str | int]:
        printed = [t.card(card, CHAT_SIGNS) for card in rules.laws.jokers if card not in REAL_JOKERS]
        plans = rules.schedule(rules.seats()[0])
        return {
            "count": len(printed),
            "jokers": ", ".join(printed),
            "names_trump": int(any(plan.trump_is_named for plan in plans)),
            "has_jokers": int(bool(rules.laws.jokers)),
            **{f"has_{kind}": int(any(plan.kind == kind for plan in plans)) for kind in get_args(Kind)},
        }

    def move_words(self, view: SeatView, move: Move, wording: Wording) -> str:
        is_blind = view.is_face_down and move != LOOK
        return phrases.move_words(move, wording) + f" {wording.t('blind')}" * is_blind

    def reason(self, view: SeatView, advice: Advice, t: Words) -> str | None:
        return reasons.reason(view, advice, t)

    def contrast(self, view: SeatView, good: Prospect, bad: Prospect, wording: Wording) -> list[str]:
        moves = {
            "good": self.move_words(view, good.move, wording),
            "bad": self.move_words(view, bad.move, wording),
        }
        return list(contrast.contrast(view, good, bad, moves, wording.t))

    def decision(self, view: SeatView, played: Move, better: Move, wording: Wording) -> Picture:
        arguments = (view, played, better, wording.names, wording.t, wording.four_colour)
        return Picture(draw_decision, arguments, instead=situation.in_full(view, wording))

    def details(self, tally: Counter[str], rules: TrickRules, t: Words) -> Details:
        return figures.details(tally, rules, t)

    def past_steps(self, written: Written) -> int:
        """The hands as dealt, and then each trick."""
        return 1 + written.cards if written.hands and written.plays else 0
