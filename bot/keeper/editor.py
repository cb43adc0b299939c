"""What a person can do to a sheet. Each step either happens whole or raises and changes nothing."""

from contextlib import suppress
from dataclasses import dataclass, replace

from bot.keeper import lines, seating
from bot.keeper.entries import Change, Fined, Renamed, Ruled, Undid, Wrote, standing
from bot.keeper.events import RulesChanged
from bot.keeper.form import Figures, ScheduledDeal, Step
from bot.keeper.sheet import LiveSheet, Page, Person
from bot.support.errors import StaleButtonError
from engine.errors import RuleError
from engine.options import HouseRules

MOST_FINES = 100


def asked(sheet: LiveSheet) -> tuple[ScheduledDeal, Step]:
    """The deal and the step being entered. In a correction, that step holds only what was tapped anew."""
    page = sheet.page
    if page.name != "fix":
        return sheet.current, sheet.current.step
    scheduled = sheet.paper.scheduled(page.line)
    step = page.step or scheduled.steps[0]
    figures = {**scheduled.deal.figures, step: page.figures.get(step, {})}
    return replace(scheduled, deal=replace(scheduled.deal, figures=figures)), step


def breach(sheet: LiveSheet, figures: Figures) -> RuleError | None:
    """The first rule that these figures for the current deal break, taken in the order of speaking."""
    paper, scheduled = sheet.paper, sheet.current
    step = scheduled.steps[0]
    new, whole = figures.get(step, {}), scheduled.deal.overwritten(figures)[step]
    said: dict[int, int] = {}
    for seat in scheduled.order if new else ():
        if seat not in whole:
            break
        so_far = replace(scheduled, deal=replace(scheduled.deal, figures={step: said}))
        error = paper.form.barred(paper.rules, so_far, paper.score.rows).get(whole[seat])
        said[seat] = whole[seat]
        # A breach that was let stand is not brought up again by the next player's bid.
        if error and any(scheduled.deal[step].get(earlier) != value for earlier, value in said.items()):
            return error
    return None


@dataclass(frozen=True)
class SheetEditor:
    sheet: LiveSheet
    user: int | None
    message: int | None = None  # the one typed

    def write(self, change: Change) -> None:
        self.sheet.write(change, self.user, self.message)

    def figures(self, line: int, figures: Figures) -> None:
        sheet, paper = self.sheet, self.sheet.paper
        scheduled = paper.scheduled(line)
        paper.form.check(replace(scheduled, deal=paper.form.overwrite(scheduled.deal, figures)))
        if scheduled is not paper.current:
            change = Wrote(line, figures, corrects=True)
            if len(paper.after(change).layout.played) < len(paper.layout.played):
                raise RuleError("keeper-whole-deal")
            self._recount(change)
        elif breach(sheet, figures) and not self._was_warned(figures):
            sheet.turn_to(Page("warning", line=line, figures=figures, message=self.message))
        else:
            self.write(Wrote(line, figures))

    def _was_warned(self, figures: Figures) -> bool:
        page, deal = self.sheet.page, self.sheet.current.deal
        return page.name == "warning" and deal.overwritten(page.figures) == deal.overwritten(figures)

    def _recount(self, change: Change) -> None:
        """Write what changes the past, and have the totals shown before and after."""
        before = self.sheet.paper.score.totals
        self.write(change)
        self.sheet.totals_before = before

    def number(self, value: int) -> None:
        """The answer of the seat that is being asked."""
        sheet = self.sheet
        scheduled, step = asked(sheet)
        seat, *others = scheduled.missing(step)
        if sheet.page.name != "fix":
            self.figures(scheduled.line, {step: {seat: value}})
            return
        figures: Figures = {step: {**scheduled.deal[step], seat: value}}
        if others:
            sheet.paper.form.check(replace(scheduled, deal=scheduled.deal.overwritten(figures)))
            sheet.turn_to(replace(sheet.page, figures=figures, turned=0))
        else:
            self.figures(scheduled.line, figures)

    def tick(self, seat: int) -> None:
        scheduled, _ = asked(self.sheet)
        if scheduled.flag is None:
            raise StaleButtonError
        self.figures(
            scheduled.line, {scheduled.flag: {seat: None if scheduled.deal[scheduled.flag].get(seat) else 1}}
        )

    def fine(self, seat: int, points: int, note: str) -> None:
        paper = self.sheet.paper
        if len(paper.fines) >= MOST_FINES:
            raise RuleError("keeper-many-fines", most=MOST_FINES)
        line = paper.layout.current.line if paper.layout.current else len(paper.deals)
        self._recount(Fined(len(self.sheet.entries), line, seat, points, note))

    def rename(self, seat: int, text: str) -> None:
        change = Renamed(seat, lines.read_name(text))
        lines.check_distinct(self.sheet.paper.after(change).names)
        self.write(change)

    def rules(self, rules: HouseRules) -> None:
        """Other rules score the whole sheet anew, so they must have the deals that were played."""
        paper = self.sheet.paper
        if len(paper.names) > (most := paper.game.seats(rules)[-1]):
            raise RuleError("table-full", most=most)
        if not self.sheet.header.started:
            self.sheet.amend(rules=rules.as_dict())
            self.sheet.refold()
            self.sheet.note(RulesChanged())
            return
        options = {
            name: value for name, value in rules.as_dict().items() if value != getattr(paper.rules, name)
        }
        if not options:
            return
        played, other = paper.layout.played, paper.after(Ruled(options)).layout.played
        if [(s.line, s.kind, s.cards) for s in played] != [(s.line, s.kind, s.cards) for s in other]:
            raise RuleError("keeper-other-deals")
        self._recount(Ruled(options))

    def undo(self) -> None:
        sheet = self.sheet
        if sheet.page.figures:  # not written yet, and the latest thing to take back
            sheet.turn_to(replace(sheet.page, figures={}) if sheet.page.name == "fix" else Page())
        elif sheet.header.started and (entries := standing(sheet.entries)):
            self._recount(Undid(entries[-1]))
        else:
            raise RuleError("keeper-nothing-to-undo")

    def line(self, text: str, seen_version: int | None) -> None:
        """A typed message. `seen_version` is that of the screen which it answers, where that is known."""
        sheet = self.sheet
        if not sheet.header.started:
            seating.seat(sheet, [*sheet.header.people, *map(Person, lines.read_names(text))])
        elif seen_version is not None and self._is_overtaken(seen_version):
            # Two people sent the tricks at once, and the second line must not become the next deal's bids.
            raise RuleError("keeper-overtaken")
        else:
            self.typed(text)

    def edited(self, text: str, answered_version: int) -> None:
        """A message that the sheet has answered before now reads otherwise."""
        sheet = self.sheet
        made = [sheet.entries[i] for i in standing(sheet.entries) if sheet.entries[i].message == self.message]
        was_refused = all(entry.message != self.message for entry in sheet.entries)
        if made:
            self._retyped(text, made[-1].change)
        elif was_refused and sheet.header.started and sheet.header.version == answered_version:
            self.typed(text)  # nothing has happened since
        else:
            raise RuleError("keeper-old-line")

    def typed(self, text: str) -> None:
        sheet, page = self.sheet, self.sheet.page
        if self.user and page.opened_by not in (None, self.user):
            raise RuleError("keeper-busy")
        if page.name == "rename" and page.seat is not None:
            self.rename(page.seat, text)
        elif page.name in ("fine", "bonus") and page.seat is not None:
            self.fine(page.seat, *lines.read_fine(text, -1 if page.name == "fine" else 1))
        elif page.name == "deals" and text.strip().isdecimal():
            numbered = {scheduled.number: scheduled.line for scheduled in sheet.paper.layout.played}
            sheet.turn_to(
                replace(page, name="fix", line=sheet.paper.scheduled(numbered.get(int(text))).line, turned=0)
            )
        elif page.name == "warning" and (tricks := self._next_step_after_warning(text)):
            self.write(Wrote(sheet.current.line, {**page.figures, **tricks}))
        else:
            scheduled, step = asked(sheet)
            figures = dict(sheet.paper.form.read(text, scheduled, step, sheet.paper.names))
            if page.name == "fix" and step in figures:
                figures[step] = {**scheduled.deal[step], **figures[step]}
            self.figures(scheduled.line, figures)

    def _next_step_after_warning(self, text: str) -> Figures | None:
        """People warned of a bid often play on, and type the tricks next. The bid then stands."""
        paper, scheduled, warned = self.sheet.paper, self.sheet.current, self.sheet.page.figures
        scheduled = replace(scheduled, deal=scheduled.deal.overwritten(warned))
        if scheduled.step in warned:
            return None
        with suppress(RuleError):
            figures = paper.form.read(text, scheduled, scheduled.step, paper.names)
            whole = replace(scheduled, deal=scheduled.deal.overwritten(figures))
            paper.form.check(whole)
            repeated = whole.column(scheduled.step) == whole.column(scheduled.steps[0])
            if figures.keys() == {scheduled.step} and not (repeated or whole.missing(scheduled.step)):
                return figures
        return None

    def _is_overtaken(self, seen: int) -> bool:
        """Whether somebody else has completed the step that a screen of that version asked for."""
        sheet = self.sheet
        if seen == sheet.header.version or not sheet.entries or sheet.entries[-1].author == self.user:
            return False
        change, scheduled = sheet.entries[-1].change, sheet.paper.current
        if isinstance(change, Wrote) and scheduled and not change.corrects:
            return change.line != scheduled.line or (
                scheduled.step != scheduled.steps[0] and scheduled.step not in change.figures
            )
        return True

    def _retyped(self, text: str, change: Change) -> None:
        paper = self.sheet.paper
        match change:
            case Wrote(line, old):
                scheduled = paper.scheduled(line)
                rubbed: Figures = {step: dict.fromkeys(column) for step, column in old.items()}
                blank = replace(scheduled, deal=scheduled.deal.overwritten(rubbed))
                new = paper.form.read(text, blank, next(iter(old)), paper.names)
                if scheduled is paper.current:
                    new = {step: {**rubbed.get(step, {}), **column} for step, column in new.items()}
                self.figures(line, new)
            case Fined():
                points, note = lines.read_fine(text, -1 if change.points < 0 else 1)
                self._recount(replace(change, points=points, note=note))
            case Renamed(seat):
                self.rename(seat, text)
