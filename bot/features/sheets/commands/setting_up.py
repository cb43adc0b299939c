"""Opening and starting a sheet with no questions asked in between. Each command may be given twice."""

from collections.abc import Sequence

from bot.core.actor import Actor
from bot.core.errors import StaleButtonError
from bot.core.outcome import Outcome
from bot.features.people.model.typed_names import read_name
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.model import seating
from bot.features.sheets.model.events import SheetOutcome
from bot.features.sheets.model.rights import Writer
from bot.features.sheets.model.sheet import LiveSheet
from locales.spelling import folded


async def own_sheet(sheets: Sheets, chat: int, user: int) -> LiveSheet | None:
    """The open one that stands in the way of another."""
    here = (each for each in await sheets.all_at(chat, 0) if not each.header.tournament)
    return next((each for each in here if chat > 0 or each.header.keeper == user), None)


async def open_blank(sheets: Sheets, chat: int, user: int, game_name: str) -> LiveSheet:
    if (game := sheets.games.get(game_name)) is None:
        raise StaleButtonError
    keeper = Actor(user, chat)
    if own := await own_sheet(sheets, chat, user):
        if own.game is game and not own.header.started:
            return own
        await sheets.drop_blank(own, keeper)
    return await sheets.open(sheets.draft((chat, 0), keeper, game, await sheets.latest_rules(chat, game)))


async def start(sheets: Sheets, sheet: LiveSheet, writer: Writer, names: Sequence[str]) -> LiveSheet:
    """Whoever has joined in the chat stays tied to their name."""
    columns = (await sheets.nicknames(sheet.chat)).columns(map(read_name, names))

    def seat_and_start(sheet: LiveSheet) -> SheetOutcome:
        if sheet.header.started and sheet.names == tuple(column.name for column in columns):
            return Outcome(sheet)
        joined = {folded(person.name): person for person in sheet.header.people}
        seated = seating.seat(sheet, writer, [joined.get(folded(column.name), column) for column in columns])
        return seated.then(seating.start(seated.value, writer))

    return await sheets.change(sheet.id, seat_and_start)


async def rematch(sheets: Sheets, old: LiveSheet, actor: Actor) -> LiveSheet:
    if old.is_open or not old.header.started:
        raise StaleButtonError
    async with sheets.holding(old.id):  # of two who ask at once, the second finds the first's
        return await sheets.rematch_of(old) or await sheets.open(await sheets.draft_rematch(old, actor))
