"""The addresses that open a sheet in the app. Only a guest's gives anybody the right to see it."""

from dataclasses import dataclass


def guest_key(sheet_id: int, secret: str) -> str:
    return f"{sheet_id}-{secret}"


def new_sheet_key(chat: int) -> str:
    return f"new{chat}" if chat < 0 else "new"


@dataclass(frozen=True, kw_only=True)
class SheetLinks:
    """A key is a sheet's id, or one of those above."""

    web_url: str | None  # None for a bot with no app
    username: str
    has_main_app: bool  # set in BotFather; only then can an ordinary link open the page

    def page(self, key: int | str) -> str | None:
        """For a `web_app` button, which Telegram allows only in a private chat."""
        return f"{self.web_url}/?sheet={key}" if self.web_url else None

    def anywhere(self, key: int | str) -> str | None:
        """For a group or a guest. Without a Main Mini App, it leads to a button in the private chat."""
        query = f"startapp=sheet-{key}" if self.has_main_app else f"start=watch-{key}"
        return self.page(key) and f"https://t.me/{self.username}?{query}"
