"""Telling someone that the deals they typed will be played in another order."""

from bot.features.house_rules.model.typed import TypedRules, in_own_order
from bot.features.house_rules.view import options
from bot.telegram.context import UpdateContext
from bot.telegram.screen import Screen
from engine.game import AnyGame
from engine.options import HouseRules


def mind_the_order(
    context: UpdateContext,
    game: AnyGame,
    rules: HouseRules,
    said: TypedRules,
    command: str,
    *,
    seated: int,
    usual_players: int,
) -> None:
    """`seated` is 0 where nobody has sat down yet."""
    players = options.likely_players(game, rules, seated, usual_players)
    if instead := in_own_order(rules, said, players):
        command = " ".join([command, *options.as_typed(rules, instead, context.t)])
        context.reply(Screen(context.t("order-not-kept", players=players, command=command), silent=True))
