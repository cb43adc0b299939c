"""The set deals of raspisnoy and Joker. Cards go round from the dealer's left, and the next one is turned."""

from bot.features.lessons.model import Lesson
from bot.features.tables.model.deal_sources import SetDeal
from engine.game import Move

_A_TRICK = SetDeal("trick", "AH 9H KH  7C", [("1", "AH"), ("0", "9H"), ("1", "KH")])
_A_TRUMP = SetDeal(
    "trump", "AC 9C 6D  QH KH 8H  8D", [("1", "6D", "8H"), ("1", "AC", "QH"), ("1", "9C", "KH")]
)


def _leads_to(code: str, move: Move) -> bool:
    """It is the move, or the joker whose question the move answers."""
    return code in (move, f"?{move.partition(':')[0]}")


RASPISNOY_LESSON = Lesson(
    players=3,
    rules={"schedule": "1-3"},
    deals=[
        _A_TRICK,
        _A_TRUMP,
        SetDeal(
            "joker-high",
            "KH 7S 9H  QD AH AD  TS 8D JS  9C",
            [("2", "AH", "8D", "7S:high"), ("1", "9H", "AD", "JS"), ("1", "KH", "QD", "TS")],
        ),
    ],
    real_rules={"schedule": "3-5,gold:4,misere:4"},
    leads_to=_leads_to,
)

JOKER_LESSON = Lesson(
    players=3,
    rules={},
    deals=[
        _A_TRICK,
        _A_TRUMP,
        SetDeal(
            "joker-low",
            "KH 6S 9H  QD AH AD  TS 7D JS  9C",
            [("1", "AH", "7D", "6S:low"), ("2", "9H", "AD", "JS"), ("1", "KH", "QD", "TS")],
        ),
    ],
    real_rules={"mode": "quick"},
    leads_to=_leads_to,
)
