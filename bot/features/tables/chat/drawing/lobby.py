"""The lobby, its house rules, and the rules of a table at play."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal
from urllib.parse import urlencode

from bot.core.names import checksum
from bot.features.archive.chat.audience import SIDE_MARKS, Audience
from bot.features.house_rules.chat import saved_rules
from bot.features.house_rules.chat.buttons import HowToHere
from bot.features.house_rules.chat.rules_editor import RulesEditor
from bot.features.house_rules.chat.wording import described, differences, game_title
from bot.features.house_rules.model.saved import SavedRules
from bot.features.house_rules.model.values import CLOCK
from bot.features.house_rules.view import options
from bot.features.tables.chat.buttons import Computer, HouseRule, Lobby, LobbyChoice, RemovePerson, Side
from bot.features.tables.chat.game import OpaqueScreens
from bot.features.tables.model.deadlines import OVERDUE_MINUTES
from bot.features.tables.view.table import PublicTable
from bot.telegram.labels import in_fitting_rows
from bot.telegram.screen import CLOSE, Button, Screen, lines, paragraphs
from engine.game import LEVELS, Level
from engine.options import HouseRules
from locales import Words

DONE = "done"
ABSENT_PAGE = "absent"  # shown where the rules are, to pick whom to take off the table
_MOST_SAVED = 4  # the latest; the rules' own page has them all


@dataclass(frozen=True)
class Invitation:
    """For a lobby that friends join by a link. Each has a copy, and only the host's has the settings."""

    link: str
    is_host: bool


def lobby(
    table: PublicTable,
    screens: OpaqueScreens,
    audience: Audience,
    mention: str,
    saved: Sequence[SavedRules] = (),
    invitation: Invitation | None = None,
) -> Screen | None:
    """`mention` turns a command into one that surely reaches the bot: `@kozyr_bot` in a group."""
    t = audience.t
    if table.has_started:
        return None
    if not table.is_open:
        return Screen(t(f"lobby-{table.status}", command=f"/play{mention}"))
    players = [_player(table, index, audience) for index in table.lobby_order]
    if table.has_standing_host:
        # The bot cannot seat someone whom it cannot write to, so a newcomer's own lobby is without them.
        advice = "lobby-host-stands"
    elif invitation:
        advice = "lobby-by-link"
    elif table.venue.is_solo:
        advice = "lobby-solo"
    else:
        advice = "lobby-ready" if table.can_start else "lobby-waiting"
    text = paragraphs(
        _heading(table, screens, t),
        differences(table.game, table.rules, t, table.names),
        f"▶️ {t('lobby-plays-on')}" if table.plays_on else None,
        lines(f"<b>{t('lobby-players', count=len(players), most=table.most_seats)}</b>", *players),
        lines(t(advice), invitation.link if invitation else None),
    )
    return Screen(text, _keyboard(table, t, saved, invitation))


def _player(table: PublicTable, index: int, audience: Audience) -> str:
    mark = SIDE_MARKS[table.lobby_sides[index]] if table.lobby_sides else f"{index + 1}."
    seat, line = table.seats[index], f"{mark} {audience.name(index)}"
    if seat.level:
        return f"{line} ({audience.t(f'level-{seat.level}')})"
    return f"{line} 👑" if seat.is_host and not table.venue.is_solo else line


def _likely_players(table: PublicTable, screens: OpaqueScreens) -> int:
    return options.likely_players(table.game, table.rules, len(table.seats), screens.usual_players)


def _heading(table: PublicTable, screens: OpaqueScreens, t: Words) -> str:
    return lines(
        f"🃏 {game_title(table.game, table.rules, t)}",
        screens.summary(table.rules, t),
        options.length(table.game, table.rules, _likely_players(table, screens), t),
        _clock_line(table, t),
    )


def _clock_line(table: PublicTable, t: Words) -> str:
    if table.clock:
        return t("lobby-clock", clock=options.value_words(CLOCK, table.clock, t))
    return t("lobby-no-clock-alone") if table.venue.is_solo else t("lobby-no-clock", minutes=OVERDUE_MINUTES)


def rules_changed(
    table: PublicTable, screens: OpaqueScreens, rules_before: HouseRules, clock_before: int, t: Words
) -> Screen:
    """The answer to a command, whose lobby may be far up the chat."""
    changes = described(table.rules, t, table.names, unlike=rules_before)
    players = _likely_players(table, screens)
    if table.game.length(table.rules, players) != table.game.length(rules_before, players):
        changes.append(options.length(table.game, table.rules, players, t))
    changes += [_clock_line(table, t)] if table.clock != clock_before else []
    return Screen(lines(t("rules-changed"), *changes) if changes else t("rules-unchanged"), silent=True)


def _keyboard(
    table: PublicTable, t: Words, saved: Sequence[SavedRules], invitation: Invitation | None
) -> list[list[Button]]:
    def button(choice: LobbyChoice) -> Button:
        return Button(t(f"lobby-{choice}"), Lobby(table=table.id, do=choice).pack())

    def computer(label: str, seat: int, level: Level | Literal["remove"]) -> Button:
        return Button(label, Computer(table=table.id, seat=seat, seats=len(table.seats), level=level).pack())

    computers = [
        [
            computer(f"{seat.name}: {t(f'level-{seat.level}')} ↻", index, _next_level(seat.level)),
            computer(t("lobby-remove"), index, "remove"),
        ]
        for index, seat in enumerate(table.seats)
        if seat.level
    ]
    seating = [button("join" if table.venue.is_shared else "share"), button("leave")]
    if invitation:
        seating[0] = Button(
            t("lobby-send-link"), url=f"https://t.me/share/url?{urlencode({'url': invitation.link})}"
        )
    sides = [
        Button(f"{SIDE_MARKS[side]} {t(f'side-{side}')}", Side(table=table.id, side=side).pack())
        for side in range(len(table.rules.sides))
    ]
    side_row = [*sides, button("draw")] if sides else []
    if invitation and not invitation.is_host:
        return [seating, side_row, [button("start")]]
    return [
        seating,
        side_row,
        [button("computer"), button("rules")],
        *saved_rules.picks(saved[-_MOST_SAVED:], table.rules, _rules_data(table)),
        *computers,
        [button("absent"), button("start")] if table.has_guests else [button("start")],
    ]


def _next_level(level: Level) -> Level:
    return LEVELS[(LEVELS.index(level) + 1) % len(LEVELS)]


def _rules_data(table: PublicTable) -> Callable[[str], str]:
    return lambda code: HouseRule(table=table.id, code=code).pack()


def house_rules(
    table: PublicTable, screens: OpaqueScreens, page: str, t: Words, saved: Sequence[SavedRules]
) -> Screen:
    editor = RulesEditor(
        game=table.game,
        rules=table.rules,
        t=t,
        names=table.names,
        players=_likely_players(table, screens),
        data=_rules_data(table),
        clock=table.clock,
        saved=saved,
        in_group=table.venue.is_shared,
    )
    screen = _absent(table, t) if page == ABSENT_PAGE else editor.page(page)
    done = Button(t("done"), editor.data(DONE))
    return replace(screen, keyboard=[*screen.keyboard, [done]], silent=True)


def _absent(table: PublicTable, t: Words) -> Screen:
    people = [
        Button(f"✕ {seat.name}", RemovePerson(table=table.id, seat=index, name=checksum(seat.name)).pack())
        for index, seat in enumerate(table.seats)
        if not seat.level
    ]
    return Screen(t("lobby-who-is-absent"), in_fitting_rows(people, 2))


def table_rules(table: PublicTable, screens: OpaqueScreens, t: Words) -> Screen:
    text = paragraphs(_heading(table, screens, t), lines(*described(table.rules, t, table.names)))
    how = Button(t("how-to-play"), HowToHere(game_id=table.id, page=0).pack())
    return Screen(text, [[how, Button(t("close"), CLOSE)]], silent=True)
