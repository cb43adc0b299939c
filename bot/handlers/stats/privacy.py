"""/privacy and /forget."""

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.handlers.filters import StartLink, command
from bot.handlers.visit import Answer, Visit
from bot.screens.buttons import CLOSE
from bot.screens.screen import Button, Screen
from bot.screens.stats.buttons import Forget, button
from bot.stats.forgetting import forget
from bot.store.games import FORGOTTEN
from engine.errors import RuleError

router = Router()


@router.message(command("privacy"))
async def privacy(_: Message, visit: Visit) -> None:
    visit.reply(visit.t("privacy", bot=visit.mention))


@router.message(command("forget"))
@router.message(StartLink("forget"))
async def ask(_: Message, visit: Visit) -> None:
    t = visit.t
    if visit.private:
        keyboard = [[button(t("forget-yes"), Forget())], [Button(t("forget-no"), CLOSE)]]
        visit.reply(Screen(t("forget-question", placeholder=FORGOTTEN), keyboard))
    else:
        # In a group, anyone's thumb could land on the button.
        visit.reply(
            Screen(t("forget-in-private"), [[Button(t("to-private-chat"), url=visit.start_link("forget"))]])
        )


@router.callback_query(Forget.filter())
async def confirm(_: CallbackQuery, visit: Visit) -> Answer:
    if visit.user != visit.chat:
        raise RuleError("stale-button")
    await forget(visit.app, visit.chat)
    visit.show(Screen(visit.t("forget-done")))
    return None
