"""Two phones with no signal and the chat, against a plain stack of entries that the test keeps itself."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

import pytest

from bot.features.sheets.chat.dialog import Dialog
from bot.features.sheets.chat.exchange import Exchange, undo
from bot.features.sheets.chat.typed import take_line
from bot.features.sheets.model.queued import QueuedEntry
from engine.errors import RuleError
from tests.bot.features.sheets.app.pad import entry, write
from tests.bot.features.sheets.drafts import KEEPER, delivered, drafted
from tests.bot.features.sheets.test_any_run import reloaded

NAMES = ("Anna", "Boris", "Vera")
SEATS = range(len(NAMES))
GAMES = {
    "raspisnoy": {"schedule": "3x4", "hook": "never"},
    "joker": {"mode": "quick", "hook": "never"},
    "chinese": {"orbits": 2},
}


@dataclass(frozen=True)
class Written:
    names: tuple  # by which an undo may mean it
    cells: dict = field(default_factory=dict)  # by line, step and seat
    fine: str | None = None


def cells_of(stack):
    return {place: value for written in stack for place, value in written.cells.items()}


def stacked(stack, sent, index=None):
    """The stack after an entry. One that changes nothing is not on it."""
    action, names = sent.action, (sent.id, index)
    if action.type == "undo":
        return [written for written in stack if action.entry not in written.names]
    if action.type == "fine":
        return [*stack, Written(names, fine=action.note)]
    cells = {(action.line, each.step, each.column): each.value for each in action.figures}
    return stack if cells.items() <= cells_of(stack).items() else [*stack, Written(names, cells)]


@dataclass
class Phone:
    device: str
    seen: list = field(default_factory=list)
    since: int = 0
    queue: list = field(default_factory=list)

    @property
    def shown(self):
        stack = self.seen
        for sent in self.queue:
            stack = stacked(stack, sent)
        return stack


class Evening:
    def __init__(self, game, rng):
        self.rng, self.sheet = rng, drafted(game, NAMES, **GAMES[game])
        paper = self.sheet.paper
        self.deals = [paper.current, *paper.form.coming(paper.rules, paper.layout)]
        self.truth = {(deal.line, step): self.row(deal, step) for deal in self.deals for step in deal.steps}
        self.stack, self.count = [], 0
        self.made, self.done, self.given_up = set(), set(), set()
        self.happened = Counter()

    def row(self, deal, step):
        if step == "points":
            return [points := self.rng.randint(-9, 9), 1, -points - 1]
        winners = self.rng.choices(SEATS, k=deal.cards)
        return [winners.count(seat) for seat in SEATS]

    def next_figures(self, stack):
        """For some of the seats that are due. Now and then it is misheard."""
        cells = cells_of(stack)
        for deal in self.deals:
            for step in deal.steps:
                if due := [seat for seat in SEATS if (deal.line, step, seat) not in cells]:
                    row = self.row(deal, step) if self.rng.random() < 0.2 else self.truth[deal.line, step]
                    seats = self.rng.sample(due, self.rng.randint(1, len(due)))
                    return deal.line, step, {seat: row[seat] for seat in seats}
        return None

    def tap(self, phone):
        shown, roll = phone.shown, self.rng.random()
        if roll < 0.1 and shown:
            made = entry(
                phone.since, "undo", entry=next(name for name in shown[-1].names if name is not None)
            )
        elif roll < 0.2 or not (figures := self.next_figures(shown)):
            made = entry(phone.since, "fine", column=0, points=-5, note=f"fine {len(self.made)}")
        else:
            made = write(phone.since, *figures)
        phone.queue.append(QueuedEntry.model_validate(made))
        self.made.add(made["id"])

    def in_chat(self, _):
        exchange = Exchange(self.sheet, Dialog(), KEEPER)
        try:
            if self.rng.random() < 0.3:
                self.sheet, self.stack = undo(exchange).sheet, self.stack[:-1]
            elif figures := self.next_figures(self.stack):
                line, step, values = figures
                self.sheet = take_line(exchange, " ".join(f"{NAMES[s]} {v}" for s, v in values.items())).sheet
                cells = {(line, step, seat): value for seat, value in values.items()}
                self.stack = [*self.stack, Written((self.count,), cells)]
            else:
                return
        except RuleError:
            return
        self.count += 1

    def send(self, phone):
        """As far as the bot. The answer may be lost."""
        batch = phone.queue[: self.rng.randint(1, 12)]
        if not batch:
            return None
        delivery = delivered(self.sheet, *batch, device=phone.device)
        self.sheet = delivery.outcome.value
        assert list(delivery.done) == [sent.id for sent in batch[: len(delivery.done)]], "in order"
        assert delivery.conflict or len(delivery.done) == len(batch)
        for sent in batch[: len(delivery.done)]:
            self.happened["repeat" if sent.id in self.done else sent.action.type] += 1
            if sent.id not in self.done:
                self.take(sent)
        return delivery

    def take(self, sent):
        before, after = self.stack, stacked(self.stack, sent, self.count)
        for each in sent.action.figures if sent.action.type == "write" else ():
            stood = cells_of(before).get((sent.action.line, each.step, each.column))
            assert stood in (each.saw, each.value), "nothing is written over unseen"
        assert after[:-1] == before or after in (before, before[:-1]), "only the latest is undone"
        self.stack, self.count = after, self.count + (after != before)
        self.done.add(sent.id)

    def connect(self, phone):
        if delivery := self.send(phone):
            phone.queue = phone.queue[len(delivery.done) :]
            if conflict := delivery.conflict:
                self.choose(phone, conflict)
        received = {sent.id for sent in phone.queue} & self.done
        phone.queue = [sent for sent in phone.queue if sent.id not in received]
        phone.seen, phone.since = self.stack, self.count

    def choose(self, phone, conflict):
        self.happened[conflict.kind] += 1
        assert list(conflict.ids) == [sent.id for sent in phone.queue[: len(conflict.ids)]]
        retry = conflict.retry if self.rng.random() < 0.7 else ()
        is_shown = conflict.kind == "moved" and phone.queue[0].action.type == "write"
        later = [
            sent.model_copy(update={"since": self.count})
            if is_shown and sent.action.type == "write"
            else sent
            for sent in phone.queue[len(conflict.ids) :]
        ]
        self.given_up |= set(conflict.ids) - {sent.id for sent in retry}
        self.made |= {sent.id for sent in retry}
        phone.queue = [*retry, *later]
        if retry:
            again = delivered(self.sheet, *retry, device=phone.device)
            assert not again.conflict, "insisting works"

    def restart(self, _):
        self.sheet = reloaded(self.sheet)

    def check(self):
        paper = self.sheet.paper
        on_paper = {
            (line, step, seat): value
            for line, deal in enumerate(paper.deals)
            for step, column in deal.figures.items()
            for seat, value in column.items()
        }
        assert on_paper == cells_of(self.stack)
        assert [fine.note for fine in paper.fines.values()] == [each.fine for each in self.stack if each.fine]
        assert len(self.sheet.entries) == self.count


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_no_entry_is_dropped_or_doubled(game):
    happened = Counter()
    for seed in range(25):
        rng = Random(seed)
        evening, phones = Evening(game, rng), [Phone("first-phone"), Phone("second-phone")]
        moves = {evening.tap: 10, evening.in_chat: 3, evening.send: 2, evening.connect: 3, evening.restart: 1}
        for move in rng.choices(list(moves), list(moves.values()), k=80):
            move(rng.choice(phones))
            evening.check()
        for phone in phones:
            for _ in range(2 * len(phone.queue)):
                evening.connect(phone)
            assert not phone.queue
        evening.check()
        assert evening.made == evening.done | evening.given_up
        happened += evening.happened
    assert min(happened[each] for each in ("write", "undo", "fine", "repeat", "taken", "moved")) >= 10
