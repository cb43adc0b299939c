"""The rules and the turn clock that each chat chose last."""

from bot.core.database import Reader, Transaction
from bot.features.house_rules.model.seats import without_pair_stakes
from bot.features.house_rules.model.stored import DEFAULT_CLOCK, from_json, to_json
from engine.game import AnyGame, default_rules
from engine.options import HouseRules


async def remembered(reader: Reader, chat: int, game: AnyGame) -> tuple[HouseRules, int]:
    """The rules and the turn clock that a chat chose last, or else the defaults."""
    sql = "SELECT rules, clock FROM house_rules WHERE chat = :chat AND game = :game"
    if row := await reader.one(sql, chat=chat, game=game.name):
        return from_json(game, row["rules"]), row["clock"]
    return default_rules(game), DEFAULT_CLOCK


async def remember(transaction: Transaction, chat: int, game: AnyGame, rules: HouseRules, clock: int) -> None:
    row = {"chat": chat, "game": game.name, "rules": to_json(without_pair_stakes(rules)), "clock": clock}
    await transaction.put("house_rules", row)
