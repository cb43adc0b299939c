"""Who a screen is for. It writes what `Wording` does, as the chat's HTML."""

from collections.abc import Sequence

from bot.features.archive.view.wording import Wording
from bot.telegram.screen import spelled

SIDE_MARKS = ("🔵", "🟠")


class Audience(Wording):
    def spelled(self, name: str) -> str:
        return spelled(name)

    def bold(self, text: str) -> str:
        return f"<b>{text}</b>"

    def aside(self, text: str) -> str:
        return f"<i>{text}</i>"

    def side(self, seats: Sequence[int]) -> str:
        """With the marks of a side and of a computer player, which the app draws in its own way."""
        names = [self.names[seat] for seat in seats]
        mark = "" if names[0].side is None else SIDE_MARKS[names[0].side]
        return mark + " + ".join("🤖" * name.computer + spelled(name.text) for name in names)
