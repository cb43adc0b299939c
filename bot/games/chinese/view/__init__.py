"""What both clients say of Chinese poker."""

from collections import Counter
from collections.abc import Mapping

from bot.core.pictures import Picture
from bot.features.archive.view.wording import Wording
from bot.features.tables.view.game import GameWords
from bot.games.chinese.view import contrast, figures, phrases, reasons
from engine.chinese.notation import read_placement
from engine.chinese.record import Written
from engine.chinese.rules import Rules
from engine.chinese.views import SeatView
from engine.game import Advice, Move, Prospect
from locales import Words
from render.chinese.decision import draw_decision
from render.stats.figures import Details


class ChineseWords(GameWords[Rules, SeatView]):
    usual_players = 2
    has_judge = True

    def summary(self, rules: Rules, t: Words) -> str:
        return t(f"chinese-summary-{rules.variant}")

    def facts(self, rules: Rules, t: Words) -> Mapping[str, str | int]:
        return {"has_fantasy": int(rules.has_fantasy), "scoop_bonus": 3 if rules.scoring == "1-6" else 1}

    def move_words(self, view: SeatView, move: Move, wording: Wording) -> str:
        return phrases.board(read_placement(move), wording)

    def reason(self, view: SeatView, advice: Advice, t: Words) -> str | None:
        return reasons.reason(view, advice, t)

    def contrast(self, view: SeatView, good: Prospect, bad: Prospect, wording: Wording) -> list[str]:
        return list(contrast.contrast(view, good, bad, wording))

    def decision(self, view: SeatView, played: Move, better: Move, wording: Wording) -> Picture:
        placed = read_placement(played), read_placement(better)
        arguments = (view, *placed, wording.names, wording.t, wording.four_colour)
        instead = f"{phrases.boards(view.public, wording)}\n{wording.cards(view.hand)}"
        return Picture(draw_decision, arguments, instead)

    def details(self, tally: Counter[str], rules: Rules, t: Words) -> Details:
        return figures.details(tally, t)

    def feat_words(self, name: str, value: int, t: Words) -> str:
        return figures.feat_words(name, value, t)

    def past_steps(self, written: Written) -> int:
        return 1 if written.boards else 0
