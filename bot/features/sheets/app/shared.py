"""The parts of a sheet's view that are the same for everyone who reads one language."""

from collections.abc import Iterator, Sequence

from bot.features.archive.view.result import contenders, debt_lines, ranking, why_lines
from bot.features.archive.view.wording import Wording, wording_of
from bot.features.house_rules.model.presets import presets_that_make, unstaked
from bot.features.house_rules.view import options
from bot.features.house_rules.view.game import OpaqueRulesWords
from bot.features.sheets.app import frames
from bot.features.sheets.model.entries import Wrote
from bot.features.sheets.model.form import Deal, PointsTable
from bot.features.sheets.view.sheet import LiveSheetView
from bot.features.sheets.view.wording import change_words, keeper_words, plain_wording, size_and_kind
from engine.game import default_rules
from locales import Words

MOST_UNDOABLE = 10  # how far back a page can undo with no connection


def shared_sheet(
    sheet: LiveSheetView,
    photos: Sequence[str],
    keepers_name: str,
    game_words: OpaqueRulesWords,
    t: Words,
    story: Sequence[str] = (),
) -> frames.SharedSheet:
    """`photos` has a key for each seat that counts for an account, and is empty for the others."""
    wording, score, played = plain_wording(sheet, t), sheet.score, list(_played(sheet))
    marks = sorted({mark for deal in played for each in deal.marks for mark in each})
    return frames.SharedSheet(
        id=sheet.id,
        version=sheet.entry_count,
        game=sheet.game.name,
        title=t(f"game-{sheet.game.name}"),
        rules="" if sheet.has_started else _rules(sheet, game_words.usual_players, t),
        status="closed" if not sheet.is_open else "open" if sheet.has_started else "setup",
        is_in_group=sheet.chat < 0,
        is_in_tournament=sheet.in_tournament,
        keeper=keeper_words(sheet, wording.spelled(keepers_name), t) if sheet.chat < 0 else "",
        is_anyones=sheet.is_anyones,
        takes_own_bids=sheet.takes_own_bids,
        columns=list(_columns(sheet, photos, t)),
        sides=contenders(score) if score.sides else [],
        played=played,
        current=_current(sheet, wording) if sheet.left else None,
        extras=list(_extras(sheet, t)),
        pulkas=list(_pulkas(sheet, t)),
        running=list(map(list, score.running)),
        legend={mark: t("page-blind" if mark == "blind" else f"view-mark-{mark}") for mark in marks},
        undoable=[_undoable(sheet, index, wording) for index in sheet.undoable[:MOST_UNDOABLE]],
        result=None if sheet.is_open else _result(sheet, story, t),
    )


def plan(sheet: LiveSheetView, t: Words) -> frames.Plan:
    tables: dict[PointsTable, int] = {}

    def index_of(table: PointsTable | None) -> int | None:
        return None if table is None else tables.setdefault(table, len(tables))

    deals = [
        frames.PlannedDeal(
            line=each.line,
            number=each.number,
            title=" · ".join(size_and_kind(each, t)),
            kind=each.kind,
            cards=each.cards,
            dealer=each.dealer,
            order=list(each.order),
            steps=list(each.steps),
            sums=dict(each.sums),
            flag=each.flag,
            barred_sum=(terms := sheet.terms(each)).barred_sum,
            table=index_of(terms.points),
            flagged_table=index_of(terms.flagged_points),
            ends_pulka=each.ends_pulka,
        )
        for each in (*sheet.played, *sheet.left)
    ]
    may_run_on = any(sheet.terms(each).may_repeat for each in sheet.left)
    return frames.Plan(
        deals=deals, tables=[list(map(list, table)) for table in tables], may_run_on=may_run_on
    )


def _rules(sheet: LiveSheetView, usual_players: int, t: Words) -> str:
    """The chat's remembered house rules should not come as a surprise at the first score."""
    game, rules = sheet.game, sheet.rules
    presets = presets_that_make(game, rules)
    usual = unstaked(rules) if presets else default_rules(game)
    worded = options.worded_options(rules, t, sheet.names, usual)
    said = [t(f"preset-{name}") for name in presets or ["own"]]
    said += [f"{option.name}: {option.value}" for option in worded if option.is_unusual]
    players = options.likely_players(game, rules, len(sheet.names), usual_players)
    return f"{' · '.join(said)}\n{options.length(game, rules, players, t)}"


def _columns(sheet: LiveSheetView, photos: Sequence[str], t: Words) -> Iterator[frames.ColumnFrame]:
    for seat, column in enumerate(sheet.columns):
        outlook = sheet.outlooks.get(seat)
        yield frames.ColumnFrame(
            column=column.first_seat,
            name=column.name,
            photo=photos[seat],
            total=column.total,
            place=column.place,
            behind=column.behind,
            is_tied=bool(photos[seat]),
            has_left=column.has_left,
            is_on_course=column.is_on_course,
            outlook=outlook.words(t) if outlook else "",
            needs=outlook.points if outlook and outlook.standing == "needs" else None,
        )


def _figures(deal: Deal, players: int) -> frames.Columns:
    return {step: list(map(column.get, range(players))) for step, column in deal.figures.items() if column}


def _played(sheet: LiveSheetView) -> Iterator[frames.PlayedDeal]:
    seats = range(len(sheet.names))
    for index, (scheduled, row) in enumerate(zip(sheet.played, sheet.score.rows, strict=False)):
        yield frames.PlayedDeal(
            line=scheduled.line,
            figures=_figures(scheduled.deal, len(seats)),
            points=row.points,
            marks=[list(sheet.marks(index, seat)) for seat in seats],
        )


def _current(sheet: LiveSheetView, wording: Wording) -> frames.CurrentDeal:
    now = sheet.current
    return frames.CurrentDeal(
        line=now.scheduled.line,
        figures=_figures(now.scheduled.deal, len(sheet.names)),
        step=now.step,
        asked=now.asked,
        barred={choice: wording.t.refusal(why) for choice, why in now.barred.items()},
        forced=now.forced,
        bid_sum=now.bid_sum,
        balance=now.balance,
        fantasy=list(now.scheduled.fantasy),
    )


def _extras(sheet: LiveSheetView, t: Words) -> Iterator[frames.ExtraFrame]:
    for extra, key in sheet.extras:
        own = "keeper-page-fine" if extra.points < 0 else "keeper-page-bonus"
        yield frames.ExtraFrame(
            after=extra.after,
            seat=extra.seat,
            points=extra.points,
            label=t(own if extra.reason == "adjustment" else f"extra-{extra.reason}"),
            note=extra.note,
            fine=key,
        )


def _pulkas(sheet: LiveSheetView, t: Words) -> Iterator[frames.PulkaFrame]:
    for number, deals in enumerate(sheet.pulkas, start=1):
        label = t("picture-line-pulka", number=number)
        yield frames.PulkaFrame(after=deals.stop, label=label, points=list(sheet.score.won_in(deals)))


def _undoable(sheet: LiveSheetView, index: int, wording: Wording) -> frames.Undoable:
    entry = sheet.entry(index)
    line = entry.change.line if isinstance(entry.change, Wrote) else None
    return frames.Undoable(
        entry=index,
        id=entry.sent_as,
        text=change_words(sheet, entry.change, wording),
        line=line,
        before=None if line is None else _figures(sheet.deal_before(index, line), len(sheet.names)),
    )


def _result(sheet: LiveSheetView, story: Sequence[str], t: Words) -> frames.SheetResult:
    if not sheet.score.rows:
        return frames.SheetResult(
            title=t("game-stopped"), places=[], debts=[], departures=[], story=[], can_play_on=False
        )
    ended = sheet.scored
    wording = wording_of(ended, t)
    return frames.SheetResult(
        title=t(f"game-{ended.status}"),
        places=ranking(ended),
        debts=debt_lines(ended, wording),
        departures=why_lines(ended, wording),
        story=list(story),
        can_play_on=sheet.can_play_on,
    )
