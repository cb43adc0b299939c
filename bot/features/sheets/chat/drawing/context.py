"""All that a live sheet's screens are drawn from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.core.accounts import is_private
from bot.core.names import isolated
from bot.features.archive.chat.audience import Audience
from bot.features.house_rules.model.saved import SavedRules
from bot.features.house_rules.view import options
from bot.features.sheets.chat.buttons import Key, PrivateKeypad, SheetKey, WhoIsWho
from bot.features.sheets.chat.dialog import Dialog, Page, PageName
from bot.features.sheets.chat.game import SheetScreens
from bot.features.sheets.chat.links import app_button
from bot.features.sheets.view.links import SheetLinks
from bot.features.sheets.view.sheet import LiveSheetView, LogEntry
from bot.telegram.screen import Button, quote
from engine.errors import RuleError
from locales import Words
from render.names import Name, on_sides

_ENTRIES_A_PAGE = 12


def log_pages(sheet: LiveSheetView) -> int:
    return max(1, -(-sheet.entry_count // _ENTRIES_A_PAGE))


def log_page(sheet: LiveSheetView, page: Page) -> list[LogEntry]:
    """The entries that the page shows: one page of the log, and elsewhere only the latest."""
    if page.name != "log":
        return sheet.log(1)
    return sheet.log(_ENTRIES_A_PAGE, skip=page.turned % log_pages(sheet) * _ENTRIES_A_PAGE)


@dataclass(frozen=True)
class SheetContext:
    sheet: LiveSheetView
    dialog: Dialog
    screens: SheetScreens
    t: Words
    authors: Mapping[int, str]  # the keeper's name, and those behind the entries on view
    links: SheetLinks
    refusal: RuleError | None = None  # of the latest message
    last_names: tuple[str, ...] = ()  # on the chat's sheet before this one
    saved: Sequence[SavedRules] = ()  # the chat's, for this game
    usual_players: int = 4
    headlines: Sequence[str] = ()  # of its result, as HTML
    is_private_keypad: bool = False  # a group's sheet, drawn for a private chat
    is_numbered: bool = True  # a place's only game needs no number
    may_lag: bool = False  # its group is running out of calls

    @property
    def page(self) -> Page:
        return self.dialog.page

    @property
    def players(self) -> int:
        """How many to assume when telling the game's length, before all have been seated."""
        sheet = self.sheet
        return options.likely_players(sheet.game, sheet.rules, len(sheet.names), self.usual_players)

    @cached_property
    def audience(self) -> Audience:
        return Audience(self.t, on_sides(map(Name, self.sheet.names), self.sheet.rules.sides))

    @property
    def in_group(self) -> bool:
        """Where the screen is shown."""
        return not (is_private(self.sheet.chat) or self.is_private_keypad)

    @property
    def table_label(self) -> str:
        sheet = self.sheet
        if not self.is_numbered:
            return ""
        label = "round-table" if sheet.in_tournament else "table-number"
        return self.t(label, round=sheet.round or 0, number=sheet.number)

    def author(self, user: int | None) -> str:
        """As HTML."""
        return quote(isolated(self.authors.get(user or 0, ""))) or self.t("keeper-somebody")

    def data(self, key: Key, value: object = "") -> str:
        return SheetKey(sheet=self.sheet.id, version=self.dialog.version, key=key, value=str(value)).pack()

    def button(self, label: str, key: Key, value: object = "") -> Button:
        return Button(label, self.data(key, value))

    def key(self, key: Key) -> Button:
        return self.button(self.t(f"keeper-key-{key}"), key)

    def opens(self, name: PageName) -> Button:
        return self.button(self.t(f"keeper-page-{name}"), "page", name)

    def back(self) -> Button:
        return self.button(self.t("back"), "page", "deal")

    def typing(self) -> list[Button]:
        """In private, a line needs no prompt."""
        return [self.key("type")] if self.in_group else []

    def who_is_who(self) -> list[Button]:
        button = Button(self.t("keeper-this-is-me"), WhoIsWho(sheet=self.sheet.id).pack())
        return [] if self.is_private_keypad else [button]

    def to_private(self) -> list[Button]:
        button = Button(self.t("keeper-to-private"), PrivateKeypad(sheet=self.sheet.id).pack())
        return [button] if self.in_group and self.sheet.is_open else []

    def to_app(self) -> list[Button]:
        return app_button(self.links, self.sheet.id, self.t, in_group=self.in_group)
