"""What the handlers of /import share: who may import where, and drawing a preview."""

from collections.abc import Coroutine
from dataclasses import dataclass, replace
from typing import Any

from bot.core.accounts import is_private
from bot.core.actor import Actor
from bot.core.refusals import explain
from bot.features.imports.chat import preview_screens
from bot.features.imports.chat.buttons import ShowPreview
from bot.features.imports.commands.imports import Imports, require_may_import
from bot.features.imports.commands.previews import Preview, Previews
from bot.features.imports.model.reading.found import Found
from bot.features.people.commands import Clubs
from bot.telegram.context import UpdateContext
from bot.telegram.screen import Screen, quote
from engine.errors import RuleError


@dataclass(frozen=True)
class Desk:
    clubs: Clubs
    imports: Imports
    previews: Previews

    async def screen(
        self, context: UpdateContext, preview: Preview, show: ShowPreview | None = None
    ) -> Screen:
        t = context.t
        if not isinstance(preview.reading, Found):
            return preview_screens.which_order(preview, preview.reading[1], t)
        if not (preview.club and preview.plan):
            titles = {club: await title_of(context, club) for club in preview.clubs}
            return preview_screens.which_club(preview, titles, t)
        if show and show.what != "summary":
            return preview_screens.page(show, preview.plan, t)
        title = await title_of(context, preview.club)
        return preview_screens.summary(preview, preview.plan, title, self.imports.planner.disciplines, t)


async def actor_in(context: UpdateContext, club: int) -> Actor:
    """Asked anew every time, since an admin may have stepped down since the preview."""
    if club == context.chat:
        return await context.actor_with_rights()
    if not (context.private and context.user) or is_private(club):
        return context.actor
    return Actor(context.user, club, is_admin=await replace(context, chat=club).has_admin(context.user))


async def require_importer(context: UpdateContext, club: int) -> Actor:
    if context.accounts.is_closed(club):
        raise RuleError("banned-group")
    require_may_import(actor := await actor_in(context, club), club)
    return actor


async def title_of(context: UpdateContext, club: int) -> str:
    if is_private(club):
        return context.t("import-own-games")
    return (await context.accounts.group(club)).title or str(club)


def in_background(context: UpdateContext, work: Coroutine[Any, Any, None]) -> None:
    """The chat's other messages must not wait for it, and a tap cannot be answered that late."""

    async def run() -> None:
        try:
            await work
        except Exception as error:
            context.reply(quote(explain(error, context.t)))

    context.client.core.tasks.spawn(run())
