"""The deal being entered, or being corrected."""

from collections.abc import Iterator, Mapping

from bot.features.sheets.chat.drawing import journal, menu
from bot.features.sheets.chat.drawing.context import SheetContext
from bot.features.sheets.model.editor import asked, breach
from bot.features.sheets.model.form import Deal, ScheduledDeal, Step
from bot.telegram.labels import in_fitting_rows
from bot.telegram.rows import in_rows
from bot.telegram.screen import Button, Screen, lines, paragraphs, quote, ticked
from engine.errors import RuleError
from locales import number

_MOST_KEYS = 28  # none to all of 27 tricks
_KEYPAD_REACH = 9  # on each side of its middle, where the numbers are too many to show
_KEYPAD = 2 * _KEYPAD_REACH + 1


def current(context: SheetContext) -> Screen:
    sheet, t = context.sheet, context.t
    scheduled, step = asked(sheet)
    barred = sheet.paper.form.barred(sheet.paper.rules, scheduled, sheet.paper.score.rows)
    insist = []
    if sheet.page.name == "warning" and (broken := breach(sheet, sheet.page.figures)):
        said = journal.figures_words(context, sheet.page.figures)
        question = t("keeper-warning", why=quote(t.refusal(broken)), figures=said)
        insist = [context.key("insist")]
    else:
        bans = dict.fromkeys(f"⛔ {t.refusal(error)}" for error in barred.values())
        question = lines(*bans, _question(context, scheduled, step))
    opening = journal.news(context) if sheet.entries else menu.title_and_rules(context)
    text = paragraphs(
        opening, _heading(context, scheduled), lines(*_seats(context, scheduled, step)), question
    )
    tools = [context.key("undo"), *context.typing(), context.page("menu")]
    guests = [context.who_is_who()] if context.in_group and scheduled.number == 1 else []
    keypad = [] if context.screens.typed_step(scheduled.deal) else _keypad(context, scheduled, step, barred)
    return Screen(text, [insist, *keypad, *_ticks(context, scheduled), tools, guests])


def fix(context: SheetContext) -> Screen:
    sheet, t = context.sheet, context.t
    scheduled, step = asked(sheet)
    written = sheet.paper.scheduled(scheduled.line)
    anew = journal.figures_words(context, sheet.page.figures)
    text = paragraphs(
        lines(t("keeper-fixing"), _heading(context, written)),
        lines(*_seats(context, written, None)),
        lines(anew and t("keeper-anew", figures=anew), _question(context, scheduled, step)),
    )
    steps = [
        context.button(ticked(t(f"keeper-step-{each}"), each == step), "step", each)
        for each in scheduled.steps
    ]
    keyboard = [
        steps if len(steps) > 1 else [],
        *_keypad(context, scheduled, step, {}),
        *_ticks(context, scheduled),
    ]
    again = [context.key("undo")] if anew else []
    return Screen(text, [*keyboard, [*again, *context.typing(), context.back()]])


def _heading(context: SheetContext, scheduled: ScheduledDeal) -> str:
    t = context.t
    title = [f"<b>{t('deal-of', number=scheduled.number, deals=context.sheet.paper.layout.length)}</b>"]
    title += [t("cards-count", count=scheduled.cards)] if scheduled.cards else []
    title += [f"<b>{t(f'kind-{scheduled.kind}')}</b>"] if scheduled.kind != "plain" else []
    return lines(
        " · ".join(title),
        t("keeper-dealer", name=context.audience.name(scheduled.dealer)),
        context.screens.remark(scheduled, context.audience),
    )


def _seats(context: SheetContext, scheduled: ScheduledDeal, step: Step | None) -> Iterator[str]:
    """In column order, as a line is typed. Without a step, as a played deal stands."""
    t, deal, score = context.t, scheduled.deal, context.sheet.paper.score
    turn = scheduled.missing(context.screens.typed_step(deal) or step)[0] if step else None
    for seat in range(score.players):
        figures = ", ".join(context.screens.seat(deal, seat, context.audience))
        total = f" · {t('seat-score', points=number(score.totals[seat]))}" if step else ""
        name = context.audience.name(seat)
        yield f"{'▶️' if seat == turn else '▫️'} {name}: {f'<b>{figures}</b>' if figures else '…'}{total}"


def _question(context: SheetContext, scheduled: ScheduledDeal, step: Step) -> str:
    t, players, name = context.t, len(scheduled.order), context.audience.name
    page = context.sheet.page
    if typed := context.screens.typed_step(Deal(page.figures) if page.name == "fix" else scheduled.deal):
        return t(f"keeper-ask-{typed}", name=name(scheduled.missing(typed)[0]))
    example = [*context.screens.example(scheduled, step), *[0] * players][:players]
    how = "keeper-or-reply" if context.in_group else "keeper-or-type"
    return lines(
        t(f"keeper-ask-{step}", name=name(scheduled.missing(step)[0])),
        t(how, example="\u00a0".join(map(number, example))),
        context.screens.tips(scheduled, t) if scheduled.number == 1 else None,
        t("keeper-edits-may-be-lost")
        if context.in_group and scheduled.number == 1 and page.name != "fix"
        else None,
    )


def _keypad(
    context: SheetContext, scheduled: ScheduledDeal, step: Step, barred: Mapping[int, RuleError]
) -> list[list[Button]]:
    choices, turned = context.sheet.paper.form.choices(scheduled, step), context.sheet.page.turned
    label = context.screens.key_label

    def keys(values: range) -> list[Button]:
        return [context.button("⛔" * (value in barred) + label(value), "number", value) for value in values]

    if len(choices) <= _MOST_KEYS:
        return in_rows(keys(choices), 7)
    shown = range(turned * _KEYPAD - _KEYPAD_REACH, turned * _KEYPAD + _KEYPAD_REACH + 1)
    return in_rows(
        [context.button("◀", "turn", turned - 1), *keys(shown), context.button("▶", "turn", turned + 1)], 7
    )


def _ticks(context: SheetContext, scheduled: ScheduledDeal) -> list[list[Button]]:
    if scheduled.flag is None:
        return []
    names, marked = context.sheet.paper.names, scheduled.deal[scheduled.flag]
    mark = context.t(f"keeper-mark-{scheduled.flag}")
    ticks = [
        context.button(ticked(f"{mark} {name}", seat in marked), "tick", seat)
        for seat, name in enumerate(names)
    ]
    return in_fitting_rows(ticks, 2 if len(names) == 4 else 3)
