"""Gives a sheet the command that a tap or a message means, and commits its dialog along with it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.accounts import Accounts
from bot.core.actor import Actor
from bot.core.database import Reader, Transaction
from bot.core.outcome import Outcome
from bot.features.sheets.chat import keys, store
from bot.features.sheets.chat.dialog import Dialog, DialogChanged, Incoming, Page, dialog_change
from bot.features.sheets.chat.exchange import Exchange, Response, answer
from bot.features.sheets.chat.store import AnsweredMessage
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.model.events import Event, Forgotten
from bot.features.sheets.model.nicknames import Nicknames
from bot.features.sheets.model.sheet import LiveSheet
from bot.features.sheets.model.typed.score_command import Circle
from bot.features.sheets.store import rows


class Dialogs:
    def __init__(self, reader: Reader, accounts: Accounts, sheets: Sheets) -> None:
        self._accounts = accounts
        self._reader = reader
        self._sheets = sheets
        sheets.with_commit.add(self._save)

    async def of(self, sheet: LiveSheet) -> Dialog:
        return await store.load_dialog(self._reader, sheet.id)

    async def answers(self, chat: int, incoming: Incoming) -> list[AnsweredMessage]:
        """All that its message has had, the latest last."""
        return await store.answers(self._reader, chat, incoming.message)

    async def has_answered(self, chat: int, incoming: Incoming) -> bool:
        return any(each.event == incoming.event for each in await self.answers(chat, incoming))

    async def open(
        self, draft: LiveSheet, incoming: Incoming, page: Page | None = None, *, beside_own: bool = False
    ) -> None:
        dialog = Dialog(opening_message=incoming.message, version=1, page=page or Page())
        await self._sheets.open(draft, DialogChanged(dialog, answered=incoming), beside_own=beside_own)

    async def take_message(
        self,
        sheet: LiveSheet,
        actor: Actor,
        incoming: Incoming,
        respond: Response,
        *,
        is_in_private: bool = False,
    ) -> None:
        """Each is answered once, and one that was sent before the sheet was opened is not for it."""
        writer = await self._sheets.writer(sheet, actor, incoming.message)
        nicknames = await self._sheets.nicknames(sheet.chat)
        place = (sheet.chat, sheet.topic)
        circle = Circle() if sheet.header.started else await self._sheets.circle(place, sheet.game)
        read = [await self._accounts.words(chat) for chat in (sheet.chat, actor.user or sheet.chat)]
        sees_latin_ranks = any(t.has_latin_ranks for t in read)
        async with self._sheets.holding(sheet.id) as held:
            dialog = await self.of(sheet)
            if not (dialog.began_after(incoming.message) or await self.has_answered(sheet.chat, incoming)):
                exchange = Exchange(
                    held.sheet,
                    dialog,
                    writer,
                    nicknames,
                    circle,
                    is_in_private=is_in_private,
                    sees_latin_ranks=sees_latin_ranks,
                )
                await held.commit(answer(exchange, incoming, respond))

    async def take_tap(
        self, sheet: LiveSheet, actor: Actor, tap: keys.KeyTap, *, is_in_private: bool
    ) -> tuple[Exchange, Exchange]:
        """Returns how things stood before and after. A refusal is raised, for the tap's toast to show."""
        writer = await self._sheets.writer(sheet, actor)
        nicknames = await self._sheets.nicknames(sheet.chat) if tap.key == "names" else Nicknames()
        async with self._sheets.holding(sheet.id) as held:
            before = Exchange(
                held.sheet, await self.of(sheet), writer, nicknames, is_in_private=is_in_private
            )
            after = keys.press(before, tap)
            await held.commit(after.outcome(before.dialog, has_toast=tap.is_for_figures))
        return before, after

    async def move_keypad(self, sheet: LiveSheet, user: int | None) -> None:
        """To a user's private chat, or with None away from whoever has it."""
        async with self._sheets.holding(sheet.id) as held:
            dialog = replace(await self.of(sheet), private_keypad=user)
            if user and dialog.page.name == "menu":  # where it was asked for
                dialog = dialog.turned_to(Page())
            await held.commit(Outcome(held.sheet, (DialogChanged(dialog, is_in_private=True),)))

    async def attend_to(self, sheet: LiveSheet) -> None:
        """Have the next typed line go to this sheet, not to a correction left open on an earlier one."""
        if await rows.last_used_at(self._reader, sheet.chat, sheet.topic) != sheet.id:
            async with self._sheets.holding(sheet.id) as held:
                await held.commit(Outcome(held.sheet, (DialogChanged(await self.of(sheet)),)))

    async def _save(self, transaction: Transaction, sheet: LiveSheet, events: Sequence[Event]) -> None:
        if (change := dialog_change(events)) is None:  # the command came from elsewhere
            before = await store.load_dialog(transaction, sheet.id)
            change = DialogChanged(before.following(events))
            if change.dialog == before:
                return
        await store.save_dialog(transaction, sheet.id, change.dialog)
        await rows.save_users(transaction, sheet.id, change.dialog.users)
        if not any(isinstance(event, Forgotten) for event in events):
            await store.mark_used(transaction, sheet.id)
        if incoming := change.answered:
            answered = AnsweredMessage(
                sheet=sheet.id,
                message=incoming.message,
                event=incoming.event,
                version=change.dialog.version,
                text=incoming.checksum,
                # Names in doubt have not been taken either, so an edit of their message tries again.
                refused=change.refusal is not None or change.dialog.page.name == "names",
            )
            await store.save_answer(transaction, answered)
