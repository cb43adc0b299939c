"""Taking one person out of the archive, a few games at a time."""

from collections.abc import Sequence

from bot.core.accounts import NOWHERE, Person
from bot.core.database import Reader, Transaction
from bot.core.names import distinct
from bot.features.people.model.member import Member
from bot.features.people.model.names_in_text import without_person
from bot.features.people.store import clubs, roster

# A snapshot also names users who hold no seat: the host, voters, and those who gave a seat up.
_MENTIONS = "CAST(snapshot AS TEXT) GLOB '*[^0-9]' || :user || '[^0-9]*'"
_GAMES_A_STEP = 20


async def tables_that_mention(reader: Reader, user: int) -> list[int]:
    """All that do, and perhaps some that hold the same number by chance."""
    return await reader.column(f"SELECT id FROM tables WHERE {_MENTIONS}", user=user)


async def memberships(reader: Reader, user: int) -> dict[int, Member]:
    """Who the user is in each club that knows them."""
    found = {
        chat: (await roster.load_roster(reader, chat)).of_user(user)
        for chat in await clubs.of_user(reader, user)
    }
    return {chat: member for chat, member in found.items() if member}


async def rename_saved_rules(transaction: Transaction, chat: int, person: Person) -> None:
    """Those of a club's that are named after them."""
    saved = await transaction.all("SELECT id, name FROM saved_rules WHERE chat = :chat", chat=chat)
    if not saved:
        return
    known, names = await roster.load_roster(transaction, chat), [row["name"] for row in saved]
    for saved_id, old in saved:
        if (new := without_person(old, person, known)) != old:
            names.append(new := distinct(new, names))
            await transaction.run("UPDATE saved_rules SET name = :name WHERE id = :id", id=saved_id, name=new)


async def take_claimed_seats(
    transaction: Transaction, seats: Sequence[tuple[int, int]], person: Person
) -> None:
    """Each is a game and a seat that was theirs by name. A game with a sheet is erased through its sheet."""
    await transaction.many(
        "UPDATE players SET user = :user WHERE game_id = :id AND seat = :seat AND user IS NULL "
        "AND game_id NOT IN (SELECT id FROM sheets) "
        "AND NOT EXISTS (SELECT 1 FROM players WHERE game_id = :id AND name = :name)",
        [
            {"id": game_id, "seat": seat, "user": person.id, "name": person.placeholder}
            for game_id, seat in seats
        ],
    )


async def erase_some_games(transaction: Transaction, person: Person) -> bool:
    """Their private chat's games go whole. In others' games their seat stays. False once none is left."""
    ids = await transaction.column(
        "SELECT id FROM games WHERE chat = :user UNION ALL SELECT game_id FROM players WHERE user = :user "
        "UNION ALL SELECT game_id FROM former_players WHERE user = :user "
        "UNION ALL SELECT game_id FROM results WHERE user = :user AND user != 0 LIMIT :most",
        user=person.id,
        most=_GAMES_A_STEP,
    )
    games = [{"id": game_id, "user": person.id, "name": person.placeholder} for game_id in ids]
    for sql in (
        "DELETE FROM damaged_tables WHERE id = :id",
        "DELETE FROM games WHERE id = :id AND chat = :user",
        "UPDATE players SET user = NULL, name = :name WHERE game_id = :id AND user = :user",
        "UPDATE former_players SET user = NULL, name = :name WHERE game_id = :id AND user = :user",
        "UPDATE results SET user = 0 WHERE game_id = :id AND +user = :user",
        "DELETE FROM ratings WHERE game_id = :id AND +user = :user",
    ):
        await transaction.many(sql, games)
    for game_id in ids:
        await discard_if_nobodys(transaction, game_id)
    return bool(ids)


async def discard_if_nobodys(transaction: Transaction, game_id: int) -> None:
    """A game that has no chat, no club and no account among its players is one that nobody can open."""
    await transaction.run(
        "DELETE FROM games WHERE id = :id AND chat = :nowhere AND filed_with IS NULL "
        "AND id NOT IN (SELECT id FROM tables) "
        "AND NOT EXISTS (SELECT 1 FROM players WHERE game_id = :id AND user IS NOT NULL) "
        "AND NOT EXISTS (SELECT 1 FROM former_players WHERE game_id = :id AND user IS NOT NULL)",
        id=game_id,
        nowhere=NOWHERE,
    )


async def erase_the_rest(transaction: Transaction, user: int) -> None:
    """A name cannot be picked out of a damaged snapshot, so one that mentions them goes whole."""
    for rows in (
        f"damaged_tables WHERE {_MENTIONS}",
        f"tournaments WHERE state = 'damaged' AND {_MENTIONS}",
        "house_rules WHERE chat = :user",
        "saved_rules WHERE chat = :user",
        "clubs WHERE chat = :user",
        "messages WHERE chat = :user OR viewer = :user",
        "editable_messages WHERE chat = :user",
        "waiting WHERE user = :user",
        "titles WHERE user = :user",
        "ratings WHERE user = :user",
    ):
        await transaction.run(f"DELETE FROM {rows}", user=user)
