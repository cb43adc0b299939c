"""The `kozyr doctor` command. It only asks and reads, so it is safe beside a running bot."""

import asyncio
import re

import typer

from bot.cli.doctor.finding import Finding
from bot.cli.machine import check_machine
from bot.core.backup_folder import BackupFolder
from bot.core.errors import SetupError
from bot.core.settings import Settings, load_settings
from bot.core.version import VERSION

_ANY_TOKEN = re.compile(r"\d+(?::|%3A)[\w-]{20,}", re.IGNORECASE)
_SHORTEST_SECRET = 8  # a shorter one is no token's, and would be found in ordinary words


def doctor() -> None:
    """Check the set-up, and say how to mend what is wrong. Changes nothing; exits with 1 on a fault."""
    token = ""
    try:
        settings = load_settings()
    except SetupError as error:
        findings = [Finding("FAIL", "Settings", f"{error} Mend it in .env or the environment.")]
    else:
        token = settings.bot_token.get_secret_value()
        findings = asyncio.run(examine(settings))
    findings.insert(0, _check_machine())
    for finding in findings:
        typer.echo(_without_tokens(str(finding), token))
    raise typer.Exit(any(finding.verdict == "FAIL" for finding in findings))


async def examine(settings: Settings) -> list[Finding]:
    """All at once, so that the waits for whatever does not answer do not add up."""
    from bot.cli.doctor import app, backups, database, fonts, telegram

    folder = BackupFolder(settings)
    of_telegram, *others = await asyncio.gather(
        telegram.check(settings),
        app.check(settings),
        asyncio.to_thread(database.check, folder),
        asyncio.to_thread(backups.check, folder),
        asyncio.to_thread(fonts.check),
    )
    return [*of_telegram, *others, _check_owners(settings)]


def _check_owners(settings: Settings) -> Finding:
    if not settings.owner_ids:
        text = "None is set, so nobody would hear of a failed backup. Put your Telegram id in OWNER_IDS."
        return Finding("note", "Owners", text)
    owners = ", ".join(map(str, sorted(settings.owner_ids)))
    return Finding("ok", "Owners", f"{owners}. Access is {settings.access}.")


def _check_machine() -> Finding:
    try:
        return Finding("ok", "Version", f"Kozyr {VERSION}, with {check_machine()}.")
    except SetupError as error:
        return Finding("FAIL", "Version", f"Kozyr {VERSION}. {error}")


def _without_tokens(line: str, token: str) -> str:
    """An address or an error may quote one, and these lines get pasted into bug reports."""
    line, secret = _ANY_TOKEN.sub("***", line), token.rpartition(":")[2]
    return line.replace(secret, "***") if len(secret) >= _SHORTEST_SECRET else line
