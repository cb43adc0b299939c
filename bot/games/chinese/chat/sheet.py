"""Chinese poker's words on a live sheet."""

from bot.features.archive.chat.audience import Audience
from bot.features.sheets.chat.game import SheetScreens
from bot.features.sheets.model.form import Deal, ScheduledDeal, Step
from bot.games.chinese.form import FOUL
from bot.telegram.screen import lines
from locales import Words, signed


class ChineseSheetScreens(SheetScreens):
    def seat(self, deal: Deal, seat: int, audience: Audience) -> list[str]:
        said = [signed(deal["points"][seat])] if seat in deal["points"] else []
        if (board := deal["boards"].get(seat)) == FOUL:
            said.append(audience.t("note-foul"))
        elif board:
            said.append(" / ".join(audience.cards(row.split()) for row in board.split("/")))
        return said + ([audience.t("note-fantasy")] if seat in deal["fantasy"] else [])

    def example(self, scheduled: ScheduledDeal, step: Step) -> tuple[int, ...]:
        return 6, -6

    def key_label(self, value: int) -> str:
        return signed(value)

    def remark(self, scheduled: ScheduledDeal, audience: Audience) -> str | None:
        return (
            audience.t("in-fantasy", names=audience.listed(scheduled.fantasy)) if scheduled.fantasy else None
        )

    def typed_step(self, deal: Deal) -> Step | None:
        return "boards" if deal["boards"] else None

    def tips(self, scheduled: ScheduledDeal, t: Words) -> str:
        return lines(t("keeper-or-boards"), t("keeper-tick-fantasy") if scheduled.flag else None)
