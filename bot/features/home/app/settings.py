"""A person's own settings as something that a page subscribes to."""

from dataclasses import dataclass

from pydantic import TypeAdapter

from bot.core.accounts import SPEEDS, Accounts, Person
from bot.core.actor import Actor
from bot.core.errors import StaleButtonError
from bot.features.home.app import frames
from bot.features.home.app.frames import Choice, SettingsRequest, SettingsView, SwitchRow
from bot.features.home.commands.preferences import Preferences, Switch
from bot.features.people.model.zones import OFFERED, read_zone, zone_title
from bot.features.seasons.commands import Seasons
from bot.features.tables.commands.tables import Tables
from bot.web.launch import account_of
from bot.web.topics import Subscription, Topic, Viewer
from locales import LANGUAGES, Words, words


@dataclass(eq=False)
class SettingsTopic(Topic[SettingsRequest]):
    accounts: Accounts
    preferences: Preferences
    tables: Tables
    seasons: Seasons

    requests = TypeAdapter(SettingsRequest)

    async def admit(self, viewer: Viewer, key: str) -> str:
        return ""

    async def catch_up(self, subscription: Subscription) -> None:
        viewer = subscription.viewer
        person = await self.accounts.person(viewer.user)
        await viewer.follow(person)
        await subscription.show(_view(person, await self.seasons.clubs.zone(viewer.user), viewer.t))

    async def answer(self, subscription: Subscription, request: SettingsRequest) -> None:
        user = (await account_of(subscription.viewer.launch, self.accounts)).id
        match request:
            case frames.SetSwitch():
                await self.preferences.switch(user, request.name, on=request.on)
            case frames.SetLanguage():
                if request.language not in LANGUAGES:
                    raise StaleButtonError
                await self.preferences.choose_language(user, request.language)
            case frames.SetSpeed():
                await self.tables.choose_speed(user, request.speed)
            case frames.SetZone():
                await self.seasons.set_zone(user, Actor(user, user), read_zone(request.zone))


def _view(person: Person, zone: str, t: Words) -> SettingsView:
    def switches(*names: Switch) -> list[SwitchRow]:
        return [
            SwitchRow(
                name=name,
                title=t(f"setting-{name}"),
                about=t(f"view-setting-{name}"),
                is_on=getattr(person, name),
            )
            for name in names
        ]

    return SettingsView(
        languages=[
            Choice(value=code, label=words(code).title, is_chosen=code == t.language) for code in LANGUAGES
        ],
        speeds=[
            Choice(value=each, label=t(f"speed-{each}"), is_chosen=each == person.speed) for each in SPEEDS
        ],
        speed_title=t("setting-speed"),
        speed_about=t("speed-about"),
        cards=switches("four_colour", "latin_ranks") if t.has_own_ranks else switches("four_colour"),
        play=switches("auto_play"),
        chat=switches("notify_turns", "text_only"),
        zone=zone_title(zone, t),
        zones=[Choice(value=each, label=zone_title(each, t), is_chosen=each == zone) for each in OFFERED],
    )
