"""Each screen's figures, counted afresh from the ledger in the slowest and plainest way."""

from collections import Counter, defaultdict
from fractions import Fraction
from typing import NamedTuple

from tests.bot.recount.ledger.people import Forgotten


def kind_of(game):
    return game.rules.discipline, game.mode


def counted(games):
    return sorted((game for game in games if game.counts), key=lambda game: (game.date, game.id))


def placings(ledger, game):
    """By person."""
    people = ledger.who_sat(game)
    return {people[each.holder]: each for each in game.placings() if people[each.holder]}


def with_places(merits):
    """From each one's merit, the less the better. Those who are level share a place."""
    return {who: 1 + sum(other < merit for other in merits.values()) for who, merit in merits.items()}


def careers(ledger, games):
    """By person and kind of game: each place and total."""
    found = defaultdict(lambda: defaultdict(list))
    for game in counted(games):
        for person, placing in placings(ledger, game).items():
            found[person][kind_of(game)].append((placing.place, placing.total))
    return found


def meetings(ledger, one, other):
    """The two places in each game that they played as rivals."""
    found = []
    for game in counted(ledger.club_games):
        both = [placings(ledger, game).get(person) for person in (one, other)]
        if all(both) and not (game.rules.in_pairs and both[0].holder.seat % 2 == both[1].holder.seat % 2):
            found.append((*kind_of(game), (both[0].place, both[1].place)))
    return found


def top(ledger, kind, since):
    """By player or pair: the place, games, wins, average place and points."""
    lines = defaultdict(list)
    for game in counted(ledger.club_games):
        if kind_of(game) != kind or game.date < since:
            continue
        everyone = placings(ledger, game)
        if game.rules.in_pairs:
            seated = {each.holder.seat: person for person, each in everyone.items() if each.has_seat}
            sides = [[seated[seat] for seat in side] for side in game.sides]
        else:
            sides = [[person] for person in everyone]
        for side in (side for side in sides if not all(isinstance(each, Forgotten) for each in side)):
            own = [everyone[person] for person in side]
            lines[frozenset(side)].append((max(each.place for each in own), sum(each.total for each in own)))
    rows = {}
    for who, games in lines.items():
        places, totals = zip(*games, strict=True)
        rows[who] = len(games), places.count(1), sum(places) / len(games), sum(totals)
    places = with_places({who: (-wins, place, -points) for who, (_, wins, place, points) in rows.items()})
    return {who: (places[who], *row) for who, row in rows.items()}


def evenings(ledger):
    found = defaultdict(list)
    for game in ledger.club_games:
        if game.result:
            found[ledger.evening(game.date)].append(game)
    return dict(sorted(found.items()))


def evening_totals(ledger, games):
    """By person: the place, games, wins, forfeits and points."""
    played, wins, forfeits, points = Counter(), Counter(), Counter(), Counter()
    for game in games:
        for person, placing in placings(ledger, game).items():
            played[person] += 1
            wins[person] += game.counts and placing.place == 1
            forfeits[person] += placing.is_forfeit
            points[person] += placing.of_side
    places = with_places({each: (forfeits[each] == played[each], -points[each]) for each in played})
    return {each: (places[each], played[each], wins[each], forfeits[each], points[each]) for each in played}


def balances(ledger, games):
    """By person, and how far rounding to hundredths may move one. Computer players settle nothing."""
    found, slack = Counter(), Fraction(0)
    for game in games:
        people = ledger.who_sat(game)
        for payer, payee, amount in game.transfers():
            if people[payer] and people[payee]:
                found[people[payer]] -= amount
                found[people[payee]] += amount
                slack += Fraction(1, 100) if (amount * 100).denominator > 1 else 0
    return found, slack


class SeasonLine(NamedTuple):
    place: int | None
    games: int
    wins: int
    points: float


def season_table(ledger, season):
    played, wins, points = Counter(), Counter(), defaultdict(Fraction)
    for game in counted(ledger.club_games):
        is_of_kind = season.mode in ("both", game.mode) and season.game in (None, game.rules.discipline)
        if is_of_kind and game.mode != "computers" and season.start <= game.date < season.end:
            for person, placing in placings(ledger, game).items():
                played[person] += 1
                wins[person] += placing.place == 1
                points[person] += 0 if placing.is_forfeit else _season_points(season, game, placing)
    ranked = [each for each in played if played[each] >= season.least_games]
    places = with_places(
        {each: (-points[each] / played[each], -wins[each], -played[each]) for each in ranked}
    )
    return {
        each: SeasonLine(places.get(each), played[each], wins[each], float(points[each])) for each in played
    }


def _season_points(season, game, placing):
    """Line the seats up by their side's total, and share out what the level ones are worth."""
    last = len(game.seats) - 1
    scale = (
        [*season.points, *[0] * last]
        if season.points
        else [Fraction(10 * n, last) for n in range(last, -1, -1)]
    )
    lined_up = sorted(game.rivals() * len(game.sides[0]), reverse=True)
    level = [worth for worth, total in zip(scale, lined_up, strict=False) if total == placing.of_side]
    return Fraction(sum(level), len(level))


def titles(ledger):
    """By person: seasons won, and tournaments won."""
    seasons = Counter(
        person
        for season in ledger.seasons
        if season.end <= ledger.now
        for person, line in season_table(ledger, season).items()
        if line.place == 1
    )
    champions = (cup.champion for cup in ledger.cups if cup.champion)
    return seasons, Counter(ledger.people.whose(each) for champion in champions for each in champion.members)
