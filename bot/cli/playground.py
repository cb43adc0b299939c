"""The real bot against the sandbox, with the playground's page in front."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from pydantic import SecretStr

from bot.cli.wiring import Kozyr, running
from bot.core.errors import SetupError
from bot.core.http import free_port
from bot.core.settings import Settings
from bot.sandbox import Sandbox
from bot.sandbox.playground import Playground, Wording
from locales import LANGUAGES, Words, words

_KEYS = "playground-"
_TELEGRAMS_RATES = ("rate_global", "rate_private", "rate_group")


@asynccontextmanager
async def playground(
    settings: Settings, port: int, rng: Random | None = None
) -> AsyncIterator[tuple[Kozyr, str]]:
    """The bot and the page's address. The chats are kept in memory, so the database lasts only as long."""
    # One person plays every seat here, faster than a group would, so Telegram's limits start lifted.
    sandbox = Sandbox(limits=None, log_calls=False)
    page = Playground(sandbox, wordings(), settings.default_language)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(sandbox.stop)
        try:
            await sandbox.start(port)
        except OSError as error:
            raise SetupError(
                f"Cannot listen on port {port}: {error.strerror}. Choose another with --port."
            ) from None
        web_port = free_port()
        web_url = f"http://127.0.0.1:{web_port}"
        sandbox.set_main_app(f"{web_url}/")
        own = {
            "bot_token": SecretStr(sandbox.token),
            "bot_api_url": sandbox.url,
            "database_path": Path(stack.enter_context(TemporaryDirectory(prefix="kozyr-demo-")), "demo.db"),
            "backup_dir": None,
            "owner_ids": frozenset({page.users[0].id}),
            "access": "open",
            "webhook_url": None,
            "web_url": web_url,
            "web_host": "127.0.0.1",
            "web_port": web_port,
            "monitor_port": None,
        }
        lifted = settings.model_copy(update=own | dict.fromkeys((*_TELEGRAMS_RATES, "rate_user"), 1000))
        real = lifted.model_copy(
            update={name: Settings.model_fields[name].default for name in _TELEGRAMS_RATES}
        )
        app = await stack.enter_async_context(running(lifted, rng=rng))

        def set_limits(on: bool) -> None:
            app.chat.queue.set_rates(real if on else lifted)

        # The bot needs the sandbox until it has stopped, so the page is let go of first, on its own.
        await stack.enter_async_context(page.attached(app.chat.chats.set_language, set_limits))
        yield app, sandbox.url


def wordings() -> dict[str, Wording]:
    return {language: _wording(words(language)) for language in LANGUAGES}


def _wording(t: Words) -> Wording:
    page = {key.removeprefix(_KEYS): t(key) for key in t.keys if key.startswith(_KEYS)}
    return Wording(t.title, page.pop("title"), page.pop("people").split(", "), page)
