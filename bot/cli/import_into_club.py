"""The part of `kozyr import` that needs the database."""

import sqlite3
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from random import SystemRandom

import typer
from rich.console import Console
from rich.progress import Progress

from bot.core.actor import Actor
from bot.core.backup_folder import BackupFolder
from bot.core.clock import Clock
from bot.core.core import Core
from bot.core.errors import SetupError
from bot.core.opening import InUseError, open_database
from bot.core.settings import load_settings
from bot.core.uptime import Uptime, saved_uptime
from bot.features.imports import view
from bot.features.imports.commands.imports import Imports
from bot.features.imports.model.kinds import read_discipline
from bot.features.imports.model.plan import Choices, Plan
from bot.features.imports.model.reading.found import Found
from bot.features.people.commands import Clubs
from bot.games import HOSTED
from locales import BASE_LANGUAGE, words


async def import_into_club(found: Found, chat: int, game: str | None, *, is_quiet: bool) -> Plan:
    if not -(2**62) < chat < 0:
        raise SetupError("--chat takes a group's id, which is negative, such as -1001234567890.")
    async with _opened() as core:
        imports = Imports(core, Clubs(core), HOSTED.engines)
        await imports.remove_unfinished()
        choices = Choices(read_discipline(game or "", HOSTED.engines))
        plan = await imports.plan(chat, found, choices)
        if (game and not choices.discipline) or (plan.games and not plan.is_ready):
            raise SetupError(f"Say what was played with --game: {', '.join(imports.planner.disciplines)}.")
        if not is_quiet:
            _show(
                plan, (await core.accounts.group(chat)).title or f"{chat}, a group that the bot has not seen"
            )
        if not plan.games:
            return plan
        if sys.stdin.isatty() and not is_quiet:
            typer.confirm("Import them?", abort=True)
        with Progress(console=Console(stderr=True), disable=is_quiet) as progress:
            advance = partial(progress.advance, progress.add_task("Importing", total=len(plan.games)))
            added = await imports.add(chat, Actor(None, chat, is_admin=True), found, choices, advance)
        if not is_quiet:
            typer.echo(f"Imported: {added.games}. An admin can take them back with /import in the group.")
        return plan


@asynccontextmanager
async def _opened() -> AsyncIterator[Core]:
    settings, clock = load_settings(), Clock()
    async with AsyncExitStack() as stack:
        try:
            opening = open_database(settings.database_path, backups=BackupFolder(settings))
            database = await stack.enter_async_context(opening)
        except InUseError as error:
            raise SetupError(f"{error} While the bot runs, an admin can send it the file: /import.") from None
        try:
            yield Core(settings, database, clock, Uptime(clock, await saved_uptime(database)), SystemRandom())
        except sqlite3.Error as error:
            raise SetupError(f"Nothing was imported into {settings.database_path}: {error}.") from None


def _show(plan: Plan, club: str) -> None:
    t, games = words(BASE_LANGUAGE), plan.games
    said = [
        *(view.left_out_words(each, t) for each in plan.left_out),
        *(view.name_words(name, t) for name in plan.names),
        f"Into {club}",
        t("import-new-games", count=len(games)),
        *([f"{games[0].past.day} – {games[-1].past.day}"] if games else []),
        *view.remarks(plan, t),
    ]
    typer.echo("\n".join(said))
