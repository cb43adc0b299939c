"""One line of the doctor's report."""

from dataclasses import dataclass
from typing import Literal

PATIENCE_SECONDS = 5  # for each of Telegram, the app and the database


@dataclass(frozen=True)
class Finding:
    verdict: Literal["ok", "note", "FAIL", "skip"]  # with a note, the bot works
    subject: str
    text: str  # what was found, and then the cure

    def __str__(self) -> str:
        """The text may quote another server, which must not break the line or steer the terminal."""
        text = "".join(each if each.isprintable() else " " for each in self.text)
        return f"{self.verdict:<4}  {self.subject:<14}  {text}"
