"""/privacy and /forget."""

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.core.errors import StaleButtonError
from bot.core.nameless import NAMELESS
from bot.features.people.chat.buttons import Forget, Privacy
from bot.telegram.buttons import button
from bot.telegram.context import Answer, UpdateContext
from bot.telegram.filters import StartLink, command
from bot.telegram.screen import CLOSE, Button, Screen

router = Router()


@router.message(command("privacy"))
async def privacy(_: Message, context: UpdateContext) -> None:
    context.reply(_about(context))


@router.message(command("forget"))
@router.message(StartLink("forget"))
async def ask(_: Message, context: UpdateContext) -> None:
    context.reply(_question(context))


@router.callback_query(Privacy.filter())
async def open_page(_: CallbackQuery, callback_data: Privacy, context: UpdateContext) -> Answer:
    context.reply(_about(context) if callback_data.page == "about" else _question(context))
    return None


@router.callback_query(Forget.filter())
async def confirm(_: CallbackQuery, context: UpdateContext) -> Answer:
    if context.user != context.chat:
        raise StaleButtonError
    await context.client.core.erasures.begin(context.chat)
    context.show(Screen(context.t("forget-done")))
    return None


def _about(context: UpdateContext) -> Screen:
    t = context.t
    download = Button(t("download-my-data"), url=context.start_link("mydata"))
    text = t("privacy", bot=context.mention, days=context.client.core.settings.backup_days)
    return Screen(text, [[download], [button(t("forget-ask"), Privacy(page="forget"))]])


def _question(context: UpdateContext) -> Screen:
    t = context.t
    if not context.private:  # where anyone's thumb could land on the button
        return Screen(
            t("forget-in-private"), [[Button(t("to-private-chat"), url=context.start_link("forget"))]]
        )
    keyboard = [[button(t("forget-yes"), Forget())], [Button(t("forget-no"), CLOSE)]]
    return Screen(t("forget-question", placeholder=NAMELESS), keyboard)
