"""The deal being entered, or being corrected."""

from collections.abc import Iterator

from bot.features.sheets.chat.drawing import journal, menu, standings
from bot.features.sheets.chat.drawing.context import SheetContext
from bot.features.sheets.chat.exchange import deal_on
from bot.features.sheets.model.form import Deal, ScheduledDeal
from bot.features.sheets.view.sheet import OpenDeal
from bot.features.sheets.view.wording import figures_words
from bot.telegram.labels import in_fitting_rows
from bot.telegram.rows import in_rows
from bot.telegram.screen import Button, Screen, lines, paragraphs, quote, ticked
from locales import Words, number

_MOST_KEYS = 28  # 0 to 27 tricks, the largest hand
_KEYPAD_REACH = 9  # on each side of its middle, where the numbers are too many to show
_KEYPAD = 2 * _KEYPAD_REACH + 1


def current(context: SheetContext) -> Screen:
    sheet, t = context.sheet, context.t
    deal, scheduled = sheet.current, sheet.current.scheduled
    insist = []
    if context.page.name == "warning" and (broken := sheet.breach(context.page.figures)):
        said = figures_words(context.page.figures, context.audience)
        question = t("keeper-warning", why=quote(t.refusal(broken)), figures=said)
        insist = [context.key("insist")]
    else:
        bans = dict.fromkeys(f"⛔ {t.refusal(error)}" for error in deal.barred.values())
        question = lines(*bans, _question(context, deal))
    opening = journal.news(context) if sheet.entry_count else menu.title_and_rules(context)
    typed = context.screens.typed_step(scheduled.deal)
    lag = t("keeper-may-lag") if context.may_lag else None
    text = paragraphs(opening, so_far(context), lines(question, lag))
    tools = [context.key("undo"), *context.typing(), context.opens("menu")]
    guests = context.who_is_who() if context.in_group and scheduled.number == 1 else []
    # Rows that come and go are above the numbers, which then stay under the thumb.
    changing = [guests, context.to_private() if context.may_lag else [], insist, _made_it(context, deal)]
    keypad = [] if typed else _keypad(context, deal)
    return Screen(text, [*changing, *keypad, *_ticks(context, scheduled), tools, context.to_app()])


def so_far(context: SheetContext) -> str:
    """The score, and the current deal as it stands."""
    deal = context.sheet.current
    scheduled, step = deal.scheduled, context.screens.typed_step(deal.scheduled.deal) or deal.step
    seats = lines(*_seats(context, scheduled, deal.asked_for(step)), _bid_sum(deal, context.t))
    return paragraphs(standings.standings(context), lines(_heading(context, scheduled), seats))


def _bid_sum(deal: OpenDeal, t: Words) -> str | None:
    """Once everyone has bid, it says which way the deal is out."""
    scheduled = deal.scheduled
    if deal.bid_sum is None or deal.balance is None or not scheduled.deal[scheduled.steps[0]]:
        return None
    said = t("keeper-bid-sum", total=deal.bid_sum, cards=scheduled.cards or 0)
    if deal.step == scheduled.bidding or not deal.balance:
        return said
    return f"{said}, {t('bids-over' if deal.balance > 0 else 'bids-under', count=abs(deal.balance))}"


def fix(context: SheetContext) -> Screen:
    sheet, t = context.sheet, context.t
    deal = deal_on(context.page, sheet)
    scheduled, written = deal.scheduled, sheet.deal(context.page.line)
    anew = figures_words(context.page.figures, context.audience)
    text = paragraphs(
        lines(t("keeper-fixing"), _heading(context, written)),
        lines(*_seats(context, written, None)),
        lines(anew and t("keeper-anew", figures=anew), _question(context, deal)),
    )
    steps = [
        context.button(ticked(t(f"keeper-step-{each}"), each == deal.step), "step", each)
        for each in scheduled.steps
    ]
    keyboard = [
        steps if len(steps) > 1 else [],
        *_keypad(context, deal),
        *_ticks(context, scheduled),
    ]
    again = [context.key("undo")] if anew else []
    return Screen(text, [*keyboard, [*again, *context.typing(), context.back()]])


def _heading(context: SheetContext, scheduled: ScheduledDeal) -> str:
    t = context.t
    title = [f"<b>{t('deal-of', number=scheduled.number, deals=context.sheet.length)}</b>"]
    title += [t("cards-count", count=scheduled.cards)] if scheduled.cards else []
    title += [f"<b>{t(f'kind-{scheduled.kind}')}</b>"] if scheduled.kind != "plain" else []
    return lines(
        " · ".join(title),
        t("keeper-dealer", name=context.audience.name(scheduled.dealer)),
        context.screens.remark(scheduled, context.audience),
    )


def _seats(context: SheetContext, scheduled: ScheduledDeal, asked: int | None) -> Iterator[str]:
    """In column order, as a line is typed."""
    for seat in range(len(context.sheet.names)):
        figures = ", ".join(context.screens.seat(scheduled.deal, seat, context.audience))
        name = context.audience.name(seat)
        yield f"{'▶️' if seat == asked else '▫️'} {name}: {f'<b>{figures}</b>' if figures else '…'}"


def _question(context: SheetContext, deal: OpenDeal) -> str:
    page, scheduled, step = context.page, deal.scheduled, deal.step
    t, players, name = context.t, len(scheduled.order), context.audience.name
    if typed := context.screens.typed_step(Deal(page.figures) if page.name == "fix" else scheduled.deal):
        return t(f"keeper-ask-{typed}", name=name(deal.asked_for(typed)))
    example = [*context.screens.example(scheduled, step), *[0] * players][:players]
    how = "keeper-or-reply" if context.in_group else "keeper-or-type"
    return lines(
        f"👉 <b>{t(f'keeper-ask-{step}', name=name(deal.asked))}</b>",
        t(how, example="\u00a0".join(map(number, example))),
        context.screens.tips(scheduled, t) if scheduled.number == 1 else None,
        t("keeper-edits-may-be-lost")
        if context.in_group and scheduled.number == 1 and page.name != "fix"
        else None,
    )


def _made_it(context: SheetContext, deal: OpenDeal) -> list[Button]:
    return [] if deal.made_it is None else [context.key("made")]


def _keypad(context: SheetContext, deal: OpenDeal) -> list[list[Button]]:
    choices, barred, turned = deal.choices, deal.barred, context.page.turned
    label = context.screens.key_label
    if context.in_group and deal.scheduled.cards:  # a screen that lags has to serve the next deals too
        choices = range(max(each.cards or 0 for each in (deal.scheduled, *context.sheet.left)) + 1)

    def keys(values: range) -> list[Button]:
        return [context.button("⛔" * (value in barred) + label(value), "number", value) for value in values]

    if len(choices) <= _MOST_KEYS:
        return in_rows(keys(choices), 5)  # any more, and a barred number would be cut
    shown = range(turned * _KEYPAD - _KEYPAD_REACH, turned * _KEYPAD + _KEYPAD_REACH + 1)
    return in_rows(
        [context.button("◀", "turn", turned - 1), *keys(shown), context.button("▶", "turn", turned + 1)], 7
    )


def _ticks(context: SheetContext, scheduled: ScheduledDeal) -> list[list[Button]]:
    if scheduled.flag is None:
        return []
    names, marked = context.sheet.names, scheduled.deal[scheduled.flag]
    mark = context.t(f"keeper-mark-{scheduled.flag}")
    ticks = [
        context.button(ticked(f"{mark} {name}", seat in marked), "tick", seat)
        for seat, name in enumerate(names)
    ]
    return in_fitting_rows(ticks, 2 if len(names) == 4 else 3)
