"""Opening a lobby, sitting down, house rules, Start and Rematch."""

from collections.abc import Sequence

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.delivery.queue import Urgency
from bot.games import SCREENS
from bot.handlers.filters import StartLink, arguments, command, small_number
from bot.handlers.visit import Answer, Toast, Visit
from bot.naming import read_game
from bot.screens import guide, options
from bot.screens.buttons import ChooseGame, Computer, HouseRule, Lobby, Rematch, TakeSeat
from bot.screens.lobby import CLOCK, DONE
from bot.screens.screen import Screen, quote
from bot.store import games
from bot.store.games import Player
from bot.store.people import Person, house_rules
from bot.tables import lobby, presence
from bot.tables.table import CLOCKS, AnyTable
from bot.tables.tables import MOST_TABLES_A_USER
from engine.errors import RuleError
from engine.game import AnyGame
from engine.options import HouseRules
from engine.registry import GAMES
from locales import Words

router = Router()

_STILL_AROUND_SECONDS = 900  # a rematch this soon seats everyone who played


@router.message(command("play"))
async def play(_: Message, command: CommandObject, visit: Visit) -> None:
    game, rest = read_game(command.args or "")
    if game:
        await _open(visit, game, arguments(rest))
    elif table := await visit.app.tables.at(*visit.place):
        _point_to(visit, table)
    else:
        visit.reply(guide.choose_game(visit.t))


@router.message(command(*GAMES, "ofc"))
async def play_game(_: Message, command: CommandObject, visit: Visit) -> None:
    game, rest = read_game(f"{command.command} {command.args or ''}")
    if game:
        await _open(visit, game, arguments(rest))


@router.callback_query(ChooseGame.filter())
async def choose_game(_: CallbackQuery, callback_data: ChooseGame, visit: Visit) -> Answer:
    if callback_data.game not in GAMES:
        visit.reply(guide.choose_game(visit.t))
        return None
    await _open(visit, GAMES[callback_data.game], [])
    visit.show(None)
    return None


async def _open(visit: Visit, game: AnyGame, typed: Sequence[str]) -> None:
    remembered, clock = await house_rules(visit.app.database, visit.chat, game)
    found = await visit.app.tables.at(*visit.place)
    if found and typed and found.status == "lobby" and found.game is game:
        async with visit.app.tables.edit(found.id) as table:
            lobby.require_say(table, visit.user)
            lobby.set_rules(table, options.from_words(game, table.rules, typed))
        return
    rules = options.from_words(game, remembered, typed)
    if found and found.game is not game:
        async with visit.app.tables.edit(found.id, by_person=False) as found:
            lobby.make_way(found, visit.user)
    if found and found.is_open and visit.tap is None:
        _point_to(visit, found)
        return
    computers = [Player("", level="normal")] * (SCREENS[game.name].usual_players - 1) if visit.private else []
    await _open_with(visit, game, rules, clock, [Player("", visit.user), *computers])


async def _open_with(
    visit: Visit, game: AnyGame, rules: HouseRules, clock: int, players: Sequence[Player]
) -> None:
    """Open a lobby and seat those of the players whom the bot can deal to."""
    app = visit.app
    if visit.user:
        await _require_room(visit, visit.user)
    people = {
        p.user: await app.people.person(p.user)
        for p in players
        if p.user and await app.tables.has_room_for(p.user)
    }

    def seat_players(table: AnyTable) -> None:
        for player in players:
            if player.level:
                lobby.add_computer(table, _computer_names(visit.t), player.level)
            elif player.user in people and people[player.user].reachable:
                lobby.join(table, people[player.user])
                table.seats[-1].invited = player.user != visit.user

    await app.tables.open(visit.place, game, rules, clock, visit.user, seat_players)


def _point_to(visit: Visit, table: AnyTable) -> None:
    if table.status == "lobby":
        visit.app.stage.show(table, "lobby", Urgency.NOW, repost=True)
    visit.reply(visit.t("table-is-open", bot=visit.mention))


def _computer_names(t: Words) -> list[str]:
    return t("computer-names").split(", ")


async def _require_room(visit: Visit, user: int) -> None:
    if not await visit.app.tables.has_room_for(user):
        raise RuleError("too-many-tables", most=MOST_TABLES_A_USER)


def _require_here(visit: Visit, table: AnyTable) -> None:
    """Ids can be guessed, but only a member can tap in the table's own chat."""
    if visit.chat != table.chat:
        raise RuleError("stale-button")


@router.callback_query(Lobby.filter())
async def lobby_button(_: CallbackQuery, callback_data: Lobby, visit: Visit) -> Answer:
    if callback_data.do == "join":
        return await _sit_by_tap(visit, callback_data.table, None)
    async with visit.app.tables.edit(callback_data.table) as table:
        _require_here(visit, table)
        lobby.require_say(table, visit.user)
        match callback_data.do:
            case "leave":
                presence.leave(table, visit.user)
            case "computer":
                lobby.add_computer(table, _computer_names(visit.t))
            case "rules":
                table.rules_page = options.FIRST_PAGE
            case "start":
                lobby.start(table, visit.app.tables.rng)
    return visit.own("cards-in-private") if table.state and not table.is_solo else None


@router.callback_query(Computer.filter())
async def computer_button(_: CallbackQuery, callback_data: Computer, visit: Visit) -> Answer:
    async with visit.app.tables.edit(callback_data.table) as table:
        _require_here(visit, table)
        lobby.require_say(table, visit.user)
        seat = lobby.computer_at(table, callback_data.seat)
        if callback_data.level != "remove":
            seat.level = callback_data.level
        elif callback_data.seats == len(table.seats):
            lobby.unseat(table, seat)
        else:
            raise RuleError("stale-button")
    return None


@router.callback_query(HouseRule.filter())
async def house_rule(_: CallbackQuery, callback_data: HouseRule, visit: Visit) -> Answer:
    code = callback_data.code
    async with visit.app.tables.edit(callback_data.table) as table:
        _require_here(visit, table)
        lobby.require_say(table, visit.user)
        if code == DONE:
            table.rules_page = None
        elif code in (f"{CLOCK}{seconds}" for seconds in CLOCKS):
            table.clock = int(code.removeprefix(CLOCK))
        else:
            rules, table.rules_page = options.pressed(table.game, table.rules, code, len(table.seats))
            lobby.set_rules(table, rules)
    return None


@router.callback_query(TakeSeat.filter())
async def take_seat(_: CallbackQuery, callback_data: TakeSeat, visit: Visit) -> Answer:
    return await _sit_by_tap(visit, callback_data.table, callback_data.seat)


async def _sit_by_tap(visit: Visit, table_id: int, seat: int | None) -> Answer:
    person = await visit.person()
    if (table := await visit.app.tables.get(table_id)) is None:
        raise RuleError("table-gone")
    _require_here(visit, table)
    if person.reachable:
        await _sit(visit, table_id, seat, person)
        return visit.own("seated")
    # A bot cannot write first. Try the seat on a copy, so that nobody is sent off for one they cannot have.
    _seat(table.copy(), seat, person)
    return Toast(
        url=visit.start_link(f"sit-{table.id}-{table.invite}" + ("" if seat is None else f"-{seat}"))
    )


@router.message(StartLink("sit"))
async def sit_by_link(_: Message, link: list[str], visit: Visit) -> None:
    table = await visit.app.tables.get(small_number(link[0])) if len(link) in (2, 3) else None
    if table is None or table.invite != link[1] or (link[2:] and small_number(link[2]) < 0):
        raise RuleError("table-gone")
    await _sit(visit, table.id, small_number(link[2]) if link[2:] else None, await visit.person())
    if table.status == "lobby":
        title, back = (
            (await visit.app.people.group(table.chat)).title,
            await visit.app.painter.link(table, visit.t),
        )
        visit.reply(Screen(visit.t("seated-in", title=quote(title)), [[back]] if back else []))


async def _sit(visit: Visit, table_id: int, seat: int | None, person: Person) -> None:
    await _require_room(visit, person.id)
    async with visit.app.tables.edit(table_id) as table:
        _seat(table, seat, person)


def _seat(table: AnyTable, seat: int | None, person: Person) -> None:
    if seat is None:
        lobby.join(table, person)
    else:
        presence.take_seat(table, seat, person)


@router.callback_query(Rematch.filter())
async def rematch(_: CallbackQuery, callback_data: Rematch, visit: Visit) -> Answer:
    app = visit.app
    entry = await games.load(app.database, callback_data.game_id)
    if entry is None or entry.live or entry.chat != visit.chat:
        raise RuleError("stale-button")
    if visit.user is None or all(player.user != visit.user for player in entry.players):
        raise RuleError("rematch-for-players", command=f"/play{visit.mention}")
    if (
        (opened := await app.tables.at(*visit.place))
        and opened.status == "lobby"
        and opened.game is entry.game
    ):
        return await _sit_by_tap(visit, opened.id, None)
    fresh = app.clock.now() < (entry.ended_at or 0) + _STILL_AROUND_SECONDS
    players = [
        p for p in entry.players if p.level or p.user == visit.user or (fresh and p.user and not p.gone)
    ]
    rules = entry.rules if len(players) == len(entry.players) else lobby.without_pair_stakes(entry.rules)
    _rules, clock = await house_rules(app.database, visit.chat, entry.game)
    await _open_with(visit, entry.game, rules, clock, players)
    return None
