import pytest

from engine.tricks.trick import Play, Trick, legal_plays, why_not, winning
from tests.engine.tricks.tables import joker, raspisnoy, refused

RASPISNOY, JOKER = raspisnoy(), joker()  # the joker is 7S in one, 6S and 6C in the other


def plays(text):
    return tuple(map(Play.read, text.split()))


def winner(trick, trump=None, rules=JOKER):
    return winning(rules, plays(trick), trump)


def legal(hand, on="", trump=None, rules=RASPISNOY):
    return " ".join(map(str, legal_plays(rules, hand.split(), Trick(0, plays(on)), trump)))


def test_the_highest_card_of_the_suit_led_wins_and_the_ace_is_high():
    assert winner("TD AD KD") == 1
    assert winner("7D AS AH") == 0


def test_any_trump_beats_the_suit_led_and_a_higher_trump_beats_that():
    assert winner("AD 6H KD", trump="H") == 1
    assert winner("AD 6H 7H", trump="H") == 2


def test_any_card_may_be_led():
    assert legal("6D AH 9C", trump="H") == "6D AH 9C"


def test_a_player_follows_suit_but_need_not_overtake():
    assert legal("6D AD AH", on="KD", trump="H") == "6D AD"


def test_a_void_player_must_trump_but_need_not_overtrump():
    assert legal("6H AH 9C", on="KD TH", trump="H") == "6H AH"


def test_a_player_void_in_both_plays_anything():
    assert legal("9C AS", on="KD", trump="H") == "9C AS"


def test_a_joker_may_be_played_at_any_time():
    assert legal("6D 7S", on="KD") == "6D 7S:high 7S:low"


def test_a_joker_is_not_a_card_of_its_printed_suit_and_so_is_never_forced():
    assert legal("7S 9C", on="KS") == "9C 7S:high 7S:low"
    assert legal("7S 9C", on="KD", trump="S") == "9C 7S:high 7S:low"


def test_a_led_joker_is_high_or_low_and_names_any_suit():
    assert set(legal("7S").split()) == {f"7S:{call}:{suit}" for call in ("high", "low") for suit in "SHDC"}


def test_a_joker_following_high_beats_the_ace_of_trumps():
    assert winner("KH 6S:high AH", trump="H") == 1


def test_a_later_high_joker_beats_an_earlier_one():
    assert winner("KH 6S:high 6C:high", trump="H") == 2
    assert winner("6S:high:H 6C:high", trump="H") == 1
    assert winner("6S:high:D 6C:high", rules=joker(led_joker="always_wins")) == 1


def test_a_joker_following_low_never_wins():
    assert winner("7D 6S:low", trump="S") == 0
    assert winner("6C:low:D 6S:low") == 0


def test_a_joker_led_high_demands_the_highest_card_of_its_suit():
    assert legal("6D QD 9D AH", on="7S:high:D", trump="H") == "QD"


def test_a_player_void_in_a_high_jokers_suit_gives_any_trump():
    assert legal("6H AH 9C", on="7S:high:D", trump="H") == "6H AH"


def test_without_demand_highest_a_high_joker_demands_only_the_suit():
    assert legal("6D QD AH", on="7S:high:D", rules=raspisnoy(demand_highest=False)) == "6D QD"


def test_a_joker_following_high_demands_nothing():
    assert legal("6D QD", on="8D 7S:high") == "6D QD"


def test_in_joker_a_trump_beats_a_joker_led_high_in_a_side_suit():
    assert winner("6S:high:D 7H KD", trump="H") == 1
    assert winner("6S:high:D 7H KD", trump="H", rules=joker(led_joker="always_wins")) == 0


def test_in_raspisnoy_a_joker_led_high_always_wins():
    assert winner("7S:high:D 7H KD", trump="H", rules=RASPISNOY) == 0
    assert winner("7S:high:D 7H KD", trump="H", rules=raspisnoy(led_joker="trump_beats")) == 1


def test_a_joker_led_high_beats_the_ace_of_its_suit_trumps_or_not():
    assert winner("6S:high:H AH", trump="H") == 0
    assert winner("6S:high:D AD", trump="H") == 0


def test_following_a_low_joker_is_ordinary():
    assert legal("6D QD AH", on="7S:low:D", trump="H") == "6D QD"


@pytest.mark.parametrize(("answer", "taker"), [("6D", 1), ("6H", 1), ("6C:high", 1), ("AC", 0)])
def test_a_joker_led_low_wins_only_if_nobody_follows_trumps_or_plays_a_high_joker(answer, taker):
    assert winner(f"6S:low:D {answer}", trump="H") == taker


def test_the_joker_option_picks_the_card_and_54_cards_bring_real_jokers():
    assert legal("6S 7S", on="KS", rules=raspisnoy(joker="6S")) == "7S 6S:high 6S:low"
    assert legal("X1 7S", on="KS", rules=raspisnoy(deck=54)) == "7S X1:high X1:low"
    assert legal("6S 6C 7S", on="KC", rules=joker(jokers="7S")) == "6C 7S:high 7S:low"


def test_with_joker_as_card_it_counts_as_the_card_declared():
    rules = raspisnoy(joker_as_card=True)
    assert "7S:as:QD" in legal("7S 9C", on="KC", rules=rules)
    assert legal("6D AD 9C", on="7S:as:QD", rules=rules) == "6D AD"
    assert winner("JD 7S:as:QD", rules=rules) == 1
    assert winner("7S:as:QD KD", rules=rules) == 1


def test_the_real_card_beats_a_joker_declared_as_it():
    assert winner("7S:as:QD QD", rules=RASPISNOY) == 1
    assert winner("QD 7S:as:QD", rules=RASPISNOY) == 0


@pytest.mark.parametrize(
    ("play", "on", "rule"),
    [
        ("AS", "KD", "not-in-hand"),
        ("9C", "KD", "must-follow"),
        ("9C", "KS", "must-trump"),
        ("6D", "X1:high:D", "must-give-highest"),
        ("6D:high", "KD", "not-a-joker"),
        ("7S", "KD", "joker-needs-call"),
        ("7S:high", "", "joker-needs-suit"),
        ("7S:high:D", "KD", "joker-names-no-suit"),
        ("7S:as:AD", "KD", "joker-as-card"),
    ],
)
def test_an_illegal_play_is_told_its_rule(play, on, rule):
    hand = "6D QD 8H 9C 7S"
    assert play not in legal(hand, on, trump="H").split()
    assert why_not(RASPISNOY, hand.split(), Trick(0, plays(on)), "H", Play.read(play)).rule == rule


@pytest.mark.parametrize("text", ["QD", "7S:low", "X1:high:H", "7S:as:QD"])
def test_a_play_is_written_as_it_is_read(text):
    assert str(Play.read(text.lower())) == text


@pytest.mark.parametrize("text", ["7S:", "7S:middle", "7S:as", "7S:high:H:H"])
def test_anything_else_is_not_a_play(text):
    with refused("not-a-play"):
        Play.read(text)
