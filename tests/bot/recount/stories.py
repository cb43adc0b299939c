"""Steps in a set order, for the crossings that chance would seldom reach."""

from datetime import time

from tests.bot.recount.ledger.games import Stakes
from tests.bot.recount.rules.sheets import CHINESE, JOKER, PAIRS, RASPISNOY
from tests.bot.recount.rules.tables import ONLINE_PAIRS, THREE_BIDS

TO_THE_WINNER, PAIRWISE, ODD_HUNDREDTHS = Stakes("3"), Stakes("0.6", pairwise=True), Stakes("0.07")


def season(club, days=40, points=()):
    club.start_season(days=days, mode="both", game=None, points=points, least_games=1)


def sheet(club, keeper, names, takers, rules=RASPISNOY, stakes=TO_THE_WINNER, is_private=False):
    club.open_sheet(
        place=(keeper, is_private), rules=rules, stakes=stakes, names=names.split(", "), takers=takers
    )
    return club.ledger.games[-1]


def table(club, players, rules=THREE_BIDS, stakes=TO_THE_WINNER, computers=0):
    club.open_table(rules=rules, stakes=stakes, players=players, computers=computers)
    return club.ledger.games[-1]


def names_change_hands(club):
    anna, boris, vera, gleb, _ = club.people.accounts
    season(club, days=1, points=(4, 2, 1, 0))
    first = sheet(club, anna, "Boris, Dina, Gleb K, Gleb", [0, 0, 2, 1], PAIRS)
    second = sheet(club, vera, "Borya, Dina, Zoya", [0, 1], stakes=ODD_HUNDREDTHS)
    club.claim_on_sheet(tap=(first, first.holders[2], gleb))
    club.claim_on_roster(claim=(gleb, "Gleb"))
    club.merge(merge=("Boris", "Borya"))
    club.wait_until(hour=time(0))
    club.claim_on_roster(claim=(boris, "Boris"))
    club.add_name(person="Dina", name="Sasha", is_usual=False)
    club.ask_for_taken_name(person="Zoya", name="Sasha")
    private = sheet(club, boris, "Sasha, Dina, Vera", [0, 0, 1], CHINESE, is_private=True)
    club.claim_on_sheet(tap=(private, private.holders[2], anna))
    club.unclaim_on_private_sheet(tap=(private, private.holders[2]))
    club.claim_on_sheet(tap=(private, private.holders[2], vera))
    club.file(sheet=private)
    club.separate(name="Borya")
    club.separate(name="Sasha")
    club.add_name(person=boris, name="Bob", is_usual=True)
    club.rename_column(column=(second, second.holders[1]), name="Nina", then_undo=True)
    club.rename_column(column=(second, second.holders[2]), name="Gleb", then_undo=False)
    club.forget(account=gleb)
    club.separate(name="Boris")
    club.forget(account=boris)
    club.take_out(sheet=private)


def results_are_revised(club):
    anna, boris, vera, *_ = club.people.accounts
    private = sheet(club, boris, "Dina, Zoya, Sasha", [1], JOKER, is_private=True)
    club.wait_for_a_months_last_minute()
    season(club, days=1)
    own = sheet(club, anna, "Dina, Zoya, Vera", [0, 0], stakes=PAIRWISE)
    club.finish_early(sheet=private)
    club.file(sheet=private)
    club.wait_until(hour=time(6))
    club.undo(sheet=own)
    club.mark_leaver(sheet=own, seat=0)
    club.restart(hours=3)
    club.enter_deal(sheet=own, taker=1, misses={2}, to_the_end=False)
    club.correct(sheet=private, taker=2, misses=set())
    club.fine(sheet=own, seat=2, points=1000)
    club.undo(sheet=private)
    club.undo(sheet=private)
    club.forget(account=boris)
    club.finish_early(sheet=sheet(club, vera, "Dina, Borya", []))


def a_closed_season_follows_its_people(club):
    anna, boris, vera, *_ = club.people.accounts
    season(club)
    sheet(club, boris, "Boris, Dina", [0, 0])
    private = sheet(club, anna, "Zoya, Boris", [0, 0], is_private=True)
    club.file(sheet=private)
    club.close_season()
    club.undo(sheet=private)
    club.claim_on_sheet(tap=(private, private.holders[0], vera))
    club.forget(account=boris)


def an_undone_tap_stays_undone(club):
    anna, boris, vera, gleb, _ = club.people.accounts
    sheet(club, anna, "Zoya, Dina", [0, 0])
    club.add_name(person="Dina", name="Lev", is_usual=True)
    second = sheet(club, anna, "Borya, Dina, Sasha", [0, 1])
    club.merge(merge=("Zoya", "Borya"))
    for holder, account in zip(second.holders, (boris, vera, gleb), strict=True):
        club.claim_on_sheet(tap=(second, holder, account))
    for name in ("Zoya", "Borya", "Dina", "Lev", "Sasha"):
        club.separate(name=name)
    club.rename_column(column=(second, second.holders[2]), name="Nina", then_undo=False)


def seats_change_hands(club):
    _, boris, vera, _, namesake = club.people.accounts
    season(club)
    for deals_before in (0, 1):
        game = table(club, [1, 0, 2], stakes=PAIRWISE if deals_before else TO_THE_WINNER)
        club.play(game=game, deals=deals_before)
        club.leave(stayer=(game, game.holders[0]))
        club.play(game=game, deals=deals_before)
        club.take_over(takeover=(game, game.holders[0], namesake))
        club.play(game=game, deals=3)
    game = table(club, [2, 3])
    club.leave(stayer=(game, game.holders[0]))
    club.play(game=game, deals=2)
    club.restart(hours=0)
    club.come_back(absentee=(game, game.holders[0]))
    club.play(game=game, deals=1)
    game = table(club, [1, 2], computers=1)
    club.play(game=game, deals=1)
    club.forget(account=vera)
    club.play(game=game, deals=2)
    game = table(club, [1, 3])
    club.play(game=game, deals=1)
    club.stop(game=game)
    club.close_season()
    club.forget(account=boris)
    season(club)


def a_partner_leaves(club):
    season(club, points=(4, 2, 1, 0))
    game = table(club, [0, 1, 2, 3], ONLINE_PAIRS)
    club.play(game=game, deals=1)
    club.leave(stayer=(game, game.holders[1]))
    club.take_over(takeover=(game, game.holders[1], club.people.accounts[4]))
    club.leave(stayer=(game, game.holders[2]))
    club.play(game=game, deals=3)


def a_live_tournament_is_corrected(club):
    *_, gleb, _ = club.people.accounts
    season(club)
    names = ["Dina", "Zoya", "Boris", "Sasha", "Gleb K", "Borya"]
    club.start_live_tournament(rules=JOKER, stakes=TO_THE_WINNER, form=(1, True), names=names, players=[1])
    cup = club.ledger.cup
    club.play_round(taker=0)
    first = cup.games[0]
    club.undo(sheet=first)
    club.next_round()
    club.enter_deal(sheet=first, taker=1, misses=set(), to_the_end=True)
    club.next_round()
    club.fine(sheet=first, seat=min(first.seats, key=lambda seat: first.result.total([seat])), points=5000)
    final, second = cup.games[-1], cup.games[1]
    club.undo(sheet=second)
    club.enter_deal(sheet=final, taker=2, misses={1}, to_the_end=True)
    club.play_round(taker=0)
    club.undo(sheet=final)
    club.enter_deal(sheet=final, taker=0, misses=set(), to_the_end=True)
    club.correct(sheet=final, taker=3, misses={0})
    guest = next(each for each in final.holders if each.who != "Boris")
    club.fine(sheet=final, seat=guest.seat, points=5000)
    club.claim_on_roster(claim=(gleb, guest.who))


def a_tournament_of_pairs_is_called_off(club):
    season(club)
    names = ["Vera", "Zoya", "Boris", "Dina", "Gleb", "Sasha"]
    club.start_live_tournament(rules=PAIRS, stakes=PAIRWISE, form=(2, True), names=names, players=[1, 2, 3])
    cup = club.ledger.cup
    club.play_round(taker=1)
    club.next_round()
    game, (entrant, _) = cup.rounds[-1].tables[0]
    club.enter_deal(sheet=game, taker=0, misses=set(), to_the_end=False)
    club.remove_entrant(entrant=entrant)
    club.play_round(taker=0)
    club.next_round()
    club.enter_deal(sheet=cup.games[-1], taker=0, misses={1}, to_the_end=False)
    club.cancel_tournament()


def an_online_tournament_loses_players(club):
    _, boris, *_ = club.people.accounts
    season(club)
    club.start_online_tournament(stakes=TO_THE_WINNER, form=(2, False), players=[0, 1, 2, 3, 4])
    cup = club.ledger.cup
    club.play(game=cup.games[0], deals=1)
    club.remove_entrant(entrant=cup.entrants[2])
    club.quit_tournament(quitter=(cup.entrants[3], cup.entrants[3].joined[0]))
    club.play_round(taker=0)
    club.next_round()
    club.forget(account=boris)
    club.play_round(taker=0)


def old_results_come_and_go(club):
    sheet(club, club.people.accounts[0], "Borya, Dina, Zoya", [0, 1])
    club.import_a_game(name="Dina", days_ago=40)
    club.import_a_game(name="Sasha", days_ago=1)
    club.take_an_import_back(game=club.ledger.games[-1])


def a_streak_grows_and_is_forgotten(club):
    anna, boris, *_ = club.people.accounts
    sheet(club, anna, "Anna, Dina, Zoya", [0, 1])
    for _ in range(2):
        club.play_the_days_deals(account=anna)
        club.play_the_days_deals(account=boris)
        club.wait_until(hour=time(19))
    club.forget(account=boris)


STORIES = [
    a_streak_grows_and_is_forgotten,
    old_results_come_and_go,
    names_change_hands,
    results_are_revised,
    a_closed_season_follows_its_people,
    an_undone_tap_stays_undone,
    seats_change_hands,
    a_partner_leaves,
    a_live_tournament_is_corrected,
    a_tournament_of_pairs_is_called_off,
    an_online_tournament_loses_players,
]


# What a random run begins with.


def a_busy_evening(club):
    anna, boris, vera, gleb, _ = club.people.accounts
    season(club, days=1)
    first = sheet(club, anna, "Boris, Dina, Gleb K, Gleb", [0, 0, 2, 1], PAIRS)
    club.claim_on_sheet(tap=(first, first.holders[2], gleb))
    sheet(club, vera, "Borya, Dina, Zoya", [0, 1], stakes=ODD_HUNDREDTHS)
    club.file(sheet=sheet(club, boris, "Sasha, Zoya, Vera", [2, 2], is_private=True))
    sheet(club, gleb, "Gleb, Borya, Sasha, Boris", [1, 0], stakes=PAIRWISE, is_private=True)
    game = table(club, [1, 2, 4])
    club.leave(stayer=(game, game.holders[1]))


def a_live_tournaments_break(club):
    season(club, days=2)
    names = ["Dina", "Zoya", "Boris", "Sasha", "Gleb"]
    sheet(club, club.people.accounts[1], "Borya, Dina, Gleb K", [0, 1])
    club.start_live_tournament(rules=JOKER, stakes=TO_THE_WINNER, form=(1, True), names=names, players=[1, 2])
    club.play_round(taker=0)


def a_closed_season_and_a_champion(club):
    a_live_tournaments_break(club)
    club.next_round()
    club.play_round(taker=1)
    club.close_season()


OPENINGS = [a_busy_evening, a_live_tournaments_break, a_closed_season_and_a_champion, names_change_hands]
