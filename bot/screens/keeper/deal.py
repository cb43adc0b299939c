"""The deal being entered, or being corrected."""

from collections.abc import Iterator, Mapping

from bot.keeper.form import Spot, Step
from bot.keeper.pencil import asked, breach
from bot.screens import options
from bot.screens.keeper import journal, menu
from bot.screens.keeper.desk import Desk
from bot.screens.screen import Button, Screen, in_rows, lines, paragraphs, quote, ticked
from engine.errors import RuleError
from locales import number, signed

_MOST_KEYS = 28  # none to all of 27 tricks
_KEYPAD_REACH = 9  # on each side of its middle, where the numbers are too many to show
_KEYPAD = 2 * _KEYPAD_REACH + 1


def current(desk: Desk) -> Screen:
    sheet, t = desk.sheet, desk.t
    spot, step = asked(sheet)
    barred = sheet.paper.form.barred(sheet.paper.rules, spot, sheet.paper.score.rows)
    insist = []
    if sheet.page.name == "warning" and (broken := breach(sheet, sheet.page.figures)):
        said = journal.figures_words(desk, sheet.page.figures)
        question = t("keeper-warning", why=quote(t.refusal(broken)), figures=said)
        insist = [desk.key("insist")]
    else:
        bans = dict.fromkeys(f"⛔ {t.refusal(error)}" for error in barred.values())
        question = lines(*bans, _question(desk, spot, step))
    # The chat's remembered house rules should not come as a surprise at the first score.
    rules = options.differences(sheet.game, sheet.paper.rules, t, sheet.paper.names)
    opening = journal.news(desk) if sheet.entries else lines(menu.title(desk), rules)
    text = paragraphs(opening, _heading(desk, spot), lines(*_seats(desk, spot, step)), question)
    tools = [desk.key("undo"), *desk.typing(), desk.page("menu")]
    guests = [desk.who_is_who()] if desk.in_group and spot.number == 1 else []
    keypad = [] if spot.deal["boards"] else _keypad(desk, spot, step, barred)
    return Screen(text, [insist, *keypad, *_ticks(desk, spot), tools, guests])


def fix(desk: Desk) -> Screen:
    sheet, t = desk.sheet, desk.t
    spot, step = asked(sheet)
    written = sheet.paper.spot(spot.line)
    anew = journal.figures_words(desk, sheet.page.figures)
    text = paragraphs(
        lines(t("keeper-fixing"), _heading(desk, written)),
        lines(*_seats(desk, written, None)),
        lines(anew and t("keeper-anew", figures=anew), _question(desk, spot, step)),
    )
    steps = [desk.button(ticked(t(f"keeper-step-{each}"), each == step), "step", each) for each in spot.steps]
    keyboard = [steps if len(steps) > 1 else [], *_keypad(desk, spot, step, {}), *_ticks(desk, spot)]
    again = [desk.key("undo")] if anew else []
    return Screen(text, [*keyboard, [*again, *desk.typing(), desk.back()]])


def _heading(desk: Desk, spot: Spot) -> str:
    t = desk.t
    title = [f"<b>{t('deal-of', number=spot.number, deals=desk.sheet.paper.layout.length)}</b>"]
    title += [t("cards-count", count=spot.cards)] if spot.cards else []
    title += [f"<b>{t(f'kind-{spot.kind}')}</b>"] if spot.kind != "plain" else []
    return lines(
        " · ".join(title),
        t("keeper-dealer", name=desk.audience.name(spot.dealer)),
        t("in-fantasy", names=desk.audience.listed(spot.fantasy)) if spot.fantasy else None,
    )


def _seats(desk: Desk, spot: Spot, step: Step | None) -> Iterator[str]:
    """In column order, as a line is typed. Without a step, as a played deal stands."""
    t, deal, score = desk.t, spot.deal, desk.sheet.paper.score
    turn = spot.missing("boards" if deal["boards"] else step)[0] if step else None
    for seat in range(score.players):
        said = [
            t("seat-bid", bid=deal["bids"][seat]) if seat in deal["bids"] else "",
            t("seat-taken", taken=deal["taken"][seat]) if seat in deal["taken"] else "",
            signed(deal["points"][seat]) if seat in deal["points"] else "",
            deal["boards"].get(seat) and _board(desk, deal["boards"][seat]),
            t("note-fantasy") if seat in deal["fantasy"] else "",
        ]
        figures = ", ".join(filter(None, said))
        total = f" · {t('seat-score', points=number(score.totals[seat]))}" if step else ""
        name = desk.audience.name(seat)
        yield f"{'▶️' if seat == turn else '▫️'} {name}: {f'<b>{figures}</b>' if figures else '…'}{total}"


def _board(desk: Desk, board: str) -> str:
    return " / ".join(desk.audience.cards(row.split()) for row in board.split("/"))


def _question(desk: Desk, spot: Spot, step: Step) -> str:
    t, players = desk.t, len(spot.order)
    if desk.sheet.page.name != "fix" and spot.deal["boards"]:
        return t("keeper-ask-boards", name=desk.audience.name(spot.missing("boards")[0]))
    example = [6, -6] if spot.cards is None else [spot.cards - (step == "taken"), 1]
    example = [*example, *[0] * players][:players]
    how = "keeper-or-reply" if desk.in_group else "keeper-or-type"
    return lines(
        t(f"keeper-ask-{step}", name=desk.audience.name(spot.missing(step)[0])),
        t(how, example="\u00a0".join(map(number, example))),
        t("keeper-or-boards") if step == "points" and spot.number == 1 else None,
        t("keeper-tick-fantasy") if spot.flag and spot.number == 1 else None,
    )


def _keypad(desk: Desk, spot: Spot, step: Step, barred: Mapping[int, RuleError]) -> list[list[Button]]:
    choices, turned = desk.sheet.paper.form.choices(spot, step), desk.sheet.page.turned
    spelled = signed if step == "points" else number

    def keys(values: range) -> list[Button]:
        return [desk.button("⛔" * (value in barred) + spelled(value), "number", value) for value in values]

    if len(choices) <= _MOST_KEYS:
        return in_rows(keys(choices), 7)
    shown = range(turned * _KEYPAD - _KEYPAD_REACH, turned * _KEYPAD + _KEYPAD_REACH + 1)
    return in_rows(
        [desk.button("◀", "turn", turned - 1), *keys(shown), desk.button("▶", "turn", turned + 1)], 7
    )


def _ticks(desk: Desk, spot: Spot) -> list[list[Button]]:
    if spot.flag is None:
        return []
    names, marked = desk.sheet.paper.names, spot.deal[spot.flag]
    return in_rows(
        (desk.button(ticked(f"✨ {name}", seat in marked), "tick", seat) for seat, name in enumerate(names)),
        3,
    )
