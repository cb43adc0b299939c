"""Who is at a table through which client. The clients learn of each other here, and none of it is stored."""

from typing import Protocol

from bot.core.events import Listeners
from bot.features.tables.model.table import AnyTable


class Client(Protocol):
    """What the clocks must know from anything that shows tables to people."""

    def seconds_cut_off(self, user: int) -> float | None:
        """For how long it has got nothing through to a player; None if it does get through."""

    def is_still_showing(self, table: AnyTable) -> bool:
        """Whether it has yet to show a table's end, or has it on somebody's screen."""


class Attendance:
    def __init__(self) -> None:
        self.clients: list[Client] = []
        self.on_entered_app: Listeners[[AnyTable, int]] = Listeners()  # with the user
        self.on_left_app: Listeners[[AnyTable, int]] = Listeners()
        self.on_reaction: Listeners[[AnyTable, int, str]] = Listeners()  # with the seat and the emoji

    def seconds_cut_off(self, user: int) -> float | None:
        """For how long no client has got through to a player; None if one does."""
        each = [client.seconds_cut_off(user) for client in self.clients]
        known = [seconds for seconds in each if seconds is not None]
        return min(known) if known and len(known) == len(each) else None

    def is_still_showing(self, table: AnyTable) -> bool:
        return any(client.is_still_showing(table) for client in self.clients)
