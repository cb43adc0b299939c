"""What each of Telegram's errors means for the message that met it."""

from enum import Enum, auto

from aiogram.exceptions import (
    TelegramBadRequest,
    TelegramEntityTooLarge,
    TelegramForbiddenError,
    TelegramMigrateToChat,
    TelegramRetryAfter,
)

from bot.core.pictures import PaintError


class Fault(Enum):
    PASSING = auto()  # time-outs, dropped connections, 5xx, replies that are not JSON
    FLOOD = auto()
    ALREADY_SO = auto()
    MESSAGE_GONE = auto()
    TOO_OLD_TO_DELETE = auto()
    FILE_GONE = auto()
    NO_PHOTOS = auto()
    NO_FILES = auto()
    MUTED = auto()  # everything is drawn again when that ends
    NO_PICTURE = auto()
    TOPIC_GONE = auto()
    TOPIC_CLOSED = auto()
    CHAT_GONE = auto()
    CHAT_MOVED = auto()
    REFUSED = auto()  # any other bad request


_BAD_REQUESTS = {
    "message is not modified": Fault.ALREADY_SO,
    "message to edit not found": Fault.MESSAGE_GONE,
    "message to delete not found": Fault.MESSAGE_GONE,
    "message can't be edited": Fault.MESSAGE_GONE,
    "message can't be deleted": Fault.TOO_OLD_TO_DELETE,
    "message_id_invalid": Fault.MESSAGE_GONE,
    "in the message to edit": Fault.MESSAGE_GONE,
    "wrong file identifier": Fault.FILE_GONE,
    "wrong remote file identifier": Fault.FILE_GONE,
    "file_reference": Fault.FILE_GONE,
    "rights to send photos": Fault.NO_PHOTOS,
    "rights to send documents": Fault.NO_FILES,
    "rights to send text": Fault.MUTED,
    "message thread not found": Fault.TOPIC_GONE,
    "topic_deleted": Fault.TOPIC_GONE,
    "topic_closed": Fault.TOPIC_CLOSED,
    "chat not found": Fault.CHAT_GONE,
}


def diagnose(error: Exception) -> Fault:
    match error:
        case TelegramRetryAfter():
            return Fault.FLOOD
        case TelegramMigrateToChat():
            return Fault.CHAT_MOVED
        case TelegramForbiddenError():
            return Fault.CHAT_GONE
        case PaintError() | TelegramEntityTooLarge():
            return Fault.NO_PICTURE
        case TelegramBadRequest():
            said = error.message.lower()
            return next((fault for words, fault in _BAD_REQUESTS.items() if words in said), Fault.REFUSED)
    return Fault.PASSING
