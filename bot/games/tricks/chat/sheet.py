"""A trick game's words on a live sheet."""

from bot.features.archive.chat.audience import Audience
from bot.features.sheets.chat.game import SheetScreens
from bot.features.sheets.model.form import Deal, ScheduledDeal, Step
from locales import Words


class TrickSheetScreens(SheetScreens):
    def seat(self, deal: Deal, seat: int, audience: Audience) -> list[str]:
        t, bids, taken = audience.t, deal["bids"], deal["taken"]
        said = [t("seat-bid", bid=bids[seat])] if seat in bids else []
        said += [t("blind")] if seat in deal["blind"] else []
        return said + ([t("seat-taken", taken=taken[seat])] if seat in taken else [])

    def example(self, scheduled: ScheduledDeal, step: Step) -> tuple[int, ...]:
        cards = scheduled.cards or 0
        return (cards - 1, 1) if step == "taken" else (cards, 1)

    def tips(self, scheduled: ScheduledDeal, t: Words) -> str | None:
        return t("keeper-tick-blind") if scheduled.flag and scheduled.step == "bids" else None
