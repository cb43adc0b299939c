"""/privacy and /forget."""

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.core.errors import StaleButtonError
from bot.core.nameless import NAMELESS
from bot.features.people.chat.buttons import Forget
from bot.telegram.buttons import button
from bot.telegram.context import Answer, UpdateContext
from bot.telegram.filters import StartLink, command
from bot.telegram.screen import CLOSE, Button, Screen

router = Router()


@router.message(command("privacy"))
async def privacy(_: Message, context: UpdateContext) -> None:
    download = Button(context.t("download-my-data"), url=context.start_link("mydata"))
    context.reply(Screen(context.t("privacy", bot=context.mention), [[download]]))


@router.message(command("forget"))
@router.message(StartLink("forget"))
async def ask(_: Message, context: UpdateContext) -> None:
    t = context.t
    if context.private:
        keyboard = [[button(t("forget-yes"), Forget())], [Button(t("forget-no"), CLOSE)]]
        context.reply(Screen(t("forget-question", placeholder=NAMELESS), keyboard))
    else:
        # In a group, anyone's thumb could land on the button.
        context.reply(
            Screen(t("forget-in-private"), [[Button(t("to-private-chat"), url=context.start_link("forget"))]])
        )


@router.callback_query(Forget.filter())
async def confirm(_: CallbackQuery, context: UpdateContext) -> Answer:
    if context.user != context.chat:
        raise StaleButtonError
    await context.client.core.erasures.begin(context.chat)
    context.show(Screen(context.t("forget-done")))
    return None
