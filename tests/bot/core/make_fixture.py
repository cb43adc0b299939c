"""Write this schema's fixture: `python -m tests.bot.core.make_fixture`. Never rewrite a released one."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.core.copies import back_up
from bot.core.opening import migrations
from tests.bot.club import Club, moves

SCHEMAS = Path(__file__).with_name("schemas")

# Each has a group and two users of its own, in this order. Add only at the end.
TABLES = {
    "lobby": "/raspisnoy quick max_cards=2 specials=",
    "mid-trick": "/raspisnoy quick max_cards=3 specials=forehead deck=54 stake=0.5",
    "naming the trump": "/joker quick hisht=three_strikes",
    "a draft": "/chinese",
    "closed boards": "/chinese closed",
    "paused": "/raspisnoy quick max_cards=2 specials=dark",
    "finished": "/raspisnoy quick max_cards=1 specials=",
}
# The command, the lines typed before, and the lines that finish the deal.
SHEETS = [
    ("/score raspisnoy Аня, Борис", ["1 1", "1 0", "2 1"], ["2 0"]),
    ("/score joker Anna, Boris, Vera", ["0 0 0", "0 0 1"], ["1 0 0", "2 0 0"]),
    ("/score chinese Anna, Boris, Vera", ["6 -2 -4"], ["1 1 -2"]),
]


def cast(sandbox):
    """The same users and groups, with the same ids, every time."""
    tables = {}
    for name in TABLES:
        users = [sandbox.add_user("Anna"), sandbox.add_user("Boris")]
        tables[name] = users, sandbox.add_group(name, users)
    return tables, [sandbox.add_user("Keeper") for _ in SHEETS]


async def leave_unfinished(club):
    tables, keepers = cast(club.sandbox)
    for name, (users, group) in tables.items():
        for user in users:
            await club.say(user, "/start")
        await (club.lobby if name == "lobby" else club.game)(users, TABLES[name], group=group)
        panel = club.panel(users[0])
        if name == "mid-trick":
            await club.play(users, until=lambda p=panel: "Deal 3" in p.text and "On the table" in p.text)
        elif name == "a draft":
            await club.play(users, until=lambda p=panel: "Deal 2" in p.text and moves(p))
            await club.tap(users[0], panel, moves(panel)[0])
        elif name == "closed boards":
            await club.move(users[0])
        elif name == "paused":
            await club.say(users[0], "/pause", group)
        elif name == "finished":
            await club.play(users)
    for keeper, (command, lines, _) in zip(keepers, SHEETS, strict=True):
        for line in (command, *lines):
            await club.say(keeper, line)


async def main():
    with TemporaryDirectory() as folder:
        club = Club(Path(folder))
        await club.start()
        await leave_unfinished(club)
        await club.stop()
        await club.sandbox.stop()
        back_up(club.path, SCHEMAS / f"{len(migrations())}.sqlite")


if __name__ == "__main__":
    asyncio.run(main())
