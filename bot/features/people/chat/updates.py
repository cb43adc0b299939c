"""/roster, by buttons or in one line."""

import re
from contextlib import AbstractAsyncContextManager

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.core.errors import StaleButtonError
from bot.core.names import checksum, tidy
from bot.features.people.chat import drawing as screens
from bot.features.people.chat.buttons import RosterAsk, RosterKey
from bot.features.people.commands.roster_editor import Naming, RosterEditor, editing, require_say
from bot.features.people.model.names import NameRow
from bot.features.people.model.roster import Member, Roster
from bot.features.people.store import roster as rosters
from bot.telegram.context import Answer, UpdateContext, require_group
from bot.telegram.filters import command, typed
from bot.telegram.questions import Answers, show_instead
from bot.telegram.screen import Screen, spelled
from engine.errors import RuleError
from locales.spelling import folded

router = Router()
answers = Router()

MOST_NAMES_A_LINE = 30

_LINE = re.compile(r"(?P<sign>^[+−–—-]|[=>])")


@router.message(command("roster"))
async def roster_command(_: Message, command: CommandObject, context: UpdateContext) -> None:
    require_group(context)
    name, *change = (part.strip() for part in _LINE.split(command.args or "", maxsplit=1))
    if change:
        async with await _editing(context) as editor:
            screen = await _change(context, editor, name, *change)
    else:
        roster = await _roster(context)
        t = context.t
        screen = (
            screens.card(_find(context, roster, name), roster, t) if name else screens.listing(roster, 0, t)
        )
    context.reply(screen)


async def _change(context: UpdateContext, editor: RosterEditor, name: str, sign: str, text: str) -> Screen:
    if sign == "+":
        return await _add_guests(context, editor, text)
    if sign == "=":
        return await _give_names(context, editor, _find(context, editor.roster, name), text)
    if sign == ">":
        return _outcome(context, editor, await editor.rename(_find(context, editor.roster, name), text))
    member = _find(context, editor.roster, text)
    if (row := next((row for row in member.names if row.key == folded(tidy(text))), None)) is None:
        raise RuleError("club-has-games", name=member.name)
    return await _separate(context, editor, member, row)


@router.callback_query(RosterKey.filter())
async def press(_: CallbackQuery, callback_data: RosterKey, context: UpdateContext) -> Answer:
    require_group(context)
    key, t = callback_data, context.t
    if key.do in ("list", "card", "choose"):
        roster = await _roster(context)
        if key.do == "choose":
            require_say(await context.actor_with_rights(), member := roster.require(key.member))
            screen = screens.choose_other(member, roster, key.page, t)
        else:
            screen = _card_or_list(context, roster, key.member, key.page)
    else:
        person = await context.person()
        async with await _editing(context) as editor:
            screen = await _act(context, editor, key, person.name)
    context.show(screen)
    return None


async def _act(context: UpdateContext, editor: RosterEditor, key: RosterKey, own_name: str) -> Screen:
    if key.do == "add_self":
        member = await editor.add_self(own_name)
        return screens.card(
            member, editor.roster, context.t, None if member.user else context.t("roster-is-it-you")
        )
    member = editor.roster.require(key.member)
    match key.do:
        case "tie":
            return _outcome(context, editor, Naming(await editor.tie(member)))
        case "confirm":
            if member.user != context.user:
                raise RuleError("club-not-asked", name=member.name)
            return _outcome(context, editor, Naming(await editor.tie(editor.roster.require(key.other))))
        case "merge":
            return _outcome(context, editor, await editor.merge(member, editor.roster.require(key.other)))
        case "remove":
            await editor.remove(member)
            return screens.listing(editor.roster, 0, context.t, context.t("roster-saved"))
    if (row := next((row for row in member.names if checksum(row.key) == key.other), None)) is None:
        raise StaleButtonError
    return await _separate(context, editor, member, row)


@router.callback_query(RosterAsk.filter())
async def ask(_: CallbackQuery, callback_data: RosterAsk, context: UpdateContext) -> Answer:
    require_group(context)
    roster = await _roster(context)
    member = None if callback_data.question == "guests" else roster.require(callback_data.member)
    require_say(await context.actor_with_rights(), member)
    if callback_data.back:
        context.show(_card_or_list(context, roster, callback_data.member))
    else:
        context.show(screens.question(callback_data, member, context.t))
    return None


@answers.message(Answers(RosterAsk), typed)
async def answer(message: Message, asked: RosterAsk, screen: Message, context: UpdateContext) -> None:
    text = message.text or ""
    async with await _editing(context) as editor:
        if asked.question == "guests":
            after = await _add_guests(context, editor, text)
        elif asked.question == "nickname":
            after = await _give_names(context, editor, editor.roster.require(asked.member), text)
        else:
            after = _outcome(context, editor, await editor.rename(editor.roster.require(asked.member), text))
    show_instead(context, screen, after)


async def _add_guests(context: UpdateContext, editor: RosterEditor, text: str) -> Screen:
    await editor.add_guests(added := _names(text))
    news = context.t("roster-added", names=", ".join(map(spelled, added)))
    return screens.listing(editor.roster, 0, context.t, news)


async def _give_names(context: UpdateContext, editor: RosterEditor, member: Member, text: str) -> Screen:
    return _outcome(context, editor, await editor.give_names(member, _names(text)))


async def _separate(context: UpdateContext, editor: RosterEditor, member: Member, row: NameRow) -> Screen:
    await editor.separate(member, row)
    is_apart = editor.roster.named(row.name) is not None
    news = context.t("roster-separated" if is_apart else "roster-dropped", name=spelled(row.name))
    return _card_or_list(context, editor.roster, member.id, news=news)


def _outcome(context: UpdateContext, editor: RosterEditor, outcome: Naming) -> Screen:
    if outcome.unconfirmed:
        return screens.ask_to_confirm(outcome.member, outcome.unconfirmed, context.t)
    return screens.card(outcome.member, editor.roster, context.t, context.t("roster-saved"))


def _card_or_list(
    context: UpdateContext, roster: Roster, member_id: int, page: int = 0, news: str | None = None
) -> Screen:
    if member := roster.by_id(member_id):
        return screens.card(member, roster, context.t, news)
    return screens.listing(roster, page, context.t, news)


def _names(text: str) -> list[str]:
    names = [name for part in re.split(r"[,;=\n]", text) if (name := tidy(part, len(part)))]
    if not 0 < len(names) <= MOST_NAMES_A_LINE:
        raise RuleError("club-names-a-line", most=MOST_NAMES_A_LINE)
    return names


def _find(context: UpdateContext, roster: Roster, name: str) -> Member:
    if (member := roster.find(tidy(name))) is None:
        raise RuleError("club-no-such-name", text=tidy(name), command=f"/roster{context.mention}")
    return member


async def _roster(context: UpdateContext) -> Roster:
    return await rosters.load_roster(context.app.database, context.chat)


async def _editing(context: UpdateContext) -> AbstractAsyncContextManager[RosterEditor]:
    return editing(context.app.database, context.chat, await context.actor_with_rights())
