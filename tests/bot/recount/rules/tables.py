"""Online games, a tournament's too: playing, leaving, taking over and stopping."""

from hypothesis import strategies as st

from bot.features.tables.commands.opening import NewTable
from bot.features.tables.model.venues import GroupVenue
from tests.bot.recount.ledger.games import Game, Holder, Rules
from tests.bot.recount.ledger.people import Account
from tests.bot.recount.machine import STAKES, Machine, step

THREE_BIDS = Rules("raspisnoy", "schedule=1,1,1 joker=none hook=never", range(2, 7), deals=3)
ONLINE_PAIRS = Rules("joker", "quick teams=true", range(4, 5), in_pairs=True)  # 160 moves
MOST_MOVES_A_DEAL = 100


def present(game):
    return [each for each in game.holders if isinstance(each.who, Account) and not each.gone]


def may_go(game, holder):
    """Somebody always stays, since a game that all have left only waits."""
    return any(each is not holder for each in present(game))


def free_tables(ledger):
    return [game for game in ledger.tables if not game.in_tournament]


def stayers(ledger):
    return [(game, each) for game in free_tables(ledger) for each in present(game) if may_go(game, each)]


def absentees(ledger):
    return [
        (game, game.held(seat)[-1])
        for game in free_tables(ledger)
        for seat in game.seats
        if game.held(seat)[-1].gone
    ]


def takeovers(ledger):
    return [
        (game, leaver, account)
        for game, leaver in absentees(ledger)
        for account in ledger.people.accounts
        if len(game.held(leaver.seat)) == 1 and account not in (each.who for each in game.holders)
    ]


class TableRules(Machine):
    def __init__(self):
        super().__init__()
        self.followers.append(self.follow_tables)

    async def follow_tables(self):
        """Each move is its seat's latest holder's, and a game ends with its last deal."""
        for game in self.ledger.tables:
            for seat in game.seats:
                moves = [each for each in self.driver.moves[game.id] if each.seat == seat and each.had_choice]
                *earlier, holder = game.held(seat)
                moves = moves[sum(each.moves + each.covered for each in earlier) :]
                holder.moves = sum(each.by_hand for each in moves)
                holder.covered = len(moves) - holder.moves
            if game.is_stopped or self.driver.deals_played(game) == game.length:
                game.end(self.driver.score(game), self.ledger.now)
                self.note_ending(game)

    def note_ending(self, game):
        self.note("a stopped game with a deal", game.is_stopped and game.result)
        for each in game.holders if game.counts else ():
            is_newcomer = each.who and each is not game.held(each.seat)[0]
            self.note("a newcomer who earned the seat", is_newcomer and game.owner(each.seat) is each)
            self.note("a newcomer who came too late", is_newcomer and game.owner(each.seat) is not each)
            self.note(
                "a game mostly played by the computer",
                each.who and not each.gone and game.has_forfeited(each),
            )
            self.note("a leaver's partner", each.gone and game.rules.in_pairs)

    def hand_seat(self, game, seat, who):
        """A deal that the seat has moved in stays the leaver's."""
        begun = [each.deal + 1 for each in self.driver.moves[game.id] if each.seat == seat]
        game.holders.append(Holder(seat, who, first_deal=max([self.driver.deals_played(game), *begun])))

    async def play_deals(self, game, deals):
        last = min(self.driver.deals_played(game) + deals, game.length)
        for _ in range(deals * MOST_MOVES_A_DEAL):
            if self.driver.deals_played(game) < last:
                await self.driver.move(game)
        assert self.driver.deals_played(game) >= last

    @step(
        when=lambda ledger: not free_tables(ledger),
        rules=st.just(THREE_BIDS),
        stakes=STAKES,
        players=st.lists(st.integers(0, 4), min_size=2, max_size=4, unique=True),
        computers=st.sampled_from([0, 0, 0, 1]),
    )
    async def open_table(self, rules, stakes, players, computers):
        accounts = [self.people.accounts[each] for each in players]
        game, house_rules = self.driver.house_rules(rules, stakes)
        new = NewTable(
            venue=GroupVenue(self.driver.chat),
            game=game,
            rules=house_rules,
            clock=0,
            host=accounts[0].user,
            players=[*[await self.driver.person(each) for each in accounts], *["easy"] * computers],
            computer_names=["Robot"],
        )
        table = await self.features.tables.lobby.open_and_start(new)
        holders = [Holder(seat, who) for seat, who in enumerate([*accounts, *[None] * computers])]
        mode = "computers" if computers else "online"
        self.ledger.games.append(Game(id=table.id, rules=rules, stakes=stakes, holders=holders, mode=mode))

    @step(game=lambda ledger: ledger.tables, deals=st.integers(1, 3))
    async def play(self, game, deals):
        await self.play_deals(game, deals)

    @step(stayer=stayers)
    async def leave(self, stayer):
        game, holder = stayer
        await self.features.tables.leave(game.id, self.driver.actor(holder.who))
        holder.gone = True

    @step(absentee=lambda ledger: [each for each in absentees(ledger) if isinstance(each[1].who, Account)])
    async def come_back(self, absentee):
        game, holder = absentee
        await self.features.tables.come_back(game.id, await self.driver.person(holder.who))
        holder.gone = False

    @step(takeover=takeovers)
    async def take_over(self, takeover):
        game, leaver, account = takeover
        self.hand_seat(game, leaver.seat, account)
        person = await self.driver.person(account)
        await self.features.tables.lobby.sit(game.id, self.driver.actor(account), person, leaver.seat)

    @step(game=free_tables)
    async def stop(self, game):
        await self.features.tables.ask_to_stop(game.id, self.driver.admin)
        await self.features.tables.answer_stop(game.id, self.driver.admin, stop=True)
        game.is_stopped = True
