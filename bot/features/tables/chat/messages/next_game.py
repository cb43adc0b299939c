"""Telling someone who asked that a group's next game is gathering."""

from bot.features.tables.commands.next_game import GameGathers
from bot.telegram.client import ChatClient
from bot.telegram.screen import Button, Screen, quote


async def game_gathers(client: ChatClient, news: GameGathers) -> Screen:
    accounts = client.core.accounts
    t, title = await accounts.words(news.chat), (await accounts.group(news.group)).title
    join = Button(t("lobby-join"), url=f"https://t.me/{client.username}?start={news.start_payload}")
    return Screen(t("next-game-gathers", title=quote(title), game=t(f"game-{news.game}")), [[join]])
