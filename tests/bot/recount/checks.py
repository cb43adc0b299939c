"""One check for each screen: what its view shows is what the ledger adds up to."""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from zoneinfo import ZoneInfo

import pytest

from bot.features.archive.view.result import ranking
from bot.features.seasons.view import season_view
from bot.features.stats.model.career import Subject
from bot.features.stats.model.period import ALL_TIME, Period
from bot.features.stats.store.careers import kinds_played
from bot.features.tournaments.view import standings_view, tournament_view
from tests.bot.recount import record_book
from tests.bot.recount.driver import HOST_ZONE
from tests.bot.recount.ledger import figures
from tests.bot.recount.ledger.games import Sheet
from tests.bot.recount.ledger.people import Account


def agree(screen, shown, counted):
    if shown != counted:
        raise AssertionError(f"{screen}\n  shows   {shown}\n  recount {counted}")


def unordered(rows):
    return sorted(rows, key=repr)


def latest_first(games):
    return sorted(
        (game for game in games if game.result), key=lambda game: (game.date, game.id), reverse=True
    )


def tag(shown):
    """A person as a view gives them."""
    return shown.user, shown.name


def unnumbered(name):
    """Namesakes who stand side by side are numbered."""
    return re.sub(r"( \d+)+$", "", name)


class Screens:
    """Every method whose name begins with `check_` is run after every step."""

    def __init__(self, driver, ledger, roster):
        self.features, self.chat, self.ledger, self.roster = driver.features, driver.chat, ledger, roster
        self.driver = driver
        self.database = driver.club.app.core.database
        self.members = {
            person: roster.of_user(person.user) if isinstance(person, Account) else roster.named(person)
            for person in ledger.members
        }

    def tag(self, person):
        """A person of the ledger's, under the name that /roster has for them."""
        return (
            tag(self.members[person]) if person in self.members else (None, getattr(person, "name", person))
        )

    async def check_roster(self):
        shown = [each for each in self.roster.members if not each.is_double]
        known = (tag(member) if member else person for person, member in self.members.items())
        agree("/roster", unordered(map(tag, shown)), unordered(known))
        counts = await self.features.rosters.count_games(self.roster)
        careers = figures.careers(self.ledger, self.ledger.club_games)
        for person, member in self.members.items():
            agree(f"the account of {person}", member.user, getattr(person, "user", None))
            if member.name not in (names := self.ledger.people.may_be_called(person)):
                agree(f"the usual name of {person}", member.name, names)
            agree(f"/roster {person}", counts[member.id], sum(map(len, careers[person].values())))

    async def check_cards(self):
        ledger = self.ledger
        here, everywhere = figures.careers(ledger, ledger.club_games), figures.careers(ledger, ledger.games)
        seasons, cups = figures.titles(ledger)
        for person, member in self.members.items():
            titles = seasons[person], cups[person]
            await self.agree_on_card(person, Subject.of(self.roster, member), here[person], titles)
        for account in ledger.people.accounts:
            subject = await self.features.stats.of_user(account.user, None)
            await self.agree_on_card(account, subject, everywhere[account], (seasons[account], cups[account]))

    async def agree_on_card(self, person, subject, career, titles):
        screen = f"/stats of {person} in {subject.chat or 'all chats'}"
        agree(screen, set(await kinds_played(self.database, subject)), set(career))
        for kind in career or [("raspisnoy", "live")] * any(titles):
            card = await self.features.stats.card(subject, *kind, or_any_mode=False)
            agree(
                f"{screen}: {kind}",
                list(zip(card.career.places, card.career.totals, strict=True)),
                career[kind],
            )
            agree(f"{screen}: titles", (card.seasons_won, card.tournaments_won), titles)

    async def check_head_to_head(self):
        """Of those who have shared a table, and of neighbours on the list, who mostly have not."""
        people = list(self.members)
        for one, other in combinations(people, 2):
            meetings = figures.meetings(self.ledger, one, other)
            if meetings or people.index(other) == people.index(one) + 1:
                rivalry = await self.features.stats.rivalry(
                    self.roster, self.members[one], self.members[other]
                )
                agree(f"{one} against {other}", list(map(tuple, rivalry.meetings)), meetings)

    async def check_top(self):
        ledger = self.ledger
        month = Period.of_month(*ledger.local(ledger.now).timetuple()[:2])
        for kind in sorted({figures.kind_of(game) for game in ledger.games if game.mode != "computers"}):
            for period in {month, *(Period(each.first) for each in record_book.periods(ledger))}:
                since = ledger.midnight(period.first)
                board = await self.features.stats.leaderboard(self.chat, *kind, period, 0, 100)
                shown = [
                    (
                        unordered(map(tag, each.people)),
                        each.place,
                        each.games,
                        each.wins,
                        each.average_place,
                        each.points,
                    )
                    for rank in board.ranks
                    for each in [rank.summary]
                ]
                counted = [
                    (unordered(map(self.tag, who)), *row)
                    for who, row in figures.top(ledger, kind, since).items()
                ]
                agree(f"/top {kind} in {period}", unordered(shown), unordered(counted))

    async def check_record_book(self):
        for period in record_book.periods(self.ledger):
            for discipline in {game.rules.discipline for game in self.ledger.games}:
                asked = self.chat, discipline, period
                games = record_book.games_of(self.ledger, period, discipline)
                await self.agree_on_records(asked, games)
                await self.agree_on_ratings(asked, games)
                await self.agree_on_grid(asked, games)

    async def agree_on_records(self, asked, games):
        shown = {
            record.name: (record.value, record.game_id, unordered(map(tag, record.holders)))
            for each in (await self.features.record_book.records(*asked)).figures
            if (record := each.record).name in ("best", "worst", "margin", "deal", "wins")
        }
        counted = {
            name: (value, game_id, unordered(map(self.tag, people)))
            for name, (value, game_id, people) in record_book.records(self.ledger, games).items()
        }
        agree(f"/records {asked}", shown, counted)

    async def agree_on_ratings(self, asked, games):
        shown = (await self.features.record_book.ratings(*asked)).figures
        played, points = record_book.attendance(self.ledger, games), record_book.ratings(self.ledger, games)
        rows = sorted(((self.tag(who), *each, points[who]) for who, each in played.items()), key=_by_person)
        agree(
            f"the club rating {asked}",
            sorted(
                ((tag(each.member), each.games, each.wins, each.points) for each in shown), key=_by_person
            ),
            [(*row, pytest.approx(own, abs=0.6)) for *row, own in rows],
        )

    async def agree_on_grid(self, asked, games):
        grid, scores = (
            (await self.features.record_book.grid(*asked)).figures,
            record_book.scores(self.ledger, games),
        )
        people = {
            self.members[who].id: who
            for who in record_book.attendance(self.ledger, games)
            if who in self.members
        }
        for member, regular in product(grid.people, grid.regulars):
            if member != regular and {member.id, regular.id} <= people.keys():
                counted = scores[people[member.id], people[regular.id]]
                agree(
                    f"the grid {asked}: {member.name}, {regular.name}", grid.score(member, regular), counted
                )

    async def check_year(self):
        years = self.driver.given("years")
        played = {self.ledger.local(game.date).year for game in record_book.games_of(self.ledger, ALL_TIME)}
        agree("the years", await years.with_games(self.chat), sorted(played))
        for year in played:
            games, poster = (
                record_book.games_of(self.ledger, Period.of_year(year)),
                await years.of_club(self.roster, year),
            )
            days = [self.ledger.local(game.date).date() for game in games]
            months = [sum(day.month == month for day in days) for month in range(1, 13)]
            agree(f"/year {year}", (poster.games_by_month, poster.days), (months, len(set(days))))
            agree(
                f"/year {year}",
                unordered((tag(each), each.games, each.wins) for each in poster.standings),
                unordered(
                    (self.tag(who), *own) for who, own in record_book.attendance(self.ledger, games).items()
                ),
            )

    async def check_history(self):
        games = latest_first(self.ledger.club_games)
        listing = await self.features.history.page(self.chat, 0, len(games) + 1)
        agree("/history", [each.entry.id for each in listing.games], [game.id for game in games])
        for shown, game in zip(listing.games, games, strict=True):
            entry, people = shown.entry, self.ledger.who_sat(game)
            agree(f"the day of {game}", shown.day, self.ledger.local(game.date).date())
            agree(f"the status of {game}", entry.status, "stopped" if game.is_stopped else "finished")
            lines = {
                seat: (each.place, each.total, each.medal) for each in ranking(entry) for seat in each.seats
            }
            for seat in game.seats:
                place, total = game.place(seat), game.result.total(game.side_of(seat))
                has_medal = game.counts and place <= 3 and not game.is_out(seat)
                agree(f"seat {seat} of {game}", lines[seat], (place, total, has_medal))
                if person := people[game.held(seat)[-1]]:
                    (user, name), player = self.tag(person), entry.players[seat]
                    agree(
                        f"seat {seat} of {game}",
                        (player.user, unnumbered(player.name)),
                        (user, unnumbered(name)),
                    )

    async def check_own_history(self):
        """In private: one's games anywhere and that chat's sheets, dated in its own zone."""
        ledger = self.ledger
        for account in ledger.people.accounts:
            games = [
                game
                for game in latest_first(ledger.games)
                if account in ledger.who_sat(game).values() or _is_in_chat_of(game, account)
            ]
            listing = await self.features.history.page(account.user, 0, 2)
            days = [
                (game.id, ledger.local(game.date).astimezone(ZoneInfo(HOST_ZONE)).date()) for game in games
            ]
            shown = [(each.entry.id, each.day) for each in listing.games]
            agree(f"/history of {account}", (listing.count, shown), (len(games), days[:2]))

    async def check_evenings(self):
        evenings = figures.evenings(self.ledger)
        today = self.ledger.evening(self.ledger.now)
        for day, games in ({today: []} | evenings).items():
            evening, screen = await self.features.evenings.add_up(self.chat, day), f"/tonight {day}"
            around = (
                max((d for d in evenings if d < day), default=None),
                min((d for d in evenings if d > day), default=None),
            )
            agree(f"{screen}: its arrows", (evening.earlier, evening.later), around)
            agree(screen, evening.games, dict(Counter(game.rules.discipline for game in games)))
            for name, totals in evening.totals.items():
                counted = figures.evening_totals(
                    self.ledger, [g for g in games if g.rules.discipline == name]
                )
                shown = [(tag(t.member), t.place, t.games, t.wins, t.forfeits, t.points) for t in totals]
                agree(
                    f"{screen}: {name}",
                    unordered(shown),
                    unordered((self.tag(who), *row) for who, row in counted.items()),
                )
            self.agree_on_debts(screen, evening, games)

    def agree_on_debts(self, screen, evening, games):
        agree(f"{screen}: the sum of the debts", sum(evening.balances.values()), 0)
        left = dict(evening.balances)
        for payer, payee, amount in evening.payments:
            left[payer] += amount
            left[payee] -= amount
        agree(f"{screen}: unpaid", [amount for amount in left.values() if amount], [])
        counted, slack = figures.balances(self.ledger, games)
        off = Counter()
        for member, balance in evening.balances.items():
            off[tag(member)] += Fraction(balance)
        for person, balance in counted.items():
            off[self.tag(person)] -= balance
        agree(
            f"{screen}: balances are off by",
            {who: float(by) for who, by in off.items() if abs(by) > slack},
            {},
        )

    async def check_seasons(self):
        seasons = self.features.seasons
        for season in self.ledger.seasons:
            view = await season_view(seasons, await seasons.get(season.id))
            screen, is_over = f"/season {view.season.terms.name}", season.end <= self.ledger.now
            shown = [(tag(each), each.place, each.games, each.wins, each.points) for each in view.standings]
            counted = [
                (self.tag(who), *line) for who, line in figures.season_table(self.ledger, season).items()
            ]
            agree(screen, unordered(shown), unordered(counted))
            agree(screen, (view.stage, view.is_outdated), ("closed" if is_over else "under_way", False))

    async def check_tournaments(self):
        tournaments = self.features.tournaments
        for cup in self.ledger.cups:
            tournament = await tournaments.as_shown(await tournaments.get(cup.id))
            view, table = tournament_view(tournament), standings_view(tournament)
            agree(f"{cup}", view.status, cup.status)
            agree(
                f"the champion of {cup}", view.champion and view.champion.id, cup.champion and cup.champion.id
            )
            if cup.status != "cancelled" and len(cup.rounds) > (cup.status == "round"):
                shown = [(each.entrant.id, each.points, each.wins) for each in table.rows]
                agree(
                    f"{cup}", shown, [(each.entrant.id, each.points, each.wins) for each in cup.standings()]
                )
            written = [who for each in cup.entrants for who in each.members]
            names = [unnumbered(self.tag(each)[1]) for each in self.ledger.people.side_by_side(written)]
            agree(
                f"{cup}",
                [unnumbered(who.name) for each in tournament.entrants for who in each.members],
                names,
            )
            self.agree_on_final(cup)

    def agree_on_final(self, cup):
        """Until it has begun, it seats the leaders."""
        (game, seated), *_ = cup.rounds[-1].tables
        is_blank = isinstance(game, Sheet) and not (game.entries or game.date)
        is_settled = not any(each.is_open for each in cup.games if each is not game)
        if (
            cup.status == "round"
            and cup.rounds[-1].is_final
            and is_blank
            and is_settled
            and set(seated) <= set(cup.still_in)
        ):
            leaders = [each.entrant for each in cup.standings() if each.entrant in cup.still_in]
            agree(f"the final of {cup}", unordered(seated), unordered(leaders[: len(seated)]))


def _by_person(row):
    return repr(row[:-1]), row[-1]


def _is_in_chat_of(game, account):
    return isinstance(game, Sheet) and game.is_private and game.keeper is account


async def check_every_screen(driver, ledger):
    screens = Screens(driver, ledger, await driver.features.rosters.get(driver.chat))
    for name in vars(Screens):
        if name.startswith("check_"):
            await getattr(screens, name)()
