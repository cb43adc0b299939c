"""Telling a club that its season has ended."""

from bot.core.accounts import Accounts
from bot.features.seasons.chat.drawing.standings import standings
from bot.features.seasons.commands import SeasonEnded, Seasons
from bot.telegram.screen import Screen


async def season_ended(seasons: Seasons, accounts: Accounts, news: SeasonEnded) -> Screen | None:
    for season in await seasons.of_chat(news.chat):
        if season.id == news.season:
            title, t = (await accounts.group(news.chat)).title, await accounts.words(news.chat)
            return standings(await seasons.view(season), title, 0, t)
    return None
