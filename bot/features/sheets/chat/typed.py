"""What a typed line does, which depends on the page that is open, and what an edit of one does."""

from contextlib import suppress
from dataclasses import replace

from bot.features.house_rules.model import editing, saved
from bot.features.house_rules.model.typed import applied, read_answer, read_options
from bot.features.people.model.typed_names import read_name
from bot.features.sheets.chat import players
from bot.features.sheets.chat.dialog import Page, is_earlier
from bot.features.sheets.chat.exchange import (
    Exchange,
    collect_correction,
    insist,
    reorder,
    show_rules,
    write_figures,
)
from bot.features.sheets.model import seating, writing
from bot.features.sheets.model.entries import Change, Fined, Renamed, Reordered, Wrote, standing
from bot.features.sheets.model.form import Deal, Figures, ScheduledDeal, Step
from bot.features.sheets.model.rights import require_writer
from bot.features.sheets.model.typed import lines, pairs
from engine.errors import RuleError
from locales.spelling import require_clear_ranks

_MOST_LINES_AHEAD = 8  # of the screen that they reply to


def take_line(
    exchange: Exchange, text: str, seen_version: int | None = None, seen_message: int | None = None
) -> Exchange:
    """The line may reply to a message, and the version of the screen in it may be known.

    With a version alone, it is not known which screen the sender saw.
    """
    require_writer(exchange.sheet, exchange.writer)
    if not (exchange.sheet.header.started or exchange.page.name == "rules"):
        return players.take_names(exchange, text)
    if seen_version is not None:
        if _is_overtaken(exchange, seen_version):
            # Two people sent the tricks at once, and the second line must not become the next deal's bids.
            raise writing.OvertakenError
        if seen_version < exchange.dialog.asking_since:
            raise RuleError("keeper-other-question")
    if exchange.writer.user and exchange.page.opened_by not in (None, exchange.writer.user):
        raise RuleError("keeper-busy")
    if seen_version != exchange.dialog.version and _is_sent_again(exchange, text, seen_version, seen_message):
        # If it was meant anew, whatever else was typed ahead would now land a step too early.
        return replace(
            exchange, dialog=exchange.dialog.asking_afresh(), refusal=RuleError("keeper-sent-again")
        )
    return _answer_page(exchange, text)


def take_private_line(exchange: Exchange, text: str, screen: int | None) -> Exchange:
    """A line that replies to nothing. `screen` is the message that shows the sheet in that private chat.

    Each line is answered with a new screen. Unless that lies between the last line and this, it went unseen.
    """
    message, typed = exchange.writer.message, _typed_lately(exchange)
    if screen and message and typed and (is_earlier(screen, typed[-1][0]) or is_earlier(message, screen)):
        return take_line(exchange, text, seen_version=exchange.dialog.version - 1)
    return take_line(exchange, text)


def take_edit(
    exchange: Exchange, text: str, refused_at: int | None, *, may_be_unchanged: bool = False
) -> Exchange:
    """The writer's message now reads otherwise.

    `refused_at` is the dialog's version when the message was refused, if it never was taken.
    `may_be_unchanged` says that its earlier text is not known, so this may be only a reaction.
    """
    sheet, message = exchange.sheet, exchange.writer.message
    require_writer(sheet, exchange.writer)
    entries = [sheet.entries[index] for index in standing(sheet.entries)]
    if made := [index for index, entry in enumerate(entries) if entry.message == message]:
        if any(isinstance(entry.change, Reordered) for entry in entries[made[-1] :]):
            raise RuleError("keeper-old-order")
        return _correct_entry(exchange, text, entries[made[-1]].change, may_be_unchanged=may_be_unchanged)
    if exchange.dialog.version == refused_at or exchange.page.message == message:
        return take_line(exchange, text)  # nothing has happened since
    raise RuleError("keeper-old-line")


def _is_overtaken(exchange: Exchange, seen: int) -> bool:
    """Whether somebody else has completed the step that a screen of that version asked for."""
    entries = exchange.sheet.entries
    if seen == exchange.dialog.version or not entries or entries[-1].author == exchange.writer.user:
        return False
    change, scheduled = entries[-1].change, exchange.sheet.paper.current
    if isinstance(change, Wrote) and scheduled and not change.corrects:
        has_next_step_begun = scheduled.step != scheduled.steps[0] and scheduled.step not in change.figures
        return change.line != scheduled.line or has_next_step_begun
    return True


def _typed_lately(exchange: Exchange) -> list[tuple[int, Change]]:
    """Each with its message, the latest last."""
    sheet, page = exchange.sheet, exchange.page
    entries = [sheet.entries[index] for index in standing(sheet.entries)[-_MOST_LINES_AHEAD:]]
    typed = [(entry.message, entry.change) for entry in entries if entry.message]
    if page.name == "warning" and page.message:
        typed.append((page.message, Wrote(sheet.current.line, page.figures)))
    return typed


def _is_sent_again(exchange: Exchange, text: str, seen_version: int | None, seen_message: int | None) -> bool:
    """Whether it repeats a line whose answer its sender had not seen. A group's limit can hold that up."""
    typed = _typed_lately(exchange)
    if seen_message:
        unseen = [change for message, change in typed if is_earlier(seen_message, message)]
    else:
        unseen = [change for _, change in typed[-1:] if seen_version is not None]
    for change in (change for change in unseen if isinstance(change, Wrote)):
        with suppress(RuleError):
            figures = _read_instead(exchange, text, change)
            if Deal().overwritten(figures) == Deal().overwritten(change.figures):
                return True
    return False


def _answer_page(exchange: Exchange, text: str) -> Exchange:
    sheet, page, rules = exchange.sheet, exchange.page, exchange.sheet.paper.rules
    match page.name:
        case "rules" if page.asks:
            return _answer_rules_editor(exchange, text)
        case "rules" if (said := read_options(sheet.game, text, has_clock=False)).sets_options:
            return show_rules(exchange.run(writing.set_rules, applied(sheet.game, rules, said)), page.text)
        case "rules" if not sheet.header.started:
            return players.take_names(exchange.turn_to(Page()), text)
        case "order":
            _, names = pairs.read_players(sheet.game, rules, text)
            spelled = [exchange.nicknames.spelled_out(name, sheet) for name in names]
            return reorder(exchange, lines.seats_named(spelled, sheet.names))
        case "rename" if page.seat is not None:
            if lines.is_figures(text):
                raise RuleError("keeper-no-name")
            return exchange.run(writing.rename, page.seat, text)
        case "fine" | "bonus" if page.seat is not None:
            points, note = lines.read_fine(text, -1 if page.name == "fine" else 1)
            return exchange.run(writing.fine, page.seat, points, note)
        case "fine" | "bonus" | "rename" | "dealer" | "left":
            raise RuleError("keeper-tap-a-name")
        case "deals":
            return _choose_deal(exchange, text.strip())
        case "fix":
            return _correct_deal(exchange, text)
        case "warning" if tricks := _next_step_after_warning(exchange, text):
            return insist(exchange).run(writing.overwrite, sheet.current.line, tricks, insist=True)
    figures = _read(exchange, text, sheet.current, sheet.current.step)
    if page.name not in ("deal", "warning") and _is_lone_number(text, figures):
        raise RuleError("keeper-nobody-asked")
    return write_figures(exchange, sheet.current.line, figures)


def _answer_rules_editor(exchange: Exchange, text: str) -> Exchange:
    game, rules = exchange.sheet.game, exchange.sheet.paper.rules
    if option := editing.asked_on(rules, exchange.page.text):
        changed = exchange.run(writing.set_rules, applied(game, rules, read_answer(option, text)))
        return show_rules(changed, option.name if option.notation else editing.page_of(option))
    return show_rules(exchange.run(seating.save_rules, saved.read_name(text)), editing.SAVED_PAGE)


def _choose_deal(exchange: Exchange, number: str) -> Exchange:
    if not number.isdecimal():
        raise RuleError("keeper-deal-number")
    paper = exchange.sheet.paper
    by_number = {scheduled.number: scheduled.line for scheduled in paper.layout.played}
    line = paper.scheduled(by_number.get(int(number))).line
    return exchange.turn_to(replace(exchange.page, name="fix", line=line, turned=0))


def _correct_deal(exchange: Exchange, text: str) -> Exchange:
    """Named players' figures take effect at once if the others' can stay; if not, those are asked."""
    deal = exchange.asking
    figures = _keeping_ticks(_read(exchange, text, deal.scheduled, deal.step), deal.scheduled, exchange.page)
    if not (exchange.page.figures or _is_lone_number(text, figures)):
        with suppress(RuleError):
            return write_figures(exchange, deal.scheduled.line, figures)
    return collect_correction(exchange, figures)


def _keeping_ticks(figures: Figures, scheduled: ScheduledDeal, page: Page) -> Figures:
    """A bid that is typed again loses its mark, but not one that was ticked for this very correction."""
    if scheduled.flag is None or scheduled.flag not in figures:
        return figures
    ticks = {seat: tick for seat, tick in scheduled.deal[scheduled.flag].items() if seat in page.picked}
    return {**figures, scheduled.flag: {**figures[scheduled.flag], **ticks}}


def _next_step_after_warning(exchange: Exchange, text: str) -> Figures | None:
    """People warned of a bid often play on, and type the tricks next. The bid then stands."""
    current, warned = exchange.sheet.current, exchange.page.figures
    scheduled = replace(current, deal=current.deal.overwritten(warned))
    first, step = scheduled.steps[0], scheduled.step
    if step in warned or exchange.page.message == exchange.writer.message:  # an edit is new bids
        return None
    with suppress(RuleError):
        figures = _read(exchange, text, scheduled, step)
        whole = replace(scheduled, deal=scheduled.deal.overwritten(figures))
        exchange.sheet.paper.form.check(whole)
        # The same figures again insist on the bids, unless the line says that they are the tricks.
        insists = whole.column(step) == whole.column(first) and first in _read(
            exchange, text, scheduled, first
        )
        if figures.keys() == {step} and not (insists or whole.missing(step)):
            return figures
    return None


def _correct_entry(exchange: Exchange, text: str, change: Change, *, may_be_unchanged: bool) -> Exchange:
    match change:
        case Wrote():
            return _correct_figures(exchange, text, change, may_be_unchanged=may_be_unchanged)
        case Fined():
            points, note = lines.read_fine(text, -1 if change.points < 0 else 1)
            if not (may_be_unchanged and (points, note) == (change.points, change.note)):
                return exchange.run(writing.change_fine, change.key, points, note)
        case Renamed(seat, name) if not (may_be_unchanged and read_name(text) == name):
            return exchange.run(writing.rename, seat, text)
    return exchange


def _correct_figures(exchange: Exchange, text: str, entry: Wrote, *, may_be_unchanged: bool) -> Exchange:
    paper, old = exchange.sheet.paper, entry.figures
    scheduled, first_step = paper.scheduled(entry.line), next(iter(old))
    new, rubbed_out = _read_instead(exchange, text, entry), _rubbed_out(old)
    if _is_lone_number(text, new) and len(old[first_step]) > 1:
        raise RuleError("keeper-whose-number")
    if may_be_unchanged and all(column.items() <= old.get(step, {}).items() for step, column in new.items()):
        return exchange
    if scheduled is paper.current:
        steps = [*new, *(step for step in rubbed_out if step == scheduled.flag)]
        new = {step: {**rubbed_out.get(step, {}), **new.get(step, {})} for step in steps}
    return write_figures(exchange, entry.line, new)


def _read_instead(exchange: Exchange, text: str, entry: Wrote) -> Figures:
    """As if the entry's figures had never been written, and this line had come in their place."""
    scheduled = exchange.sheet.paper.scheduled(entry.line)
    before = replace(scheduled, deal=scheduled.deal.overwritten(_rubbed_out(entry.figures)))
    return _read(exchange, text, before, next(iter(entry.figures)))


def _rubbed_out(figures: Figures) -> Figures:
    return {step: dict.fromkeys(column) for step, column in figures.items()}


def _read(exchange: Exchange, text: str, scheduled: ScheduledDeal, step: Step) -> Figures:
    sheet = exchange.sheet
    figures = sheet.paper.form.read(exchange.nicknames.spelled_out(text, sheet), scheduled, step, sheet.names)
    has_cards = any(isinstance(each, str) for column in figures.values() for each in column.values())
    if has_cards and exchange.sees_latin_ranks:
        require_clear_ranks(text)
    return figures


def _is_lone_number(text: str, figures: Figures) -> bool:
    """Whether the line relies on the screen to say whose it is."""
    return lines.is_one_figure(text) and len({seat for column in figures.values() for seat in column}) == 1
