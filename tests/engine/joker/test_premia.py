from tests.engine.tricks.tables import Table, joker, row


def rows(rules, *pulkas, kind="plain", ended=True):
    """A pulka is its deals between commas, and a deal is each player's `bid/taken`."""
    found = []
    for pulka in pulkas:
        deals = pulka.split(",")
        for number, deal in enumerate(deals, start=1):
            bids, taken = zip(*(map(int, result.split("/")) for result in deal.split()), strict=True)
            found.append(row(rules, bids, taken, kind, ends_pulka=ended and number == len(deals)))
    return tuple(found)


def settled(*pulkas, kind="plain", ended=True, **options):
    rules = joker(**options)
    return [(e.seat, e.points, e.reason) for e in rules.extras(rows(rules, *pulkas, kind=kind, ended=ended))]


ONE_PERFECT = "0/0 1/1 0/1, 2/2 0/1 1/0"  # points: 50 100 10, then 150 10 −200


def test_the_only_player_to_make_every_bid_gains_their_best_deal_and_the_others_lose_theirs():
    assert settled(ONE_PERFECT) == [(0, 150, "premia"), (1, -100, "struck"), (2, -10, "struck")]


def test_the_sheet_is_told_which_deal_is_doubled_or_struck():
    assert [(e.after, e.row) for e in joker().extras(rows(joker(), ONE_PERFECT))] == [(2, 1), (2, 0), (2, 0)]


def test_passes_alone_earn_a_premia_and_a_player_with_no_positive_deal_loses_nothing():
    assert settled("0/0 1/0 0/1") == [(0, 50, "premia"), (2, -10, "struck")]


def test_when_several_make_every_bid_all_of_them_gain_and_nobody_loses():
    assert settled("0/0 1/1 0/1") == [(0, 50, "premia"), (1, 100, "premia")]


def test_one_miss_ends_the_premia():
    assert settled("1/1 0/1, 0/1 1/1") == []


def test_nothing_is_settled_before_the_pulka_ends():
    assert settled(ONE_PERFECT, ended=False) == []


def test_each_pulka_stands_alone():
    assert settled("0/3 1/2", "1/1 0/1") == [(0, 100, "premia"), (1, -10, "struck")]


def test_the_premia_option_can_spare_the_others_or_turn_it_off():
    assert settled(ONE_PERFECT, premia="no_strike") == [(0, 150, "premia")]
    assert settled(ONE_PERFECT, premia="off") == []


def test_without_premia_last_deal_the_last_must_be_made_but_is_never_doubled_or_struck():
    assert settled("0/0 0/1, 2/2 1/1", premia_last_deal=False) == [(0, 50, "premia"), (1, -10, "struck")]
    assert settled("0/0 0/1, 1/2 1/1", premia_last_deal=False) == []


def test_the_special_deals_of_sixes_carry_no_premia():
    assert settled("3/3 2/3", kind="dark", mode="sixes") == []


HISHT = "1/0 0/1"


def test_with_three_strikes_a_third_hisht_costs_the_best_deal_of_its_pulka():
    assert settled(f"{HISHT}, {HISHT}, 2/2 0/1", hisht="three_strikes") == []
    assert settled(f"{HISHT}, {HISHT}, {HISHT}, 2/2 0/1", hisht="three_strikes") == [
        (0, -150, "three_hishts")
    ]


def test_hishts_are_counted_across_pulkas_and_cost_200_where_no_deal_is_positive():
    assert settled(f"{HISHT}, 2/2 0/1", HISHT, HISHT, hisht="three_strikes") == [(0, -200, "three_hishts")]


def test_the_count_of_hishts_restarts_after_the_penalty():
    assert [len(settled(*[HISHT] * count, hisht="three_strikes")) for count in (3, 5, 6)] == [1, 1, 2]


def test_a_player_is_on_course_until_a_bid_of_the_pulka_is_missed_or_out_of_reach():
    earlier = rows(joker(), "0/0 0/0 0/1", ended=False)
    table = Table.holding("AD 7C / 7D 8C / 8D 9C", joker(), rows=earlier).play("0 1 0")
    assert table.view().public.on_course == {0, 1}
    assert table.play("AD 7D 8D").view().public.on_course == {1}


def test_a_new_pulka_puts_everyone_on_course_if_it_has_a_premia():
    missed = rows(joker(), "0/1 1/0")
    assert joker().on_course(missed, 2) == {0, 1}
    assert joker(premia="off").on_course(missed, 2) == set()
    assert joker(mode="sixes").on_course(missed * 14, 2) == set()
