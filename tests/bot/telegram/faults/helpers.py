"""What the fault tests share."""

import resource
import sqlite3
from contextlib import closing, contextmanager

from tests.bot.club import moves

SHORT = "/raspisnoy quick max_cards=2 specials=dark"
TINY = "/raspisnoy quick max_cards=1 specials=dark"


async def table_for_two(club, command=TINY, **group):
    """Two players in a game just begun, with no forced moves to surprise a test, and their group."""
    users = await club.users(2)
    for user in users:
        await club.app.core.accounts.update(user.id, auto_play=False)
    place = club.sandbox.add_group("Friday", members=users, **group)
    await club.game(users, command, group=place, topic=place.add_topic() if place.forum else None)
    return users, place


def next_move(club, users):
    """Who is to act, their panel, and a button that makes a whole move of a trick game's bidding."""
    user = club.on_turn(users)
    return user, club.panel(user), moves(club.panel(user))[0]


def cards_to_place(panel):
    keys = (button.data.partition("|put:")[2] for button in panel.buttons if button.data)
    return list(dict.fromkeys(key[:2] for key in keys if key))


async def set_a_board(club, user):
    """Type a whole board as a draft."""
    hand = cards_to_place(club.panel(user))
    await club.say(user, " / ".join(map(" ".join, (hand[:3], hand[3:8], hand[8:13]))))


async def plays_to_the_end(club, users, group):
    """The game can be finished, and the group is told how it ended."""
    await club.play(users)
    assert all("The game is over" in user.sees()[-1].text for user in users)
    assert "The game is over" in club.find(users[0], "Rematch", group).text


def posts(chat):
    return [message for message in chat.messages.values() if message.from_bot]


@contextmanager
def full_disk(_path):
    """The system refuses this process every write to a file."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def write_lock(path):
    """Another program is in the middle of writing to the database."""
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield
