"""Where a feature above tables has its say on a player's panel."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from bot.features.archive.chat.audience import Audience
from bot.features.tables.chat.game import OpaqueScreens
from bot.features.tables.model.table import AnyTable
from bot.features.tables.view.table import OwnSeat
from bot.telegram.context import Toast, UpdateContext
from bot.telegram.screen import Screen
from engine.game import Move
from locales import Words


@dataclass(frozen=True, kw_only=True)
class TappedMove:
    """A move that a player has chosen on the panel, and that has not been made yet."""

    table: AnyTable
    own: OwnSeat
    turn: int
    move: Move
    screens: OpaqueScreens
    audience: Audience


@dataclass(frozen=True)
class PanelHooks:
    """Each hook is called for every table, and leaves alone those that are not its feature's."""

    # Each returns the panel with whatever it adds.
    overlays: list[Callable[[Screen, AnyTable, Words], Screen]] = field(default_factory=list)
    # One that returns a toast keeps the move from being made.
    move_checks: list[Callable[[UpdateContext, TappedMove], Awaitable[Toast | None]]] = field(
        default_factory=list
    )

    def overlaid(self, panel: Screen, table: AnyTable, t: Words) -> Screen:
        for overlay in self.overlays:
            panel = overlay(panel, table, t)
        return panel

    async def objection(self, context: UpdateContext, tapped: TappedMove) -> Toast | None:
        for check in self.move_checks:
            if toast := await check(context, tapped):
                return toast
        return None
