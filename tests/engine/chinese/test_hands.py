from collections import Counter
from itertools import combinations_with_replacement, pairwise

import pytest
from pokerkit import StandardHighHand

from engine.cards import RANKS
from engine.chinese.hands import CATEGORIES, Hand, strength
from engine.typed_cards import read_cards
from locales import LANGUAGES, words


def of(text):
    return strength(read_cards(text))


def one_of_every_class():
    for ranks in combinations_with_replacement(RANKS, 5):
        if len(set(ranks)) > 1:
            yield [rank + suit for rank, suit in zip(ranks, "SHDCS", strict=True)]
        if len(set(ranks)) == 5:
            yield [rank + "H" for rank in ranks]


def test_all_7462_classes_rank_and_are_named_as_in_pokerkit():
    hands = sorted(one_of_every_class(), key=strength)
    theirs = [StandardHighHand("".join(card[0] + card[1].lower() for card in hand)).entry for hand in hands]
    assert len(set(map(strength, hands))) == 7462
    assert all(weaker.index < stronger.index for weaker, stronger in pairwise(theirs))
    ours = Counter(Hand.of(strength(hand)).category for hand in hands)
    assert tuple(ours) == CATEGORIES
    ours["straight_flush"] += ours.pop("royal_flush")
    assert list(ours.values()) == list(Counter(entry.label for entry in theirs).values())


def test_a_missing_card_ranks_lowest():
    assert of("AS AH QD JD TD") < of("AD AC KS") < of("AS AH KD 3D 2C")


def test_straights_and_flushes_do_not_count_on_top():
    assert of("QS KS AS") < of("2S 2H 3D")


def test_suits_never_break_a_tie():
    assert of("AS KS 9S 5S 2S") == of("AC KC 9C 5C 2C")


@pytest.mark.parametrize(
    ("cards", "category", "ranks", "named_for"),
    [
        ("7D QS QH", "pair", "QQ7", "Q"),
        ("9S KH 9D AS KC", "two_pair", "KK99A", "K9"),
        ("AS AH 4D 4S 4C", "full_house", "444AA", "4A"),
        ("AS 2H 3D 4S 5C", "straight", "5432A", "5"),
        ("TS JS QS KS AS", "royal_flush", "AKQJT", "A"),
    ],
)
def test_a_strength_tells_its_hand(cards, category, ranks, named_for):
    hand = Hand.of(of(cards))
    assert (hand.category, hand.ranks, hand.named_for) == (category, ranks, named_for)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_category_has_a_name(language):
    assert all(words(language).has(f"hand-{category}") for category in CATEGORIES)
