"""/score, Rematch and /stop: a sheet's beginning and its end."""

from collections.abc import Sequence

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.handlers.filters import command
from bot.handlers.keeper.hearing import hear, heard, is_repeated, overrules
from bot.handlers.visit import Answer, Visit
from bot.keeper import seating
from bot.keeper.command import read_table
from bot.keeper.entries import Finished
from bot.keeper.pencil import Pencil
from bot.keeper.sheet import Cover, LiveSheet, Page, Person
from bot.naming import read_game
from bot.screens.keeper import people
from bot.screens.keeper.buttons import NewSheet, SheetRematch
from bot.store.people import house_rules
from engine.errors import RuleError
from engine.game import AnyGame
from engine.options import HouseRules
from engine.registry import GAMES

router = Router()


@router.message(command("score"))
async def score(_: Message, command: CommandObject, visit: Visit) -> None:
    await _ask_for(visit, command.args or "")


@router.callback_query(NewSheet.filter())
async def choose_game(_: CallbackQuery, callback_data: NewSheet, visit: Visit) -> Answer:
    await _ask_for(visit, callback_data.game)
    visit.show(None)
    return None


async def _ask_for(visit: Visit, words: str) -> None:
    if await is_repeated(visit, heard(visit)):
        return
    new = await draft(visit, words)
    if (found := await visit.app.sheets.at(*visit.place)) is None:
        await begin(visit, new)
        return

    def offer(pencil: Pencil) -> None:
        pencil.sheet.turn_to(Page("new", text=words))

    def set_options(pencil: Pencil) -> None:
        pencil.rules(read_table(found.game, pencil.sheet.paper.rules, read_game(words)[1])[0])

    choosing_rules = found.page.name == "rules" or not found.cover.started
    if choosing_rules and new and new.game is found.game and not new.cover.people and "=" in words:
        await hear(visit, found, heard(visit), set_options)
    elif new and not found.cover.started and not found.cover.people:
        async with visit.app.sheets.edit(found.id) as blank:
            blank.write(Finished(), visit.user)
        await begin(visit, new)
    else:
        await hear(visit, found, heard(visit), offer, admin=await overrules(visit, found))


async def draft(visit: Visit, words: str) -> LiveSheet | None:
    """The sheet that the words after /score ask for, not stored yet; None if there are no words."""
    if not words.strip():
        return None
    game, rest = read_game(words)
    if game is None:
        raise RuleError("keeper-which-game", allowed=", ".join(GAMES))
    remembered, _ = await house_rules(visit.app.database, visit.chat, game)
    rules, names = read_table(game, remembered, rest)
    return _sheet(visit, game, rules, [Person(name) for name in names])


def _sheet(visit: Visit, game: AnyGame, rules: HouseRules, players: Sequence[Person]) -> LiveSheet:
    sheet = LiveSheet(0, *visit.place, game, Cover(rules.as_dict(), (), visit.user))
    if players:
        seating.seat(sheet, players)
        seating.start(sheet)
    return sheet


async def begin(visit: Visit, sheet: LiveSheet | None) -> None:
    if sheet:
        await visit.app.sheets.open(sheet, heard(visit))
    else:
        visit.reply(people.choose_game(visit.t, visit.mention))


@router.callback_query(SheetRematch.filter())
async def rematch(_: CallbackQuery, callback_data: SheetRematch, visit: Visit) -> Answer:
    old = await visit.app.sheets.get(callback_data.sheet)
    if old is None or old.chat != visit.chat or await is_repeated(visit, heard(visit)):
        raise RuleError("stale-button")
    new = _sheet(visit, old.game, old.paper.rules, seating.same_people(old, visit.user))
    new.amend(shared=old.cover.shared or not old.may_write(visit.user))
    await begin(visit, new)
    return None


async def ask_to_stop(visit: Visit, found: LiveSheet) -> None:
    def ask(pencil: Pencil) -> None:
        pencil.sheet.turn_to(Page("finish"))

    await hear(visit, found, heard(visit), ask, admin=await overrules(visit, found))
