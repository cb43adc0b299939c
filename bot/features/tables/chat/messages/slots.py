"""The messages that a table has in chats."""

from typing import Literal, TypeAlias, get_args

from bot.features.tables.model.table import AnyTable
from bot.telegram.store.messages import Slot

# The shared ones are listed in the order in which they stand in the chat.
SharedRole: TypeAlias = Literal["lobby", "rules", "takeovers", "sheet", "showdown", "table", "result", "stop"]
OwnRole: TypeAlias = Literal["panel", "nudge", "hand"]
SHARED_ROLES: tuple[SharedRole, ...] = get_args(SharedRole)
OWN_ROLES: tuple[OwnRole, ...] = get_args(OwnRole)


def shared_slots(table: AnyTable, role: SharedRole) -> list[Slot]:
    venue = table.venue
    if venue.is_lesson and role != "stop":
        return []  # the panel has all that a learner needs
    chats = venue.shown_in([seat.user for seat in table.seats if seat.user])
    if venue.is_by_link and role == "table":
        return []  # it would stand right beside the panel
    if venue.is_by_link and role == "rules":
        chats = [chat for chat in chats if chat == table.host]
    return [Slot(table.id, role, chat) for chat in chats]


def own_slot(table: AnyTable, role: OwnRole, user: int) -> Slot:
    """Only these slots are ever drawn from a seat's view, and each can reach that user alone."""
    if role == "hand":
        return Slot(table.id, role, table.venue.chat, viewer=user)
    return Slot(table.id, role, user)
