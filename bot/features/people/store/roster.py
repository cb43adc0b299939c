"""Who has played in a club, and what the club has said about their names."""

import json
from collections.abc import Iterable
from dataclasses import asdict, replace

from pydantic_core import from_json

from bot.core.accounts import Person
from bot.core.database import Reader, Transaction
from bot.features.people.model.member import NameRow
from bot.features.people.model.roster import Appearances, Attendance, FormerSeat, Roster


async def load_roster(reader: Reader, chat: int, editor: int | None = None) -> Roster:
    """`editor` is a user who may be about to join it, so their account's name is needed too."""
    seated, former = await _appearances(reader, chat), await _former_seats(reader, chat)
    stored = await _names(reader, chat)
    users = {editor, *(each.user for each in seated), *(each.user for each in former)}
    users |= {each.user for each in stored}
    return Roster(chat, Attendance(seated, former), stored, await _account_names(reader, filter(None, users)))


async def as_known_in(reader: Reader, chat: int, person: Person) -> Person:
    """Under their usual name, if the chat is a club that has one for them."""
    sql = "SELECT 1 FROM roster_names WHERE chat = :chat AND user = :user LIMIT 1"
    if not await reader.value(sql, chat=chat, user=person.id):
        return person
    return replace(person, name=(await load_roster(reader, chat)).account(person.id, person.name).name)


async def _appearances(reader: Reader, chat: int) -> list[Appearances]:
    """A row a name, straight off an index: a row a seat would take ten times as long."""
    rows = await reader.all(
        "SELECT name, user, on_club_sheet, json_group_array(game_id) games, json_group_array(seat) seats "
        "FROM players WHERE club = :chat GROUP BY name, user, on_club_sheet ORDER BY max(game_id)",
        chat=chat,
    )
    return [
        Appearances(name, user, bool(on_sheet), dict(zip(from_json(games), from_json(seats), strict=True)))
        for name, user, on_sheet, games, seats in rows
    ]


async def _former_seats(reader: Reader, chat: int) -> list[FormerSeat]:
    rows = await reader.all(
        "SELECT game_id, seat, number, user, name FROM former_players WHERE club = :chat", chat=chat
    )
    return [FormerSeat(*row) for row in rows]


async def _names(reader: Reader, chat: int) -> list[NameRow]:
    rows = await reader.all(
        "SELECT key, name, is_nickname, same_as, called, user, untied FROM roster_names WHERE chat = :chat",
        chat=chat,
    )
    return [NameRow(**{**row, "untied": tuple(from_json(row["untied"]))}) for row in rows]


async def _account_names(reader: Reader, users: Iterable[int]) -> dict[int, str]:
    sql = "SELECT id, name FROM users WHERE id IN (SELECT value FROM json_each(:users))"
    return {row["id"]: row["name"] for row in await reader.all(sql, users=str(list(users)))}


async def counted_seats(reader: Reader, chat: int) -> Iterable[tuple[int, int, int | None]]:
    """The game, the seat and the former holder of each of a club's results."""
    (columns,) = await reader.all(
        "SELECT json_group_array(game_id), json_group_array(seat), json_group_array(former) "
        "FROM results WHERE chat = :chat",
        chat=chat,
    )
    return zip(*map(from_json, columns), strict=True)


async def save_changes(transaction: Transaction, before: Roster, after: Roster) -> None:
    await delete(transaction, after.chat, before.stored.keys() - after.stored.keys())
    changed = (row for key, row in after.stored.items() if row != before.stored.get(key))
    rows = (asdict(row) | {"chat": after.chat, "untied": json.dumps(row.untied)} for row in changed)
    await transaction.put("roster_names", *rows)


async def delete(transaction: Transaction, chat: int, keys: Iterable[str]) -> None:
    rows = [{"chat": chat, "key": key} for key in keys]
    await transaction.many("DELETE FROM roster_names WHERE chat = :chat AND key = :key", rows)
    await transaction.many("UPDATE roster_names SET called = NULL WHERE chat = :chat AND called = :key", rows)


async def forget(transaction: Transaction, user: int) -> None:
    await transaction.run(
        "UPDATE roster_names SET untied = "
        "(SELECT json_group_array(value) FROM json_each(untied) WHERE value != :user) "
        "WHERE instr(untied, :user)",
        user=user,
    )
