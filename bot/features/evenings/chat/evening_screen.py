"""/tonight: an evening's totals, and the payments that settle it."""

from collections.abc import Iterator, Mapping

from bot.features.archive.view.result import amount
from bot.features.evenings.chat.buttons import EveningPage
from bot.features.evenings.view.evening import Evening, hours_words, signed_amount, total_words
from bot.features.people.chat import navigation
from bot.features.people.model.member import Member
from bot.features.people.view.wording import day_words, short_day_words, told_apart
from bot.telegram.buttons import button
from bot.telegram.rows import in_rows
from bot.telegram.screen import Button, Screen, lines, pager, paragraphs, spelled
from locales import Words, number

_LINES_A_PAGE = 40  # so many of the longest fit a message


def summary(evening: Evening, page: int, t: Words, mention: str) -> Screen:
    key = EveningPage(day=evening.day.toordinal())
    names = dict(zip(evening.people, map(spelled, told_apart(evening.people, t)), strict=True))
    pages = _pages(
        [*_totals(evening, names, t)], [*_balances(evening, names, t)], [*_debts(evening, names, t)]
    )
    page = min(page, len(pages) - 1)
    title = t("evening-tonight" if evening.is_tonight else "evening-past", date=day_words(evening.day, t))
    text = paragraphs(
        title,
        lines(*pages[page]).strip() or t("evening-none", bot=mention),
        t("evening-under-way", count=evening.under_way) if evening.under_way else None,
        t("evening-namesakes", bot=mention) if evening.has_namesakes else None,
        *(f"<i>{t(f'debts-without-{what}')}</i>" for what in evening.left_out),
        f"<i>{hours_words(evening, t)}</i>",
    )
    days = [
        button(form.format(short_day_words(day, t)), key, day=day.toordinal())
        for form, day in (("« {}", evening.earlier), ("{} »", evening.later))
        if day
    ]
    keyboard = [
        pager(page, len(pages), lambda page: key.model_copy(update={"page": page}).pack()),
        days,
        [button(t("club-refresh"), key, page=page), Button(t("season-key-zone"), navigation.TIME_ZONE)],
        [navigation.back_to_club(t)],
    ]
    return Screen(text, keyboard)


def _pages(totals: list[str], balances: list[str], debts: list[str]) -> list[list[str]]:
    """If one will not hold it all, the debts come first. A part is split only if it is longer than a page."""
    if len(everything := [*totals, *balances, *debts]) <= _LINES_A_PAGE:
        return [everything]
    money = [[*balances, *debts]] if len(balances) + len(debts) <= _LINES_A_PAGE else [debts, balances]
    return [page for part in (*money, totals) for page in in_rows(part, _LINES_A_PAGE)]


def _totals(evening: Evening, names: Mapping[Member, str], t: Words) -> Iterator[str]:
    """Each game apart, since their points are not alike."""
    for game, totals in evening.totals.items():
        yield f"\n<b>{t(f'game-{game}')}</b> · {t('club-games', count=evening.games[game])}"
        for total in totals:
            points = f"<b>{number(total.points)}</b>"
            yield f"{total.place}. {names[total.member]}: {points} · {total_words(total, t)}"


def _balances(evening: Evening, names: Mapping[Member, str], t: Words) -> Iterator[str]:
    if evening.payments:
        yield f"\n<b>{t('evening-balances')}</b>"
        for member, balance in evening.balances.items():
            yield f"{names[member]}: {signed_amount(balance, t)}"


def _debts(evening: Evening, names: Mapping[Member, str], t: Words) -> Iterator[str]:
    if evening.payments:
        yield f"\n{t('debts')}"
        for debtor, creditor, paid in evening.payments:
            yield f"{names[debtor]} → {names[creditor]}: <b>{amount(paid, t)}</b>"
    elif evening.balances:
        yield f"\n{t('evening-even')}"
