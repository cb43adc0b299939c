"""The command that each of a sheet's requests gives, and its answer."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from pydantic import BaseModel

from bot.core.accounts import Accounts
from bot.core.errors import StaleButtonError
from bot.features.house_rules.app.editor import Edited, chosen_rules, rules_editor
from bot.features.house_rules.app.frames import AskRules, RulesEditor
from bot.features.house_rules.model.saved import read_name
from bot.features.house_rules.view.game import OpaqueRulesWords
from bot.features.sheets.app import receipts, requests
from bot.features.sheets.app.frames import SheetOpened
from bot.features.sheets.commands import setting_up
from bot.features.sheets.commands.claims import Claims
from bot.features.sheets.commands.queues import take_queue
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.model import rights, seating, writing
from bot.features.sheets.model.events import SheetOutcome
from bot.features.sheets.model.rights import Writer
from bot.features.sheets.model.sheet import LiveSheet
from bot.features.sheets.view.sheet import LiveSheetView
from engine.errors import RuleError
from locales import Words


@dataclass(frozen=True)
class SheetAnswers:
    accounts: Accounts
    sheets: Sheets
    claims: Claims
    game_words: Mapping[str, OpaqueRulesWords]

    async def answer(
        self, sheet: LiveSheet, writer: Writer, user: int, request: requests.SheetRequest, t: Words
    ) -> BaseModel | None:
        match request:
            case requests.SendEntries():
                delivery = await take_queue(self.sheets, sheet.id, writer, request.device, request.entries)
                return await receipts.receipt(self.accounts, delivery, t)
            case requests.AskLog():
                return await receipts.log_page(self.accounts, LiveSheetView(sheet), request.before, t)
            case AskRules():
                return await self._rules(sheet, writer, request, t)
            case requests.Rematch():
                if writer.is_guest:
                    raise RuleError("keeper-guest")
                return SheetOpened(key=str((await setting_up.rematch(self.sheets, sheet, writer.actor)).id))
            case requests.StartSheet():
                await self._start(sheet, writer, user, request)
            case requests.ClaimColumn():
                rights.require_may_claim(sheet, writer)
                if request.mine:
                    await self.claims.claim(sheet.id, user, request.column)
                else:
                    await self.claims.untie(sheet.id, writer.actor, request.column)
            case requests.Allow():
                await self.sheets.change(sheet.id, partial(_allow, writer=writer, request=request))
            case requests.OpenSheet():
                raise StaleButtonError
        return None

    async def _start(self, sheet: LiveSheet, writer: Writer, user: int, request: requests.StartSheet) -> None:
        rights.require_writer(sheet, writer)
        if request.own_seat is not None and request.own_seat >= len(request.names):
            raise StaleButtonError
        await setting_up.start(self.sheets, sheet, writer, request.names)
        if request.own_seat is not None:
            await self.claims.claim(sheet.id, user, request.own_seat)

    async def _rules(self, sheet: LiveSheet, writer: Writer, request: AskRules, t: Words) -> RulesEditor:
        may_change = rights.may(rights.require_writer, sheet, writer) and not sheet.header.tournament
        if request.press is not None or request.option is not None:
            saved = await self.sheets.saved_rules(sheet.chat, sheet.game)
            sheet = await self.sheets.change(
                sheet.id,
                lambda now: writing.set_rules(now, writer, chosen_rules(_edited(now), request, saved)),
            )
        if request.save_as is not None:
            save = partial(seating.save_rules, writer=writer, name=read_name(request.save_as))
            await self.sheets.change(sheet.id, save)
        saved = await self.sheets.saved_rules(sheet.chat, sheet.game) if may_change else []
        usual_players = self.game_words[sheet.game.name].usual_players
        return rules_editor(_edited(sheet), saved, usual_players, t, may_change=may_change)


def _edited(sheet: LiveSheet) -> Edited:
    return Edited(sheet.game, sheet.paper.rules, sheet.names)


def _allow(sheet: LiveSheet, writer: Writer, request: requests.Allow) -> SheetOutcome:
    match request.what:
        case "everyone":
            return seating.share(sheet, writer, shared=request.on)
        case "own_bids":
            return seating.allow_own_bids(sheet, writer, allowed=request.on)
    return seating.invite_guests(sheet, writer, secrets.token_hex(12) if request.on else "")
