"""The `kozyr run` command."""

import gc
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

from bot.cli.machine import check_machine
from bot.cli.process import allow_many_sockets, plain_errors, run_until_signalled, set_up_logging
from bot.core.errors import SetupError
from bot.core.settings import load_settings

if TYPE_CHECKING:
    from bot.cli.wiring import PlugIn

_NO_TOKEN = """BOT_TOKEN is {state}.
To get a token, send /newbot to @BotFather in Telegram, then put it in .env as BOT_TOKEN=123456:ABC...
To try Kozyr without Telegram, run `kozyr demo`."""


def run() -> None:
    """Run the bot."""
    run_with(more_features=())


def run_with(more_features: Sequence["PlugIn"]) -> None:
    async def main() -> None:
        from bot.cli.wiring import running

        async with running(settings, more_features=more_features) as bot:
            gc.freeze()  # or each full collection would stop play to walk all of aiogram
            if settings.web_url:  # with thousands of sockets any collection is slow, and finds little
                gc.set_threshold(40_000, 3, 5)
                sys.setswitchinterval(0.0005)  # or a commit's thread waits 5 ms at each turn for a busy loop
            await bot.forever()

    with plain_errors():
        settings = load_settings()
        if not settings.has_token:
            raise SetupError(_NO_TOKEN.format(state="not a bot token" if settings.bot_token else "not set"))
        check_machine()
        set_up_logging(settings)
        allow_many_sockets()
        run_until_signalled(main)
