"""/year: the club's poster, and each person's."""

from aiogram import F, Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.core.names import tidy
from bot.features.people.commands import Clubs, Rosters
from bot.features.people.model.member import Member
from bot.features.people.model.roster import Roster
from bot.features.stats.chat.buttons import OpenUsual, ShowYear
from bot.features.stats.chat.drawing import year as drawing
from bot.features.stats.chat.framing import stamp_of
from bot.features.stats.model.period import Period
from bot.features.stats.model.typed_period import take_period
from bot.features.stats.view.year import Years
from bot.telegram.context import Answer, UpdateContext, require_group
from bot.telegram.filters import command
from bot.telegram.screen import Screen
from engine.errors import RuleError

router = Router()


@router.message(command("year"))
async def year_command(
    _: Message, command: CommandObject, context: UpdateContext, years: Years, clubs: Clubs, rosters: Rosters
) -> None:
    require_group(context)
    text, played = command.args or "", await years.with_games(context.chat)
    roster = await rosters.get(context.chat)
    period, rest = (
        (None, text) if roster.find(tidy(text)) else take_period(text, await clubs.today(context.chat))
    )
    member = roster.find(tidy(rest))
    if (period and period != Period.of_year(period.first.year)) or (tidy(rest) and member is None):
        raise RuleError("year-not-understood", text=tidy(text, 40), command=f"/year{context.mention}")
    if not played:
        context.reply(context.t("records-none", bot=context.mention))
        return
    key = ShowYear(year=period.first.year if period else played[-1])
    context.reply(await _poster(context, years, clubs, roster, key, member))


@router.callback_query(OpenUsual.filter(F.command == "year"))
async def open_latest_year(
    _: CallbackQuery, context: UpdateContext, years: Years, clubs: Clubs, rosters: Rosters
) -> Answer:
    require_group(context)
    played, roster = await years.with_games(context.chat), await rosters.get(context.chat)
    key = ShowYear(year=played[-1] if played else (await clubs.today(context.chat)).year)
    context.show(await _poster(context, years, clubs, roster, key, None))
    return None


@router.callback_query(ShowYear.filter())
async def turn_year(
    _: CallbackQuery,
    callback_data: ShowYear,
    context: UpdateContext,
    years: Years,
    clubs: Clubs,
    rosters: Rosters,
) -> Answer:
    require_group(context)
    roster, key = await rosters.get(context.chat), callback_data
    if key.is_mine:
        person = await context.person()
        own = roster.of_user(person.id)
        if own is None:
            raise RuleError("year-not-played", command=f"/roster{context.mention}")
        # A message of its own, so that the club's poster stays for the others.
        context.reply(await _poster(context, years, clubs, roster, ShowYear(year=key.year), own))
    else:
        member = None if key.member is None else roster.require(key.member)
        context.show(await _poster(context, years, clubs, roster, key, member))
    return None


async def _poster(
    context: UpdateContext, years: Years, clubs: Clubs, roster: Roster, key: ShowYear, member: Member | None
) -> Screen:
    stamp, played, t = await stamp_of(context, clubs), await years.with_games(context.chat), context.t
    if member:
        return drawing.own_year(
            key.year, member, await years.of_member(roster, member, key.year), played, stamp, t
        )
    return drawing.club_year(key, await years.of_club(roster, key.year), played, stamp, t)
