"""All that a live sheet's screens are drawn from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.core.accounts import is_private
from bot.core.names import isolated
from bot.features.archive.chat.audience import Audience
from bot.features.house_rules.model.saved import SavedRules
from bot.features.house_rules.view import options
from bot.features.sheets.chat.buttons import SheetKey, WhoIsWho
from bot.features.sheets.chat.game import SheetScreens
from bot.features.sheets.model.keys import Key
from bot.features.sheets.model.sheet import LiveSheet, PageName
from bot.telegram.screen import Button, quote
from locales import Words
from render.names import Name, on_sides


@dataclass(frozen=True)
class SheetContext:
    sheet: LiveSheet
    screens: SheetScreens
    t: Words
    authors: Mapping[int, str]  # the keeper's name, and those behind the entries on view
    last_names: tuple[str, ...] = ()  # on the chat's sheet before this one
    saved: Sequence[SavedRules] = ()  # the chat's, for this game
    usual_players: int = 4

    @property
    def players(self) -> int:
        """That the game's length is told for."""
        paper = self.sheet.paper
        return options.likely_players(paper.game, paper.rules, len(paper.names), self.usual_players)

    @cached_property
    def audience(self) -> Audience:
        return Audience(self.t, on_sides(map(Name, self.sheet.paper.names), self.sheet.paper.rules.sides))

    @property
    def in_group(self) -> bool:
        return not is_private(self.sheet.chat)

    def author(self, user: int | None) -> str:
        """As HTML."""
        return quote(isolated(self.authors.get(user or 0, ""))) or self.t("keeper-somebody")

    def data(self, key: Key, value: object = "") -> str:
        return SheetKey(
            sheet=self.sheet.id, version=self.sheet.header.version, key=key, value=str(value)
        ).pack()

    def button(self, label: str, key: Key, value: object = "") -> Button:
        return Button(label, self.data(key, value))

    def key(self, key: Key) -> Button:
        return self.button(self.t(f"keeper-key-{key}"), key)

    def page(self, name: PageName) -> Button:
        return self.button(self.t(f"keeper-page-{name}"), "page", name)

    def back(self, to: PageName = "deal") -> Button:
        return self.button(self.t("back"), "page", to)

    def typing(self) -> list[Button]:
        """In private, a line needs no prompt."""
        return [self.key("type")] if self.in_group else []

    def who_is_who(self) -> Button:
        return Button(self.t("keeper-this-is-me"), WhoIsWho(sheet=self.sheet.id).pack())
