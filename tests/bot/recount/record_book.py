"""The record book, counted afresh from the ledger, for all time and for each day on which a game ended."""

from collections import Counter, defaultdict
from itertools import permutations

from bot.features.stats.model.period import ALL_TIME, Period
from tests.bot.recount.ledger import figures
from tests.bot.recount.ledger.people import Forgotten


def periods(ledger):
    days = sorted({ledger.local(game.date).date() for game in figures.counted(ledger.club_games)})
    return [ALL_TIME, *(Period(day, day) for day in days if len(days) > 1)]


def games_of(ledger, period, discipline=None):
    return [
        game
        for game in figures.counted(ledger.club_games)
        if game.mode != "computers"
        and discipline in (None, game.rules.discipline)
        and period.first <= ledger.local(game.date).date() <= period.last
    ]


def records(ledger, games):
    """By name: the value, the game, and who did it there."""
    marks, runs = defaultdict(list), Counter()
    for game in games:
        for person, placing in figures.placings(ledger, game).items():
            runs[person] = runs[person] + 1 if placing.place == 1 else 0
            if placing.is_forfeit:
                continue
            holder, score = placing.holder, placing.of_side
            own = [
                deal[holder.seat]
                for number, deal in enumerate(game.result.deals)
                if game.holder_in(number, holder.seat) is holder
            ]
            found = {"best": score, "worst": score}
            if max(own, default=0) > 0:
                found["deal"] = max(own)
            if runs[person] > 1:
                found["wins"] = runs[person]
            _, *beaten = sorted(game.rivals(), reverse=True)
            if placing.place == 1 and beaten and score > beaten[0]:
                found["margin"] = score - beaten[0]
            for name, value in found.items():
                marks[name].append((value, game.id, person))
    best = {}
    for name, everyone in marks.items():
        value, game_id, _ = (min if name == "worst" else max)(everyone, key=lambda mark: mark[0])
        best[name] = value, game_id, [person for *mark, person in everyone if mark == [value, game_id]]
    return best


def duels(ledger, games):
    """Each meeting of two rivals, from either side: who, against whom, the lead, and its weight."""
    for game in games:
        for (one, own), (other, theirs) in permutations(figures.placings(ledger, game).items(), 2):
            if not (game.rules.in_pairs and own.holder.seat % 2 == theirs.holder.seat % 2):
                yield one, other, theirs.place - own.place, 1 / (len(game.seats) - 1 - game.rules.in_pairs)


def scores(ledger, games):
    """By two people: how often the first finished above, and how often below."""
    found = defaultdict(lambda: (0, 0))
    for one, other, lead, _ in duels(ledger, games):
        ahead, behind = found[one, other]
        found[one, other] = ahead + (lead > 0), behind + (lead < 0)
    return found


def ratings(ledger, games):
    """Each rating is nudged until it expects of its owner just what they scored."""
    met = list(duels(ledger, games))
    points = dict.fromkeys(attendance(ledger, games, with_forgotten=True), 1500.0)
    for _ in range(60):
        surplus = {who: 10 - 20 / (1 + 10 ** ((1500 - own) / 400)) for who, own in points.items()}
        for one, other, lead, weight in met:
            expected = 1 / (1 + 10 ** ((points[other] - points[one]) / 400))
            surplus[one] += weight * ((lead > 0) + (lead == 0) / 2 - expected)
        points = {who: own + 10 * surplus[who] for who, own in points.items()}
    return points


def attendance(ledger, games, with_forgotten=False):
    """By person: their games and their wins."""
    places = defaultdict(list)
    for game in games:
        for person, placing in figures.placings(ledger, game).items():
            if with_forgotten or not isinstance(person, Forgotten):
                places[person].append(placing.place)
    return {person: (len(own), own.count(1)) for person, own in places.items()}
