"""The messages that a table has in chats."""

from typing import Literal, TypeAlias, get_args

from bot.features.tables.model.table import AnyTable
from bot.features.tables.model.venues import LessonVenue, LinkVenue, RoundVenue
from bot.telegram.store.messages import Slot

# In the order that they stand in the chat.
SharedRole: TypeAlias = Literal["lobby", "rules", "takeovers", "sheet", "showdown", "table", "result", "stop"]
OwnRole: TypeAlias = Literal["panel", "nudge", "hand"]
SHARED_ROLES: tuple[SharedRole, ...] = get_args(SharedRole)
OWN_ROLES: tuple[OwnRole, ...] = get_args(OwnRole)


def shared_slots(table: AnyTable, role: SharedRole) -> list[Slot]:
    """Friends with no group have a copy each. A tournament's tables leave the group to its overview."""
    match table.venue:
        case RoundVenue():
            chats = []
        case LinkVenue():
            users = [seat.user for seat in table.seats if seat.user and role != "table"]
            chats = [user for user in users if role != "rules" or user == table.host]
        case LessonVenue(learner):
            chats = [learner] if role == "stop" else []
        case venue:
            chats = [venue.chat]
    return [Slot(table.id, role, chat) for chat in chats]


def own_slot(table: AnyTable, role: OwnRole, user: int) -> Slot:
    """Only these slots are ever drawn from a seat's view, and each can reach that user alone."""
    if role == "hand":
        return Slot(table.id, role, table.venue.chat, viewer=user)
    return Slot(table.id, role, user)
