"""Chinese poker: Pineapple, classic, Turbo, Pineapple 2-7 and closed."""

from engine.chinese.game import ChineseGame
from engine.chinese.rules import Rules

CHINESE = ChineseGame(
    {
        "pineapple": Rules(),
        "classic": Rules(variant="classic"),
        "turbo": Rules(variant="turbo"),
        "pineapple27": Rules(variant="pineapple27", fantasy="KK"),
        "closed": Rules(variant="closed"),
    }
)
