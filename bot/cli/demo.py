"""The `kozyr demo` command."""

from typing import Annotated

import typer

from bot.cli.process import plain_errors, run_until_signalled, set_up_logging
from bot.core.settings import load_settings


def demo(port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8765) -> None:
    """Run the bot against the built-in sandbox, and serve the playground on 127.0.0.1."""

    async def main() -> None:
        from bot.cli.playground import playground

        async with playground(settings, port) as (bot, url):
            typer.echo(f"The playground is at {url}  (Ctrl+C stops it)")
            await bot.forever()

    with plain_errors():
        settings = load_settings()
        set_up_logging(settings)
        run_until_signalled(main)
