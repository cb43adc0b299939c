"""Telling a group's tables apart."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from bot.core.names import tidy
from bot.features.home.chat.buttons import TableCommand, WhichTable
from bot.telegram.screen import CLOSE, Button, Screen
from locales import Words

_MOST_LETTERS = 34  # on a button

Kind: TypeAlias = Literal["table", "sheet", "lesson"]
_SIGNS: dict[Kind, str] = {"table": "", "sheet": "📝 ", "lesson": "🎓 "}


@dataclass(frozen=True)
class TableChoice:
    id: int
    number: int
    game: str
    names: Sequence[str]
    kind: Kind


def question(choices: Sequence[TableChoice], command: TableCommand, t: Words, *, is_numbered: bool) -> Screen:
    def button(choice: TableChoice) -> Button:
        title = t("table-number", number=choice.number)
        if not is_numbered:
            title = _SIGNS[choice.kind] + t(f"game-{choice.game}")
        label = tidy(f"{title}: {', '.join(choice.names)}", _MOST_LETTERS)
        return Button(label, WhichTable(game_id=choice.id, command=command).pack())

    return Screen(t("which-table"), [*([button(choice)] for choice in choices), [Button(t("close"), CLOSE)]])
