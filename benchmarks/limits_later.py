"""`kozyr run`, which keeps to Telegram's limits only once it has had SIGUSR1.

At Telegram's pace, a thousand tables would take four minutes to get their first messages.
"""

import asyncio
import signal

from benchmarks.host import UNLIMITED
from bot.cli.run import run_with
from bot.core.core import Core
from bot.telegram.client import ChatClient
from bot.web.server import WebServer


def _lift_limits(core: Core, chat: ChatClient, _: WebServer) -> None:
    chat.queue.set_rates(core.settings.model_copy(update=UNLIMITED))
    asyncio.get_running_loop().add_signal_handler(signal.SIGUSR1, chat.queue.set_rates, core.settings)


if __name__ == "__main__":
    run_with([_lift_limits])
