"""The lobby, its house rules, and the rules of a table at play."""

from dataclasses import replace
from typing import Literal

from bot.house_rules.editing import FIRST_PAGE
from bot.house_rules.stored import CLOCKS
from bot.screens import options
from bot.screens.audience import Audience
from bot.screens.buttons import CLOSE, Computer, HouseRule, HowToHere, Lobby, LobbyChoice
from bot.screens.game import OpaqueScreens
from bot.screens.screen import Button, Screen, lines, paragraphs, ticked
from bot.support.rows import in_rows
from bot.tables.deadlines import OVERDUE_MINUTES
from bot.tables.views import PublicTable
from engine.game import LEVELS, Level
from engine.options import HouseRules
from locales import Words

DONE = "done"
CLOCK = "clock:"


def lobby(table: PublicTable, screens: OpaqueScreens, audience: Audience, mention: str) -> Screen | None:
    """`mention` turns a command into one that surely reaches the bot: `@kozyr_bot` in a group."""
    t = audience.t
    if table.has_started:
        return None
    if not table.is_open:
        return Screen(t(f"lobby-{table.status}", command=f"/play{mention}"))
    seats = table.game.seats(table.rules)
    players = [_player(table, index, audience) for index in range(len(table.seats))]
    if table.has_standing_host:
        # The bot cannot seat someone whom it cannot write to, so a newcomer's own lobby is without them.
        advice = "lobby-host-stands"
    elif not table.venue.is_shared:
        advice = "lobby-solo"
    else:
        advice = "lobby-ready" if len(players) in seats else "lobby-waiting"
    text = paragraphs(
        _heading(table, screens, t),
        options.differences(table.game, table.rules, t, [seat.name for seat in table.seats]),
        lines(f"<b>{t('lobby-players', count=len(players), most=seats[-1])}</b>", *players),
        t(advice),
    )
    return Screen(text, _keyboard(table, t))


def _player(table: PublicTable, index: int, audience: Audience) -> str:
    seat, line = table.seats[index], f"{index + 1}. {audience.name(index)}"
    if seat.level:
        return f"{line} ({audience.t(f'level-{seat.level}')})"
    return f"{line} 👑" if seat.is_host and table.venue.is_shared else line


def _heading(table: PublicTable, screens: OpaqueScreens, t: Words) -> str:
    seats = table.game.seats(table.rules)
    players = len(table.seats) if len(table.seats) in seats else min(screens.usual_players, seats[-1])
    length = table.game.length(table.rules, players)
    hours, minutes = divmod(max(1, round(length.seconds / 300)) * 5, 60)
    preset = next(
        (
            t(f"preset-{name}")
            for name, rules in table.game.presets.items()
            if rules == table.rules.in_force()
        ),
        None,
    )
    return lines(
        f"🃏 <b>{t(f'game-{table.game.name}')}</b> · {preset or t('preset-own')}",
        screens.summary(table.rules, t),
        t(
            "lobby-length",
            players=players,
            deals=t("deals-count", count=length.deals),
            hours=hours,
            minutes=minutes,
        ),
        _clock_line(table, t),
    )


def _clock_line(table: PublicTable, t: Words) -> str:
    if table.clock:
        return t("lobby-clock", clock=_clock_words(table.clock, t))
    return (
        t("lobby-no-clock", minutes=OVERDUE_MINUTES) if table.venue.is_shared else t("lobby-no-clock-alone")
    )


def _clock_words(seconds: int, t: Words) -> str:
    return t(f"clock-{seconds}") if seconds in CLOCKS else t("clock-seconds", seconds=seconds)


def rules_changed(table: PublicTable, rules_before: HouseRules, clock_before: int, t: Words) -> Screen:
    """The answer to a command, whose lobby may be far up the chat."""
    changes = options.described(table.rules, t, [seat.name for seat in table.seats], unlike=rules_before)
    changes += [_clock_line(table, t)] if table.clock != clock_before else []
    return Screen(lines(t("rules-changed"), *changes) if changes else t("rules-unchanged"), silent=True)


def _keyboard(table: PublicTable, t: Words) -> list[list[Button]]:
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
    seating = [button("join"), button("leave")] if table.venue.is_shared else [button("leave")]
    return [seating, [button("computer"), button("rules")], *computers, [button("start")]]


def _next_level(level: Level) -> Level:
    return LEVELS[(LEVELS.index(level) + 1) % len(LEVELS)]


def house_rules(table: PublicTable, page: str, t: Words, mention: str) -> Screen:
    def data(code: str) -> str:
        return HouseRule(table=table.id, code=code).pack()

    names, command = [seat.name for seat in table.seats], f"/{table.game.name}{mention}"
    screen = options.editor(table.game, table.rules, page, t, names, data, command)
    if page == FIRST_PAGE:
        *keyboard, pages = screen.keyboard
        clocks = [Button(ticked(t(f"clock-{c}"), c == table.clock), data(f"{CLOCK}{c}")) for c in CLOCKS]
        about = f"<b>{t('clock')}</b>: {_clock_words(table.clock, t)}\n<i>{t('clock-about')}</i>"
        screen = Screen(paragraphs(screen.text, about), [*keyboard, *in_rows(clocks, 3), pages])
    return replace(screen, keyboard=[*screen.keyboard, [Button(t("done"), data(DONE))]], silent=True)


def table_rules(table: PublicTable, screens: OpaqueScreens, t: Words) -> Screen:
    text = paragraphs(
        _heading(table, screens, t), lines(*options.described(table.rules, t, [s.name for s in table.seats]))
    )
    how = Button(t("how-to-play"), HowToHere(game_id=table.id, page=0).pack())
    return Screen(text, [[how, Button(t("close"), CLOSE)]], silent=True)
