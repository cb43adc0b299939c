"""Chinese poker in words."""

from collections.abc import Iterator

from bot.features.archive.chat.audience import Audience
from bot.telegram.screen import lines, paragraphs
from engine.chinese.board import ROWS, Board
from engine.chinese.draft import Placing
from engine.chinese.sheet import Row
from engine.chinese.showdown import SPECIAL_POINTS, Showdown
from engine.chinese.views import PublicView
from engine.sheet import Sheet
from locales import Words, number, signed


def heading(public: PublicView, audience: Audience) -> str:
    t = audience.t
    in_fantasy = ", ".join(audience.short_name(seat) for seat, size in enumerate(public.fantasy) if size)
    about = t("in-fantasy", names=in_fantasy) if in_fantasy else t(f"preset-{public.rules.variant}")
    return f"<b>{t('deal-of', number=public.number, deals=public.deals)}</b> · {about}"


def situation(placing: Placing, audience: Audience) -> str:
    """The deal before, until this seat has acted; then its board, with the draft in brackets.

    The picture is not redrawn for a tap, and this is nearer the buttons.
    """
    t, view, sheet = audience.t, placing.view, placing.view.public.sheet
    title = heading(view.public, audience)
    if stacks := view.public.stacks:
        title += f" · {t('own-stack', stack=stacks[view.seat])}"
    if not placing.board.cards:
        last = t("last-showdown", result=_result(sheet.rows[-1], view.seat, t)) if sheet.rows else None
        return lines(title, last)
    rows = []
    for name, lying, new, room in zip(
        ROWS, view.board.rows, placing.placement.rows, placing.board.room, strict=True
    ):
        cards = [
            *map(audience.card, lying),
            *(f"<b>[{audience.card(card)}]</b>" for card in new),
            *"·" * room,
        ]
        rows.append(f"{t(f'row-{name}')}: {' '.join(cards)}")
    return lines(title, *rows)


def prompt(placing: Placing, audience: Audience) -> str:
    t, view = audience.t, placing.view
    if not view.hand:
        names = ", ".join(map(audience.short_name, sorted(view.public.to_act)))
        return t("waiting-placing", names=names, count=len(view.public.to_act))
    left = [card for card in view.hand if placing.row_of(card) is None]
    if not placing.is_complete:
        ask = t("place-cards", count=view.to_place - len(placing.placed))
        return f"{ask}." if view.sets_whole_board else f"{ask}: {audience.cards(left)}"
    verdict = placing.verdict
    if placing.fouls:
        return t("place-foul-warning") + (f" {t(f'foul-{verdict.foul}')}." if verdict else "")
    royalties = verdict.total_royalties if verdict else 0
    notes = [t("place-royalties", points=royalties)] if royalties else []
    notes += [t("place-discards", cards=audience.cards(left))] if left else []
    return " · ".join((t("place-ready"), *notes))


def verdicts(showdown: Showdown, audience: Audience) -> str:
    return paragraphs(
        *(
            lines(
                f"<b>{audience.name(seat)}</b>",
                _board(verdict.board, audience),
                verdict.foul and audience.t(f"foul-{verdict.foul}"),
            )
            for seat, verdict in enumerate(showdown.verdicts)
        )
    )


def _board(board: Board, audience: Audience) -> str:
    return lines(*(audience.cards(row) or "—" for row in board.rows))


def scored(sheet: Sheet[Row], audience: Audience) -> Iterator[str]:
    t, row = audience.t, sheet.rows[-1]
    yield f"<b>{t('deal-result', number=len(sheet.rows))}</b>"
    for seat, points in enumerate(row.points):
        total = f"<b>{signed(points)}</b> → {number(sheet.totals[seat])}"
        yield f"{audience.name(seat)}: {' · '.join(filter(None, (total, _notes(row, seat, t))))}"
    yield from explanations(row, audience)


def explanations(row: Row, audience: Audience) -> Iterator[str]:
    """The rare rules, where one has decided a score."""
    t = audience.t
    for seat, special in enumerate(row.specials):
        if special:
            about = {"special": t(f"special-{special}"), "about": t(f"special-{special}-about")}
            yield t("special-explained", name=audience.name(seat), points=SPECIAL_POINTS[special], **about)
    if sum(map(bool, row.specials)) > 1:
        yield t("specials-meet")
    for seat, is_capped in enumerate(row.capped):
        if is_capped:
            yield t("fantasy-capped", name=audience.name(seat))
    if row.unpaid:
        yield t("stack-ran-out", points=row.unpaid)


def stacks(public: PublicView, audience: Audience) -> str | None:
    left = (f"{audience.short_name(seat)}\u00a0{stack}" for seat, stack in enumerate(public.stacks or ()))
    return audience.t("stacks", seats=" · ".join(left)) if public.stacks else None


def _result(row: Row, seat: int, t: Words) -> str:
    return " · ".join(filter(None, (f"<b>{signed(row.points[seat])}</b>", _notes(row, seat, t))))


def _notes(row: Row, seat: int, t: Words) -> str:
    notes = [
        row.judged and row.foul[seat] and t("note-foul"),
        row.judged and row.scoops[seat] and t("note-scoop"),
        row.judged and row.royalties[seat] and t("note-royalties", points=row.royalties[seat]),
        row.next_fantasy[seat] and t("note-fantasy"),
    ]
    return ", ".join(note for note in notes if isinstance(note, str))
