"""The keys of a sheet's message."""

from dataclasses import replace

from aiogram import Router
from aiogram.types import CallbackQuery

from bot.core.errors import StaleButtonError
from bot.features.sheets.chat.buttons import SheetKey
from bot.features.sheets.chat.dialogs import Dialogs
from bot.features.sheets.chat.drawing import toasts
from bot.features.sheets.chat.exchange import Exchange
from bot.features.sheets.chat.keypads import Keypads, RequireMember, as_in_group
from bot.features.sheets.chat.keys import KeyTap, SheetMovedOnError
from bot.features.sheets.chat.messages import SheetMessages, screen_slot
from bot.features.sheets.chat.running_ahead import RunningAhead
from bot.features.sheets.chat.updates import opening
from bot.features.sheets.chat.updates.senders import sheet_actor
from bot.features.sheets.commands.claims import Claims
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.model.sheet import LiveSheet
from bot.telegram.context import Answer, Toast, UpdateContext
from bot.telegram.screen import lines
from engine.errors import RuleError

router = Router()


@router.callback_query(SheetKey.filter())
async def press(
    _: CallbackQuery,
    callback_data: SheetKey,
    context: UpdateContext,
    sheet_taps: "SheetTaps",
    require_member: RequireMember,
) -> Answer:
    return await sheet_taps.answer(context, callback_data, require_member)


class SheetTaps:
    def __init__(
        self,
        sheets: Sheets,
        claims: Claims,
        dialogs: Dialogs,
        messages: SheetMessages,
        keypads: Keypads,
        ahead: RunningAhead,
    ) -> None:
        self._sheets = sheets
        self._claims = claims
        self._dialogs = dialogs
        self._messages = messages
        self._keypads = keypads
        self._ahead = ahead

    async def answer(self, context: UpdateContext, key: SheetKey, require_member: RequireMember) -> Answer:
        sheet, sender = await self._sheets.get(key.sheet), context
        if sheet and key.key not in ("new", "both") and await self._keypads.is_in(context, sheet):
            sender = await as_in_group(context, sheet, require_member)
        if sheet is None or not sheet.admits(sender.actor):
            raise StaleButtonError
        if key.key == "join":
            person = await context.person()
            await self._claims.join(sheet.id, person.id, person.name)
            return None
        tap, screen = await self._key_tap(key, sheet, context), screen_slot(sheet, context.chat)
        lags = self._ahead.lags(screen)
        if tap.is_on_keypad:
            tap = replace(tap, version=self._ahead.version_meant(screen, context.user, tap.version))
        try:
            before, after = await self._take(sender, sheet, tap, is_in_private=sender is not context)
        except SheetMovedOnError:
            self._messages.show(sheet, context.chat)
            # Somebody who taps in rhythm must stop and read this, or every later figure is a seat out.
            return Toast(await self._why_not(context, sheet, lags=lags), alert=lags)
        except RuleError as refusal:
            return Toast(context.own.refusal(refusal, sheet.names), alert=lags and tap.is_for_figures)
        return await self._confirm(context, before, after, tap) if tap.is_for_figures else None

    async def _take(
        self, context: UpdateContext, sheet: LiveSheet, tap: KeyTap, *, is_in_private: bool
    ) -> tuple[Exchange, Exchange]:
        dialog = await self._dialogs.of(sheet)
        self._ahead.note_version(sheet.id, dialog.version)
        page = dialog.page
        is_ending = tap.is_for_organiser if sheet.header.tournament else tap.answers_ending(page)
        actor = await sheet_actor(context, sheet, is_ending=is_ending)
        opens_another = tap.key in ("new", "both") and page.name == "new"
        # Drafted first, so that words which no longer make a sheet do not end this one.
        words = page.text if opens_another else ""
        draft = await opening.read_draft(self._sheets, (sheet.chat, sheet.topic), context.actor, words)
        taken = await self._dialogs.take_tap(sheet, actor, tap, is_in_private=is_in_private)
        if opens_another:
            await opening.begin(context, self._sheets, self._dialogs, draft, beside_own=not context.private)
        return taken

    async def _confirm(self, context: UpdateContext, before: Exchange, after: Exchange, tap: KeyTap) -> str:
        sheet, t, offer = after.sheet, context.own, None
        if asked := toasts.what_is_asked(sheet, after.page, t):
            self._ahead.note_toast(sheet.id, context.user, after.dialog.version)
        if self._messages.is_short_of_calls(context.chat) and await self._keypads.is_to_be_offered(
            sheet, context.user
        ):
            await self._dialogs.move_keypad(sheet, context.user)
            offer = t("keeper-keypad-sent")
        return lines(toasts.what_was_done(before, after, tap, t), asked, offer)

    async def _why_not(self, context: UpdateContext, sheet: LiveSheet, *, lags: bool) -> str:
        """It asks the present question too, so the next tap counts even if the screen is still behind."""
        async with self._sheets.holding(sheet.id) as held:
            dialog = await self._dialogs.of(sheet)
        t = context.own
        if not (asked := toasts.what_is_asked(held.sheet, dialog.page, t)):
            return t("error-keeper-catching-up" if lags else "error-keeper-moved-on")
        is_too_soon = self._ahead.is_too_soon(sheet.id, context.user)
        self._ahead.note_toast(sheet.id, context.user, dialog.version)
        return lines(t("error-keeper-too-soon" if is_too_soon else "error-keeper-moved-on"), asked)

    async def _key_tap(self, key: SheetKey, sheet: LiveSheet, context: UpdateContext) -> KeyTap:
        sheets = self._sheets
        return KeyTap(
            key.key,
            key.value,
            key.version,
            wrong_card_note=(await context.accounts.words(sheet.chat))("keeper-wrong-card"),
            last_sheet=await sheets.last_at(sheet.chat, sheet.topic) if key.key == "same" else None,
            saved_rules=await sheets.saved_rules(sheet.chat, sheet.game) if key.key == "rule" else (),
        )
