"""Everything that a socket is sent about a table. Only the table's views are passed on, never its state."""

from collections.abc import Mapping, Sequence

from bot.core.photos import PhotoKey
from bot.features.tables.app.game import OpaqueViews, View
from bot.features.tables.app.reference import (
    HintView,
    RulesView,
    SheetView,
    hint_view,
    rules_view,
    sheet_view,
)
from bot.features.tables.app.table import OwnView, SharedView, own_view, reader_of, shared_view
from bot.features.tables.model.table import AnyTable
from bot.features.tables.view.table import PublicTable, own_seat, public_table, public_view
from engine.game import Advice
from locales import Words


class TableView(View):
    """What a subscriber is shown."""

    table: SharedView
    own: OwnView | None  # None for a watcher


def table_view(shared: str, own: OwnView | None) -> str:
    """A `TableView` as JSON. The shared part comes ready, since it is written once for everyone."""
    return f'{{"table":{shared},"own":{own.model_dump_json() if own else "null"}}}'


class TableViews:
    def __init__(
        self, game_views: Mapping[str, OpaqueViews], username: str = "", photo_key: PhotoKey = lambda _: ""
    ) -> None:
        self._photo_key = photo_key
        self._username = username
        self._game_views = game_views
        self._last: tuple[AnyTable, PublicTable] | None = None

    def shared(self, table: AnyTable, t: Words, story: Sequence[str] = ()) -> SharedView:
        ended = None if table.is_open else table.archived()
        return shared_view(
            self._public(table),
            public_view(table),
            self._views(table),
            t,
            ended,
            list(story),
            self._photo_key,
        )

    def own(self, table: AnyTable, user: int, t: Words) -> OwnView | None:
        """None for a watcher."""
        if table.index_of(user) is None:
            return None
        seat = own_seat(table, user, self._public(table))
        return own_view(seat, self._views(table), t, self._review_link(table, user))

    def sheet(self, table: AnyTable, t: Words) -> SheetView:
        return sheet_view(public_table(table), self._views(table), t)

    def rules(self, table: AnyTable, t: Words) -> RulesView:
        return rules_view(public_table(table), self._views(table), t)

    def look_back(self, table: AnyTable, user: int, t: Words) -> View:
        reader = reader_of(public_table(table), t)
        return self._views(table).look_back(public_view(table), table.index_of(user), reader)

    def hint(self, table: AnyTable, user: int, advice: Advice, t: Words) -> HintView:
        return hint_view(own_seat(table, user), advice, self._views(table), t)

    def draft(self, table: AnyTable, user: int, placement: str) -> str:
        return self._views(table).draft(own_seat(table, user).view, placement)

    def _review_link(self, table: AnyTable, user: int) -> str:
        if table.is_open or not self._views(table).has_judge or not table.archived().deals_of(user):
            return ""
        return f"https://t.me/{self._username}?start=review-{table.id}"

    def _public(self, table: AnyTable) -> PublicTable:
        """A commit asks for it once for everyone, and then once a seat."""
        if self._last is None or self._last[0] is not table:
            self._last = table, public_table(table)
        return self._last[1]

    def _views(self, table: AnyTable) -> OpaqueViews:
        return self._game_views[table.game.name]
