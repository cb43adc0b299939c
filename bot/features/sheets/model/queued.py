"""Entries as a writer sends them who may be behind the sheet, or may send them twice.

They name a player by `column`, the number of their seat at the start, which no reordering changes.
"""

from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from bot.core.ids import Index

MOST_FIGURES = 30  # of one entry: three steps for ten players

Token: TypeAlias = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{6,36}$")]
Words: TypeAlias = Annotated[str, Field(max_length=200)]
Number: TypeAlias = Annotated[int, Field(gt=-(10**9), lt=10**9)]


class _Checked(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


class Figure(_Checked):
    step: Annotated[str, Field(max_length=16)]
    column: Index
    value: Number | Words | None  # None rubs it out
    saw: Number | Words | None  # what stood there for the writer; None for a blank


class Write(_Checked):
    """Figures for the current deal, or a correction of a played one."""

    type: Literal["write"]
    line: Index
    figures: Annotated[list[Figure], Field(min_length=1, max_length=MOST_FIGURES)]
    insist: bool  # on a bid that breaks a rule


class Undo(_Checked):
    type: Literal["undo"]
    entry: Index | Token  # its number on the sheet, or the id that it was sent with


class Fine(_Checked):
    type: Literal["fine"]
    column: Index
    points: Number  # above 0, a bonus
    note: Words


class ChangeFine(_Checked):
    type: Literal["change_fine"]
    key: Index
    points: Number  # 0 takes it off
    note: Words
    saw: Number


class Skip(_Checked):
    type: Literal["skip"]
    line: Index


class ChangeDealer(_Checked):
    type: Literal["dealer"]
    line: Index
    column: Index


class Reseat(_Checked):
    type: Literal["reseat"]
    columns: Annotated[list[Index], Field(max_length=MOST_FIGURES)]


class Rename(_Checked):
    type: Literal["rename"]
    column: Index
    name: Words


class MarkLeaver(_Checked):
    type: Literal["leaver"]
    column: Index
    has_left: bool


class ChangeLength(_Checked):
    type: Literal["finish", "play_on"]


Action: TypeAlias = (
    Write | Undo | Fine | ChangeFine | Skip | ChangeDealer | Reseat | Rename | MarkLeaver | ChangeLength
)


class QueuedEntry(_Checked):
    id: Token
    since: Index  # how many entries the sheet had when the writer last saw it
    action: Action
