"""Who gives a command."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Actor:
    """What a client knows for certain about the sender. The command decides what that lets them do."""

    user: int | None  # None for an anonymous admin or a channel
    chat: int | None = None  # a chat that they are known to be in
    is_admin: bool = False  # of that chat
    invite: str | None = None  # the secret in a link that they followed
    may_be: int | None = None  # for an anonymous admin: a named admin who could be the same person
