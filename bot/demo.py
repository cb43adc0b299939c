"""`kozyr demo`: the real bot against the sandbox, with the playground's page in front."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import SecretStr

from bot.app import App, running
from bot.handlers.guide import set_language
from bot.sandbox import Sandbox
from bot.sandbox.playground import Playground
from bot.settings import Settings, SetupError


@asynccontextmanager
async def playground(settings: Settings, port: int) -> AsyncIterator[tuple[App, str]]:
    """The bot and the page's address. The chats live in memory, so the database lasts only as long."""
    started: asyncio.Future[App] = asyncio.get_running_loop().create_future()

    async def switch(language: str) -> None:
        for chat in (page.group.id, *(user.id for user in page.users)):
            await set_language((await started).services, chat, language)

    # One person plays every seat here, faster than a group would, so Telegram's limits are lifted.
    sandbox = Sandbox(limits=None, log_calls=False)
    page = Playground(sandbox, settings.default_language, switch)
    try:
        await sandbox.start(port)
    except OSError as error:
        raise SetupError(
            f"Cannot listen on port {port}: {error.strerror}. Choose another with --port."
        ) from None
    try:
        with TemporaryDirectory(prefix="kozyr-demo-") as folder:
            own = {
                "bot_token": SecretStr(sandbox.token),
                "bot_api_url": sandbox.url,
                "database_path": Path(folder, "demo.db"),
                "webhook_url": None,
                "monitor_port": None,
            }
            lifted = dict.fromkeys(("rate_global", "rate_private", "rate_group", "rate_user"), 1000)
            async with running(settings.model_copy(update=own | lifted)) as app:
                started.set_result(app)
                yield app, sandbox.url
    finally:
        await sandbox.stop()
