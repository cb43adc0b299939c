"""Rules that a circle saves under a name, and passes to another chat by a link."""

import secrets
from collections.abc import Mapping
from sqlite3 import Row

from bot.core.database import Reader, Transaction
from bot.core.errors import StaleButtonError
from bot.core.names import distinct
from bot.features.house_rules.model import stored
from bot.features.house_rules.model.saved import SavedRules
from bot.features.house_rules.model.seats import without_pair_stakes
from bot.features.house_rules.store import saved as rows
from engine.errors import RuleError
from engine.game import AnyGame
from engine.options import HouseRules
from locales.spelling import squeezed

MOST_SAVED = 12  # in a chat


async def of_chat(reader: Reader, chat: int, games: Mapping[str, AnyGame]) -> list[SavedRules]:
    """Rules of any other game than these are left out."""
    return [
        _read(row, games[row["game"]]) for row in await rows.of_chat(reader, chat) if row["game"] in games
    ]


async def require(reader: Reader, chat: int, games: Mapping[str, AnyGame], saved_id: int) -> SavedRules:
    for saved in await of_chat(reader, chat, games):
        if saved.id == saved_id:
            return saved
    raise StaleButtonError


async def by_link(reader: Reader, link: str, games: Mapping[str, AnyGame]) -> SavedRules:
    row = await rows.by_link(reader, link)
    if row is None or row["game"] not in games:
        raise RuleError("saved-bad-link")
    return _read(row, games[row["game"]])


async def save(
    transaction: Transaction, chat: int, name: str, game: AnyGame, rules: HouseRules, clock: int
) -> SavedRules:
    """In place of the game's rules of the same name, whose link goes on working."""
    others = await rows.of_chat(transaction, chat)
    old = next(
        (row for row in others if (row["game"], squeezed(row["name"])) == (game.name, squeezed(name))), None
    )
    if old is None and len(others) >= MOST_SAVED:
        raise RuleError("saved-too-many", most=MOST_SAVED)
    rules, link = without_pair_stakes(rules), old["link"] if old else secrets.token_hex(8)
    saved_id = await rows.save(
        transaction,
        old["id"] if old else None,
        chat=chat,
        name=name,
        game=game.name,
        rules=stored.to_json(rules),
        clock=clock,
        link=link,
    )
    return SavedRules(id=saved_id, name=name, game=game, rules=rules, clock=clock, link=link)


async def copy(transaction: Transaction, chat: int, given: SavedRules) -> SavedRules:
    """It never replaces the chat's own rules. Copying the same ones again returns the earlier copy."""
    own = await of_chat(transaction, chat, {given.game.name: given.game})
    for saved in own:
        if (saved.rules, saved.clock) == (given.rules, given.clock) and saved.name.startswith(given.name):
            return saved
    is_taken = any(squeezed(saved.name) == squeezed(given.name) for saved in own)
    name = distinct(given.name, [given.name, *(saved.name for saved in own)]) if is_taken else given.name
    return await save(transaction, chat, name, given.game, given.rules, given.clock)


def _read(row: Row, game: AnyGame) -> SavedRules:
    return SavedRules(
        id=row["id"],
        name=row["name"],
        game=game,
        rules=stored.from_json(game, row["rules"]),
        clock=row["clock"],
        link=row["link"],
    )
