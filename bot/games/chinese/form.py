"""The paper sheet of Chinese poker: everyone's net points, or the boards for the bot to score."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, repeat

from bot.features.people.model.typed_names import has_cards
from bot.features.sheets.model.form import (
    Deal,
    Figures,
    Form,
    Layout,
    ScheduledDeal,
    Step,
    Terms,
    require_numbers,
)
from bot.features.sheets.model.typed.lines import MOST_POINTS, is_one_figure, split_at_steps
from bot.features.sheets.model.typed.mentions import split_at_names
from bot.features.sheets.model.typed.rows import read_row
from engine.cards import DECK_52, check_from_deck
from engine.chinese.board import BOARD_SIZE, Board
from engine.chinese.notation import read_board
from engine.chinese.record import Written
from engine.chinese.rules import MOST_ORBITS, Rules
from engine.chinese.sheet import (
    NextDeal,
    Row,
    fantasy_streak,
    next_deal,
    settled_duels,
    show_down,
    stacks_after,
    verdict_of,
)
from engine.chinese.showdown import Showdown, Verdict
from engine.errors import MalformedError, RuleError
from engine.sheet import Sheet
from engine.typed_cards import read_cards
from locales.spelling import card_spelling
from locales.typed.cursor import contains
from locales.typed.lexicon import keywords
from locales.typed.tokens import Phrase, tokenize

MOST_DEALS = 100  # or twice those planned; without a cap on fantasy, a game need never end
FOUL = "foul"  # stands for a board that was thrown in without its cards being typed

_stored_board = lru_cache(maxsize=4096)(read_board)


class ChineseForm(Form):
    def lay_out(self, rules: Rules, players: int, deals: Sequence[Deal]) -> Layout:
        played: list[ScheduledDeal] = []
        written: list[Written] = []
        rows: list[Row] = []
        turns: list[Row] = []  # the rows, and a blank one for each skipped deal
        nothing, first_dealer, current = (0,) * players, players - 1, None
        for line, deal in enumerate(chain(deals, repeat(Deal()))):
            due = next_deal(rules, players, first_dealer, turns)
            # A correction can take back the fantasy that made the game longer. What was played stands.
            coming = due or NextDeal((turns[-1].dealer + 1) % players, nothing)
            dealer = coming.dealer if deal.dealer is None else deal.dealer
            first_dealer += dealer - coming.dealer
            if deal.skipped:
                turns.append(Row(dealer, coming.fantasy, nothing, nothing))
                continue
            spot = ScheduledDeal(
                line=line,
                number=len(played) + 1,
                deal=deal,
                dealer=dealer,
                order=tuple(range(players)),
                steps=("points",),
                fantasy=tuple(seat for seat, size in enumerate(coming.fantasy) if size),
                flag=None if deal["boards"] else _flag(rules),
                sums={"points": 0},
            )
            if spot.missing("points") and spot.missing("boards"):
                current = spot if due and len(played) < max(MOST_DEALS, 2 * rules.orbits * players) else None
                break
            record, row = _written(rules, spot, coming.fantasy, rows)
            earned = {seat: size for seat, size in enumerate(row.next_fantasy) if size}
            played.append(replace(spot, implied={"fantasy": earned}) if earned and deal["boards"] else spot)
            written.append(record)
            rows.append(row)
            turns.append(row)
        to_come = rules.orbits * players - sum(not row.is_extra for row in turns)
        length = len(played) + max(0, to_come) + bool(current and current.fantasy)
        return Layout(tuple(played), tuple(written), current, length)

    def coming(self, rules: Rules, layout: Layout) -> list[ScheduledDeal]:
        """If nobody earns another fantasy."""
        if (now := layout.current) is None:
            return []
        return [
            replace(
                now,
                line=now.line + ahead,
                number=now.number + ahead,
                deal=Deal(),
                dealer=(now.dealer + ahead) % len(now.order),
                fantasy=(),
                flag=_flag(rules),
            )
            for ahead in range(1, layout.length - now.number + 1)
        ]

    def stored(self, text: str) -> str:
        return FOUL if text == FOUL else str(read_board(text))

    def check_places(self, rules: Rules, spot: ScheduledDeal, figures: Figures) -> None:
        if figures.keys() != {"boards"} or any(isinstance(each, int) for each in figures["boards"].values()):
            require_numbers(figures, spot.steps, _flag(rules) if "points" in figures else spot.flag)

    def read(self, text: str, spot: ScheduledDeal, step: Step, names: Sequence[str]) -> Figures:
        parts = split_at_names(tokenize(text), names)
        without_names = " ".join(after.text for _, after in parts)
        if not (has_cards(without_names) or any(_has_foul(after) for _, after in parts)):
            text = split_at_steps(text, ("points",), names).get("points", text)
            return {"points": read_row(text, names, missing=spot.missing("points"))}
        found = [(seat, board) for seat, after in parts for board in _boards(after)]
        seats = [seat for seat, _ in found if seat is not None]
        free = spot.order if len(found) == len(names) else spot.missing("boards")
        unnamed = iter(seat for seat in free if seat not in seats)
        boards = {}
        for named, board in found:
            if (seat := next(unnamed, None) if named is None else named) is None:
                raise MalformedError("keeper-whose-board")
            if seat in boards:
                raise MalformedError("keeper-seat-twice", seat=seat)
            boards[seat] = board
        return {"boards": boards}

    def overwrite(self, deal: Deal, figures: Figures) -> Deal:
        """Boards and bare points are two ways to say the same, so the later replaces the other."""
        kept = ("boards",) if "boards" in figures else ("points", "fantasy")
        return replace(deal, figures={s: c for s, c in deal.figures.items() if s in kept}).overwritten(
            figures
        )

    def check(self, spot: ScheduledDeal) -> None:
        points = spot.deal["points"].values()
        if any(abs(value) > MOST_POINTS for value in points):
            raise RuleError("keeper-many-points", most=MOST_POINTS)
        if sum(points) and not spot.missing("points"):
            raise RuleError("points-sum", total=sum(points))
        boards = (_stored_board(board) for board in spot.deal["boards"].values() if board != FOUL)
        check_from_deck((card for board in boards for card in board.cards), DECK_52)

    def choices(self, spot: ScheduledDeal, step: Step) -> range:
        if len(spot.missing(step)) > 1:
            return range(-MOST_POINTS, MOST_POINTS + 1)
        balance = -sum(spot.deal[step].values())
        return range(balance, balance + 1)

    def longer(self, rules: Rules) -> Rules | None:
        return replace(rules, orbits=rules.orbits + 1) if rules.orbits < MOST_ORBITS else None

    def terms(self, rules: Rules, spot: ScheduledDeal) -> Terms:
        return Terms(may_repeat=rules.has_fantasy)

    def marks(self, rules: Rules, score: Sheet[Row], row: int, seat: int) -> Sequence[str]:
        return score.rows[row].marks(seat)


def _flag(rules: Rules) -> Step | None:
    return "fantasy" if rules.has_fantasy else None


def _written(
    rules: Rules, spot: ScheduledDeal, fantasy: tuple[int, ...], rows: Sequence[Row]
) -> tuple[Written, Row]:
    """A whole deal for the record, and its row, which tells who plays fantasy next."""
    record = Written(dealer=spot.dealer, fantasy=fantasy if any(fantasy) else None)
    if spot.missing("boards"):
        row = _row_of_points(rules, spot, fantasy, rows)
    elif FOUL in spot.column("boards"):
        row = _row_with_fouls(rules, spot, fantasy, rows)
    else:
        boards = tuple(map(_stored_board, spot.column("boards")))
        return replace(record, boards=boards), Row.of(show_down(rules, rows, spot.dealer, fantasy, boards))
    earned = row.next_fantasy if any(row.next_fantasy) else None
    return replace(record, points=row.points, next_fantasy=earned), row


def _row_of_points(rules: Rules, spot: ScheduledDeal, fantasy: tuple[int, ...], rows: Sequence[Row]) -> Row:
    """A tick earns the usual fantasy. One kept from the deal's boards has its size."""
    row, sizes = Row(spot.dealer, fantasy, spot.column("points"), ()), rules.fantasy_sizes
    earned = [0] * len(fantasy)
    for seat, tick in spot.deal["fantasy"].items():
        if sizes and rules.may_stay(fantasy_streak([*rows, row], seat)):
            earned[seat] = tick if tick in sizes else rules.repeat_size(fantasy[seat])
    return replace(row, next_fantasy=tuple(earned))


def _row_with_fouls(rules: Rules, spot: ScheduledDeal, fantasy: tuple[int, ...], rows: Sequence[Row]) -> Row:
    """Only its points: a record has everyone's boards or nobody's. Which rows fouled makes no difference."""
    verdicts = tuple(
        Verdict(Board(), hands=(), royalties=(), foul="top_over_middle", special=None, next_fantasy=0)
        if board == FOUL
        else verdict_of(rules, rows, fantasy, seat, _stored_board(board))
        for seat, board in enumerate(spot.column("boards"))
    )
    duels = settled_duels(rules, verdicts, spot.dealer, stacks_after(rules, len(fantasy), rows))
    points = Showdown(spot.number, spot.dealer, fantasy, verdicts, duels).points
    return Row(spot.dealer, fantasy, points, tuple(verdict.next_fantasy for verdict in verdicts))


def _has_foul(typed: Phrase) -> bool:
    return contains(typed, keywords("foul").read)


def _boards(typed: Phrase) -> Iterator[str]:
    """Whole boards, each on a line or on three, and fouls."""
    lines: list[str] = []  # of the board being read
    count = 0  # of the cards on them
    for line in filter(None, (line.strip(":=-,;") for line in typed.split("\n"))):
        if not lines and line.rstrip(".!").key in keywords("foul"):
            yield FOUL
            continue
        if _has_foul(line) or (not lines and is_one_figure(line.key)):
            raise MalformedError("keeper-board-or-foul")
        lines.append(line.key)
        count += sum(len(read_cards(row.key, card_spelling())) for row in line.split("/\\|"))
        if count >= BOARD_SIZE:
            yield str(read_board("\n".join(lines), card_spelling()))
            lines, count = [], 0
    if lines:
        yield str(read_board("\n".join(lines), card_spelling()))
