"""A replay's buttons. Each person steps through a message of their own, so a group gets only a link."""

from collections.abc import Mapping
from dataclasses import replace

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.core.errors import StaleButtonError
from bot.features.archive.chat.audience import Audience
from bot.features.archive.chat.buttons import OpenReplay
from bot.features.replay.chat import drawing
from bot.features.replay.chat.buttons import Turn
from bot.features.replay.chat.stepping import Bookmarks, moved
from bot.features.replay.commands import Replays
from bot.features.replay.model import Place
from bot.features.replay.view.game import AnyReplay
from bot.features.replay.view.replay import Replay
from bot.telegram.context import Answer, Toast, UpdateContext
from bot.telegram.filters import StartLink

router = Router()

_ENDS = {
    **dict.fromkeys(("on", "stage_on", "end"), "replay-at-end"),
    **dict.fromkeys(("back", "stage_back", "start"), "replay-at-start"),
    "deal_on": "replay-last-deal",
    "deal_back": "replay-first-deal",
}


class ReplayMessages:
    def __init__(self, replays: Replays, games: Mapping[str, AnyReplay], web_url: str | None) -> None:
        self._replays = replays
        self._games = games
        self._web_url = web_url
        self._bookmarks = Bookmarks()

    async def send(self, context: UpdateContext, place: Place) -> None:
        replay = await self._open(context, place)
        context.reply(drawing.step(replay, moved(replay, place, "stay"), self._web_url))

    async def turn(self, context: UpdateContext, tap: Turn) -> Answer:
        message = context.chat, context.message.message_id
        before = self._bookmarks.latest(*message, Place.read(tap.key))
        replay = await self._open(context, before)
        if tap.do == "list":
            context.show(drawing.deal_list(replay, moved(replay, before, "stay"), tap.to))
            return None
        if tap.do == "pick":
            place = moved(replay, replace(before, deal=tap.to, step=0), "stay")
        else:
            place = moved(replay, before, tap.do)
        context.show(drawing.step(replay, place, self._web_url))
        self._bookmarks.note(*message, place)
        return context.own(_ENDS[tap.do]) if place == before and tap.do in _ENDS else None

    async def _open(self, context: UpdateContext, place: Place) -> Replay:
        if not context.private:
            raise StaleButtonError
        person = await context.person()
        played = await self._replays.open(place, person.id)
        return Replay.of(played, self._games, Audience(context.t, played.names, person.four_colour))


@router.callback_query(OpenReplay.filter())
async def open_replay(
    _: CallbackQuery, callback_data: OpenReplay, context: UpdateContext, replay_messages: ReplayMessages
) -> Answer:
    asked = Place(callback_data.source or "", callback_data.number, callback_data.deal, callback_data.step)
    if not context.private:
        return Toast(url=context.start_link(f"replay-{asked.key}"))
    await replay_messages.send(context, asked)
    return None


@router.message(StartLink("replay"))
async def follow_link(
    _: Message, link: list[str], context: UpdateContext, replay_messages: ReplayMessages
) -> None:
    await replay_messages.send(context, Place.read("-".join(link)))


@router.callback_query(Turn.filter())
async def turn(
    _: CallbackQuery, callback_data: Turn, context: UpdateContext, replay_messages: ReplayMessages
) -> Answer:
    return await replay_messages.turn(context, callback_data)
