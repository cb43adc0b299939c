"""The command that each of a lobby's requests gives, and its answer."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from pydantic import BaseModel

from bot.core.accounts import Accounts
from bot.core.actor import Actor
from bot.features.house_rules.app import editor
from bot.features.house_rules.app.frames import AskRules, RulesEditor
from bot.features.house_rules.commands.rulebook import Rulebook
from bot.features.house_rules.model import editing
from bot.features.house_rules.model.saved import read_name
from bot.features.house_rules.view.game import OpaqueRulesWords
from bot.features.tables.app.lobby import frames
from bot.features.tables.app.lobby.views import edited, may_set_up
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model.table import AnyTable
from bot.web.launch import account_of
from bot.web.topics import Viewer
from engine.errors import RuleError
from locales import Words


@dataclass(frozen=True)
class LobbyRequests:
    accounts: Accounts
    tables: Tables
    rulebook: Rulebook
    game_words: Mapping[str, OpaqueRulesWords]
    username: str

    def seating_link(self, table: AnyTable) -> str:
        return f"https://t.me/{self.username}?start={table.seating_payload}"

    async def answer(
        self, table: AnyTable, actor: Actor, viewer: Viewer, request: frames.LobbyRequest
    ) -> BaseModel | None:
        match request:
            case frames.LobbyChoice():
                return await self._choose(table, actor, viewer, request)
            case AskRules():
                return await self._rules(table, actor, request, viewer.t)
            case frames.SetLevel():
                _require_may_set_up(table, actor)
                await self.tables.lobby.set_level(table.id, actor, request.seat, request.level)
            case frames.RemoveComputer():
                _require_may_set_up(table, actor)
                await self.tables.lobby.remove_computer(table.id, actor, request.seat, request.seats_seen)
            case frames.RemovePerson():
                await self.tables.lobby.remove_person(table.id, actor, request.seat, request.checksum)
            case frames.ChooseSide():
                await self.tables.lobby.choose_side(table.id, actor, request.side)
        return None

    async def _choose(
        self, table: AnyTable, actor: Actor, viewer: Viewer, request: frames.LobbyChoice
    ) -> frames.ByTheChat | None:
        match request.type:
            case "join":
                person = await account_of(viewer.launch, self.accounts)
                if not person.reachable:
                    await self.tables.lobby.check_seat(table.id, actor, person, None)
                    return frames.ByTheChat(link=self.seating_link(table))
                await self.tables.lobby.sit(table.id, actor, person)
            case "leave":
                await self.tables.lobby.to_set_up(table.id, actor)  # a late tap must not give up a game
                await self.tables.leave(table.id, actor)
            case "add_computer":
                _require_may_set_up(table, actor)
                t = await self.accounts.words(table.home)
                await self.tables.lobby.add_computer(table.id, actor, t("computer-names").split(", "))
            case "invite":
                await self.tables.lobby.share(table.id, actor)
            case "draw_sides":
                await self.tables.lobby.draw_sides(table.id, actor)
            case "start":
                await self.tables.lobby.start(table.id, actor)
        return None

    async def _rules(self, table: AnyTable, actor: Actor, request: AskRules, t: Words) -> RulesEditor:
        if request.press is not None or request.option is not None:
            _require_may_set_up(table, actor)
            table = await self._change_rules(table, actor, request)
        if request.save_as is not None:
            _require_may_set_up(table, actor)
            name = read_name(request.save_as)
            await self.rulebook.save(table.home, name, table.game, table.rules, table.clock)
        may_change = may_set_up(table, actor.user)
        saved = await self.rulebook.saved(table.home, table.game) if may_change else []
        usual_players = self.game_words[table.game.name].usual_players
        return editor.rules_editor(edited(table), saved, usual_players, t, may_change=may_change)

    async def _change_rules(self, table: AnyTable, actor: Actor, request: AskRules) -> AnyTable:
        if (seconds := editor.chosen_clock(request)) is not None:
            changed = await self.tables.lobby.set_clock(table.id, actor, seconds)
        elif (saved_id := editing.saved_id(request.press or "")) is not None:
            saved = await self.rulebook.require(table.home, saved_id, table.game)
            changed = await self.tables.lobby.adopt(table.id, actor, saved)
        else:
            changed = await self.tables.lobby.change_rules(
                table.id,
                actor,
                lambda rules: editor.chosen_rules(replace(edited(table), rules=rules), request, saved=()),
            )
        return changed.value


def _require_may_set_up(table: AnyTable, actor: Actor) -> None:
    if not may_set_up(table, actor.user):
        raise RuleError("host-only" if table.venue.is_by_link else "join-first")
