"""Play cut short by an upgrade: the database, and the messages that the bot had sent.

To keep a release's, copy this file into a checkout of it and run
`python -m tests.bot.core.released_database COMMIT`.
Never rewrite one.
"""

import asyncio
import json
import sys
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.core.copies import back_up
from tests.bot.club import NAMES, Club, moves

RELEASED = Path(__file__).with_name("released")
SHORT = "/raspisnoy quick max_cards=3 specials="

# Each has a group and three users of its own, of whom two play. Add only at the end.
SCENES = {
    "lobby": SHORT,
    "mid-trick": SHORT,
    "menu": "/joker quick",
    "draft": "/chinese",
    "paused": SHORT,
    "seat given up": SHORT,
    "stop question": SHORT,
    "finished": "/raspisnoy quick max_cards=1 specials=",
    "alone": SHORT,
    "open sheet": "/score raspisnoy quick Anna, Boris",
    "finished sheet": "/score raspisnoy quick max_cards=1 specials=none Anna, Boris",
}
# The first release had none of these. Each has four users, of whom the first is the group's admin.
CLUB_SCENES = {
    "roster": "/roster + Misha, Lena",
    "season": "/season Winter 01.12-28.02 least=1",
    "tournament": "/tournament raspisnoy schedule=1,1 joker=none rounds=2",
    "live tournament": "/tournament raspisnoy schedule=gold:2 rounds=1 live",
    "correction": "/score raspisnoy quick Anna, Boris",
    "lesson": "/learn raspisnoy",
}


def cast(sandbox):
    """The same users and groups, with the same ids, every time."""
    scenes = {}
    for name in SCENES:
        users = [sandbox.add_user(each) for each in ("Anna", "Boris", "Vera")]
        scenes[name] = users, sandbox.add_group(name, users)
    for name in CLUB_SCENES:
        users = [sandbox.add_user(each) for each in NAMES[:4]]
        scenes[name] = users, sandbox.add_group(name, users, admins=users[:1])
    return scenes


def chats(scenes):
    return [chat for users, group in scenes.values() for chat in (group, *(user.private for user in users))]


async def set_scene(club, name, users, group):
    anna, boris, vera = users
    if name == "lobby":
        _, lobby = await club.lobby([anna, boris], SCENES[name], group)
        await club.tap(anna, lobby, "Rules")
    elif name == "alone":
        await club.tap(anna, await club.say(anna, SCENES[name]), "Start")
    elif name.endswith("sheet"):
        await club.say(anna, SCENES[name], group)
        for line in ("1 1", "1 0"):
            await club.say(anna, line, reply_to=anna.sees(group)[-1])
    else:
        await club.game([anna, boris], SCENES[name], group=group)
    panel = club.panel(anna)
    if name == "mid-trick":
        await club.play(users, until=lambda: "Deal 3" in panel.text and "On the table" in panel.text)
    elif name == "menu":
        await club.tap(anna, panel, "☰")
    elif name == "draft":
        user = club.on_turn(users)
        await club.tap(user, club.panel(user), moves(club.panel(user))[0])
    elif name == "paused":
        await club.say(anna, "/pause", group)
    elif name == "seat given up":
        await club.say(anna, "/leave", group)
        await club.tap(vera, club.find(vera, "Take over", group), "Take over")
        await club.say(vera, "/leave", group)
    elif name == "stop question":
        await club.say(boris, "/stop", group)
    elif name == "finished":
        await club.play(users)


async def set_club_scene(club, name, users, group):
    anna = users[0]

    async def tap(*labels, user=anna):
        for label in labels:
            await club.tap(user, club.find(user, label, group), label)

    async def write(*lines):
        for line in lines:
            await club.say(anna, line, reply_to=anna.sees(group)[-1])

    await club.say(anna, CLUB_SCENES[name], None if name == "lesson" else group)
    if name == "roster":
        await club.say(anna, "/roster Misha = Mike", group)
    elif name == "season":
        await club.say(anna, SCENES["finished sheet"], group)
        await write("1 1", "1 0")
        await club.say(anna, "/season", group)
    elif name.endswith("tournament"):
        for user in users:
            await tap("Join", user=user)
        await tap("Start")
        if name == "tournament":
            await club.move(club.on_turn(users))
    elif name == "correction":
        await write("1 1", "1 0")
        await tap("More", "Correct", "1")
    elif name == "lesson":
        await club.move(anna)


def as_json(message):
    keyboard = [[asdict(button) for button in row] for row in message.keyboard]
    return {"id": message.id, "text": message.text, "photo": bool(message.photo), "keyboard": keyboard}


async def main(release):
    with TemporaryDirectory() as folder:
        club = Club(Path(folder))
        await club.start()
        scenes = cast(club.sandbox)
        for name, (users, group) in scenes.items():
            for user in users:
                await club.say(user, "/start")
            await (set_scene if name in SCENES else set_club_scene)(club, name, users, group)
        await club.wait(20)
        await club.stop()
        await club.sandbox.stop()
        back_up(club.path, RELEASED / f"{release}.sqlite")
    sent = {chat.id: [as_json(m) for m in chat.messages.values() if m.from_bot] for chat in chats(scenes)}
    lines = ",\n".join(f'"{chat}": {json.dumps(each, ensure_ascii=False)}' for chat, each in sent.items())
    (RELEASED / f"{release}.json").write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
