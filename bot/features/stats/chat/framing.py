"""What surrounds the figures of any stats screen: its stamp, its period, and the picker."""

from dataclasses import dataclass, replace

from bot.features.people.commands import Clubs
from bot.features.people.view.wording import day_words
from bot.features.stats.chat import periods
from bot.features.stats.chat.buttons import Dated
from bot.features.stats.model.period import Period, Span
from bot.features.stats.view.periods import in_words, unpacked
from bot.telegram.context import UpdateContext
from bot.telegram.screen import Screen
from locales import Words
from render.stats.frame import Stamp


@dataclass(frozen=True)
class Frame:
    stamp: Stamp
    period: Period
    span: Span  # in the chat's time zone
    t: Words

    @property
    def when(self) -> str:
        return in_words(self.period, self.t)

    def picking(self, screen: Screen, key: Dated, years: range) -> Screen:
        return replace(screen, keyboard=periods.picker(key, self.period, years, self.t))


async def frame_of(context: UpdateContext, clubs: Clubs, key: Dated) -> Frame:
    period = unpacked(key.period, await clubs.today(context.chat))
    return Frame(
        await stamp_of(context, clubs), period, period.span(await clubs.zone(context.chat)), context.t
    )


async def stamp_of(context: UpdateContext, clubs: Clubs) -> Stamp:
    title = "" if context.private else (await context.accounts.group(context.chat)).title
    return Stamp(title, day_words(await clubs.today(context.chat), context.t), context.client.username)
