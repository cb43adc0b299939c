"""An evening's totals, and the payments that settle it."""

from collections.abc import Iterator
from datetime import date

from bot.core.errors import StaleButtonError
from bot.core.names import isolated
from bot.features.archive.view.result import amount
from bot.features.evenings.view.evening import Evening, Evenings, hours_words, signed_amount, total_words
from bot.features.people.view.wording import day_words, told_apart
from bot.features.stats.app.frames import Blank, Block, Notes, Pager, Report, Row, Rows
from bot.features.stats.app.topic import Look
from bot.features.stats.model.period import EARLIEST, LATEST
from locales import number


async def report(evenings: Evenings, look: Look) -> Report:
    ordinal, t = look.key.item, look.t
    if ordinal and not EARLIEST.toordinal() <= ordinal <= LATEST.toordinal():
        raise StaleButtonError
    evening = await evenings.add_up(look.chat, date.fromordinal(ordinal) if ordinal else None)
    earlier, later = (
        day and look.key.turned(item=day.toordinal()) for day in (evening.earlier, evening.later)
    )
    return Report(
        title=t("club-evening-title"),
        about=look.club_title,
        blocks=list(_blocks(evening, look)),
        pager=Pager(label=day_words(evening.day, t), before=earlier, after=later, day=evening.day),
        is_under_way=evening.is_tonight,
    )


def _blocks(evening: Evening, look: Look) -> Iterator[Block]:
    t = look.t
    names = dict(zip(evening.people, told_apart(evening.people, t), strict=True))
    if not evening.totals:
        yield Blank(icon="clock", text=t("club-no-evening"))
    for game, totals in evening.totals.items():
        rows = [
            Row(
                place=each.place,
                title=names[each.member],
                about=total_words(each, t),
                value=number(each.points),
                is_own=each.member.user == look.user,
            )
            for each in totals
        ]
        yield Rows(title=f"{t(f'game-{game}')} · {t('club-games', count=evening.games[game])}", rows=rows)
    if evening.payments:
        debts = [
            Row(
                title=f"{isolated(names[debtor])} → {isolated(names[creditor])}",
                value=amount(paid, t),
                is_own=look.user in (debtor.user, creditor.user),
            )
            for debtor, creditor, paid in evening.payments
        ]
        yield Rows(title=t("page-debts"), rows=debts)
        balances = [
            Row(title=names[member], value=signed_amount(balance, t), is_own=member.user == look.user)
            for member, balance in evening.balances.items()
        ]
        yield Rows(title=t("evening-balances"), rows=balances)
    notes = [
        t("evening-even") if evening.balances and not evening.payments else None,
        t("evening-under-way", count=evening.under_way) if evening.under_way else None,
        *(t(f"debts-without-{what}") for what in evening.left_out),
        hours_words(evening, t),
    ]
    yield Notes(lines=list(filter(None, notes)))
