"""Telling someone that the deals they typed will be played in another order."""

from bot.features.house_rules.model.typed import Typed, in_own_order
from bot.features.house_rules.view import options
from bot.telegram.context import UpdateContext
from engine.game import AnyGame
from engine.options import HouseRules


def mind_the_order(
    context: UpdateContext,
    game: AnyGame,
    rules: HouseRules,
    said: Typed,
    command: str,
    *,
    seated: int,
    usual_players: int,
) -> None:
    """`seated` is 0 where nobody has sat down yet."""
    players = options.likely_players(game, rules, seated, usual_players)
    if instead := in_own_order(rules, said, players):
        context.reply(options.order_not_kept(rules, instead, players, context.t, command))
