"""Chinese poker in words."""

from collections.abc import Iterator

from bot.screens.audience import Audience
from bot.screens.screen import lines, paragraphs
from engine.chinese.board import ROWS, Board
from engine.chinese.draft import Placing
from engine.chinese.sheet import Row
from engine.chinese.showdown import Showdown, judge
from engine.chinese.views import PublicView
from engine.sheet import Sheet
from locales import number, signed


def heading(public: PublicView, audience: Audience) -> str:
    t = audience.t
    deal = t("deal-of", number=public.number, deals=public.deals)
    title = f"<b>{deal}</b> · {t(f'preset-{public.rules.variant}')}"
    in_fantasy = [seat for seat, size in enumerate(public.fantasy) if size]
    return lines(title, t("in-fantasy", names=audience.listed(in_fantasy)) if in_fantasy else None)


def own_board(placing: Placing, audience: Audience) -> str:
    """The board with the draft in brackets, since the picture is not redrawn for a tap."""
    t, view = audience.t, placing.view
    if not view.hand:
        return ""
    rows = [
        f"{t(f'row-{name}')}: "
        + " ".join(
            [*map(audience.card, lying), *(f"<b>[{audience.card(card)}]</b>" for card in new), *"·" * room]
        )
        for name, lying, new, room in zip(
            ROWS, view.board.rows, placing.placement.rows, placing.board.room, strict=True
        )
    ]
    left = [card for card in view.hand if placing.row_of(card) is None]
    discard = t("place-discards", cards=audience.cards(left)) if left and placing.is_complete else None
    return lines(*rows, discard)


def prompt(placing: Placing, audience: Audience) -> str:
    t, view = audience.t, placing.view
    if not view.hand:
        return t("waiting-placing", names=audience.listed(view.public.to_act), count=len(view.public.to_act))
    verdict = judge(view.public.rules, placing.board) if placing.board.is_full else None
    if placing.fouls:
        return lines(t("place-foul-warning"), f"{t(f'foul-{verdict.foul}')}." if verdict else None)
    if placing.is_complete:
        royalties = sum(verdict.royalties) if verdict else 0
        return lines(t("place-royalties", points=royalties) if royalties else None, t("place-ready"))
    ask = t("place-cards", count=view.to_place - len(placing.placed))
    if placing.placed or view.board.cards:
        return ask
    return lines(ask, t("place-or-type"))


def boards(public: PublicView, audience: Audience) -> str:
    return paragraphs(
        *(
            lines(
                f"<b>{audience.name(seat)}</b>", _board(board, audience) if board else audience.t("face-down")
            )
            for seat, board in enumerate(public.boards)
        )
    )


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
        notes = [
            row.judged and row.foul[seat] and t("note-foul"),
            row.judged and row.scoops[seat] and t("note-scoop"),
            row.judged and row.royalties[seat] and t("note-royalties", points=row.royalties[seat]),
            row.next_fantasy[seat] and t("note-fantasy"),
        ]
        said = ", ".join(note for note in notes if isinstance(note, str))
        total = f"<b>{signed(points)}</b> → {number(sheet.totals[seat])}"
        yield f"{audience.name(seat)}: {total}" + (f" · {said}" if said else "")
