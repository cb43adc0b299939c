"""The pages that a panel's ☰ menu opens. Each is a message of its own, so the next turn leaves it alone."""

from dataclasses import replace
from typing import Literal

from bot.core.errors import StaleButtonError
from bot.features.archive.chat import result
from bot.features.archive.chat.buttons import replay_button
from bot.features.archive.store.archive import Archive
from bot.features.tables.chat.buttons import LastDeal
from bot.features.tables.chat.drawing import lobby
from bot.features.tables.chat.messages.table_screens import TableScreens
from bot.features.tables.model.table import AnyTable
from bot.features.tables.view.table import own_seat, public_table
from bot.telegram.screen import CLOSE, Button, Screen


class MenuPages:
    def __init__(self, archive: Archive, screens: TableScreens) -> None:
        self._archive = archive
        self._screens = screens

    async def page(
        self, table: AnyTable, user: int, choice: Literal["sheet", "review", "last_deal", "rules"]
    ) -> Screen:
        if choice == "last_deal":
            return await self.past_deal(table, user, len(table.sheet.rows), step=0)
        screens, audience = self._screens.of_game(table.game), await self._screens.audience(table, user)
        if choice == "rules":
            return lobby.table_rules(public_table(table), screens, audience.t)
        if choice == "sheet":
            page = result.scoresheet(table.archived().with_running_score(), screens, audience)
        else:
            page = screens.review(own_seat(table, user).view, audience)
        return replace(page, keyboard=[*page.keyboard, [Button(audience.t("close"), CLOSE)]], silent=True)

    async def past_deal(self, table: AnyTable, chat: int, number: int, step: int) -> Screen:
        """From the archive, which holds only finished deals."""
        screens, deals = (
            self._screens.of_game(table.game),
            (await self._archive.record(table.archived())).deals,
        )
        if not (0 < number <= len(deals) and step < (steps := screens.past_steps(deals[number - 1]))):
            raise StaleButtonError
        audience = await self._screens.audience(table, chat)
        screen = screens.past_deal(deals[number - 1], table.sheet.up_to(number), step, table.rules, audience)
        pager = result.step_pager(
            step, steps - 1, audience.t, lambda to: LastDeal(table=table.id, number=number, step=to).pack()
        )
        leave = [replay_button(table.id, audience.t, number), Button(audience.t("close"), CLOSE)]
        return replace(screen, keyboard=[pager, leave], silent=True)
