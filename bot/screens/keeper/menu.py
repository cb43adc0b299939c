"""The odd things that real tables do, each on a page of its own."""

from dataclasses import replace

from bot.keeper.keys import WRONG_CARD
from bot.screens import options
from bot.screens.keeper import journal
from bot.screens.keeper.desk import Desk
from bot.screens.screen import Screen, in_rows, lines, pager, paragraphs
from locales import signed

_DEALS_A_PAGE = 30
_AMOUNTS = (5, 10, 20, 50, 100)


def menu(desk: Desk) -> Screen:
    sheet, t = desk.sheet, desk.t
    keyboard = [
        [desk.page("deals")] if sheet.paper.layout.played else [],
        [desk.page("fine"), desk.page("bonus")],
        [desk.key("skip"), desk.page("dealer")] if sheet.is_open else [],
        [desk.page("rename"), desk.who_is_who()],
        [desk.page("rules"), desk.page("log")],
    ]
    who = None
    if desk.in_group:
        shared = sheet.may_write(None)
        who = t("keeper-shared") if shared else t("keeper-kept-by", name=desk.author(sheet.cover.keeper))
        label = t("keeper-key-unshare" if shared else "keeper-key-share")
        keyboard.append([desk.button(label, "share", "off" if shared else "on")])
    keyboard.append([desk.page("finish"), desk.back()] if sheet.is_open else [desk.back()])
    return Screen(paragraphs(title(desk), who, t("keeper-waits") if sheet.is_open else None), keyboard)


def title(desk: Desk) -> str:
    game, rules, t = desk.sheet.game, desk.sheet.paper.rules, desk.t
    preset = next((name for name, preset in game.presets.items() if preset == rules), "own")
    return f"📝 <b>{t(f'game-{game.name}')}</b> · {t(f'preset-{preset}')}"


def deals(desk: Desk) -> Screen:
    """The latest first, where most slips are."""
    played = desk.sheet.paper.layout.played[::-1]
    pages = in_rows((desk.button(str(spot.number), "fix", spot.line) for spot in played), _DEALS_A_PAGE) or [
        []
    ]
    page = desk.sheet.page.turned % len(pages)
    turn = pager(page, len(pages), lambda page: desk.data("turn", page))
    return Screen(desk.t("keeper-which-deal"), [*in_rows(pages[page], 6), turn, [desk.back()]])


def for_a_player(desk: Desk) -> Screen:
    """A fine, a bonus, a new name or the deal: first whose, then what."""
    page, t = desk.sheet.page, desk.t
    if page.seat is None or page.name == "dealer":
        names = (desk.button(name, "seat", seat) for seat, name in enumerate(desk.sheet.paper.names))
        return Screen(t(f"keeper-whose-{page.name}"), [*in_rows(names, 3), [desk.back()]])
    sign = {"fine": -1, "bonus": 1}.get(page.name)
    keyboard = [
        [desk.button(f"{signed(WRONG_CARD)} {t('keeper-wrong-card')}", "wrong_card")] if sign == -1 else [],
        [desk.button(signed(sign * amount), "fine", sign * amount) for amount in _AMOUNTS] if sign else [],
        [*desk.typing(), desk.back()],
    ]
    text = t(f"keeper-ask-{page.name}", name=desk.audience.name(page.seat))
    return Screen(lines(text, t("keeper-as-a-reply") if desk.in_group else None), keyboard)


def rules(desk: Desk) -> Screen:
    sheet = desk.sheet
    editor = options.editor(
        *(sheet.game, sheet.paper.rules, sheet.page.text, desk.t, sheet.paper.names),
        data=lambda code: desk.data("rule", code),
        command=f"/score {sheet.game.name}",
    )
    recount = journal.news(desk) if sheet.totals_before else None
    done = desk.button(desk.t("done"), "page", "deal")
    return replace(editor, text=paragraphs(recount, editor.text), keyboard=[*editor.keyboard, [done]])


def finish(desk: Desk) -> Screen:
    """Asked by /stop, by the menu, and by a second /score."""
    sheet, t = desk.sheet, desk.t
    is_new = sheet.page.name == "new"
    played = len(sheet.paper.layout.played) if sheet.cover.started else 0
    so_far = f"{desk.audience.listed(range(len(sheet.paper.names)))} · {t('deals-count', count=played)}"
    return Screen(
        paragraphs(lines(title(desk), so_far), t("keeper-ask-new" if is_new else "keeper-ask-finish")),
        [[desk.key("new" if is_new else "finish")], [desk.button(t("keeper-carry-on"), "page", "deal")]],
    )
