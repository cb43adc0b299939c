"""The odd things that real tables do, each on a page of its own."""

from dataclasses import replace

from bot.features.archive.chat.buttons import ChooseClub
from bot.features.house_rules.chat.rules_editor import RulesEditor
from bot.features.house_rules.view import options
from bot.features.sheets.chat.drawing import journal
from bot.features.sheets.chat.drawing.context import SheetContext
from bot.features.sheets.model.keys import WRONG_CARD
from bot.telegram.labels import in_fitting_rows
from bot.telegram.rows import in_rows
from bot.telegram.screen import Button, Screen, lines, pager, paragraphs, quote
from locales import signed

_DEALS_A_PAGE = 30
_AMOUNTS = (5, 10, 20, 50, 100)


def menu(context: SheetContext) -> Screen:
    sheet, t = context.sheet, context.t
    keyboard = [
        [context.page("deals")] if sheet.paper.layout.played else [],
        [context.page("fine"), context.page("bonus")],
        [context.key("skip"), context.page("dealer")] if sheet.is_open else [],
        [context.page("order")] if sheet.is_open else [],
        [context.page("rename"), context.who_is_who()],
        [context.page("rules"), context.page("log")],
    ]
    who = None
    if context.in_group and not sheet.header.tournament:
        shared = sheet.is_anyones
        who = t("keeper-shared") if shared else t("keeper-kept-by-admins")
        if sheet.header.keeper and not shared:
            who = t("keeper-kept-by", name=context.author(sheet.header.keeper))
        label = t("keeper-key-unshare" if shared else "keeper-key-share")
        keyboard.append([context.button(label, "share", "off" if shared else "on")])
    elif not sheet.is_open:
        keyboard.append([Button(t("club-file-with"), ChooseClub().pack())])
    keyboard.append([context.page("finish"), context.back()] if sheet.is_open else [context.back()])
    return Screen(paragraphs(title(context), who, t("keeper-waits") if sheet.is_open else None), keyboard)


def title(context: SheetContext) -> str:
    return f"📝 {options.game_title(context.sheet.game, context.sheet.paper.rules, context.t)}"


def title_and_rules(context: SheetContext) -> str:
    """The chat's remembered house rules should not come as a surprise at the first score."""
    paper, t = context.sheet.paper, context.t
    has_own_deals = any(
        option.notation and option.of(paper.rules) for option in paper.rules.options().values()
    )
    return lines(
        title(context),
        options.differences(paper.game, paper.rules, t, paper.names),
        options.length(paper.game, paper.rules, context.players, t) if has_own_deals else None,
    )


def order(context: SheetContext) -> Screen:
    t, names, picked = context.t, context.sheet.paper.names, context.sheet.page.picked
    so_far = (f"{place}. {quote(names[seat])}" for place, seat in enumerate(picked, start=1))
    rest = [context.button(name, "seat", seat) for seat, name in enumerate(names) if seat not in picked]
    pairs = t("keeper-order-pairs") if context.sheet.paper.rules.sides else None
    text = paragraphs(lines(t("keeper-ask-order", reply=int(context.in_group)), pairs), lines(*so_far))
    return Screen(text, [*in_fitting_rows(rest, 3), [*context.typing(), context.back()]])


def deals(context: SheetContext) -> Screen:
    """The latest first, where most slips are."""
    played = context.sheet.paper.layout.played[::-1]
    pages = in_rows(
        (context.button(str(scheduled.number), "fix", scheduled.line) for scheduled in played), _DEALS_A_PAGE
    ) or [[]]
    page = context.sheet.page.turned % len(pages)
    turn = pager(page, len(pages), lambda page: context.data("turn", page))
    return Screen(context.t("keeper-which-deal"), [*in_rows(pages[page], 6), turn, [context.back()]])


def for_a_player(context: SheetContext) -> Screen:
    """A fine, a bonus, a new name or the deal: first whose, then what."""
    page, t = context.sheet.page, context.t
    if page.seat is None or page.name == "dealer":
        names = (context.button(name, "seat", seat) for seat, name in enumerate(context.sheet.paper.names))
        return Screen(t(f"keeper-whose-{page.name}"), [*in_rows(names, 3), [context.back()]])
    sign = {"fine": -1, "bonus": 1}.get(page.name)
    keyboard = [
        [context.button(f"{signed(WRONG_CARD)} {t('keeper-wrong-card')}", "wrong_card")]
        if sign == -1
        else [],
        [context.button(signed(sign * amount), "fine", sign * amount) for amount in _AMOUNTS] if sign else [],
        [*context.typing(), context.back()],
    ]
    text = t(f"keeper-ask-{page.name}", name=context.audience.name(page.seat))
    return Screen(lines(text, t("keeper-as-a-reply") if context.in_group else None), keyboard)


def rules(context: SheetContext) -> Screen:
    sheet = context.sheet
    editor = RulesEditor(
        game=sheet.game,
        rules=sheet.paper.rules,
        players=context.players,
        t=context.t,
        names=sheet.paper.names,
        data=lambda code: context.data("rule", code),
        saved=context.saved,
        in_group=context.in_group,
    ).page(sheet.page.text)
    recount = journal.news(context) if sheet.totals_before else None
    typing = context.typing() if sheet.page.asks else []
    done = context.button(context.t("done"), "page", "deal")
    return replace(
        editor, text=paragraphs(recount, editor.text), keyboard=[*editor.keyboard, [*typing, done]]
    )


def finish(context: SheetContext) -> Screen:
    """Asked by /stop, by the menu, and by a second /score."""
    sheet, t = context.sheet, context.t
    is_new = sheet.page.name == "new"
    played = len(sheet.paper.layout.played) if sheet.header.started else 0
    so_far = f"{context.audience.listed(range(len(sheet.paper.names)))} · {t('deals-count', count=played)}"
    return Screen(
        paragraphs(lines(title(context), so_far), t("keeper-ask-new" if is_new else "keeper-ask-finish")),
        [
            [context.key("new" if is_new else "finish")],
            [context.key("both")] if is_new and context.in_group and sheet.page.text else [],
            [context.button(t("keeper-carry-on"), "page", "deal")],
        ],
    )
