"""A report: a heading, what can be chosen, and blocks of figures. Its texts are plain, never HTML."""

from datetime import date
from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, Field

from bot.features.archive.view.result import Contender
from bot.features.tables.app.game import Line
from bot.web.frames import RequestData
from render.stats.figures import Figure

Listed: TypeAlias = Literal["period", "club", "player", "rival", "season"]
_Day = Annotated[str, Field(max_length=16)]  # as a date field gives it


class AskOptions(RequestData):
    """For a filter whose options take work, or a word with Telegram."""

    is_slow = True

    type: Literal["options"]
    filter: Listed


class ChooseDays(RequestData):
    """Answered with a `Link`. An end that is empty stays open."""

    type: Literal["days"]
    first: _Day
    last: _Day


class ChooseDay(RequestData):
    """Answered with a `Link`."""

    type: Literal["day"]
    day: _Day


ReportRequest: TypeAlias = Annotated[AskOptions | ChooseDays | ChooseDay, Field(discriminator="type")]


class Link(BaseModel):
    topic: str
    key: str


class Option(BaseModel):
    label: str
    key: str  # of the same topic
    is_chosen: bool = False
    about: str = ""


class Options(BaseModel):
    options: list[Option]
    days: tuple[date | None, date | None] | None = None  # the period's ends, where those can be chosen


class Filter(BaseModel):
    name: Listed | Literal["game", "mode"]  # it names a `page-filter-...` text
    label: str  # what is chosen
    options: list[Option] | None = None  # None until they are asked for
    leads_on: bool = False  # to another screen, from which Back returns


class Person(BaseModel):
    name: str
    photo: str
    is_computer: bool = False


class Banner(BaseModel):
    """Whom a report is about, or who leads it."""

    kind: Literal["banner"] = "banner"
    name: str
    photo: str = ""
    about: str
    figure: Figure | None = None
    is_honour: bool = False
    badges: list[str] = []
    places: list[int] = []  # the latest, the oldest first


class Figures(BaseModel):
    kind: Literal["figures"] = "figures"
    figures: list[Figure]


class Series(BaseModel):
    name: str = ""
    values: list[int]


class Chart(BaseModel):
    kind: Literal["chart"] = "chart"
    title: str
    step_name: str
    steps: list[int]  # a game's number or a deal's, for each value
    series: list[Series]


class Bar(BaseModel):
    label: str
    share: float
    value: str


class BarChart(BaseModel):
    kind: Literal["bars"] = "bars"
    title: str
    bars: list[Bar]


class Row(BaseModel):
    title: str
    about: str = ""
    value: str = ""
    icon: str = ""
    place: int | None = None
    is_own: bool = False
    link: Link | None = None


class Rows(BaseModel):
    kind: Literal["rows"] = "rows"
    title: str = ""
    rows: list[Row]


class Doors(BaseModel):
    kind: Literal["doors"] = "doors"
    rows: list[Row]


class Standing(BaseModel):
    place: int | None
    name: str
    cells: list[str]  # the first is what the places go by
    about: str = ""
    is_own: bool = False
    link: Link | None = None


class Standings(BaseModel):
    kind: Literal["standings"] = "standings"
    title: str = ""
    heads: list[str]
    rows: list[Standing]


class Duel(BaseModel):
    ahead: int
    behind: int
    link: Link


class Rivals(BaseModel):
    kind: Literal["rivals"] = "rivals"
    heads: list[str]
    rows: list[tuple[str, list[Duel | None]]]  # None for two who have not met


class HeadToHead(BaseModel):
    kind: Literal["head_to_head"] = "head_to_head"
    players: tuple[Person, Person]
    score: tuple[int, int]
    about: str
    leaders: list[int | None]  # of the latest games, the oldest first


class Podium(BaseModel):
    kind: Literal["podium"] = "podium"
    players: list[Person]
    places: list[Contender]
    reasons: list[str]
    debts: list[str]
    story: list[str]


class Scoresheet(BaseModel):
    kind: Literal["scoresheet"] = "scoresheet"
    players: list[Person]
    lines: list[Line]
    totals: list[int]
    sides: list[Contender]
    legend: dict[str, str]


class Notes(BaseModel):
    kind: Literal["notes"] = "notes"
    lines: list[str]


class Blank(BaseModel):
    kind: Literal["blank"] = "blank"
    icon: str
    text: str


Block: TypeAlias = (
    Banner
    | Figures
    | Chart
    | BarChart
    | Rows
    | Doors
    | Standings
    | Rivals
    | HeadToHead
    | Podium
    | Scoresheet
    | Notes
    | Blank
)


class Pager(BaseModel):
    label: str
    first: str | None = None  # these four are keys
    before: str | None = None
    after: str | None = None
    last: str | None = None
    day: date | None = None  # where its pages are days, any of which can be chosen


class Report(BaseModel):
    title: str
    about: str = ""
    tabs: list[Option] = []
    filters: list[Filter] = []
    blocks: list[Block]
    pager: Pager | None = None
    is_under_way: bool = False  # so the page asks for it again now and then
