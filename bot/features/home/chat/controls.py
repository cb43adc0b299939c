"""Commands for a table that is open: /table, /pause, /resume, /leave and /stop."""

from bot.features.home.chat.buttons import TableCommand
from bot.features.home.chat.own_games import GameList
from bot.features.home.chat.which_table import Candidates, Chooser, Game, ask_which, the_one
from bot.features.sheets.chat.sheet_chat import SheetChat
from bot.features.sheets.model.sheet import LiveSheet
from bot.features.tables.chat.messages.table_messages import TableMessages
from bot.features.tables.chat.updates.stopping import ask_to_stop
from bot.features.tables.commands.tables import Tables
from bot.features.tournaments.chat.messages import TournamentMessages
from bot.features.tournaments.commands.tournaments import Tournaments
from bot.telegram.context import UpdateContext
from bot.telegram.screen import lines
from engine.errors import RuleError


class Controls:
    def __init__(
        self,
        chooser: Chooser,
        game_list: GameList,
        tables: Tables,
        table_messages: TableMessages,
        sheet_chat: SheetChat,
        tournaments: Tournaments,
        tournament_messages: TournamentMessages,
    ) -> None:
        self._chooser = chooser
        self._game_list = game_list
        self._tables = tables
        self._table_messages = table_messages
        self._sheet_chat = sheet_chat
        self._tournaments = tournaments
        self._tournament_messages = tournament_messages

    async def bring_back(self, context: UpdateContext, words: str = "") -> None:
        meant = await self._meant(context, words)
        if context.private and meant.whose != "named" and await self._game_list.offer(context):
            return
        if context.private:
            tables = [table for table in meant.tables if table.has_started or not table.venue.is_shared]
            if meant.whose != "named":
                seated = await self._tables.of_user(context.chat)
                tables += [table for table in seated if table.has_started and table not in tables]
        else:
            tables = list(meant.tables)
            if len(tables) > 1 or len(meant.sheets) > 1:
                ask_which(context, meant.games, "table")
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
        tables = self._tables
        meant = await self._chooser.candidates(context, words, with_left=name == "resume")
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
            terms = context.t("leaver-terms") if done == "leave" else None
            context.reply(lines(context.t(f"did-{done}", bot=context.mention), terms))
        elif context.chat != table.venue.chat:
            context.reply(context.t("did-leave-lobby"))

    async def stop(self, context: UpdateContext, words: str = "") -> None:
        meant = await self._meant(context, words)
        if (table := the_one(context, _to_stop(meant, context.chat), "stop")) is None:
            raise (
                RuleError("tournament-goes-on")
                if await self._tournaments.at(context.chat)
                else _no_table(context)
            )
        if isinstance(table, LiveSheet):
            await self._sheet_chat.ask_to_stop(context, table)
            return
        if not await ask_to_stop(context, table, self._tables, self._table_messages):
            context.reply(context.t("stop-asked-in-group"))

    async def _meant(self, context: UpdateContext, words: str) -> Candidates:
        """An entrant who waits for a round has the tournament for their game, and none of the others."""
        meant = await self._chooser.candidates(context, words)
        tournament = await self._tournaments.at(context.chat) if meant.whose == "others" else None
        if tournament and context.user in tournament.users:
            actor = context.actor
            return meant.those("own", lambda game: isinstance(game, LiveSheet) and game.is_kept_by(actor))
        return meant


def _to_stop(meant: Candidates, chat: int) -> list[Game]:
    """Of one's own games, this chat's table comes first, then its sheet. A lesson is always asked about.

    The day's deals cannot be stopped, so they are meant only by someone who has no other game.
    """
    if meant.whose == "others":
        return meant.games
    lessons = [table for table in meant.tables if table.venue.is_lesson]
    tables = [table for table in meant.tables if not (table.venue.is_lesson or table.venue.is_daily)]
    here = [table for table in tables if table.venue.chat == chat]
    playing = [table for table in tables if table.status == "playing"]
    return [*(here or meant.sheets or playing or tables), *lessons] or meant.games


def _no_table(context: UpdateContext) -> RuleError:
    return RuleError("no-table", command=f"/play{context.mention}")
