"""The screens of raspisnoy and Joker."""

from collections import Counter
from collections.abc import Hashable

from bot.screens.audience import Audience
from bot.screens.game import Draft, GameScreens, Panel
from bot.screens.screen import Picture, Screen, lines, paragraphs
from bot.screens.tricks import keys, past, texts
from engine.errors import RuleError
from engine.game import Move
from engine.sheet import Sheet
from engine.tricks.game import TrickGame
from engine.tricks.record import Written
from engine.tricks.rules import Row, TrickRules
from engine.tricks.views import PublicView, SeatView
from locales import Words
from render.stats.figures import Details
from render.tricks.sheet import draw_sheet, sheet_pages
from render.tricks.table import draw_table


class TrickScreens(GameScreens[TrickRules, SeatView, PublicView]):
    usual_players = 4
    seconds_between_deals = TrickGame.seconds_between_deals
    review_title = "menu-my-tricks"

    def summary(self, rules: TrickRules, t: Words) -> str:
        jokers = [t.card(card) for card in rules.laws.jokers]
        if len(set(jokers)) < len(jokers):
            return t("tricks-summary-real-jokers", cards=len(rules.laws.deck))
        return t("tricks-summary", cards=len(rules.laws.deck), count=len(jokers), jokers=", ".join(jokers))

    def panel(self, view: SeatView, draft: str, audience: Audience) -> Panel:
        text = texts.situation(view.public, audience, view)
        return Panel(text, texts.prompt(view, draft, audience), keys.keyboard(view, draft, audience))

    def press(self, view: SeatView, draft: str, code: str) -> Move | Draft:
        return keys.press(view, code)

    def move_words(self, view: SeatView, move: Move, audience: Audience) -> str:
        return texts.move_words(view.public, move, audience)

    def review(self, view: SeatView, audience: Audience) -> Screen:
        public = view.public
        if not public.rules.review_tricks:
            raise RuleError("no-review")
        taken = [
            f"{number}. {texts.trick(public, trick, audience)}"
            for number, trick in enumerate(public.cloth.tricks, start=1)
            if trick.winner == view.seat
        ]
        if not taken:
            raise RuleError("no-tricks-yet")
        return Screen(paragraphs(f"<b>{audience.t('tricks-review', number=public.number)}</b>", *taken))

    def frame(self, public: PublicView) -> Hashable:
        # Once a trick. A new deal is not a new frame: the last one's result stays up while the next is bid.
        played = sum(row.cards for row in public.sheet.rows[: public.number - 1])
        return played + len(public.cloth.tricks)

    def table(self, public: PublicView, audience: Audience) -> Screen:
        arguments = (public, audience.names, audience.t, audience.four_colour)
        picture = Picture(draw_table, arguments, instead=texts.play_so_far(public, audience))
        if public.cloth.phase == "done":
            # This stays up while the next deal is bid, so it must not seem to name that deal's trump.
            played = audience.t("deal-played", number=public.number, left=public.deals - public.number)
            return Screen(played, picture=picture)
        return Screen(texts.heading(public, audience), picture=picture)

    def deal_result(self, sheet: Sheet[Row], audience: Audience) -> str:
        return paragraphs(lines(*texts.scored(sheet, audience)), lines(*texts.pulka_end(sheet, audience)))

    def sheet_pages(self, sheet: Sheet[Row]) -> int:
        return sheet_pages(sheet)

    def sheet(self, sheet: Sheet[Row], rules: TrickRules, audience: Audience, page: int) -> Picture:
        return Picture(draw_sheet, (sheet, rules, audience.names, audience.t, page))

    def details(self, tally: Counter[str], rules: TrickRules, t: Words) -> Details:
        return past.details(tally, rules, t)

    def past_steps(self, written: Written) -> int:
        return past.steps(written)

    def past_deal(
        self, written: Written, sheet: Sheet[Row], step: int, rules: TrickRules, audience: Audience
    ) -> Screen:
        return past.deal(written, sheet, step, rules, audience)
