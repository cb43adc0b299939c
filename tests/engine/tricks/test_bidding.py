import pytest

from engine.tricks.bidding import out_of_passes
from tests.engine.tricks.tables import Table, joker, raspisnoy, refused, row

HANDS = "6D 7D / 8D 9D / TD JD"


def test_bidding_starts_at_the_dealers_left_and_runs_from_a_pass_to_the_hand_size():
    table = Table.dealt(raspisnoy(), players=3, number=3)
    assert (table.cloth.dealer, table.cloth.turn, table.legal) == (2, 0, "0 1 2 3")
    assert table.play("2").cloth.turn == 1


@pytest.mark.parametrize("bid", ["3", "-1", "1.0", "one", "6D"])
def test_any_other_bid_is_refused(bid):
    with refused("bid-range"):
        Table.holding(HANDS).play(bid)


@pytest.mark.parametrize("rules", [raspisnoy(), joker()])
def test_the_dealer_may_not_make_the_bids_add_up(rules):
    table = Table.holding(HANDS, rules).play("1 0")
    assert table.legal == "0 2"
    with refused("hook"):
        table.play("1")


def test_the_hook_binds_only_the_dealer():
    assert Table.holding(HANDS).play("1").legal == "0 1 2"


def test_the_dealer_is_free_once_the_others_have_overbid():
    assert Table.holding(HANDS).play("2 1").legal == "0 1 2"


@pytest.mark.parametrize(
    ("hook", "plain", "dark"),
    [("except_dark", "1 2", "0 1 2"), ("always", "1 2", "1 2"), ("never", "0 1 2", "0 1 2")],
)
def test_the_hook_option_says_where_it_applies(hook, plain, dark):
    assert Table.holding(HANDS, raspisnoy(hook=hook)).play("1 1").legal == plain
    assert Table.holding(HANDS, raspisnoy(hook=hook), kind="dark").play("1 1").legal == dark


def test_with_pass_limit_a_third_pass_in_a_row_is_refused():
    table = Table.dealt(raspisnoy(pass_limit=True, max_cards=1, hook="never"), players=2, top="6D AD")
    table.play("0 1 6D AD").deal("AD 6D").play("1 0 AD 6D").deal()
    assert table.legal == "1"
    with refused("pass-limit"):
        table.play("0")
    assert table.play("1").legal == "0 1"


def test_deals_without_bids_do_not_break_a_run_of_passes():
    rules = raspisnoy(pass_limit=True)
    rows = [row(rules, (0, 0), (1, 0)), row(rules, (), (1, 0), "gold"), row(rules, (0, 1), (1, 0))]
    assert out_of_passes(rules, rows) == (0,)
    assert out_of_passes(rules, rows[:2]) == ()
    assert out_of_passes(raspisnoy(), rows) == ()


def test_with_after_pass_max_the_next_player_must_bid_the_whole_hand():
    table = Table.holding(HANDS, raspisnoy(after_pass_max=True))
    assert table.play("0").legal == "2"
    with refused("after-pass-max"):
        table.play("1")
    assert table.play("2").legal == "1 2"


def test_the_hook_outranks_after_pass_max():
    assert Table.holding("6D 7D / 8D 9D", raspisnoy(after_pass_max=True)).play("0").legal == "0 1"


def test_the_hook_outranks_pass_limit():
    assert Table.holding("6D / 8D", raspisnoy(pass_limit=True), must_bid=(1,)).play("0").legal == "0"
