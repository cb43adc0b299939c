"""One tap or message on its way to becoming a sheet's command. All of it is pure."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Concatenate, ParamSpec, TypeAlias

from bot.core.outcome import Outcome
from bot.features.house_rules.model import editing
from bot.features.sheets.chat.dialog import Dialog, DialogChanged, Incoming, Page
from bot.features.sheets.model import writing
from bot.features.sheets.model.events import Event, SheetOutcome
from bot.features.sheets.model.form import Deal, Figures
from bot.features.sheets.model.nicknames import Nicknames
from bot.features.sheets.model.rights import Writer, require_may_finish, require_writer
from bot.features.sheets.model.sheet import LiveSheet
from bot.features.sheets.model.typed.score_command import Circle
from bot.features.sheets.view.sheet import LiveSheetView, OpenDeal
from engine.errors import RuleError

Arguments = ParamSpec("Arguments")


@dataclass(frozen=True)
class Exchange:
    """A sheet and its dialog, and what one writer's tap or message has done to them so far."""

    sheet: LiveSheet
    dialog: Dialog
    writer: Writer
    nicknames: Nicknames = field(default_factory=Nicknames)
    circle: Circle = field(default_factory=Circle)
    events: tuple[Event, ...] = ()
    refusal: RuleError | None = None  # of the message, which may have turned the page all the same
    is_in_private: bool = False  # it came from the private keypad of a group's sheet
    sees_latin_ranks: bool = False  # the writer does, by their own choice or by the group's

    @property
    def page(self) -> Page:
        return self.dialog.page

    @property
    def asking(self) -> OpenDeal:
        return deal_on(self.page, LiveSheetView(self.sheet))

    def turn_to(self, page: Page) -> "Exchange":
        return replace(self, dialog=self.dialog.turned_to(page))

    def run(
        self,
        command: Callable[Concatenate[LiveSheet, Writer, Arguments], SheetOutcome],
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> "Exchange":
        outcome = command(self.sheet, self.writer, *arguments, **named)
        dialog = self.dialog.following(outcome.events)
        return replace(self, sheet=outcome.value, dialog=dialog, events=(*self.events, *outcome.events))

    def outcome(
        self, before: Dialog, answered: Incoming | None = None, *, has_toast: bool = False
    ) -> SheetOutcome:
        """To commit: the sheet's events, and with them the dialog."""
        change = DialogChanged(
            self.dialog,
            prompt_changed=self.dialog.prompts != before.prompts,
            answered=answered,
            refusal=self.refusal,
            is_in_private=self.is_in_private,
            has_toast=has_toast,
        )
        return Outcome(self.sheet, (*self.events, change))


Response: TypeAlias = Callable[[Exchange], Exchange]


def deal_on(page: Page, sheet: LiveSheetView) -> OpenDeal:
    """The deal that a number given on this page is for."""
    return sheet.correction(page.line, page.step, page.figures) if page.name == "fix" else sheet.current


def answer(exchange: Exchange, incoming: Incoming, respond: Response) -> SheetOutcome:
    """A message is always answered: if it is refused, the reason goes on the sheet's screen."""
    heard = replace(exchange, dialog=exchange.dialog.without_prompt())
    try:
        return respond(heard).outcome(exchange.dialog, incoming)
    except RuleError as error:
        return replace(heard, refusal=error.with_traceback(None)).outcome(exchange.dialog, incoming)


# What both a key and a message can do.


def write_figures(
    exchange: Exchange, line: int, figures: Figures, command: Callable[..., SheetOutcome] = writing.overwrite
) -> Exchange:
    """Figures that break a rule get one warning. Given again, they stand."""
    try:
        return exchange.run(command, line, figures)
    except writing.BreachError:
        page, deal = exchange.page, exchange.sheet.current.deal
        if page.name == "warning" and deal.overwritten(page.figures) == deal.overwritten(figures):
            return exchange.run(command, line, figures, insist=True)
        return exchange.turn_to(Page("warning", line=line, figures=figures, message=exchange.writer.message))


def insist(exchange: Exchange) -> Exchange:
    """The entry is the warned message's, so that an edit of that message still corrects it."""
    page, writer = exchange.page, exchange.writer
    as_typed = replace(exchange, writer=replace(writer, message=page.message))
    written = as_typed.run(writing.overwrite, exchange.sheet.current.line, page.figures, insist=True)
    return replace(written, writer=writer)


def collect_correction(exchange: Exchange, figures: Figures) -> Exchange:
    """A correction that is given a player at a time waits on its page until it is whole."""
    page, form, scheduled = exchange.page, exchange.sheet.paper.form, exchange.asking.scheduled
    so_far = replace(scheduled, deal=form.overwrite(Deal(page.figures), figures))
    unfinished = [step for step in so_far.deal.figures if step != so_far.flag and so_far.missing(step)]
    if not unfinished:
        return write_figures(exchange, scheduled.line, so_far.deal.figures)
    form.check(so_far)
    step = next((step for step in scheduled.steps if step in unfinished), page.step)
    return exchange.turn_to(replace(page, step=step, figures=so_far.deal.figures, turned=0))


def reorder(exchange: Exchange, order: Sequence[int]) -> Exchange:
    """The page closes even if the order is as it was."""
    after = exchange.run(writing.reorder, order)
    return after if after.events else after.turn_to(Page())


def show_rules(exchange: Exchange, editors_page: str) -> Exchange:
    option = editing.asked_on(exchange.sheet.paper.rules, editors_page)
    asks = editors_page == editing.NAME_PAGE or option is not None
    opened_by = exchange.writer.user if asks else None
    return exchange.turn_to(Page("rules", text=editors_page, asks=asks, opened_by=opened_by))


def undo(exchange: Exchange) -> Exchange:
    """Figures that wait on the page are the latest thing to take back."""
    require_writer(exchange.sheet, exchange.writer)
    if (page := exchange.page).figures:
        return exchange.turn_to(replace(page, figures={}) if page.name == "fix" else Page())
    return exchange.run(writing.undo, exchange.sheet.next_to_undo)


def ask_to_finish(exchange: Exchange, question: Page) -> Exchange:
    require_may_finish(exchange.sheet, exchange.writer)
    return exchange.turn_to(question)
