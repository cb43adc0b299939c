"""The rules editor's request, and its answer."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from bot.web.frames import RequestData

_Words = Annotated[str, Field(max_length=200)]


class AskRules(RequestData):
    """Answered with a `RulesEditor`, after the change if there is one."""

    type: Literal["rules"]
    press: _Words | None = None  # a `RuleChoice`'s code
    option: _Words | None = None  # to set to `text`
    text: Annotated[str, Field(max_length=2000)] = ""
    save_as: _Words | None = None  # a name to keep them under


class RuleChoice(BaseModel):
    label: str
    code: str
    is_chosen: bool


class RuleOption(BaseModel):
    name: str
    title: str
    about: str
    value: str
    is_unusual: bool
    choices: list[RuleChoice]
    typed: Literal["number", "line"] | None  # what else may be typed for it


class RuleGroup(BaseModel):
    title: str
    options: list[RuleOption]


class RulesEditor(BaseModel):
    length: str
    presets: list[RuleChoice]
    saved: list[RuleChoice]
    clock: RuleOption | None  # a sheet has none
    groups: list[RuleGroup]
    may_change: bool
