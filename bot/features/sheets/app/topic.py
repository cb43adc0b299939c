"""A live sheet as something that a page subscribes to. A key never leads to another sheet than its own,
since a page may have entries waiting for that one."""

from dataclasses import dataclass, replace

from pydantic import BaseModel, TypeAdapter

from bot.core.accounts import Accounts
from bot.core.errors import StaleButtonError
from bot.core.ids import small_number
from bot.features.sheets.app.admission import Admission, SheetKey
from bot.features.sheets.app.answers import SheetAnswers
from bot.features.sheets.app.frames import GameChoice, SheetOpened
from bot.features.sheets.app.own import OwnViews
from bot.features.sheets.app.requests import OpenSheet, SheetRequest
from bot.features.sheets.app.viewers import SheetViewers
from bot.features.sheets.commands import setting_up
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.view.links import guest_key
from bot.web.topics import Subscription, Topic, Viewer


@dataclass(eq=False)
class SheetTopic(Topic[SheetRequest]):
    accounts: Accounts
    sheets: Sheets
    admission: Admission
    own_views: OwnViews
    viewers: SheetViewers
    answers: SheetAnswers

    requests = TypeAdapter(SheetRequest)

    async def admit(self, viewer: Viewer, key: str) -> str:
        if (chat := _chat_of_new(key, viewer)) is not None:
            await self.admission.require_in(chat, viewer.user)
        else:
            best = await self.admission.best_key(SheetKey.read(key), viewer.user)
            chat = (await self.admission.require(best, viewer.user)).chat
            key = guest_key(best.sheet, best.secret) if best.secret else str(best.sheet)
        await viewer.fall_back_on(await self.accounts.words(chat))
        return key

    async def subscribe(self, subscription: Subscription) -> None:
        if not _is_new(subscription.key):
            sheet = await self.admission.require(SheetKey.read(subscription.key), subscription.viewer.user)
            self.viewers.add(subscription, sheet)

    def unsubscribe(self, subscription: Subscription) -> None:
        if not _is_new(subscription.key):
            self.viewers.remove(subscription)

    async def recheck(self, subscription: Subscription) -> None:
        key, viewer = subscription.key, subscription.viewer
        if (chat := _chat_of_new(key, viewer)) is None:
            await self.admission.require(SheetKey.read(key), viewer.user)
        else:
            await self.admission.require_in(chat, viewer.user)

    async def catch_up(self, subscription: Subscription) -> None:
        viewer = subscription.viewer
        if (chat := _chat_of_new(subscription.key, viewer)) is None:
            await self.viewers.show(SheetKey.read(subscription.key).sheet)
            return
        own = await setting_up.own_sheet(self.sheets, chat, viewer.user)
        games = {name: viewer.t(f"game-{name}") for name in self.sheets.games}
        await subscription.show(
            GameChoice(games=games, open_sheet=str(own.id) if own and own.names else None)
        )

    async def answer(self, subscription: Subscription, request: SheetRequest) -> BaseModel | None:
        viewer, user = subscription.viewer, subscription.viewer.user
        if (chat := _chat_of_new(subscription.key, viewer)) is not None:
            if not isinstance(request, OpenSheet):
                raise StaleButtonError
            return SheetOpened(
                key=str((await setting_up.open_blank(self.sheets, chat, user, request.game)).id)
            )
        sheet = await self.admission.require(key := SheetKey.read(subscription.key), user)
        own = self.own_views.writer(key, sheet, user, await self.viewers.owners(sheet))
        writer = replace(await self.sheets.writer(sheet, own.actor), column=own.column, is_guest=own.is_guest)
        return await self.answers.answer(sheet, writer, user, request, viewer.t)


def _is_new(key: str) -> bool:
    return key.partition("-")[0] in ("", "new")


def _chat_of_new(key: str, viewer: Viewer) -> int | None:
    """Where a sheet is to be opened. None for the key of one that exists."""
    if not _is_new(key):
        return None
    group = small_number(key.partition("-")[2])
    return -group if group > 0 else viewer.user
