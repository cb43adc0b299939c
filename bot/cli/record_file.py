"""A record's file on the command line."""

from pathlib import Path

from bot.core.names import tidy
from bot.features.archive.model.record import MOST_BYTES, Record, read_record
from bot.games import HOSTED
from engine.errors import MalformedError, RuleError
from locales import BASE_LANGUAGE, words

_MOST_LETTERS = 80  # of a name or a note, as printed


def open_record(file: Path) -> Record:
    try:
        with file.open("rb") as stream:
            content = stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise MalformedError("cannot-open", file=str(file), why=error.strerror or "") from None
    return read_record(content, HOSTED.engines)


def explained(error: RuleError, names: tuple[str, ...]) -> str:
    where = ", ".join(part for part in (error.deal and f"deal {error.deal}", error.move) if part)
    why = words(BASE_LANGUAGE).refusal(error, names)
    return f"{where}: {why}" if where else why


def printable(text: str) -> str:
    """A record can hold what a terminal would obey, or could not encode."""
    return tidy(text, _MOST_LETTERS)
