"""The lobby, its house rules, and the rules of a table at play."""

from dataclasses import replace

from bot.games import SCREENS
from bot.screens import options
from bot.screens.audience import Audience
from bot.screens.buttons import CLOSE, Computer, HouseRule, HowTo, Lobby
from bot.screens.screen import Button, Screen, lines, paragraphs, ticked
from bot.tables.table import CLOCKS, AnyTable
from engine.game import LEVELS
from locales import Words

DONE = "done"
CLOCK = "clock:"


def lobby(table: AnyTable, audience: Audience, mention: str) -> Screen | None:
    """`mention` turns a command into one that surely reaches the bot: `@kozyr_bot` in a group."""
    t = audience.t
    if table.state:
        return None
    if not table.is_open:
        return Screen(t(f"lobby-{table.status}", command=f"/play{mention}"))
    seats = table.game.seats(table.rules)
    players = [
        f"{index + 1}. {audience.name(index)}"
        + (
            f" ({t(f'level-{seat.level}')})"
            if seat.level
            else " 👑" * (seat.user == table.host and not table.is_solo)
        )
        for index, seat in enumerate(table.seats)
    ]
    advice = "lobby-solo" if table.is_solo else "lobby-ready" if len(players) in seats else "lobby-waiting"
    # The bot cannot seat someone whom it cannot write to, so a newcomer who opens a lobby is not in it yet.
    host_stands = table.host is not None and table.index_of(table.host) is None
    text = paragraphs(
        _heading(table, t),
        options.differences(table.game, table.rules, t, [seat.name for seat in table.seats]),
        lines(f"<b>{t('lobby-players', count=len(players), most=seats[-1])}</b>", *players),
        t("lobby-host-stands" if host_stands else advice),
    )
    return Screen(text, _keyboard(table, t))


def _heading(table: AnyTable, t: Words) -> str:
    screens, seats = SCREENS[table.game_name], table.game.seats(table.rules)
    players = len(table.seats) if len(table.seats) in seats else min(screens.usual_players, seats[-1])
    length = table.game.length(table.rules, players)
    hours, minutes = divmod(max(1, round(length.seconds / 300)) * 5, 60)
    preset = next(
        (t(f"preset-{name}") for name, rules in table.game.presets.items() if rules == table.rules), None
    )
    return lines(
        f"🃏 <b>{t(f'game-{table.game_name}')}</b> · {preset or t('preset-own')}",
        screens.summary(table.rules, t),
        t(
            "lobby-length",
            players=players,
            deals=t("deals-count", count=length.deals),
            hours=hours,
            minutes=minutes,
        ),
        t("lobby-clock", clock=t(f"clock-{table.clock}")) if table.clock else t("lobby-no-clock"),
    )


def _keyboard(table: AnyTable, t: Words) -> list[list[Button]]:
    def button(do: str) -> Button:
        return Button(t(f"lobby-{do}"), Lobby.model_validate({"table": table.id, "do": do}).pack())

    def computer(label: str, seat: int, level: str) -> Button:
        data = {"table": table.id, "seat": seat, "seats": len(table.seats), "level": level}
        return Button(label, Computer.model_validate(data).pack())

    computers = [
        [
            computer(
                f"{seat.name}: {t(f'level-{seat.level}')} ↻", index, LEVELS[LEVELS.index(seat.level) - 2]
            ),
            computer(t("lobby-remove"), index, "remove"),
        ]
        for index, seat in enumerate(table.seats)
        if seat.level
    ]
    seating = [button("leave")] if table.is_solo else [button("join"), button("leave")]
    return [seating, [button("computer"), button("rules")], *computers, [button("start")]]


def house_rules(table: AnyTable, t: Words, mention: str) -> Screen | None:
    if table.rules_page is None:
        return None

    def data(code: str) -> str:
        return HouseRule(table=table.id, code=code).pack()

    names, command = [seat.name for seat in table.seats], f"/{table.game_name}{mention}"
    screen = options.editor(table.game, table.rules, table.rules_page, t, names, data, command)
    if table.rules_page == options.FIRST_PAGE:
        *keyboard, pages = screen.keyboard
        clocks = [Button(ticked(t(f"clock-{c}"), c == table.clock), data(f"{CLOCK}{c}")) for c in CLOCKS]
        about = f"<b>{t('clock')}</b>: {t(f'clock-{table.clock}')}\n<i>{t('clock-about')}</i>"
        screen = Screen(paragraphs(screen.text, about), [*keyboard, clocks, pages])
    return replace(screen, keyboard=[*screen.keyboard, [Button(t("done"), data(DONE))]], silent=True)


def table_rules(table: AnyTable, t: Words) -> Screen:
    text = paragraphs(
        _heading(table, t), lines(*options.described(table.rules, t, [s.name for s in table.seats]))
    )
    how = Button(t("how-to-play"), HowTo(game=table.game_name, page=0).pack())
    return Screen(text, [[how, Button(t("close"), CLOSE)]], silent=True)
