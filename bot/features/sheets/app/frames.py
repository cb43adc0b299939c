"""What a sheet's page is sent. Lists are by seat unless they say otherwise, and texts are plain."""

from typing import Literal, TypeAlias

from pydantic import BaseModel

from bot.features.archive.view.result import Contender
from bot.features.sheets.model.queued import QueuedEntry

Columns: TypeAlias = dict[str, list[int | str | None]]  # a deal's figures, by step and seat


class PlannedDeal(BaseModel):
    line: int  # entries name it
    number: int
    title: str  # its size and kind; empty where all deals are alike
    kind: str
    cards: int | None
    dealer: int
    order: list[int]  # of seats, as they are asked
    steps: list[str]  # each needs a number from every seat
    sums: dict[str, int]  # by step, what the figures must add up to
    flag: str | None  # the step for a tick, whose figure is 1
    barred_sum: int | None  # that the last speaker may not bring the bids to
    table: int | None  # of `Plan.tables`; with none, the figures are the points
    flagged_table: int | None  # for a seat that is ticked
    ends_pulka: bool


class Plan(BaseModel):
    """All that the page needs to go on with no connection."""

    deals: list[PlannedDeal]  # played, current and to come
    tables: list[list[list[int]]]  # points by bid, then by tricks. A deal with no bids has one row
    may_run_on: bool  # past the last of them, as after a fantasy; the next line is then like the last


class ColumnFrame(BaseModel):
    column: int  # entries name it
    name: str
    photo: str  # its key
    total: int
    place: int
    behind: int
    is_tied: bool  # counts for an account
    has_left: bool
    is_on_course: bool  # for the premia
    outlook: str  # in the last deals, what it takes to win
    needs: int | None  # the points to gain on the leader then, unless they lead or are out of reach


class PlayedDeal(BaseModel):
    line: int
    figures: Columns
    points: list[int]
    marks: list[list[str]]  # each is in the `legend`


class CurrentDeal(BaseModel):
    line: int
    figures: Columns
    step: str
    asked: int
    barred: dict[int, str]  # the asked seat's choices that break a rule, and why
    forced: dict[int, int]  # by seat, what the rules leave no choice about in this step
    bid_sum: int | None
    balance: int | None  # the bids so far, less the cards
    fantasy: list[int]  # the seats that play one


class ExtraFrame(BaseModel):
    after: int  # how many played deals stand above it
    seat: int
    points: int
    label: str
    note: str
    fine: int | None  # its key, if a person wrote it


class PulkaFrame(BaseModel):
    after: int
    label: str
    points: list[int]


class Undoable(BaseModel):
    entry: int
    id: str | None  # that it was sent with
    text: str
    line: int | None  # if it wrote figures
    before: Columns | None  # all that the deal had until then


class SheetResult(BaseModel):
    title: str
    places: list[Contender]  # from the first down
    debts: list[str]
    departures: list[str]
    story: list[str]  # how it was won, and the records that fell
    can_play_on: bool


class SharedSheet(BaseModel):
    """The same for everyone who reads one language."""

    id: int
    version: int  # an entry's `since`
    game: str
    title: str
    rules: str  # until it starts: the preset, what is unusual, and the length
    status: Literal["setup", "open", "closed"]
    is_in_group: bool
    is_in_tournament: bool
    keeper: str  # who may write, in a sentence; empty in a private chat
    is_anyones: bool
    takes_own_bids: bool
    columns: list[ColumnFrame]
    sides: list[Contender]  # none unless it is played in pairs
    played: list[PlayedDeal]
    current: CurrentDeal | None
    extras: list[ExtraFrame]
    pulkas: list[PulkaFrame]
    running: list[list[int]]  # the totals before the first deal, and after each
    legend: dict[str, str]
    undoable: list[Undoable]  # the newest first
    result: SheetResult | None


class Setup(BaseModel):
    """For a sheet that has not started."""

    least: int
    most: int
    in_pairs: bool  # partners sit opposite
    roster: list[str]  # those who played most lately come first
    last_time: list[str]
    own_name: str


class OwnSheet(BaseModel):
    user: int
    seat: int | None
    is_guest: bool
    may_write: bool
    may_bid: bool  # for their own seat, though they may not write
    may_organise: bool  # skip a deal, mark a leaver
    may_finish: bool
    may_allow: bool
    may_claim: bool
    guest_link: str | None  # while there is one, for whoever may withdraw it
    received: list[str]  # the ids of their latest entries that this view includes
    rematch: str | None  # its key, once it has begun
    setup: Setup | None


class SheetView(BaseModel):
    kind: Literal["sheet"] = "sheet"
    sheet: SharedSheet
    own: OwnSheet
    plan: Plan | None  # None if it is the last view's


class GameChoice(BaseModel):
    """The view of the key `new`, and of `new-CHAT` for a group."""

    kind: Literal["choice"] = "choice"
    games: dict[str, str]  # titles, by name
    open_sheet: str | None  # the key of the viewer's own, which must be finished first


class ConflictFrame(BaseModel):
    """Why an entry was not taken. Those after it were not looked at."""

    ids: list[str]  # that entry, and any that stand or fall with it
    kind: Literal["taken", "moved", "breach", "refused"]
    text: str
    mine: list[str]
    theirs: list[str]
    retry: list[QueuedEntry]  # to send in their place if the writer insists; none if that cannot be done
    version: int  # the `since` for later figures, once the writer has chosen about a `moved`


class Receipt(BaseModel):
    done: list[str]  # ids: written now or before, or the same as what stood
    notes: list[str]  # such as that somebody was first with the same figure
    totals_before: list[int] | None  # if they changed the past
    conflict: ConflictFrame | None


class SheetOpened(BaseModel):
    key: str


class LogLine(BaseModel):
    entry: int
    author: str
    text: str
    is_undo: bool  # of what the text says


class LogPage(BaseModel):
    lines: list[LogLine]  # the newest first
    has_more: bool
