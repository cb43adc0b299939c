"""The screen that each of a table's messages should show now."""

from dataclasses import replace
from typing import Literal, TypeAlias

from bot.delivery.register import Register
from bot.games import SCREENS
from bot.screens import group, lobby, panel, result
from bot.screens.audience import Audience
from bot.screens.buttons import Rematch
from bot.screens.screen import Button, Screen
from bot.screens.stats.ratings import rated_podium
from bot.store.messages import Slot
from bot.store.people import People, is_private
from bot.tables.table import AnyTable
from bot.tables.tables import Tables, archived
from locales import Words
from render.names import Name

SharedRole: TypeAlias = Literal["lobby", "rules", "sheet", "showdown", "table", "result", "stop"]
OwnRole: TypeAlias = Literal["panel", "nudge", "hand"]

_SUPERGROUP_IDS = -(10**12)
_NEWEST_MESSAGE = 999_999_999  # a link past a chat's last message opens the chat at its end


def shared_slot(table: AnyTable, role: SharedRole) -> Slot:
    return Slot(table.id, role, table.chat)


def own_slot(table: AnyTable, role: OwnRole, user: int) -> Slot:
    """Only these slots are ever drawn from a seat's view, and each can reach that user alone."""
    return Slot(table.id, role, table.chat, viewer=user) if role == "hand" else Slot(table.id, role, user)


class Painter:
    def __init__(self, tables: Tables, people: People, register: Register, username: str) -> None:
        self._tables = tables
        self._people = people
        self._register = register
        self._username = username

    async def audience(self, table: AnyTable, chat: int) -> Audience:
        """The table as a group, or a user in private, likes it shown."""
        t = await self._people.words(chat, otherwise=table.chat)
        names = tuple(Name(seat.name, seat.username, computer=seat.level is not None) for seat in table.seats)
        return Audience(t, names, is_private(chat) and bool((await self._people.person(chat)).four_colour))

    async def shared(self, table_id: int, role: SharedRole) -> Screen | None:
        if (table := await self._tables.get(table_id)) is None:
            return None
        audience = await self.audience(table, table.chat)
        mention = "" if table.is_solo else f"@{self._username}"
        match role:
            case "lobby":
                return lobby.lobby(table, audience, mention)
            case "rules":
                return lobby.house_rules(table, audience.t, mention)
            case "stop":
                return group.stop_question(table, audience.t)
            case "table" if table.state:
                return group.table_picture(table, audience, f"https://t.me/{self._username}")
            # Alone, these two would push the panel up the chat; the ☰ menu has them until the end.
            case "showdown" if table.sheet.rows and not (table.is_solo and table.is_open):
                return SCREENS[table.game_name].showdown(table.game.public_view(table.state), audience)
            case "sheet" if table.state and not (table.is_solo and table.is_open):
                return result.scoresheet(archived(table), audience)
            case "result" if table.state and not table.is_open:
                return await self._result(table, audience)
        return None

    async def own(self, table_id: int, role: OwnRole, user: int) -> Screen | None:
        table = await self._tables.get(table_id)
        if table is None or table.state is None or table.index_of(user) is None:
            return None
        seat, audience = table.seat_of(user), await self.audience(table, user)
        if role == "hand":
            return panel.panel(table, seat, audience, None) if seat.in_group and table.is_open else None
        title = "" if table.is_solo else (await self._people.group(table.chat)).title
        if role == "nudge":
            return panel.nudge(seat, audience.t, title)
        if table.is_solo and not table.is_open:
            return None
        return panel.panel(table, seat, audience, await self.link(table, audience.t), title)

    async def link(self, table: AnyTable, t: Words) -> Button | None:
        """A button that opens the table's chat. Telegram has no link to a basic group."""
        if table.chat > _SUPERGROUP_IDS:
            return None
        chat = (await self._people.group(table.chat)).username or f"c/{_SUPERGROUP_IDS - table.chat}"
        posted = await self._register.find(shared_slot(table, "table" if table.state else "lobby"))
        path = "/".join(
            str(part) for part in (chat, table.topic, posted.id if posted else _NEWEST_MESSAGE) if part
        )
        return Button(t("to-group"), url=f"https://t.me/{path}")

    async def _result(self, table: AnyTable, audience: Audience) -> Screen:
        heading, rated = audience.t(f"game-{table.status}"), await self._tables.rated(table)
        screen = rated_podium(archived(table), audience, heading, rated)
        return replace(screen, keyboard=[[Button(audience.t("rematch"), Rematch(game_id=table.id).pack())]])
