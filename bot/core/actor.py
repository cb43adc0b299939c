"""Who gives a command."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Actor:
    """All that a client has made sure of. What it entitles them to is for the table or the sheet to say."""

    user: int | None  # None for an anonymous admin or a channel
    chat: int | None = None  # one that they are known to be in
    is_admin: bool = False  # of that chat
    invite: str | None = None  # the secret in a link that they followed
    may_be: int | None = None  # for an anonymous admin, an admin whom they cannot be told from
