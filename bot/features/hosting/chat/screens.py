"""Each of the console's screens, from the figures as they stand now."""

from bot.core.errors import StaleButtonError
from bot.features.hosting.chat import drawing
from bot.features.hosting.chat.buttons import AdminPage
from bot.features.hosting.model import BroadcastEnded, ProblemReport, ReportCame
from bot.features.hosting.view import Console
from bot.telegram.client import ChatClient
from bot.telegram.screen import Screen
from locales import Words


class ConsoleScreens:
    def __init__(self, client: ChatClient, console: Console) -> None:
        self._console = console
        self._queue = client.queue
        self._accounts = client.core.accounts
        self._owners = client.core.settings.owner_ids

    async def page(self, asked: AdminPage, t: Words) -> Screen:
        console = self._console
        match asked.name:
            case "playing":
                return drawing.playing(*await console.in_play(asked.page), t)
            case "errors":
                return drawing.errors(console.errors(), t)
            case "people" | "groups" | "bans" as listing:
                return drawing.parties(listing, *await console.parties(listing, asked.page), t)
            case "reports":
                report, paging = await console.report_at(asked.page)
                return drawing.reports(await self._report(report, t) if report else None, paging, t)
        return drawing.front(await console.overview(), console, self._queue, t)

    async def party(self, chat: int, t: Words) -> Screen:
        return drawing.party(await self._console.party(chat), t, is_owner=chat in self._owners)

    async def broadcast(self, broadcast_id: int, t: Words) -> Screen:
        console = self._console
        if (broadcast := await console.broadcast(broadcast_id)) is None:
            raise StaleButtonError
        if broadcast.state == "draft":
            return drawing.preview(broadcast, await console.reach("people"), await console.reach("groups"), t)
        return drawing.progress(broadcast, await console.reach(broadcast.audience, broadcast.last_chat), t)

    async def broadcast_ended(self, news: BroadcastEnded) -> Screen | None:
        broadcast = await self._console.broadcast(news.broadcast)
        if broadcast is None or news.chat not in self._owners:
            return None
        return drawing.progress(broadcast, 0, await self._accounts.words(news.chat))

    async def report_came(self, news: ReportCame) -> Screen | None:
        report = await self._console.report(news.report)
        if report is None or news.chat not in self._owners:
            return None
        return await self._report(report, await self._accounts.words(news.chat))

    async def _report(self, report: ProblemReport, t: Words) -> Screen:
        author = await self._console.party(report.user)
        return drawing.report(report, author, self._console.local(report.sent_at), t)
