"""The screens of Chinese poker."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import cache

from bot.core.pictures import Picture
from bot.features.archive.chat.audience import Audience
from bot.features.people.model.typed_names import split_at_and
from bot.features.tables.chat.game import Arrange, Draft, GameScreens, Panel
from bot.games.chinese.chat import keys, past, texts
from bot.games.chinese.view import ChineseWords, phrases
from bot.telegram.screen import Screen, lines
from engine.chinese.board import BOARD_SIZE, ROWS, Board
from engine.chinese.draft import Placing
from engine.chinese.notation import read_named_rows
from engine.chinese.record import Written
from engine.chinese.rules import Rules
from engine.chinese.sheet import Row
from engine.chinese.views import PublicView, SeatView
from engine.errors import RuleError
from engine.game import Move
from engine.sheet import Sheet
from locales import typed_words
from locales.spelling import card_spelling
from locales.typed.cursor import contains
from locales.typed.lexicon import Lexicon
from locales.typed.tokens import tokenize
from render.chinese.boards import draw_boards, draw_panel
from render.chinese.sheet import draw_sheet, sheet_pages
from render.chinese.showdown import draw_showdown


class ChineseScreens(ChineseWords, GameScreens[Rules, SeatView, PublicView]):
    has_showdowns = True
    review_title = "menu-last-showdown"

    def panel(self, view: SeatView, draft: str, audience: Audience) -> Panel:
        public = view.public
        if public.is_done and (showdown := self.showdown(public, audience)):
            result = self.deal_result(public.sheet, audience)
            return Panel(result, audience.t("next-deal-soon"), [], showdown.picture)
        placing = Placing.read(view, draft)
        is_first = view.hand and not placing.board.cards
        return Panel(
            text=texts.situation(placing, audience),
            prompt=texts.prompt(placing, audience),
            keys=keys.keyboard(placing, audience),
            picture=_picture(draw_panel, view, audience, instead=phrases.boards(public, audience, view.seat)),
            tip=audience.t("place-or-type") if is_first else "",
        )

    def press(self, view: SeatView, draft: str, code: str) -> Move | Draft | Arrange:
        return keys.press(Placing.read(view, draft), code)

    def looks_like_move(self, text: str) -> bool:
        with suppress(RuleError):
            return 0 < len(read_rows(text).cards) < BOARD_SIZE  # a whole board may be for a live sheet
        return False

    def typed(self, view: SeatView, text: str, draft: str = "") -> Draft:
        return Draft(str(Placing.read(view, draft).of_typed(read_rows(text))))

    def review(self, view: SeatView, audience: Audience) -> Screen:
        if (showdown := self.showdown(view.public, audience)) is None:
            raise RuleError("no-showdown-yet")
        return showdown

    def frame(self, public: PublicView) -> Hashable:
        return public.number, public.boards, public.to_act

    def table(self, public: PublicView, audience: Audience) -> Screen:
        picture = _picture(draw_boards, public, audience, instead=phrases.boards(public, audience))
        return Screen(lines(texts.heading(public, audience), texts.stacks(public, audience)), picture=picture)

    def showdown(self, public: PublicView, audience: Audience) -> Screen | None:
        if (showdown := public.showdown) is None:
            return None
        arguments = (showdown, public.rules, audience.names, audience.t, audience.four_colour)
        picture = Picture(draw_showdown, arguments, instead=texts.verdicts(showdown, audience))
        title = audience.t("showdown-of", number=showdown.number)
        return Screen(
            lines(title, *texts.explanations(Row.of(showdown), audience)), picture=picture, silent=True
        )

    def deal_result(self, sheet: Sheet[Row], audience: Audience) -> str:
        return lines(*texts.scored(sheet, audience))

    def sheet_pages(self, sheet: Sheet[Row]) -> int:
        return sheet_pages(sheet)

    def sheet(self, sheet: Sheet[Row], rules: Rules, audience: Audience, page: int) -> Picture:
        return Picture(draw_sheet, (sheet, rules, audience.names, audience.t, page))

    def past_deal(
        self, written: Written, sheet: Sheet[Row], step: int, rules: Rules, audience: Audience
    ) -> Screen:
        return past.deal(written, sheet, rules, audience)


def _picture(painter: Callable[..., bytes], view: Hashable, audience: Audience, instead: str) -> Picture:
    return Picture(painter, (view, audience.names, audience.t, audience.four_colour), instead)


def read_rows(text: str) -> Board:
    line = tokenize(text)
    if contains(line, _row_names().read):  # «Дп вниз и 8т в середину»
        text = ",".join(part.text for part in split_at_and(line))
    return read_named_rows(text, _row_names(), card_spelling())


@cache
def _row_names() -> Lexicon[int]:
    names = {
        f"{before} {word} {after}".strip(): row
        for row, name in enumerate(ROWS)
        for word in typed_words(f"called-row-{name}")
        for before in ("", *typed_words("row-typed-before"))
        for after in ("", *typed_words("row-typed-after"))
    }
    return Lexicon(names)
