"""The screen that each of a table's messages should show now."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from bot.core.accounts import is_private
from bot.features.archive.chat import result
from bot.features.archive.chat.audience import Audience
from bot.features.archive.chat.buttons import Rematch, ask_button, replay_button
from bot.features.archive.chat.ratings import rated_podium
from bot.features.archive.store import numbers, ratings
from bot.features.archive.view.headlines import Headlines
from bot.features.archive.view.wording import name_of
from bot.features.house_rules.commands.rulebook import Rulebook
from bot.features.house_rules.model.saved import SavedRules
from bot.features.tables.chat.buttons import PlayOn
from bot.features.tables.chat.drawing import app_buttons, group, lobby, panel
from bot.features.tables.chat.drawing.lobby import Invitation
from bot.features.tables.chat.drawing.panel import Origin, PanelOptions
from bot.features.tables.chat.game import OpaqueScreens
from bot.features.tables.chat.hooks import PanelHooks
from bot.features.tables.chat.messages.on_show import OnShow
from bot.features.tables.chat.messages.slots import OwnRole, SharedRole, own_slot, shared_slots
from bot.features.tables.model.table import AnyTable
from bot.features.tables.view.app_links import AppLinks
from bot.features.tables.view.table import own_seat, public_table, public_view, running_score
from bot.telegram.client import ChatClient
from bot.telegram.screen import Button, Screen, numbered, paragraphs
from bot.telegram.store.messages import Slot
from engine.game import OpaqueGame
from render.names import on_sides

_SUPERGROUP_IDS = -(10**12)
_NEWEST_MESSAGE = 999_999_999  # a link past a chat's last message opens the chat at its end


class TableScreens:
    def __init__(
        self,
        chat: ChatClient,
        rulebook: Rulebook,
        headlines: Headlines,
        game_screens: Mapping[str, OpaqueScreens],
        app_games: Collection[str],
    ) -> None:
        """`app_games` are those that the app can show."""
        self.app_links = AppLinks(
            web_url=chat.core.settings.web_url,
            username=chat.username,
            has_main_app=chat.has_main_app,
            games=app_games,
        )
        self.hooks = PanelHooks()
        self._game_screens = game_screens
        self._rulebook = rulebook
        self._headlines = headlines
        self._reader = chat.core.database
        self._accounts = chat.core.accounts
        self._clock = chat.core.clock
        self._index = chat.sender.index
        self._username = chat.username
        self._bot_link = f"https://t.me/{chat.username}"

    def of_game(self, game: OpaqueGame) -> OpaqueScreens:
        return self._game_screens[game.name]

    async def audience(self, table: AnyTable, chat: int) -> Audience:
        """The language, names and deck in which that chat is shown the table."""
        t = await self._accounts.words(chat, otherwise=table.venue.chat)
        names = on_sides((name_of(seat.player, seat.username) for seat in table.seats), table.sheet.sides)
        return Audience(t, names, is_private(chat) and (await self._accounts.person(chat)).four_colour)

    async def shared(self, table: AnyTable, role: SharedRole, chat: int, shown: OnShow) -> Screen | None:
        """A message that holds no secret, as that chat is to have it."""
        audience = await self.audience(table, chat)
        screen = await self._shared(table, role, chat, shown, audience)
        return screen and await self._numbered(screen, table, audience.t("table-number", number=table.number))

    async def _numbered(self, screen: Screen, table: AnyTable, label: str) -> Screen:
        venue, lookup = table.venue, self._reader.lookup
        is_numbered = venue.is_tournament or (
            venue.is_shared and await numbers.is_needed(lookup, venue.chat, venue.topic, table.number)
        )
        return numbered(screen, label) if is_numbered else screen

    async def _shared(
        self, table: AnyTable, role: SharedRole, chat: int, shown: OnShow, audience: Audience
    ) -> Screen | None:
        public, screens = public_table(table), self.of_game(table.game)
        mention = f"@{self._username}" if table.venue.is_shared else ""
        # In a private game, the sheet and the showdown would push the panel up; ☰ has them until the end.
        shows_results = table.has_started and (table.venue.is_shared or not table.is_open)
        match role:
            case "lobby":
                seating = f"{self._bot_link}?start={table.seating_payload}"
                invitation = (
                    Invitation(seating, is_host=chat == table.host) if table.venue.is_by_link else None
                )
                screen = lobby.lobby(public, screens, audience, mention, await self._saved(table), invitation)
                return (
                    self._with_way_to_lobby(screen, table, audience) if screen and table.is_open else screen
                )
            case "rules" if shown.rules_page and table.status == "lobby":
                return lobby.house_rules(
                    public, screens, shown.rules_page, audience.t, await self._saved(table)
                )
            case "takeovers":
                return group.takeovers(public, audience)
            case "stop":
                return group.stop_question(public, audience)
            case "table" if table.has_started:
                reactions = panel.reactions(shown.fresh_reactions(self._clock.monotonic()), audience)
                picture = group.table_picture(
                    public, public_view(table), screens, audience, self._bot_link, reactions
                )
                link = self.app_links.from_group(table) if table.venue.is_shared and table.is_open else None
                return app_buttons.with_link(picture, audience.t, link)
            case "showdown" if shows_results and table.sheet.rows:
                return screens.showdown(public_view(table), audience)
            case "sheet" if shows_results:
                return result.scoresheet(table.archived().with_running_score(), screens, audience)
            case "result" if table.has_started and not table.is_open:
                return await self._result(table, audience)
        return None

    async def own(self, table: AnyTable, role: OwnRole, user: int, shown: OnShow) -> Screen | None:
        """A message for one player's eyes."""
        if not table.has_started or table.index_of(user) is None:
            return None
        audience = await self.audience(table, user)
        screen = await self._own(table, role, user, shown, audience)
        label = audience.t("table-number-short", number=table.number)
        return screen and await self._numbered(screen, table, label)

    async def _own(
        self, table: AnyTable, role: OwnRole, user: int, shown: OnShow, audience: Audience
    ) -> Screen | None:
        origin = await self._origin(table) if role != "hand" and table.venue.is_shared else None
        page = self.app_links.page(table) if role != "hand" and table.is_open else None
        if role == "nudge":
            nudge = app_buttons.with_button(panel.nudge(audience.t, origin), audience.t, page)
            return nudge if user in shown.nudges else None
        if role == "hand" and user not in shown.hands:
            hand = await self._index.find(own_slot(table, role, user))
            if hand is None or user not in shown.withdrawn_hands:
                return None
            return panel.hand_withdrawn(audience.t, self._bot_link, has_picture=hand.photo)
        # A closed table's panel stays only to show a result that this chat has no other message for.
        is_only_result = table.status == "finished" and not shared_slots(table, "result")
        if not (table.is_open or origin or is_only_result):
            return None
        reactions = {} if role == "hand" else shown.fresh_reactions(self._clock.monotonic())
        options = PanelOptions(
            origin=origin,
            in_group=role == "hand",
            text_only=role != "hand" and (await self._accounts.person(user)).text_only,
            menu_open=user in shown.menus,
            reactions=panel.reactions(reactions, audience),
        )
        own = own_seat(table, user)
        screen = panel.panel(own, self.of_game(table.game), audience, options)
        screen = self.hooks.overlaid(screen, table, audience.t)
        if page and user in shown.in_app:
            return app_buttons.resting_panel(screen, own.table, audience.t, page)
        return app_buttons.with_button(screen, audience.t, page)

    async def link(self, table: AnyTable) -> str | None:
        """An address that opens the table's chat. Telegram has none for a basic group."""
        venue = table.venue
        if venue.chat > _SUPERGROUP_IDS:
            return None
        chat = (await self._accounts.group(venue.chat)).username or f"c/{_SUPERGROUP_IDS - venue.chat}"
        lobby = None if table.has_started else await self._index.find(Slot(table.id, "lobby", venue.chat))
        parts = (chat, venue.topic, lobby.id if lobby else _NEWEST_MESSAGE)
        return "https://t.me/" + "/".join(str(part) for part in parts if part)

    def _with_way_to_lobby(self, screen: Screen, table: AnyTable, audience: Audience) -> Screen:
        if table.venue.is_shared:
            return app_buttons.with_link(screen, audience.t, self.app_links.from_group(table))
        return app_buttons.with_button_above(screen, audience.t, self.app_links.page(table))

    async def _saved(self, table: AnyTable) -> list[SavedRules]:
        return await self._rulebook.saved(table.home, table.game) if table.status == "lobby" else []

    async def _origin(self, table: AnyTable) -> Origin:
        return Origin((await self._accounts.group(table.venue.chat)).title, await self.link(table))

    async def _result(self, table: AnyTable, audience: Audience) -> Screen:
        t, rated = audience.t, await ratings.after_game(self._reader, table.id)
        headlines = await self._headlines.of(entry := table.archived(), audience)
        screen = rated_podium(entry, audience, t(f"game-{table.status}"), rated, headlines)
        public = public_table(table)
        keyboard = [[Button(t("rematch"), Rematch(game_id=table.id).pack())]]
        if public.offers_to_play_on:
            keyboard.append([Button(t("play-on"), PlayOn(game_id=table.id).pack())])
        if table.sheet.rows and self.of_game(table.game).has_judge:
            keyboard.append([ask_button(table.id, t), replay_button(table.id, t)])
        return replace(
            screen, text=paragraphs(screen.text, running_score(public, audience)), keyboard=keyboard
        )
