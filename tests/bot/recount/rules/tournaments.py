"""Tournaments, online and with real cards. The organiser pauses each, so that a break lasts."""

import pytest
from hypothesis import strategies as st

from bot.features.tournaments.model.tournament import TournamentTerms
from bot.features.tournaments.store.rows import games_of
from engine.errors import RuleError
from tests.bot.recount.ledger.games import FINISH, Game, Holder, Sheet
from tests.bot.recount.ledger.tournaments import Cup, Entrant, Round
from tests.bot.recount.machine import STAKES, step
from tests.bot.recount.rules.sheets import JOKER, NAMES, PAIRS, RASPISNOY, SEATS, SheetRules
from tests.bot.recount.rules.tables import THREE_BIDS, TableRules, may_go

A_DAY = 86_400
FORMATS = st.sampled_from(
    [(1, False), (1, True), (2, False), (2, True)]
)  # rounds, and whether a final follows


def seats_of(cup, entrant):
    """In the game that they are playing for the first time."""
    return [
        (game, game.held(seat)[0])
        for game, entrants in cup.rounds[-1].tables
        if entrant in entrants and game.is_first_played
        for seat in game.sides[entrants.index(entrant)]
    ]


def dispensable(ledger):
    """Enough stay for a table, and somebody at each."""
    cup = ledger.cup
    if not cup or len(cup.still_in) <= (2 if cup.rules.in_pairs else 3):
        return []
    return [
        each for each in cup.still_in if cup.is_live or all(may_go(*seat) for seat in seats_of(cup, each))
    ]


def quitters(ledger):
    return [(entrant, account) for entrant in dispensable(ledger) for account in entrant.joined]


class TournamentRules(SheetRules, TableRules):
    def __init__(self):
        super().__init__()
        self.followers.append(self.follow_tournament)

    async def follow_tournament(self):
        """The draw is the bot's own, so the ledger copies it. A correction may change it."""
        for cup in self.ledger.cups:
            if cup.status == "round":
                await self.copy_draw(cup, await self.features.tournaments.get(cup.id))
            cup.move_on()

    async def copy_draw(self, cup, drawn):
        by_id, last = {each.id: each for each in cup.entrants}, drawn.rounds[-1]
        known = {game.id: game for game in self.ledger.games}
        ids = {each.table: each.id for each in await games_of(self.driver.club.app.core.database, cup.id)}
        tables = []
        for number, seating in last.by_number.items():
            game_id, entrants = ids[len(drawn.rounds), number], [by_id[each] for each in seating.entrants]
            tables.append((known.get(game_id) or await self.new_game(cup, game_id, entrants), entrants))
        before = cup.games
        cup.rounds[len(drawn.rounds) - 1 :] = [Round(tables, by_id.get(last.bye), last.is_final)]
        for game in (game for game in before if game not in cup.games):
            assert not game.deals, "a table that had begun was seated again"
            self.note("a table seated again")
            self.call_off(game)

    async def new_game(self, cup, game_id, entrants):
        seated = [each.members[n] for n in range(len(entrants[0].members)) for each in entrants]
        about = {"id": game_id, "rules": cup.rules, "stakes": cup.stakes, "in_tournament": True}
        if cup.is_live:
            headings = list(map(self.people.read, (await self.features.sheets.get(game_id)).names))
            assert list(map(self.people.whose, headings)) == list(map(self.people.whose, seated))
            holders = [Holder(seat, who) for seat, who in enumerate(headings)]
            for holder in holders:
                person = self.people.whose(holder.who)
                holder.tapped_by += [person] * any(person in each.joined for each in entrants)
            game = Sheet(**about, holders=holders, mode="live", keeper=self.people.accounts[0])
        else:
            game = Game(
                **about, holders=[Holder(seat, who) for seat, who in enumerate(seated)], mode="online"
            )
        self.ledger.games.append(game)
        return game

    def call_off(self, game):
        game.is_stopped = True
        if isinstance(game, Sheet):
            game.write(FINISH, self.ledger.now)

    async def open_cup(self, rules, stakes, form, is_live):
        game, house_rules = self.driver.house_rules(rules, stakes)
        terms = TournamentTerms(
            game=game, rules=house_rules, clock=A_DAY, rounds=form[0], has_final=form[1], is_live=is_live
        )
        opened = await self.features.tournaments.open((self.driver.chat, 0), self.driver.admin, terms)
        self.ledger.cups.append(
            Cup(id=opened.id, rules=rules, stakes=stakes, is_live=is_live, length=sum(form))
        )
        return self.ledger.cup

    async def join(self, cup, account):
        """Someone who was entered by name is that entrant."""
        ledger, people, name = self.ledger, self.people, account.name
        is_entered = any(name in each.members for each in cup.entrants) and ledger.may_claim(account, name)
        if ledger.entrants_of(account) and is_entered:
            return  # it would join two entrants
        if is_entered:
            people.give(people.whose(name), account)
        else:
            ledger.join(account)
        self.note("an entrant by name joins", ledger.entrants_of(account))
        person = await self.driver.person(account)
        joined = (await self.features.tournaments.join(cup.id, self.driver.actor(account), person)).value
        if not ledger.entrants_of(account):
            cup.entrants.append(Entrant(joined.entrants[-1].id, [account], joined.entrants[-1].lot))
        assert len(joined.entrants) == len(cup.entrants)
        ledger.entrants_of(account)[0].joined.append(account)

    async def begin_round(self, cup, command):
        await command(cup.id, self.driver.admin)
        await self.driver.club.settle()
        if len(cup.still_in) < 2:
            cup.status = "finished"
            return
        await self.features.tournaments.pause(cup.id, self.driver.admin)
        cup.status = "round"
        await self.catch_up()
        played = cup.rounds[-1]
        seated = [each for _, entrants in played.tables for each in entrants] + [played.bye] * bool(
            played.bye
        )
        self.note("a bye", played.bye)
        assert set(seated) == set(cup.still_in) or played.is_final

    @step(
        when=lambda ledger: not ledger.cup,
        stakes=STAKES,
        form=FORMATS,
        players=st.lists(st.integers(0, 4), min_size=4, unique=True),
    )
    async def start_online_tournament(self, stakes, form, players):
        cup = await self.open_cup(THREE_BIDS, stakes, form, is_live=False)
        for each in players:
            await self.join(cup, self.people.accounts[each])
        await self.begin_round(cup, self.features.tournaments.start)

    @step(
        when=lambda ledger: not ledger.cup,
        rules=st.sampled_from([JOKER, PAIRS, RASPISNOY]),
        stakes=STAKES,
        form=FORMATS,
        names=st.lists(st.sampled_from(NAMES), min_size=4, max_size=6, unique=True),
        players=st.lists(st.integers(0, 4), max_size=2, unique=True),
    )
    async def start_live_tournament(self, rules, stakes, form, names, players):
        cup, size = await self.open_cup(rules, stakes, form, is_live=True), 1 + rules.in_pairs
        names = list({self.people.whose(name): name for name in names}.values())
        names += ["Egor", "Ivan", "Kira"][: max(0, 4 - len(names))]
        teams = [names[start : start + size] for start in range(0, len(names) - size + 1, size)]
        entered = await self.features.tournaments.add_guests(cup.id, self.driver.admin, teams)
        for team, each in zip(teams, entered.value.entrants, strict=True):
            cup.entrants.append(Entrant(each.id, [member.name for member in each.members], each.lot))
            assert list(map(self.people.whose, cup.entrants[-1].members)) == list(
                map(self.people.whose, team)
            )
        for account in (self.people.accounts[each] for each in players):
            if self.ledger.entrants_of(account) or not rules.in_pairs:
                await self.join(cup, account)
        await self.begin_round(cup, self.features.tournaments.start)

    @step(when=lambda ledger: ledger.cup and ledger.cup.is_held, taker=SEATS)
    async def play_round(self, taker):
        for game in [game for game in self.ledger.cup.games if game.is_open][::-1]:
            if not isinstance(game, Sheet):
                await self.play_deals(game, game.length)
                continue
            for number in range(len(game.deals), game.length):
                await self.write_deal(game, number, taker, misses={number % 2})

    @step(when=lambda ledger: ledger.cup and ledger.cup.status == "break")
    async def next_round(self):
        cup = self.ledger.cup
        if not cup.is_held:
            await self.begin_round(cup, self.features.tournaments.go_on)
            return
        self.note("a round held by a reopened sheet")
        with pytest.raises(RuleError, match="tournament-held"):
            await self.features.tournaments.go_on(cup.id, self.driver.admin)

    @step(quitter=quitters)
    async def quit_tournament(self, quitter):
        (entrant, account), cup, tournaments = quitter, self.ledger.cup, self.features.tournaments
        await tournaments.leave(await tournaments.get(cup.id), account.user)
        entrant.is_withdrawn = True
        for game, holder in seats_of(cup, entrant):
            holder.gone |= self.ledger.who_sat(game)[holder] is account

    @step(entrant=dispensable)
    async def remove_entrant(self, entrant):
        cup = self.ledger.cup
        for game, holder in seats_of(cup, entrant):
            self.note(f"a removal in a game: {game.mode}")
            holder.gone = True
            if not cup.is_live:
                self.hand_seat(game, holder.seat, None)
        await self.features.tournaments.remove(cup.id, self.driver.admin, entrant.id)
        entrant.is_removed = True

    @step(when=lambda ledger: ledger.cup)
    async def cancel_tournament(self):
        cup = self.ledger.cup
        await self.features.tournaments.cancel(cup.id, self.driver.admin)
        cup.status = "cancelled"
        for game in (game for game in cup.games if game.is_open and game.date is None):
            self.note("a part-played sheet called off", cup.is_live and game.deals)
            self.call_off(game)
