"""Which of a place's tables or sheets a command means."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, NoReturn, TypeAlias, TypeVar

from aiogram.types import Message

from bot.features.archive.chat.buttons import Rematch
from bot.features.home.chat.buttons import TableCommand
from bot.features.home.chat.drawing import which_table
from bot.features.home.chat.drawing.which_table import TableChoice
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.model.sheet import LiveSheet
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model.table import AnyTable
from bot.telegram.context import NotTakenError, UpdateContext
from bot.telegram.delivery.message_index import MessageIndex
from bot.telegram.filters import replied_to
from engine.errors import RuleError
from locales import LANGUAGES, words

Game: TypeAlias = AnyTable | LiveSheet
GameT = TypeVar("GameT", bound=Game)
Whose: TypeAlias = Literal["named", "own", "others"]  # why those games came up

JUST_ENDED_SECONDS = 900  # for so long, a game that is over may still be the one meant
_MOST_QUOTED = 20  # characters


@dataclass(frozen=True)
class Candidates:
    tables: Sequence[AnyTable]
    sheets: Sequence[LiveSheet]
    whose: Whose

    @property
    def games(self) -> list[Game]:
        return [*self.tables, *self.sheets]

    def those(self, whose: Whose, is_meant: Callable[[Game], bool]) -> "Candidates":
        return Candidates(list(filter(is_meant, self.tables)), list(filter(is_meant, self.sheets)), whose)


class Chooser:
    def __init__(self, tables: Tables, sheets: Sheets, index: MessageIndex) -> None:
        self._tables = tables
        self._sheets = sheets
        self._index = index

    async def candidates(
        self, context: UpdateContext, words: str = "", *, with_left: bool = False
    ) -> Candidates:
        """The one chosen, replied to or numbered. Otherwise the sender's own, and otherwise all of them.

        A table that the sender has left counts when they have no other game, or `with_left`.
        """
        user = context.user
        tables, sheets = await self._tables.all_at(*context.place), await self._sheets.all_at(*context.place)
        tables += [
            table
            for table in (await self._tables.of_user(user) if user else ())
            if table not in tables and (context.private or table.is_in_tournament_of(context.chat))
        ]
        here, number = Candidates(tables, sheets, "others"), _table_number(words)
        about = await self.game_answered(context)
        # A number outranks a reply, so that the two never name different games.
        named = here.those("named", lambda game: str(game.number) == number if number else game.id == about)
        if named.games or context.chosen:
            return named
        if here.games and number and not context.private:
            raise RuleError("no-such-table", number=number)
        held = here.those("own", lambda game: _is_own(game, user, with_left=True))
        own = held.those("own", lambda game: _is_own(game, user, with_left=with_left))
        return next((each for each in (own, held) if each.games), here)

    async def game_answered(self, context: UpdateContext) -> int | None:
        """The one whose button was tapped in answer to the question, or whose message was replied to."""
        to = replied_to(context.message) if isinstance(context.message, Message) and not context.tap else None
        if to is None or context.chosen:
            return context.chosen
        for row in to.reply_markup.inline_keyboard if to.reply_markup else ():
            with suppress(TypeError, ValueError):  # a result outlives the record of its message
                return Rematch.unpack(row[0].callback_data or "").game_id
        return await self._index.game_of(context.chat, to.message_id)


def _is_own(game: Game, user: int | None, *, with_left: bool) -> bool:
    if isinstance(game, LiveSheet):
        return game.is_own(user) or user in game.header.entrants
    has_seat = game.index_of(user) is not None
    return user in game.players or (with_left if has_seat else user is not None and user == game.host)


def _table_number(typed: str) -> str | None:
    """`2`, `#2` or `table 2`. Any other words with a digit come back whole, and so match no table."""
    if not (digits := re.search(r"\d+", typed)):
        return None
    bare = re.sub(r"[\s№#]", "", typed).casefold()
    titles = (words(language)("table-number", number=digits[0]) for language in LANGUAGES)
    is_number = bare in (digits[0], *(title.replace(" ", "").casefold() for title in titles))
    return digits[0][:_MOST_QUOTED] if is_number else f"«{typed.strip()[:_MOST_QUOTED]}»"


def the_one(context: UpdateContext, games: Sequence[GameT], command: TableCommand) -> GameT | None:
    if len(games) > 1:
        ask_which(context, games, command)
    return next(iter(games), None)


def ask_which(context: UpdateContext, games: Sequence[Game], command: TableCommand) -> NoReturn:
    """The command goes no further until the answer."""
    choices = [TableChoice(game.id, game.number, game.game.name, game.names, _kind(game)) for game in games]
    context.reply(which_table.question(choices, command, context.t, is_numbered=not context.private))
    raise NotTakenError


def _kind(game: Game) -> which_table.Kind:
    return "sheet" if isinstance(game, LiveSheet) else "lesson" if game.venue.is_lesson else "table"
