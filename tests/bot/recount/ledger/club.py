"""A plain record of all that a club has done. Nothing in this folder imports the product."""

from dataclasses import dataclass, field
from datetime import datetime, time, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from tests.bot.recount.ledger.games import Game, Sheet
from tests.bot.recount.ledger.people import Account, Beside, Forgotten, People
from tests.bot.recount.ledger.tournaments import Cup


@dataclass(kw_only=True)
class Season:
    id: int
    start: float
    end: float
    mode: str
    game: str | None
    points: tuple[int, ...]
    least_games: int


@dataclass
class Ledger:
    people: People
    zone: ZoneInfo
    now: float
    last_at_rest: float = 0  # when no tournament or online game was open
    games: list[Game] = field(default_factory=list)
    cups: list[Cup] = field(default_factory=list)
    seasons: list[Season] = field(default_factory=list)
    dailies: list[tuple] = field(default_factory=list)  # who finished the day's deals, and on what date

    # Time.

    def local(self, moment):
        return datetime.fromtimestamp(moment, self.zone)

    def midnight(self, day):
        return datetime.combine(day, time(), self.zone).timestamp()

    def evening(self, moment):
        local = self.local(moment)
        return local.date() - timedelta(days=local.hour < 6)

    # What is going on.

    @property
    def club_games(self):
        """One that ended with no deal is nothing, and not even a meeting."""
        return [game for game in self.games if game.in_club and (game.result or game.is_first_played)]

    @property
    def sheets(self):
        return [game for game in self.games if isinstance(game, Sheet)]

    @property
    def tables(self):
        """The online ones that are open."""
        return [game for game in self.games if game.is_open and not isinstance(game, Sheet)]

    @property
    def cup(self):
        return next((cup for cup in self.cups if cup.is_open), None)

    @property
    def season(self):
        return next((season for season in self.seasons if self.now < season.end), None)

    # Who is who.

    def who_sat(self, game):
        """By holder. Outside the club, a sheet's names are nobody's but by a tap."""
        if not game.in_club:
            return {each: each.tap for each in game.holders}
        people = self.people.side_by_side([each.tap or each.who for each in game.holders])
        return dict(zip(game.holders, people, strict=True))

    def games_of(self, person):
        return [game for game in self.club_games if person in self.who_sat(game).values()]

    @property
    def names(self):
        """All that the club knows."""
        written = (each.who for game in self.club_games for each in game.holders if not each.tap)
        return self.people.on_roster | {who for who in written if isinstance(who, str)}

    @property
    def guests(self):
        return sorted(name for name in self.names if name not in self.people.belongs)

    @property
    def members(self):
        """Those whom the roster lists under a name of their own."""
        accounts = [
            each for each in self.people.accounts if self.games_of(each) or self.people.names_of(each)
        ]
        return [*accounts, *self.guests]

    def have_met(self, one, other):
        return any(other in self.who_sat(game).values() for game in self.games_of(one))

    def has_double(self, person):
        doubles = {Beside(name) for name in self.people.names_of(person)}
        return any(doubles & set(self.who_sat(game).values()) for game in self.club_games)

    def entrants_of(self, person):
        entrants = self.cup.entrants if self.cup else ()
        return [each for each in entrants if person in map(self.people.whose, each.members)]

    def may_claim(self, account, name):
        guest = self.people.whose(name)
        return isinstance(guest, str) and not self.have_met(account, guest)

    def join(self, account):
        """That's me for the name in Telegram, or for it with a number."""
        people, name = self.people, account.name
        if people.names_of(account):
            return
        if not self.may_claim(account, name) or (account, people.whose(name)) in people.given_up:
            name = next(each for n in count(2) if (each := f"{account.name} {n}") not in self.names)
        people.give(people.whose(name), account)

    def forget(self, account):
        """The same user then has a new account."""
        people = self.people
        nameless = Forgotten(f"N.N. №{len(people.forgotten) + 1}")
        own = [each for game in self.games for each, who in self.who_sat(game).items() if who is account]
        for holder in own + self._taken_for(account):
            holder.who, holder.tap = nameless, None
        for entrant in (each for cup in self.cups for each in cup.entrants):
            entrant.members = [
                nameless if people.whose(each) is account else each for each in entrant.members
            ]
        people.drop(people.names_of(account))
        people.forgotten.append(nameless)
        people.accounts[people.accounts.index(account)] = Account(account.user, account.name)

    def _taken_for(self, account):
        """A guest with their first name whom they never met, on a sheet that they kept or once tapped."""
        if not self.may_claim(account, account.name):
            return []
        return [
            holder
            for sheet in self.sheets
            for holder in sheet.holders
            if sheet.in_club and holder.who == account.name and not holder.tap
            if (sheet.keeper is account and not sheet.in_tournament) or account in holder.tapped_by
        ]
