"""What Telegram's word on a chat's member means, for both clients."""

from typing import Protocol


class Membership(Protocol):
    @property
    def status(self) -> str: ...


def is_in_chat(member: Membership) -> bool:
    """Someone who was restricted keeps that status after leaving, and only `is_member` tells."""
    return getattr(member, "is_member", member.status not in ("left", "kicked"))
