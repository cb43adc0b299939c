"""Waiting for what `Club.settle` cannot see: a browser, another process, or a bot that is cut off."""

from functools import partial

from benchmarks import rig
from tests.bot.club import moves

until = partial(rig.until, within=120, every=0.002)

_LOOPS = 2  # the deadlines' and the queue's, which always wait on the clock


async def until_still(club):
    """Like `club.settle`, for a bot whose updates may not be getting through."""

    def is_still():
        is_poll_put_off = sum(end > club.clock.time for end in club.clock.sleepers.values()) > _LOOPS
        return club.app.is_still and (club.sandbox.idle or club.sandbox.webhook or is_poll_put_off)

    await until(is_still)


async def hurry(club, condition, step=0.25):
    """Run the clock until a condition holds. It never runs ahead of the bot, however slow the machine."""

    async def holds():
        await until_still(club)
        if condition():
            return True
        club.clock.set(club.clock.time + step)
        return False

    await until(holds, every=0.01)


async def until_the_chat_takes_over(club, user):
    """In small steps, so that their turn does not run out while a browser is closing its socket."""
    await hurry(club, lambda: moves(club.panel(user)), step=0.03)
