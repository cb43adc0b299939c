"""A lobby as one viewer is shown it."""

from bot.core.actor import Actor
from bot.core.names import checksum
from bot.core.photos import PhotoKey
from bot.features.house_rules.app import editor
from bot.features.house_rules.view import options
from bot.features.house_rules.view.game import OpaqueRulesWords
from bot.features.tables.app.lobby.frames import LobbySeat, LobbyView
from bot.features.tables.model.table import AnyTable
from bot.features.tables.view.table import public_table
from engine.game import LEVELS, default_rules
from locales import Words


def has_say(table: AnyTable, user: int | None) -> bool:
    return user == table.host or table.index_of(user) is not None


def may_set_up(table: AnyTable, user: int | None) -> bool:
    """Friends who came by a link play by the host's rules, and the host's saved rules are private."""
    return user == table.host if table.venue.is_by_link else has_say(table, user)


def edited(table: AnyTable) -> editor.Edited:
    return editor.Edited(table.game, table.rules, table.names, table.clock)


def lobby_view(
    table: AnyTable,
    actor: Actor,
    game_words: OpaqueRulesWords,
    t: Words,
    *,
    club: str,
    seating_link: str,
    photo_key: PhotoKey,
) -> LobbyView:
    public, game, rules, venue = public_table(table), table.game, table.rules, table.venue
    players = options.likely_players(game, rules, len(table.seats), game_words.usual_players)
    worded = options.worded_options(rules, t, table.names, usual=default_rules(game))
    clock, is_at_it = editor.clock_option(table.clock, t), has_say(table, actor.user)
    return LobbyView(
        title=t(f"game-{game.name}"),
        about=club or t("view-lobby-solo" if venue.is_solo else "view-lobby-friends"),
        plays_on=t("lobby-plays-on") if public.plays_on else None,
        players=t("lobby-players", count=len(table.seats), most=public.most_seats),
        seats=[
            LobbySeat(
                seat=index,
                name=(seat := public.seats[index]).name,
                photo=photo_key(seat.user),
                checksum=checksum(seat.name),
                level=seat.level,
                is_computer=seat.level is not None,
                is_host=seat.is_host and not venue.is_solo,
                is_own=index == table.index_of(actor.user),
                side=public.lobby_sides[index] if public.lobby_sides else None,
            )
            for index in public.lobby_order
        ],
        levels={level: t(f"level-{level}") for level in LEVELS},
        sides=[t(f"side-{side}") for side in range(len(rules.sides))],
        invitation=seating_link if venue.is_by_link else None,
        summary=game_words.summary(rules, t),
        length=options.length(game, rules, players, t),
        differences=[f"{option.name}: {option.value}" for option in worded if option.is_unusual],
        presets=[each for each in editor.presets(edited(table), t) if each.code != "usual"],
        clocks=clock.choices,
        clock=clock.value,
        has_free_seat=table.has_free_seat,
        can_start=public.can_start and bool(table.players),
        is_solo=venue.is_solo,
        has_say=is_at_it,
        may_set_up=may_set_up(table, actor.user),
        may_remove=is_at_it and venue.may_stop_alone(actor, table.host),
    )
