"""Updates that Telegram was told have arrived, and that are not handled yet."""

import json
from collections.abc import Collection, Mapping
from typing import Any

from bot.core.database import Reader, Transaction


async def save(transaction: Transaction, updates: Mapping[int, Any]) -> None:
    rows = ({"number": number, "body": json.dumps(update)} for number, update in updates.items())
    await transaction.put("inbox", *rows)


async def remove(transaction: Transaction, numbers: Collection[int]) -> None:
    await transaction.many("DELETE FROM inbox WHERE number = :number", [{"number": n} for n in numbers])


async def every(reader: Reader) -> dict[int, Any]:
    """By number, in the order that they came."""
    rows = await reader.all("SELECT number, body FROM inbox WHERE json_valid(body) ORDER BY number")
    return {row["number"]: json.loads(row["body"]) for row in rows}
