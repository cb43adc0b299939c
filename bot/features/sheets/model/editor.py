"""What a person can do to a sheet. Each step either happens whole or raises and changes nothing."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from bot.core.errors import StaleButtonError
from bot.features.house_rules.model import editing, saved
from bot.features.house_rules.model.typed import applied, read_answer, read_options
from bot.features.people.model.typed_names import read_name
from bot.features.sheets.model import lines, pairs, reordering, seating
from bot.features.sheets.model.entries import Change, Fined, Renamed, Reordered, Ruled, Undid, Wrote, standing
from bot.features.sheets.model.events import RulesChanged, RulesSaved
from bot.features.sheets.model.form import Deal, Figures, ScheduledDeal, Step
from bot.features.sheets.model.nicknames import Nicknames
from bot.features.sheets.model.sheet import LiveSheet, Page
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
    figures = {**scheduled.deal.figures, step: {}, **page.figures}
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
    nicknames: Nicknames = field(default_factory=Nicknames)

    def write(self, change: Change) -> None:
        self.sheet.write(change, self.user, self.message)

    def figures(self, line: int, figures: Figures) -> None:
        sheet, paper = self.sheet, self.sheet.paper
        scheduled = paper.scheduled(line)
        paper.form.check(replace(scheduled, deal=paper.form.overwrite(scheduled.deal, figures)))
        if scheduled is not paper.current:
            outlasting = paper.form.overwrite(scheduled.deal.overwritten(scheduled.implied), figures).figures
            kept = {step: column for step, column in scheduled.implied.items() if step in outlasting}
            change = Wrote(line, {**figures, **kept}, corrects=True)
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
        sheet = self.sheet
        before = dict(zip(sheet.first_seats, sheet.paper.score.totals, strict=True))
        self.write(change)
        sheet.totals_before = tuple(before[seat] for seat in sheet.first_seats)

    def number(self, value: int) -> None:
        """The answer of the seat that is being asked."""
        scheduled, step = asked(self.sheet)
        figures: Figures = {step: {scheduled.missing(step)[0]: value}}
        if self.sheet.page.name == "fix":
            self._collect(figures)
        else:
            self.figures(scheduled.line, figures)

    def _collect(self, figures: Figures) -> None:
        """A correction given a player at a time is written once it is whole."""
        sheet, form = self.sheet, self.sheet.paper.form
        scheduled, _ = asked(sheet)
        so_far = replace(scheduled, deal=form.overwrite(Deal(sheet.page.figures), figures))
        unfinished = [step for step in so_far.deal.figures if step != so_far.flag and so_far.missing(step)]
        if not unfinished:
            self.figures(scheduled.line, so_far.deal.figures)
            return
        form.check(so_far)
        step = next((step for step in scheduled.steps if step in unfinished), sheet.page.step)
        sheet.turn_to(replace(sheet.page, step=step, figures=so_far.deal.figures, turned=0))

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
        change = Renamed(seat, read_name(text))
        lines.check_distinct(self.sheet.paper.after(change).names)
        self.write(change)

    def reorder(self, order: Sequence[int]) -> None:
        if not self.sheet.is_open:
            raise RuleError("keeper-closed")
        sides = {frozenset(side) for side in self.sheet.paper.rules.sides}
        if self.sheet.header.tournament and sides != {
            frozenset(order[seat] for seat in side) for side in sides
        }:
            raise RuleError("tournament-pairs-stand")
        if list(order) == sorted(order):
            self.sheet.turn_to(Page())
        else:
            self._recount(reordering.entry_for(self.sheet.paper, order))

    def show_rules(self, page: str) -> None:
        asks = page == editing.NAME_PAGE or editing.asked_on(self.sheet.paper.rules, page) is not None
        self.sheet.turn_to(Page("rules", text=page, asks=asks, opened_by=self.user if asks else None))

    def _answer_rules_page(self, text: str) -> None:
        sheet, rules = self.sheet, self.sheet.paper.rules
        if option := editing.asked_on(rules, sheet.page.text):
            self.rules(applied(sheet.game, rules, read_answer(option, text)))
            self.show_rules(option.name if option.notation else editing.page_of(option))
        else:
            sheet.note(RulesSaved(saved.read_name(text)))
            self.show_rules(editing.SAVED_PAGE)

    def rules(self, rules: HouseRules) -> None:
        """Other rules score the whole sheet anew, so they must have the deals that were played."""
        paper = self.sheet.paper
        if self.sheet.header.tournament and rules != paper.rules:
            raise RuleError("tournament-rules-stand")
        if len(paper.names) > (most := paper.game.seats(rules)[-1]):
            raise RuleError("table-full", most=most)
        if not self.sheet.header.started:
            self.sheet.amend(rules=rules.as_dict())
            self.sheet.refold()
            self.sheet.note(RulesChanged())
            return
        before = paper.rules.as_dict()
        options = {name: value for name, value in rules.as_dict().items() if value != before[name]}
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
        if not (sheet.header.started or sheet.page.name == "rules"):
            if lines.is_figures(text):
                raise RuleError("keeper-start-first")
            rules, names = pairs.read_players(sheet.game, sheet.paper.rules, text)
            self.rules(rules)
            seating.seat(sheet, [*sheet.header.people, *self.nicknames.columns(names)])
        elif seen_version is not None and self._is_overtaken(seen_version):
            # Two people sent the tricks at once, and the second line must not become the next deal's bids.
            raise RuleError("keeper-overtaken")
        elif seen_version is not None and seen_version < sheet.header.asking_since:
            raise RuleError("keeper-other-question")
        else:
            self.typed(text)

    def edited(self, text: str, refused_at: int | None, *, may_be_unchanged: bool = False) -> None:
        """A message now reads otherwise. `refused_at` is the version that refused it, if none took it."""
        sheet = self.sheet
        entries = [sheet.entries[index] for index in standing(sheet.entries)]
        if made := [index for index, entry in enumerate(entries) if entry.message == self.message]:
            if any(isinstance(entry.change, Reordered) for entry in entries[made[-1] :]):
                raise RuleError("keeper-old-order")
            self._retyped(text, entries[made[-1]].change, may_be_unchanged=may_be_unchanged)
        elif sheet.header.version == refused_at or sheet.page.message == self.message:
            self.line(text, None)  # nothing has happened since
        else:
            raise RuleError("keeper-old-line")

    def typed(self, text: str) -> None:
        sheet, page = self.sheet, self.sheet.page
        if self.user and page.opened_by not in (None, self.user):
            raise RuleError("keeper-busy")
        if page.asks:
            self._answer_rules_page(text)
        elif page.name == "rules" and (said := read_options(sheet.game, text, has_clock=False)).options:
            self.rules(applied(sheet.game, sheet.paper.rules, said))
            self.show_rules(page.text)
        elif not sheet.header.started:
            sheet.turn_to(Page())
            self.line(text, None)
        elif page.name == "order":
            names = pairs.read_players(sheet.game, sheet.paper.rules, text)[1]
            spelled = [self.nicknames.spelled_out(name, sheet) for name in names]
            self.reorder(lines.seats_named(spelled, sheet.paper.names))
        elif page.name == "rename" and page.seat is not None:
            self.rename(page.seat, text)
        elif page.name in ("fine", "bonus") and page.seat is not None:
            self.fine(page.seat, *lines.read_fine(text, -1 if page.name == "fine" else 1))
        elif page.name in ("fine", "bonus", "rename", "dealer"):
            raise RuleError("keeper-tap-a-name")
        elif page.name == "deals":
            self._choose_deal(text.strip())
        elif page.name == "fix":
            self._correct(text)
        elif page.name == "warning" and (tricks := self._next_step_after_warning(text)):
            self.write(Wrote(sheet.current.line, {**page.figures, **tricks}))
        else:
            scheduled, step = asked(sheet)
            figures = self._read(text, scheduled, step)
            if page.name not in ("deal", "warning") and _is_lone_number(text, figures):
                raise RuleError("keeper-nobody-asked")
            self.figures(scheduled.line, figures)

    def _read(self, text: str, scheduled: ScheduledDeal, step: Step) -> Figures:
        paper = self.sheet.paper
        return paper.form.read(self.nicknames.spelled_out(text, self.sheet), scheduled, step, paper.names)

    def _choose_deal(self, number: str) -> None:
        if not number.isdecimal():
            raise RuleError("keeper-deal-number")
        sheet = self.sheet
        by_number = {scheduled.number: scheduled.line for scheduled in sheet.paper.layout.played}
        line = sheet.paper.scheduled(by_number.get(int(number))).line
        sheet.turn_to(replace(sheet.page, name="fix", line=line, turned=0))

    def _correct(self, text: str) -> None:
        """Named players' figures take effect at once if the others' can stay; if not, those are asked."""
        scheduled, step = asked(self.sheet)
        figures = self._read(text, scheduled, step)
        if not (self.sheet.page.figures or _is_lone_number(text, figures)):
            with suppress(RuleError):
                self.figures(scheduled.line, figures)
                return
        self._collect(figures)

    def _next_step_after_warning(self, text: str) -> Figures | None:
        """People warned of a bid often play on, and type the tricks next. The bid then stands."""
        paper, scheduled, warned = self.sheet.paper, self.sheet.current, self.sheet.page.figures
        scheduled = replace(scheduled, deal=scheduled.deal.overwritten(warned))
        if scheduled.step in warned:
            return None
        with suppress(RuleError):
            figures = self._read(text, scheduled, scheduled.step)
            whole = replace(scheduled, deal=scheduled.deal.overwritten(figures))
            paper.form.check(whole)
            first = scheduled.steps[0]
            repeated = whole.column(scheduled.step) == whole.column(first) and (
                first in self._read(text, scheduled, first)  # unless the line names its step
            )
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

    def _retyped(self, text: str, change: Change, *, may_be_unchanged: bool) -> None:
        paper = self.sheet.paper
        match change:
            case Wrote(line, old):
                scheduled, step = paper.scheduled(line), next(iter(old))
                rubbed: Figures = {step: dict.fromkeys(column) for step, column in old.items()}
                blank = replace(scheduled, deal=scheduled.deal.overwritten(rubbed))
                new = self._read(text, blank, step)
                if _is_lone_number(text, new) and len(old[step]) > 1:
                    raise RuleError("keeper-whose-number")
                if may_be_unchanged and all(
                    column.items() <= old.get(s, {}).items() for s, column in new.items()
                ):
                    return
                if scheduled is paper.current:
                    steps = [*new, *(step for step in rubbed if step == scheduled.flag)]
                    new = {step: {**rubbed.get(step, {}), **new.get(step, {})} for step in steps}
                self.figures(line, new)
            case Fined():
                points, note = lines.read_fine(text, -1 if change.points < 0 else 1)
                if not (may_be_unchanged and (points, note) == (change.points, change.note)):
                    self._recount(replace(change, points=points, note=note))
            case Renamed(seat, name) if not (may_be_unchanged and read_name(text) == name):
                self.rename(seat, text)


def _is_lone_number(text: str, figures: Figures) -> bool:
    """Whether the line relies on the screen to say whose it is."""
    return lines.is_one_figure(text) and len({seat for column in figures.values() for seat in column}) == 1
