"""Failures that a test orders in advance."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from bot.sandbox.chats import Chat
from bot.sandbox.errors import ApiError

# hang: no reply until the client gives up. drop: the connection closes and nothing is done.
# lost: the call is carried out, then the connection closes. 502: a proxy's page, not JSON.
Outage: TypeAlias = Literal["hang", "drop", "lost", "500", "502"]


@dataclass(frozen=True)
class FloodWait:
    """A 429, after which the call's chat takes no send or edit for this long."""

    seconds: int


Failure: TypeAlias = Outage | FloodWait | ApiError


@dataclass
class Fault:
    kind: Failure
    method: str | None
    chat: Chat | None
    times: float

    def __post_init__(self) -> None:
        if not isinstance(self.kind, FloodWait | ApiError) and self.kind not in get_args(Outage):
            raise ValueError(f"{self.kind!r} is not a FloodWait, an ApiError or one of {get_args(Outage)}")

    def strikes(self, method: str, chat_id: int | None) -> bool:
        named = method.lower() == self.method.lower() if self.method else method != "getUpdates"
        return self.times > 0 and named and (self.chat is None or self.chat.id == chat_id)
