"""The addresses that open a table in the app. They name a table, but give nobody the right to see it."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.features.tables.model.table import AnyTable


@dataclass(frozen=True, kw_only=True)
class AppLinks:
    web_url: str | None  # None for a bot with no app
    username: str
    has_main_app: bool  # set in BotFather; only then can a group's button open the page
    games: Collection[str]  # that the page can draw

    def page(self, table: AnyTable) -> str | None:
        """For a `web_app` button, which Telegram allows only in a private chat."""
        is_drawn = table.game.name in self.games and not table.venue.is_lesson
        screen = "lobby" if table.status == "lobby" else "table"
        return f"{self.web_url}/?{screen}={table.id}" if self.web_url and is_drawn else None

    def from_group(self, table: AnyTable) -> str | None:
        """For an ordinary link. Without a Main Mini App, it leads to a button in the private chat."""
        key = f"lobby-{table.id}" if table.status == "lobby" else table.id
        query = f"startapp={key}" if self.has_main_app else f"start=app-{table.id}"
        return self.page(table) and f"https://t.me/{self.username}?{query}"
