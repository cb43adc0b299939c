"""/roster, by buttons or in one line."""

import re

from aiogram import F, Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.core.names import tidy
from bot.features.people.chat import drawing
from bot.features.people.chat.buttons import RosterAsk, RosterKey
from bot.features.people.commands import Rosters
from bot.features.people.model.member import Member
from bot.features.people.model.roster import Roster
from bot.features.people.model.roster_changes import RosterChange, kept_first, require_admin, require_may_edit
from bot.features.people.model.typed_names import read_name
from bot.features.people.view.roster import RosterView, look_at
from bot.telegram.context import Answer, UpdateContext, require_group
from bot.telegram.filters import command, typed
from bot.telegram.questions import Answers, show_instead
from bot.telegram.screen import Screen, spelled
from engine.errors import RuleError
from locales import Words
from locales.spelling import folded

router = Router()
answers = Router()

MOST_NAMES_A_LINE = 30

_SIGN = re.compile(r"(^[+−–—-]|[=>])")  # `+ Tom`, `- Tom`, `Tom = Tommy`, `Tom > Thomas`


@router.message(command("roster"))
async def roster_command(
    _: Message, command: CommandObject, context: UpdateContext, rosters: Rosters
) -> None:
    require_group(context)
    name, *change = (part.strip() for part in _SIGN.split(command.args or "", maxsplit=1))
    if change:
        for screen in await _typed_change(context, rosters, name, *change):
            context.reply(screen)
    else:
        roster = await rosters.get(context.chat)
        member_id = _find(context, roster, name).id if name else 0
        context.reply(_card_or_list(await look_at(rosters, roster), member_id, context.t))


async def _typed_change(
    context: UpdateContext, rosters: Rosters, name: str, sign: str, text: str
) -> list[Screen]:
    if sign == "+":
        return [await _add_guests(context, rosters, text)]
    chat, actor, t = context.chat, await context.actor_with_rights(), context.t
    member = _find(context, await rosters.get(chat), name if sign in "=>" else text)
    if sign == "=":
        return await _changed(rosters, await rosters.give_names(chat, actor, member.id, _names(text)), t)
    if sign == ">":
        return await _changed(rosters, await rosters.rename(chat, actor, member.id, text), t)
    if (row := next((row for row in member.names if row.key == folded(tidy(text))), None)) is None:
        raise RuleError("club-has-games", name=member.name)
    return [await _separated(rosters, await rosters.separate(chat, actor, member.id, row.id), row.id, t)]


@router.callback_query(RosterKey.filter(F.do.in_({"list", "card", "choose"})))
async def browse(
    _: CallbackQuery, callback_data: RosterKey, context: UpdateContext, rosters: Rosters
) -> Answer:
    require_group(context)
    key, roster = callback_data, await rosters.get(context.chat)
    view = await look_at(rosters, roster)
    if key.do == "choose":
        require_may_edit(await context.actor_with_rights(), member := roster.require(key.member))
        context.show(drawing.choose_other(view.of(member), view.possible_merges(member), key.page, context.t))
    else:
        context.show(_card_or_list(view, key.member, context.t, page=key.page))
    return None


@router.callback_query(RosterKey.filter())
async def edit(
    _: CallbackQuery, callback_data: RosterKey, context: UpdateContext, rosters: Rosters
) -> Answer:
    require_group(context)
    key, chat, t = callback_data, context.chat, context.t
    person, actor = await context.person(), await context.actor_with_rights()
    match key.do:
        case "add_self":
            change = await rosters.add_self(chat, actor, person.name)
            news = None if change.member.user else t("roster-is-it-you")
            screen = drawing.card((await look_at(rosters, change.roster)).of(change.member), t, news)
        case "tie":
            (screen,) = await _changed(rosters, await rosters.tie(chat, person.id, key.member), t)
        case "merge":
            (screen,) = await _changed(
                rosters, await rosters.propose_merge(chat, actor, key.member, key.other), t
            )
        case "confirm":
            (screen,) = await _changed(rosters, await rosters.merge(chat, actor, key.member, key.other), t)
        case "remove":
            change = await rosters.remove(chat, actor, key.member)
            screen = drawing.listing((await look_at(rosters, change.roster)).members, 0, t, t("roster-saved"))
        case _:
            change = await rosters.separate(chat, actor, key.member, key.other)
            screen = await _separated(rosters, change, key.other, t)
    context.show(screen)
    return None


@router.callback_query(RosterAsk.filter())
async def ask(_: CallbackQuery, callback_data: RosterAsk, context: UpdateContext, rosters: Rosters) -> Answer:
    require_group(context)
    asked, roster = callback_data, await rosters.get(context.chat)
    member = None if asked.question == "guests" else roster.require(asked.member)
    if member:
        require_may_edit(await context.actor_with_rights(), member)
    else:
        require_admin(await context.actor_with_rights())
    if asked.back:
        context.show(_card_or_list(await look_at(rosters, roster), asked.member, context.t))
    else:
        context.show(drawing.question(asked, member.name if member else "", context.t))
    return None


@answers.message(Answers(RosterAsk), typed)
async def answer(
    message: Message, asked: RosterAsk, screen: Message, context: UpdateContext, rosters: Rosters
) -> None:
    chat, text = context.chat, message.text or ""
    if asked.question == "guests":
        show_instead(context, screen, await _add_guests(context, rosters, text))
        return
    actor = await context.actor_with_rights()
    if asked.question == "nickname":
        change = await rosters.give_names(chat, actor, asked.member, _names(text))
    else:
        change = await rosters.rename(chat, actor, asked.member, text)
    first, *more = await _changed(rosters, change, context.t)
    show_instead(context, screen, first)
    for question in more:
        context.reply(question)


async def _add_guests(context: UpdateContext, rosters: Rosters, text: str) -> Screen:
    names = _names(text)
    change = await rosters.add_guests(context.chat, await context.actor_with_rights(), names)
    news = context.t("roster-added", names=", ".join(map(spelled, names)))
    return drawing.listing((await look_at(rosters, change.roster)).members, 0, context.t, news)


async def _changed(rosters: Rosters, change: RosterChange, t: Words) -> list[Screen]:
    """The member's card, or a question for each merge that was proposed."""
    view = await look_at(rosters, change.roster)
    pairs = (kept_first(change.member, other) for other in change.proposed)
    questions = [drawing.ask_to_merge(view.of(kept), view.of(guest), t) for kept, guest in pairs]
    return questions or [drawing.card(view.of(change.member), t, t("roster-saved"))]


async def _separated(rosters: Rosters, change: RosterChange, name_id: int, t: Words) -> Screen:
    name = next(row.name for row in change.member.names if row.id == name_id)
    news = t("roster-separated" if change.roster.named(name) else "roster-dropped", name=spelled(name))
    return _card_or_list(await look_at(rosters, change.roster), change.member.id, t, news=news)


def _card_or_list(
    view: RosterView, member_id: int, t: Words, *, page: int = 0, news: str | None = None
) -> Screen:
    if member := view.by_id(member_id):
        return drawing.card(member, t, news)
    return drawing.listing(view.members, page, t, news)


def _names(text: str) -> list[str]:
    names = [read_name(part) for part in re.split(r"[,;=\n]", text) if part.strip()]
    if not 0 < len(names) <= MOST_NAMES_A_LINE:
        raise RuleError("club-names-a-line", most=MOST_NAMES_A_LINE)
    return names


def _find(context: UpdateContext, roster: Roster, name: str) -> Member:
    if (member := roster.find(tidy(name))) is None:
        raise RuleError("club-no-such-name", text=tidy(name), command=f"/roster{context.mention}")
    return member
