"""The screen that each of a table's messages should show now."""

from dataclasses import replace

from bot.clock import Clock
from bot.delivery.message_index import MessageIndex
from bot.games import Games
from bot.house_rules import saved
from bot.messages.app_links import AppLinks
from bot.messages.on_show import OnShow
from bot.messages.slots import OwnRole, SharedRole
from bot.screens import group, live_table, lobby, panel, result
from bot.screens.audience import Audience, name_of
from bot.screens.buttons import Rematch
from bot.screens.lobby import Invitation
from bot.screens.panel import Frame, Origin
from bot.screens.screen import Button, Screen
from bot.screens.stats.ratings import rated_podium
from bot.screens.which_table import numbered
from bot.store import ratings
from bot.store.database import Reader
from bot.store.messages import Slot
from bot.store.people import People, is_private
from bot.tables.table import AnyTable
from bot.tables.venues import LinkVenue
from bot.tables.views import own_seat, public_table, public_view
from render.names import on_sides

_SUPERGROUP_IDS = -(10**12)
_NEWEST_MESSAGE = 999_999_999  # a link past a chat's last message opens the chat at its end


class TableScreens:
    def __init__(
        self,
        games: Games,
        reader: Reader,
        people: People,
        index: MessageIndex,
        clock: Clock,
        username: str,
        app_links: AppLinks | None = None,
    ) -> None:
        self.app_links = app_links or AppLinks()
        self._games = games
        self._reader = reader
        self._people = people
        self._index = index
        self._clock = clock
        self._username = username
        self._bot_link = f"https://t.me/{username}"

    async def audience(self, table: AnyTable, chat: int) -> Audience:
        """The table as a group, or a user in private, likes it shown."""
        t = await self._people.words(chat, otherwise=table.venue.chat)
        names = on_sides((name_of(seat.player, seat.username) for seat in table.seats), table.sheet.sides)
        return Audience(t, names, is_private(chat) and (await self._people.person(chat)).four_colour)

    async def shared(self, table: AnyTable, role: SharedRole, chat: int, shown: OnShow) -> Screen | None:
        """As one of the chats that show it has it."""
        audience = await self.audience(table, chat)
        screen = await self._shared(table, role, chat, shown, audience)
        return (
            numbered(screen, audience.t("table-number", number=table.number))
            if screen and table.venue.is_shared
            else screen
        )

    async def _shared(
        self, table: AnyTable, role: SharedRole, chat: int, shown: OnShow, audience: Audience
    ) -> Screen | None:
        public, screens = public_table(table), self._games.screens[table.game.name]
        mention = f"@{self._username}" if table.venue.is_shared else ""
        # In a private game, the sheet and the showdown would push the panel up; ☰ has them until the end.
        shows_results = table.has_started and (table.venue.is_shared or not table.is_open)
        match role:
            case "lobby":
                seating = f"{self._bot_link}?start=sit-{table.id}-{table.invite}"
                invitation = (
                    Invitation(seating, is_host=chat == table.host)
                    if isinstance(table.venue, LinkVenue)
                    else None
                )
                return lobby.lobby(public, screens, audience, mention, await self._saved(table), invitation)
            case "rules" if shown.rules_page and table.status == "lobby":
                return lobby.house_rules(
                    public, screens, shown.rules_page, audience.t, await self._saved(table)
                )
            case "takeovers":
                return group.takeovers(public, audience)
            case "stop":
                return group.stop_question(public, audience)
            case "table" if table.has_started:
                reactions = panel.reactions(shown.fresh_reactions(self._clock.now()), audience)
                picture = group.table_picture(
                    public, public_view(table), screens, audience, self._bot_link, reactions
                )
                link = self.app_links.from_group(table) if table.venue.is_shared and table.is_open else None
                return live_table.with_link(picture, audience.t, link)
            case "showdown" if shows_results and table.sheet.rows:
                return screens.showdown(public_view(table), audience)
            case "sheet" if shows_results:
                return result.scoresheet(table.archived(), screens, audience)
            case "result" if table.has_started and not table.is_open:
                return await self._result(table, audience)
        return None

    async def own(self, table: AnyTable, role: OwnRole, user: int, shown: OnShow) -> Screen | None:
        if not table.has_started or table.index_of(user) is None:
            return None
        audience = await self.audience(table, user)
        screen = await self._own(table, role, user, shown, audience)
        label = audience.t("table-number-short", number=table.number)
        return numbered(screen, label) if screen and table.venue.is_shared else screen

    async def _own(
        self, table: AnyTable, role: OwnRole, user: int, shown: OnShow, audience: Audience
    ) -> Screen | None:
        origin = await self._origin(table) if role != "hand" and table.venue.is_shared else None
        page = self.app_links.page(table) if role != "hand" and table.is_open else None
        if role == "nudge":
            nudge = live_table.with_button(panel.nudge(audience.t, origin), audience.t, page)
            return nudge if user in shown.nudges else None
        if role == "hand" and user not in shown.hands:
            return panel.hand_withdrawn(audience.t, self._bot_link) if user in shown.withdrawn_hands else None
        if not table.is_open and origin is None:  # the result is in this very chat
            return None
        reactions = {} if role == "hand" else shown.fresh_reactions(self._clock.now())
        frame = Frame(
            origin=origin,
            in_group=role == "hand",
            text_only=role != "hand" and (await self._people.person(user)).text_only,
            menu_open=user in shown.menus,
            reactions=panel.reactions(reactions, audience),
        )
        own = own_seat(table, user)
        screen = panel.panel(own, self._games.screens[table.game.name], audience, frame)
        if page and user in shown.in_app:
            return live_table.resting_panel(screen, own.table, audience.t, page)
        return live_table.with_button(screen, audience.t, page)

    async def link(self, table: AnyTable) -> str | None:
        """An address that opens the table's chat. Telegram has none for a basic group."""
        venue = table.venue
        if venue.chat > _SUPERGROUP_IDS:
            return None
        chat = (await self._people.group(venue.chat)).username or f"c/{_SUPERGROUP_IDS - venue.chat}"
        lobby = None if table.has_started else await self._index.find(Slot(table.id, "lobby", venue.chat))
        parts = (chat, venue.topic, lobby.id if lobby else _NEWEST_MESSAGE)
        return "https://t.me/" + "/".join(str(part) for part in parts if part)

    async def _saved(self, table: AnyTable) -> list[saved.SavedRules]:
        games = {table.game.name: table.game}
        return await saved.of_chat(self._reader, table.home, games) if table.status == "lobby" else []

    async def _origin(self, table: AnyTable) -> Origin:
        return Origin((await self._people.group(table.venue.chat)).title, await self.link(table))

    async def _result(self, table: AnyTable, audience: Audience) -> Screen:
        t, rated = audience.t, await ratings.after_game(self._reader, table.id)
        screen = rated_podium(table.archived(), audience, t(f"game-{table.status}"), rated)
        return replace(screen, keyboard=[[Button(t("rematch"), Rematch(game_id=table.id).pack())]])
