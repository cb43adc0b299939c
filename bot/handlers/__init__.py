"""Handlers: thin steps from an update to a command, and from the command to an answer."""

from functools import cache

from aiogram import Dispatcher

from bot.handlers import (
    archive,
    chats,
    chosen_table,
    controls,
    edits,
    guide,
    house_rules,
    keeper,
    live_table,
    lobby,
    menu,
    opening,
    play,
    saved_rules,
    stats,
    tournament,
)


@cache
def dispatcher() -> Dispatcher:
    """Routers hold no state, and each can belong to one dispatcher only."""
    root = Dispatcher(disable_fsm=True)
    root.message.outer_middleware(edits.note_editable)
    root.include_routers(
        house_rules.typed_first,
        tournament.typed_first,
        keeper.figures_first,
        play.router,  # early: nearly every update is a move
        menu.router,
        lobby.router,
        house_rules.router,
        saved_rules.router,
        live_table.router,
        opening.router,
        keeper.router,
        controls.router,
        chosen_table.router,
        tournament.router,
        archive.router,
        stats.router,
        chats.arrivals,
        guide.router,
        chats.router,
        edits.router,
    )
    return root
