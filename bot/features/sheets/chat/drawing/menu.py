"""The pages under More: corrections, fines, the seating, the rules and finishing early."""

from dataclasses import replace

from bot.features.house_rules.chat.rules_editor import RulesEditor
from bot.features.house_rules.chat.wording import differences, game_title
from bot.features.house_rules.view import options
from bot.features.people.chat import navigation
from bot.features.sheets.chat.drawing import journal
from bot.features.sheets.chat.drawing.context import SheetContext
from bot.features.sheets.chat.keys import WRONG_CARD
from bot.features.sheets.view.sheet import LiveSheetView
from bot.features.sheets.view.wording import keeper_words
from bot.telegram.labels import in_fitting_rows
from bot.telegram.rows import in_rows
from bot.telegram.screen import Button, Screen, lines, pager, paragraphs, quote, ticked
from locales import Words, signed

_DEALS_A_PAGE = 30
_AMOUNTS = (5, 10, 20, 50, 100)


def menu(context: SheetContext) -> Screen:
    sheet, t = context.sheet, context.t
    keyboard = [
        [context.opens("deals")] if sheet.played else [],
        [context.opens("fine"), context.opens("bonus")],
        [context.key("skip"), context.opens("dealer")] if sheet.is_open else [],
        *in_fitting_rows([*([context.opens("order")] if sheet.is_open else []), context.opens("left")], 2),
        [context.opens("rename"), *context.who_is_who()],
        [context.opens("rules"), context.opens("log")],
        *in_fitting_rows([context.opens("sharing"), *context.to_private()], 2),
    ]
    who = None
    if sheet.chat < 0 and not sheet.in_tournament:
        shared = sheet.is_anyones
        who = keeper_words(sheet, context.author(sheet.keeper), t)
        label = t("keeper-key-unshare" if shared else "keeper-key-share")
        keyboard.append([context.button(label, "share", "off" if shared else "on")])
    elif not (sheet.is_open or context.is_private_keypad):
        keyboard.append([Button(t("club-file-with"), navigation.FILE_A_SHEET)])
    keyboard.append([context.opens("finish"), context.back()] if sheet.is_open else [context.back()])
    return Screen(paragraphs(title(sheet, t), who, t("keeper-waits") if sheet.is_open else None), keyboard)


def title(sheet: LiveSheetView, t: Words) -> str:
    return f"📝 {game_title(sheet.game, sheet.rules, t)}"


def title_and_rules(context: SheetContext) -> str:
    """The chat's remembered house rules should not come as a surprise at the first score."""
    sheet, t = context.sheet, context.t
    has_own_deals = any(
        option.notation and option.of(sheet.rules) for option in sheet.rules.options().values()
    )
    return lines(
        title(sheet, t),
        differences(sheet.game, sheet.rules, t, sheet.names),
        options.length(sheet.game, sheet.rules, context.players, t) if has_own_deals else None,
    )


def names_in_doubt(context: SheetContext) -> Screen:
    t, typed = context.t, context.page.text.split("\n")
    question = t("keeper-ask-doubt", reply=int(context.in_group))
    why = t("keeper-doubtful-name", text=quote(context.page.doubt or ""))
    text = paragraphs(title_and_rules(context), lines(*(f"▫️ {quote(name)}" for name in typed)), why, question)
    return Screen(text, [[context.key("names")], [*context.typing(), context.back()]])


def left(context: SheetContext) -> Screen:
    columns = enumerate(context.sheet.columns)
    names = [context.button(ticked(column.name, column.has_left), "seat", seat) for seat, column in columns]
    return Screen(context.t("keeper-who-left"), [*in_fitting_rows(names, 3), [context.back()]])


def order(context: SheetContext) -> Screen:
    t, names, picked = context.t, context.sheet.names, context.page.picked
    so_far = (f"{place}. {quote(names[seat])}" for place, seat in enumerate(picked, start=1))
    rest = [context.button(name, "seat", seat) for seat, name in enumerate(names) if seat not in picked]
    pairs = t("keeper-order-pairs") if context.sheet.rules.sides else None
    text = paragraphs(lines(t("keeper-ask-order", reply=int(context.in_group)), pairs), lines(*so_far))
    return Screen(text, [*in_fitting_rows(rest, 3), [*context.typing(), context.back()]])


def deals(context: SheetContext) -> Screen:
    """The latest first, where most slips are."""
    played = context.sheet.played[::-1]
    pages = in_rows(
        (context.button(str(scheduled.number), "fix", scheduled.line) for scheduled in played), _DEALS_A_PAGE
    ) or [[]]
    page = context.page.turned % len(pages)
    turn = pager(page, len(pages), lambda page: context.data("turn", page))
    return Screen(context.t("keeper-which-deal"), [*in_rows(pages[page], 6), turn, [context.back()]])


def for_a_player(context: SheetContext) -> Screen:
    """A fine, a bonus, a new name or the deal: first whose, then what."""
    page, t = context.page, context.t
    if page.seat is None or page.name == "dealer":
        names = (context.button(name, "seat", seat) for seat, name in enumerate(context.sheet.names))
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
        rules=sheet.rules,
        players=context.players,
        t=context.t,
        names=sheet.names,
        data=lambda code: context.data("rule", code),
        saved=context.saved,
        in_group=context.in_group,
    ).page(context.page.text)
    recount = journal.news(context) if sheet.totals_before else None
    typing = context.typing() if context.page.asks else []
    done = context.button(context.t("done"), "page", "deal")
    return replace(
        editor, text=paragraphs(recount, editor.text), keyboard=[*editor.keyboard, [*typing, done]]
    )


def finish(context: SheetContext) -> Screen:
    """Asked by /stop, by the menu, and by a second /score."""
    sheet, t = context.sheet, context.t
    is_new = context.page.name == "new"
    played = len(sheet.played)
    so_far = f"{context.audience.listed(range(len(sheet.names)))} · {t('deals-count', count=played)}"
    return Screen(
        paragraphs(lines(title(sheet, t), so_far), t("keeper-ask-new" if is_new else "keeper-ask-finish")),
        [
            [context.key("new" if is_new else "finish")],
            [context.key("both")] if is_new and context.in_group and context.page.text else [],
            [context.button(t("keeper-carry-on"), "page", "deal")],
        ],
    )
