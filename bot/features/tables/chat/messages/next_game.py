"""Telling someone who asked that a group's next game is gathering."""

from bot.features.tables.commands.next_game import GameGathers
from bot.features.tables.commands.tables import Tables
from bot.telegram.client import ChatClient
from bot.telegram.screen import Button, Screen, quote


async def game_gathers(chat: ChatClient, tables: Tables, news: GameGathers) -> Screen | None:
    """None if the news has gone stale while it waited, or the bot may not write to them."""
    accounts, group = chat.core.accounts, news.group
    if not (await accounts.person(news.chat)).reachable:
        return None
    if news.table:
        lobby = await tables.get(news.table)
        if lobby is None or not lobby.has_free_seat or news.chat in lobby.players:
            return None
        group = lobby.venue.chat  # it may have become a supergroup
    t, title = await accounts.words(news.chat), (await accounts.group(group)).title
    join = Button(t("lobby-join"), url=f"https://t.me/{chat.username}?start={news.start_payload}")
    return Screen(t("next-game-gathers", title=quote(title), game=t(f"game-{news.game}")), [[join]])
