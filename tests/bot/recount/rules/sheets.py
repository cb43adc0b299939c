"""Sheets kept with real cards, in the group and in private."""

from functools import partial

from hypothesis import strategies as st

from bot.core.actor import Actor
from bot.features.sheets.model import writing
from tests.bot.recount.ledger.games import FINISH, Deal, Fine, Holder, Rename, Rules, Sheet
from tests.bot.recount.machine import STAKES, Machine, step

RASPISNOY = Rules("raspisnoy", "schedule=1,1 joker=none hook=never", range(2, 7), deals=2)
JOKER = Rules("joker", "quick premia=off hook=never", range(2, 5))
PAIRS = Rules("joker", "quick teams=true premia=off hook=never", range(4, 5), in_pairs=True)
CHINESE = Rules("chinese", "fantasy=off", range(2, 4))

NAMES = ["Dina", "Zoya", "Boris", "Borya", "Gleb", "Gleb K", "Vera", "Sasha"]
LINE_UPS = st.lists(st.sampled_from(NAMES), min_size=4, max_size=6, unique=True)
SEATS = st.integers(0, 5)  # taken round the table
MISSES = st.sets(st.integers(0, 3), max_size=2)


def deal_of(sheet, taker, misses):
    """Its figures and its points. One seat takes every trick, and some seats bid one off."""
    seats = sheet.seats
    taker %= len(seats)
    if sheet.rules.game == "chinese":
        points = [-1 - (seat in misses) for seat in seats]
        points[taker] -= sum(points)
        return {"points": dict(enumerate(points))}, points
    cards, made, missed = (
        (1, (5, 10), (-10, 1)) if sheet.rules.game == "raspisnoy" else (9, (50, 900), (-200, 90))
    )
    taken = {seat: cards * (seat == taker) for seat in seats}
    bids = {seat: abs(tricks - (seat in misses)) for seat, tricks in taken.items()}
    return {"bids": bids, "taken": taken}, [
        (missed if seat in misses else made)[seat == taker] for seat in seats
    ]


def reachable(ledger):
    """A private sheet has nobody to write on it once its keeper is forgotten."""
    sheets = (each for each in ledger.sheets if each.keeper or not each.is_private)
    return [each for each in sheets if each.result or not each.is_stopped]


def open_sheets(ledger):
    return [each for each in reachable(ledger) if each.is_open]


def has_open(ledger, keeper, is_private):
    own = (each for each in ledger.sheets if each.keeper is keeper and not each.in_tournament)
    return any(each.is_open and each.is_private == is_private for each in own)


def places_for_sheets(ledger):
    places = ((keeper, is_private) for keeper in ledger.people.accounts for is_private in (False, True))
    return [place for place in places if not has_open(ledger, *place)]


def undoable(ledger):
    def is_undoable(sheet):
        is_in_the_way = not (sheet.is_open or sheet.in_tournament) and has_open(
            ledger, sheet.keeper, sheet.is_private
        )
        return sheet.entries and not (
            sheet.is_stopped or is_in_the_way or isinstance(sheet.entries[-1], Rename)
        )

    return list(filter(is_undoable, reachable(ledger)))


def guests_columns(ledger):
    return [
        (sheet, holder)
        for sheet in reachable(ledger)
        for holder, person in ledger.who_sat(sheet).items()
        if isinstance(person, str) and not (sheet.is_private or sheet.in_tournament)
    ]


def fileable(ledger):
    """Left out: a sheet with two names of one person, neither of which comes first."""

    def is_clear(sheet):
        written = [each.tap or each.who for each in sheet.holders]
        return len({(ledger.people.whose(who), ledger.people.distance(who)) for who in written}) == len(
            written
        )

    private = (each for each in reachable(ledger) if not each.in_club)
    return [each for each in private if each.counts and is_clear(each)]


class SheetRules(Machine):
    async def change(self, sheet, command, **arguments):
        sheets, keeper = self.features.sheets, sheet.keeper
        if sheet.is_private:
            actor = Actor(keeper.user, keeper.user)
        else:
            actor = self.driver.actor(keeper) if keeper else self.driver.admin
        writer = await sheets.writer(await sheets.get(sheet.id), actor)
        await sheets.change(sheet.id, partial(command, writer=writer, **arguments))

    async def write_deal(self, sheet, number, taker, misses):
        figures, points = deal_of(sheet, taker, misses)
        await self.change(sheet, writing.overwrite, line=number, figures=figures)
        sheet.write(Deal(number, points), self.ledger.now)

    async def take_back(self, sheet):
        await self.change(sheet, writing.undo, entry=(await self.features.sheets.get(sheet.id)).next_to_undo)
        sheet.entries.pop()
        sheet.add_up(self.ledger.now)

    def note_revision(self, what, sheet):
        ledger, date = self.ledger, sheet.date
        self.note(f"{what} on a later evening", date and ledger.evening(date) != ledger.evening(ledger.now))
        self.note(f"{what} of a filed sheet", sheet.is_private and sheet.in_club)
        closed = (each for each in ledger.seasons if each.end <= ledger.now)
        self.note(
            f"{what} in a closed season", date and any(each.start <= date < each.end for each in closed)
        )
        for cup in (cup for cup in ledger.cups if date and sheet in cup.games):
            self.note(f"{what} in a tournament: {cup.status}")

    @step(
        place=places_for_sheets,
        rules=st.sampled_from([RASPISNOY, PAIRS, JOKER, CHINESE]),
        stakes=STAKES,
        names=LINE_UPS,
        takers=st.lists(SEATS, max_size=4) | st.lists(SEATS, min_size=4, max_size=4),
    )
    async def open_sheet(self, place, rules, stakes, names, takers):
        """In the group, a name heads its column as the club knows it."""
        (keeper, is_private), sheets, people = place, self.features.sheets, self.people
        if not is_private:
            names = list({people.whose(name): name for name in names}.values())
            names += ["Egor", "Ivan", "Kira"][: max(0, rules.seats[0] - len(names))]
        names = names[: rules.seats[-1]]
        chat = keeper.user if is_private else self.driver.chat
        columns = (await sheets.nicknames(chat)).columns(names)
        draft = sheets.draft(
            (chat, 0), Actor(keeper.user, chat), *self.driver.house_rules(rules, stakes), columns
        )
        opened = await sheets.open(draft)
        assert list(map(people.whose, opened.names)) == list(map(people.whose, names))
        holders = [Holder(seat, name) for seat, name in enumerate(opened.names)]
        sheet = Sheet(
            id=opened.id,
            rules=rules,
            stakes=stakes,
            holders=holders,
            mode="live",
            in_club=not is_private,
            keeper=keeper,
            is_private=is_private,
        )
        self.ledger.games.append(sheet)
        for number, taker in enumerate(takers[: sheet.length]):
            await self.write_deal(sheet, number, taker, misses={number})

    @step(sheet=open_sheets, taker=SEATS, misses=MISSES, to_the_end=st.booleans())
    async def enter_deal(self, sheet, taker, misses, to_the_end):
        for number in range(len(sheet.deals), sheet.length if to_the_end else len(sheet.deals) + 1):
            await self.write_deal(sheet, number, taker, misses)

    @step(sheet=open_sheets)
    async def finish_early(self, sheet):
        self.note("a sheet with no deal", not sheet.deals)
        await self.change(sheet, writing.finish)
        sheet.write(FINISH, self.ledger.now)

    @step(sheet=lambda ledger: [each for each in reachable(ledger) if each.deals], taker=SEATS, misses=MISSES)
    async def correct(self, sheet, taker, misses):
        self.note_revision("a correction", sheet)
        await self.write_deal(sheet, len(sheet.deals) - 1, taker, misses)

    @step(sheet=reachable, seat=SEATS, points=st.sampled_from([-5, 7, 1000]))
    async def fine(self, sheet, seat, points):
        seat %= len(sheet.seats)
        await self.change(sheet, writing.fine, seat=seat, points=points)
        sheet.write(Fine(seat, points), self.ledger.now)

    @step(sheet=undoable)
    async def undo(self, sheet):
        self.note_revision("an undo", sheet)
        await self.take_back(sheet)

    @step(sheet=reachable, seat=SEATS)
    async def mark_leaver(self, sheet, seat):
        """A second time takes the mark off."""
        holder = sheet.holders[seat % len(sheet.seats)]
        holder.gone = not holder.gone
        await self.change(sheet, writing.mark_leaver, seat=holder.seat, has_left=holder.gone)
        sheet.add_up(self.ledger.now)

    @step(column=guests_columns, name=st.sampled_from(["Lev", "Nina", *NAMES]), then_undo=st.booleans())
    async def rename_column(self, column, name, then_undo):
        """A free name renames the guest, and somebody else's gives them this game."""
        (sheet, holder), ledger, people = column, self.ledger, self.people
        if people.whose(name) in map(people.whose, (each.who for each in sheet.holders)):
            return
        old, guest, is_free = holder.who, people.whose(holder.who), name not in ledger.names
        await self.change(sheet, writing.rename, seat=holder.seat, name=name)
        sheet.write(Rename(holder.seat, old, name), ledger.now)
        holder.who = name
        if is_renamed := is_free and old in ledger.names:
            people.rename(guest, name)
        self.note("a guest renamed on a sheet", is_renamed)
        self.note("a column given to somebody else", not is_free)
        if then_undo:
            await self.check()
            await self.take_back(sheet)
            holder.who = old
            if is_renamed:
                people.drop({name})
                people.usual[guest] = old

    @step(sheet=fileable)
    async def file(self, sheet):
        await self.driver.given("past_games").file(
            self.driver.chat, self.driver.actor(sheet.keeper), sheet.id
        )
        sheet.in_club = True
        self.note("a name beside its nickname", any(map(self.ledger.has_double, self.ledger.members)))

    @step(sheet=lambda ledger: [each for each in ledger.sheets if each.is_private and each.in_club])
    async def take_out(self, sheet):
        await self.driver.given("past_games").withdraw(self.driver.chat, self.driver.admin, sheet.id)
        sheet.in_club = False
