"""The set deals of Chinese poker. The learner's cards are the top of the deck, and the rival plays freely."""

from bot.features.lessons.model import Lesson
from bot.features.tables.model.deal_sources import SetDeal
from engine.chinese.notation import read_placement
from engine.game import Move


def _leads_to(code: str, move: Move) -> bool:
    rows = enumerate(read_placement(move).rows)
    return code in (f"put:{card}:{row}" for row, cards in rows for card in cards)


CHINESE_LESSON = Lesson(
    players=2,
    rules={},
    deals=[
        SetDeal(
            "rows",
            "KS KH 9D 8C 3D  KD 9S 2C  5H 5C 4S  JH JC 6D  AS 7H 2D",
            [("3D / 9D 8C / KS KH", "/ 9S / KD", "/ / 5H 5C", "/ JH JC /", "AS 7H / /")],
        ),
        SetDeal(
            "queens",
            "QS QH AC AD 9H  4H 7H 2S  JH 5C 3S  2H 8D 6S  4C 3D TS",
            [("QS QH / AC AD / 9H", "/ / 4H 7H", "/ 5C / JH", "/ 8D / 2H", "3D / 4C /")],
        ),
        SetDeal("fantasy", "AS AH KD KC 9S 8S 6S 3S TD TH 7C 4D 2C JH", [(None,)]),
    ],
    real_rules={},
    leads_to=_leads_to,
)
