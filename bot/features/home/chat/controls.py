"""Commands for a table that is open: /table, /pause, /resume, /leave and /stop."""

from bot.features.home.chat.buttons import TableCommand
from bot.features.home.chat.which_table import Chooser, ask_which, the_one
from bot.features.sheets.chat.sheet_chat import SheetChat
from bot.features.tables.chat.messages.slots import shared_slots
from bot.features.tables.chat.messages.table_messages import TableMessages
from bot.features.tables.chat.updates.stopping import stopping_actor
from bot.features.tables.commands.tables import Tables
from bot.features.tournaments.chat.messages import TournamentMessages
from bot.features.tournaments.commands.tournaments import Tournaments
from bot.telegram.context import UpdateContext
from bot.telegram.delivery.queue import Urgency
from engine.errors import RuleError


class Controls:
    def __init__(
        self,
        chooser: Chooser,
        tables: Tables,
        table_messages: TableMessages,
        sheet_chat: SheetChat,
        tournaments: Tournaments,
        tournament_messages: TournamentMessages,
    ) -> None:
        self._chooser = chooser
        self._tables = tables
        self._table_messages = table_messages
        self._sheet_chat = sheet_chat
        self._tournaments = tournaments
        self._tournament_messages = tournament_messages

    async def bring_back(self, context: UpdateContext, words: str = "") -> None:
        meant = await self._chooser.candidates(context, words)
        if context.private:
            tables = [table for table in meant.tables if table.has_started or not table.venue.is_shared]
            tables += [table for table in await self._tables.of_user(context.chat) if table.has_started]
        else:
            tables = list(meant.tables)
            if len(tables) > 1 or len(meant.sheets) > 1:
                ask_which(context, [*tables, *meant.sheets], "table")
        for sheet in meant.sheets:
            await self._sheet_chat.bring_down(sheet)
        for table in tables:
            self._table_messages.bring_down(table, context.chat)
        for table in tables:  # the sender's panels come too, where they are all that a table shows
            is_seated = table.has_started and table.index_of(context.user) is not None
            if context.user and is_seated and (context.private or table.is_in_tournament_of(context.chat)):
                self._table_messages.panels.show(table, context.user, repost=True)
        if not (tables or meant.sheets or await self._tournament_messages.bring_down(context)):
            raise RuleError("not-started") if meant.tables else _no_table(context)
        if not context.private and any(table.is_in_tournament_of(context.chat) for table in tables):
            context.reply(context.t("cards-sent-again"))

    async def change_presence(self, name: TableCommand, context: UpdateContext, words: str = "") -> None:
        tables, meant = self._tables, await self._chooser.candidates(context, words)
        if not meant.tables:
            if not meant.sheets:
                raise _no_table(context)
            context.reply(context.t("keeper-waits"))
            return
        person = await context.person()
        held = [table for table in meant.tables if table.index_of(person.id) is not None]
        likely = [table for table in held if table.status == ("paused" if name == "resume" else "playing")]
        table, done = the_one(context, likely or held, name) or meant.tables[0], str(name)
        if name == "pause":
            await tables.pause(table.id, context.actor)
        elif name == "resume":
            await tables.resume(table.id, person)
        elif (await tables.leave(table.id, context.actor)).value.status == "paused":
            done = "leave-paused"
        if table.has_started:
            context.reply(context.t(f"did-{done}", bot=context.mention))
        elif context.chat != table.venue.chat:
            context.reply(context.t("did-leave-lobby"))

    async def stop(self, context: UpdateContext, words: str = "") -> None:
        """What is in this chat comes first: its table for those who play there, and then its sheet."""
        meant = await self._chooser.candidates(context, words)
        here = [table for table in meant.tables if table.venue.chat == context.chat]
        is_playing = any(table.index_of(context.user) is not None for table in here)
        if not is_playing and (len(here) > 1 or len(meant.sheets) > 1):
            ask_which(context, [*here, *meant.sheets], "stop")
        sheet = meant.sheets[0] if meant.sheets and not is_playing else None
        if sheet and await self._sheet_chat.ask_to_stop(context, sheet, only_writers=bool(here)):
            return
        playing = [table for table in meant.tables if table.status == "playing"]
        if (table := the_one(context, here or playing or meant.tables, "stop")) is None:
            raise (
                RuleError("tournament-goes-on")
                if await self._tournaments.at(context.chat)
                else _no_table(context)
            )
        await self._tables.ask_to_stop(table.id, await stopping_actor(context, table))
        self._table_messages.show(table, "stop", Urgency.NOW, repost=True)
        if context.chat not in (slot.chat for slot in shared_slots(table, "stop")):
            context.reply(context.t("stop-asked-in-group"))


def _no_table(context: UpdateContext) -> RuleError:
    return RuleError("no-table", command=f"/play{context.mention}")
