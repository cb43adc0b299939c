"""Every game, online or live: its row, its players and its finished deals."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, fields
from itertools import count, islice
from sqlite3 import Row

from bot.core.accounts import NOWHERE
from bot.core.database import Reader, Transaction
from bot.core.outbox import Notice, Outbox
from bot.features.archive.model.players import FormerPlayer, GameLinks, Player
from bot.features.people.store.clubs import IS_PAST

# A place is a chat and a topic. With no topic it is the whole chat, former topics included.
AT_PLACE = "chat = :chat AND (:topic IS NULL OR topic = :topic)"
_LAST_PLAYED = "iif(ended_at IS NULL OR reopened IS NOT NULL, updated_at, ended_at)"


async def create(
    transaction: Transaction,
    chat: int,
    topic: int,
    game: str,
    *,
    live: bool,
    now: float,
    filing: GameLinks | None = None,
) -> int:
    """Reserve an id. The game shows nowhere until it is saved."""
    await transaction.run(
        "INSERT INTO games (chat, topic, game, live, status, rules, updated_at, "
        "number, follows, tournament, round, is_daily) VALUES (:chat, :topic, :game, :live, 'new', '{}', "
        ":now, :number, :follows, :tournament, :round, :is_daily)",
        **asdict(filing or GameLinks()),
        chat=chat,
        topic=topic,
        game=game,
        live=live,
        now=now,
    )
    return int(await transaction.value("SELECT last_insert_rowid()"))


async def free_number(reader: Reader, chat: int, topic: int) -> int:
    """The lowest that no open table or sheet at a place has, nor any table of the chat's open tournament."""
    of_tournaments = await reader.column(
        "SELECT played.number FROM tournaments JOIN games played ON played.tournament = tournaments.id "
        "WHERE state = 'open' AND played.chat = :chat",
        chat=chat,
    )
    taken = {*of_tournaments, *await _open_numbers(reader, chat, topic)}
    return next(number for number in count(1) if number not in taken)


async def numbers_for_round(reader: Reader, chat: int, tables: int) -> list[int]:
    """The lowest that no ordinary table or sheet in the chat has."""
    taken = await _open_numbers(reader, chat, None)
    return list(islice((number for number in count(1) if number not in taken), tables))


async def _open_numbers(reader: Reader, chat: int, topic: int | None) -> list[int]:
    return await reader.column(
        f"SELECT number FROM games WHERE {AT_PLACE} AND tournament IS NULL "
        "AND id IN (SELECT id FROM tables WHERE open AND chat = :chat "
        "UNION ALL SELECT id FROM sheets WHERE state = 'open')",
        chat=chat,
        topic=topic,
    )


async def refile(transaction: Transaction, game_id: int, chat: int, topic: int, number: int) -> None:
    sql = "UPDATE games SET chat = :chat, topic = :topic, number = :number WHERE id = :id"
    await transaction.run(sql, id=game_id, chat=chat, topic=topic, number=number)


async def save(
    transaction: Transaction,
    game_id: int,
    *,
    status: str,
    rules: str,
    sheet: str,
    ended_at: float | None,
    clock: int | None,
    played_at: float | None,
) -> None:
    await transaction.run(
        "UPDATE games SET status = :status, rules = :rules, sheet = :sheet, ended_at = :ended_at, "
        "clock = :clock, reopened = NULL, updated_at = coalesce(:played_at, updated_at) WHERE id = :id",
        id=game_id,
        status=status,
        rules=rules,
        sheet=sheet,
        ended_at=ended_at,
        clock=clock,
        played_at=played_at,
    )


async def save_reopened(transaction: Transaction, game_id: int, as_it_stands: str) -> None:
    sql = "UPDATE games SET reopened = :as_it_stands WHERE id = :id"
    await transaction.run(sql, id=game_id, as_it_stands=as_it_stands)


async def stop_damaged(
    transaction: Transaction, outbox: Outbox, game_id: int, now: float, text_key: str
) -> None:
    """End a game with the sheet last saved, and tell its chat."""
    await transaction.run(
        "UPDATE games SET status = 'stopped', ended_at = :now WHERE id = :id AND status = 'playing'",
        id=game_id,
        now=now,
    )
    await transaction.run("UPDATE games SET reopened = NULL WHERE id = :id", id=game_id)
    (place,) = await transaction.all("SELECT chat, topic FROM games WHERE id = :id", id=game_id)
    if place["chat"] != NOWHERE:
        await outbox.add(transaction, Notice(chat=place["chat"], topic=place["topic"], text_key=text_key))


async def discard(transaction: Transaction, game_id: int) -> None:
    await transaction.run("DELETE FROM games WHERE id = :id", id=game_id)


async def load(reader: Reader, game_id: int) -> Row | None:
    return await reader.one("SELECT * FROM games WHERE id = :id AND status != 'new'", id=game_id)


async def save_players(transaction: Transaction, game_id: int, players: Sequence[Player]) -> None:
    await transaction.run("DELETE FROM players WHERE game_id = :id", id=game_id)
    seated, former = [], []
    for seat, player in enumerate(players):
        row = {"game_id": game_id, "seat": seat}
        columns = asdict(player)
        former += [row | {"number": number} | each for number, each in enumerate(columns.pop("former"))]
        seated.append(row | columns)
    await transaction.put("players", *seated)
    await transaction.put("former_players", *former)


async def players(reader: Reader, game_id: int) -> tuple[Player, ...]:
    seated = await reader.all("SELECT * FROM players WHERE game_id = :id ORDER BY seat", id=game_id)
    former = await reader.all("SELECT * FROM former_players WHERE game_id = :id ORDER BY number", id=game_id)
    return tuple(
        Player(
            name=row["name"],
            user=row["user"],
            level=row["level"],
            gone=bool(row["gone"]),
            has_left=bool(row["has_left"]),
            forfeit=row["forfeit"],
            came_late=bool(row["came_late"]),
            former=tuple(
                FormerPlayer(**{field.name: each[field.name] for field in fields(FormerPlayer)})
                for each in former
                if each["seat"] == row["seat"]
            ),
        )
        for row in seated
    )


async def save_deal(transaction: Transaction, game_id: int, number: int, written: str, movers: str) -> None:
    await transaction.put(
        "deals", {"game_id": game_id, "number": number, "written": written, "movers": movers}
    )


async def replace_deals(transaction: Transaction, game_id: int, deals: Sequence[str]) -> None:
    await transaction.run("DELETE FROM deals WHERE game_id = :id", id=game_id)
    rows: list[Mapping[str, object]] = [
        {"game_id": game_id, "number": number, "written": written}
        for number, written in enumerate(deals, start=1)
    ]
    await transaction.put("deals", *rows)


async def deals(reader: Reader, game_id: int) -> list[Row]:
    return await reader.all(
        "SELECT written, movers FROM deals WHERE game_id = :id ORDER BY number", id=game_id
    )


async def latest(reader: Reader, chat: int, topic: int | None) -> int | None:
    """The game last played in a place. In a private chat with none of its own, the user's last anywhere.

    The day's deals are played in private, though they are filed under no chat.
    """
    here: int | None = await reader.value(
        f"SELECT id FROM games WHERE id IN (SELECT id FROM games WHERE {AT_PLACE} UNION ALL "
        "SELECT id FROM players JOIN games ON id = game_id WHERE user = :chat AND is_daily) "
        "AND status != 'new' "
        f"ORDER BY {_LAST_PLAYED} DESC, id DESC LIMIT 1",
        chat=chat,
        topic=topic,
    )
    return here or await reader.value(
        "SELECT id FROM players JOIN games ON id = game_id WHERE user = :chat AND status != 'new' "
        "ORDER BY game_id DESC LIMIT 1",
        chat=chat,
    )


async def latest_of_user(
    reader: Reader, chat: int, user: int | None, open_games: Sequence[int], since: float
) -> int | None:
    """The last played of these games, and of the user's in a chat that ended since then."""
    found: int | None = await reader.value(
        "SELECT id FROM games WHERE id IN (SELECT value FROM json_each(:open) "
        "UNION SELECT id FROM players JOIN games ON id = game_id "
        "WHERE user = :user AND chat = :chat AND ended_at > :since) "
        f"ORDER BY {_LAST_PLAYED} DESC, id DESC LIMIT 1",
        open=json.dumps(open_games),
        chat=chat,
        user=user,
        since=since,
    )
    return found


async def has_played(reader: Reader, user: int) -> bool:
    sql = f"SELECT 1 FROM players JOIN games ON id = game_id WHERE user = :user AND {IS_PAST} LIMIT 1"
    return bool(await reader.value(sql, user=user))


async def last_online(reader: Reader, user: int) -> int | None:
    """Of a user's games that are over, and were not played with real cards."""
    found: int | None = await reader.value(
        "SELECT id FROM games WHERE id IN (SELECT game_id FROM players WHERE user = :user "
        "UNION SELECT game_id FROM former_players WHERE user = :user) "
        f"AND {IS_PAST} AND NOT live ORDER BY ended_at DESC, id DESC LIMIT 1",
        user=user,
    )
    return found
