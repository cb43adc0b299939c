"""The screens of raspisnoy and Joker."""

from collections.abc import Hashable
from dataclasses import replace

from bot.core.pictures import Picture
from bot.features.archive.chat.audience import Audience
from bot.features.tables.chat.game import Draft, GameScreens, Panel
from bot.games.tricks.chat import keys, past, texts
from bot.games.tricks.view import TrickWords, phrases, situation
from bot.telegram.screen import Screen, lines, paragraphs
from engine.errors import RuleError
from engine.game import Move
from engine.sheet import Sheet
from engine.tricks.record import Written
from engine.tricks.rules import Row, TrickRules
from engine.tricks.trick import Trick
from engine.tricks.views import PublicView, SeatView
from render.tricks.sheet import draw_sheet, sheet_pages
from render.tricks.strip import draw_strip
from render.tricks.table import draw_table


class TrickScreens(TrickWords, GameScreens[TrickRules, SeatView, PublicView]):
    review_title = "menu-my-tricks"

    def __init__(self, *, has_hishts: bool = False) -> None:
        """`has_hishts`: the game has a word, and a penalty, for a bid that took no trick."""
        self._has_hishts = has_hishts

    def panel(self, view: SeatView, draft: str, audience: Audience) -> Panel:
        # Who has looked at their cards is not drawn, so a look costs no upload.
        drawn = replace(view.public, cloth=replace(view.public.cloth, face_down=()))
        arguments = (drawn, audience.names, audience.t, audience.four_colour)
        is_asking = draft and view.legal
        others = "" if is_asking else situation.others(view, audience)
        return Panel(
            text=situation.with_hand(view, audience) if is_asking else situation.situation(view, audience),
            prompt=texts.prompt(view, draft, audience),
            keys=keys.keyboard(view, draft, audience),
            picture=Picture(draw_strip, arguments, instead=others),
        )

    def panel_in_group(self, view: SeatView, draft: str, audience: Audience, *, on_turn: bool) -> Panel:
        """In words, under the group's own picture. Between turns it does not follow the play."""
        if on_turn:
            own = self.panel(view, draft, audience)
            in_words = own.picture.instead if own.picture else None
            return replace(own, text=lines(own.text, in_words), picture=None)
        prompt = audience.t("next-deal-soon" if view.public.cloth.turn is None else "wait-for-turn")
        return Panel(
            situation.steady_situation(view, audience), prompt, keys.hand(view, audience, playable=set())
        )

    def press(self, view: SeatView, draft: str, code: str) -> Move | Draft:
        return keys.press(view, code)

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
        cloth = public.cloth
        return public.number, cloth.naming, cloth.phase == "bidding", len(cloth.tricks)

    def table(self, public: PublicView, audience: Audience) -> Screen:
        """It stays up for a whole trick, or the whole bidding, so it shows no part of either, and no turn."""
        cloth = public.cloth
        if cloth.phase == "bidding":
            cloth = replace(cloth, bids=(None,) * cloth.players, blind=(), face_down=())
        public = replace(public, cloth=replace(cloth, trick=Trick(cloth.trick.leader)))
        arguments = (public, audience.names, audience.t, audience.four_colour, False)
        return Screen(
            phrases.heading(public, audience),
            picture=Picture(draw_table, arguments, texts.table(public, audience)),
        )

    def deal_result(self, sheet: Sheet[Row], audience: Audience) -> str:
        scored = lines(*texts.scored(sheet, audience, has_hishts=self._has_hishts))
        return paragraphs(scored, texts.pulka_end(sheet, audience))

    def sheet_pages(self, sheet: Sheet[Row]) -> int:
        return sheet_pages(sheet)

    def sheet(self, sheet: Sheet[Row], rules: TrickRules, audience: Audience, page: int) -> Picture:
        return Picture(draw_sheet, (sheet, rules, audience.names, audience.t, page))

    def past_deal(
        self, written: Written, sheet: Sheet[Row], step: int, rules: TrickRules, audience: Audience
    ) -> Screen:
        return past.deal(written, sheet, step, rules, audience)
