"""A table as something that a page subscribes to. Its key is the table's id."""

from pydantic import BaseModel, TypeAdapter

from bot.core.accounts import Accounts
from bot.core.ids import small_number
from bot.features.tables.app.admission import Admission
from bot.features.tables.app.frames import TableOpened, TableRequest
from bot.features.tables.app.requests import TableRequests
from bot.features.tables.app.viewers import TableViewers
from bot.features.tables.commands.tables import Tables
from bot.web.topics import Subscription, Topic, Viewer


class TableTopic(Topic[TableRequest]):
    requests = TypeAdapter(TableRequest)

    def __init__(
        self,
        accounts: Accounts,
        tables: Tables,
        admission: Admission,
        viewers: TableViewers,
        requests: TableRequests,
        report_link: str,
    ) -> None:
        """`report_link` lacks only a table's id, or is empty."""
        self._report_link = report_link
        self._accounts = accounts
        self._tables = tables
        self._admission = admission
        self._viewers = viewers
        self._requests = requests

    async def admit(self, viewer: Viewer, key: str) -> str:
        wanted = small_number(key or viewer.launch.start_param)
        table = await self._admission.table_for(viewer.user, wanted if wanted > 0 else None)
        await viewer.fall_back_on(await self._accounts.words(table.venue.chat))
        return str(table.id)

    async def subscribe(self, subscription: Subscription) -> None:
        person = await self._accounts.person(subscription.viewer.user)
        self._viewers.add(subscription, await self._tables.require(int(subscription.key)))
        report_link = self._report_link and self._report_link + subscription.key
        await subscription.tell(TableOpened(auto_play=person.auto_play, report_link=report_link))
        if subscription.is_open:
            await self._viewers.tell_of_other_table(self._viewers[subscription])

    def unsubscribe(self, subscription: Subscription) -> None:
        self._viewers.remove(subscription)

    async def recheck(self, subscription: Subscription) -> None:
        """A seat can be taken over, and a watcher can leave the group."""
        table = await self._tables.require(int(subscription.key))
        await self._admission.require(table, subscription.viewer.user)

    async def catch_up(self, subscription: Subscription) -> None:
        await self._viewers.show(int(subscription.key))

    async def answer(self, subscription: Subscription, request: TableRequest) -> BaseModel | None:
        return await self._requests.answer(self._viewers[subscription], request)
