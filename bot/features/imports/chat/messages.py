"""/import, and the files and lines that people send for it."""

import asyncio
import re
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from datetime import date

from aiogram import Router
from aiogram.exceptions import AiogramError
from aiogram.filters import CommandObject
from aiogram.types import Document, Message
from aiohttp import ClientError

from bot.core.errors import StaleButtonError
from bot.features.evenings.store import joined_by
from bot.features.imports.chat import import_screens
from bot.features.imports.chat.buttons import PastImports
from bot.features.imports.chat.desk import Desk, actor_in, in_background, require_importer, title_of
from bot.features.imports.model.kinds import read_discipline, split_discipline
from bot.features.imports.model.plan import Choices
from bot.features.imports.model.reading.found import require_size
from bot.features.imports.model.source import Source
from bot.telegram.context import UpdateContext
from bot.telegram.delivery.calls import Posted
from bot.telegram.filters import StartLink, command, replied_to, typed
from bot.telegram.screen import Screen
from engine.errors import RuleError
from locales.typed.dates import read_past_day

router = Router()
answers = Router()
files = Router()

_MOST_CLUBS = 8  # that a sender is offered
_DOWNLOAD_SECONDS = 60
_SLOW_BYTES = 20_000  # a larger file may take seconds to read


def invited_club(message: Message) -> int | None:
    """The club whose invitation to import a message replies to."""
    if (screen := replied_to(message)) and screen.reply_markup:
        with suppress(TypeError, ValueError):
            return PastImports.unpack(screen.reply_markup.inline_keyboard[-1][0].callback_data or "").club
    return None


def is_pasted(message: Message) -> bool:
    """Such a text may be as long as Telegram allows."""
    text = message.text or ""
    if text.startswith("/"):
        return bool(re.match(r"/import\b", text, re.IGNORECASE))
    return invited_club(message) is not None and _has_figures(text)


async def _answers_invitation(message: Message) -> bool:
    has_lines = await typed(message) and _has_figures(message.text or "")
    return invited_club(message) is not None and bool(message.document or has_lines)


async def _is_private_file(message: Message) -> bool:
    return message.chat.type == "private" and message.document is not None


@router.message(command("import"))
async def import_command(
    message: Message, command: CommandObject, context: UpdateContext, import_desk: Desk
) -> None:
    if not context.private:
        await require_importer(context, context.chat)
    said, other = command.args or "", replied_to(message)
    document = message.document or (other.document if other else None)
    is_not_ours = other and not (other.from_user and other.from_user.id == context.client.bot.id)
    if sent := document or (other.text if other and is_not_ours and not _has_figures(said) else None):
        _take(context, import_desk, sent, said, invited_club(message))
    elif _has_figures(said):
        _take(context, import_desk, said, "", invited_club(message))
    else:
        await invite(context, import_desk, context.chat)


@router.message(StartLink("import"))
async def follow_link(_: Message, link: list[str], context: UpdateContext, import_desk: Desk) -> None:
    if (club := await import_desk.clubs.by_link("".join(link))) is None:
        raise StaleButtonError
    await require_importer(context, club)
    await invite(context, import_desk, club)


@answers.message(_answers_invitation)
@files.message(_is_private_file)
async def take_sent(message: Message, context: UpdateContext, import_desk: Desk) -> None:
    if not context.private:
        await require_importer(context, context.chat)
    said = re.sub(r"^/import\S*", "", message.caption or "", flags=re.IGNORECASE)
    _take(context, import_desk, message.document or message.text or "", said, invited_club(message))


def _has_figures(text: str) -> bool:
    return any(map(str.isdigit, text))


async def invite(context: UpdateContext, desk: Desk, club: int) -> None:
    t, url = context.t, None
    if context.user and club != context.user:
        desk.previews.meant[context.user] = club
    elif context.user:
        desk.previews.meant.pop(context.user, None)
    if not context.private:
        where, url = t("import-reply-here"), context.start_link(f"import-{await desk.clubs.link(club)}")
    else:
        where = t("import-send-here") + (f" {t('import-into-private')}" if club == context.chat else "")
    context.reply(import_screens.invitation(club, await title_of(context, club), where, url, t))


def _take(context: UpdateContext, desk: Desk, sent: Document | str, said: str, invited: int | None) -> None:
    """`said` came beside it, and may name the game and a single game's day."""
    size = (sent.file_size or 0) if isinstance(sent, Document) else 0
    require_size(size)

    async def read() -> None:
        with _saying_meanwhile(context, context.t("import-reading")) if size > _SLOW_BYTES else nullcontext():
            await _preview(context, desk, sent, said.strip(), invited)

    in_background(context, read())


@contextmanager
def _saying_meanwhile(context: UpdateContext, text: str) -> Iterator[None]:
    """The message is deleted at the end, or as soon as it has been sent if that is later."""
    sender, posted = context.client.sender, asyncio.Future[Posted]()

    async def note(message_id: int) -> None:
        posted.set_result(Posted(context.chat, message_id, photo=False))

    sender.send(context.address, Screen(text, silent=True), on_sent=note)
    try:
        yield
    finally:
        posted.add_done_callback(lambda _: sender.change(posted.result(), None, context.topic))


async def _preview(
    context: UpdateContext, desk: Desk, sent: Document | str, said: str, invited: int | None
) -> None:
    engines, clubs = desk.imports.planner.engines, await _clubs(context, desk, invited)
    today = await desk.clubs.today(clubs[0])
    said, day = _split_day(said, today)
    discipline = read_discipline(said, engines)
    if isinstance(sent, Document):
        content = await _download(context, sent)
    else:
        named, text = split_discipline(sent, engines)
        discipline, content = discipline or named, text.encode(errors="replace")
    source = Source(content, today, day=day)
    preview = await desk.previews.open(source, Choices(discipline), context.chat, clubs)
    context.reply(await desk.screen(context, preview))


def _split_day(said: str, today: date) -> tuple[str, date | None]:
    """A caption may be any remark, so only a date in figures at its end is taken for one."""
    if found := re.search(r"\d+([./-])\d+\1\d+$", said):
        return said[: found.start()].strip(), read_past_day(found[0], today)
    return said, None


async def _clubs(context: UpdateContext, desk: Desk, invited: int | None) -> tuple[int, ...]:
    """Where the games may go. In private, that is the club last asked for, or else any that the user runs."""
    if not context.private:
        return (context.chat,)
    if (meant := invited or desk.previews.meant.get(context.chat)) and meant != context.chat:
        await require_importer(context, meant)
        return (meant,)
    groups = (await joined_by(context.client.core.database, context.chat))[:_MOST_CLUBS]
    return (*[club for club in groups if (await actor_in(context, club)).is_admin], context.chat)


async def _download(context: UpdateContext, document: Document) -> bytes:
    bot = context.client.bot
    try:
        file = await bot.get_file(document.file_id)
        require_size(file.file_size or 0)
        content = await bot.download_file(file.file_path or "", timeout=_DOWNLOAD_SECONDS)
    except (AiogramError, ClientError, TimeoutError):
        raise RuleError("import-not-fetched") from None
    return content.read() if content else b""
