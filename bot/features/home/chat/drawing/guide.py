"""Getting started: the welcome, the choice of game, how to play, and settings."""

from collections.abc import Collection

from bot.core.accounts import SPEEDS, Person
from bot.features.clubhouse.chat.buttons import ClubKey
from bot.features.coach.chat.buttons import due_button
from bot.features.home.chat.buttons import ChooseSpeed, Setting, ZoneAsk
from bot.features.house_rules.chat import wording as options
from bot.features.house_rules.chat.buttons import HowTo, HowToHere
from bot.features.house_rules.chat.how_to_play import page_text
from bot.features.house_rules.model.seats import without_pair_stakes
from bot.features.house_rules.view.how_to_play import teaching_pages
from bot.features.lessons.chat.buttons import Learn
from bot.features.people.chat.buttons import Privacy
from bot.features.people.model.zones import zone_title
from bot.features.sheets.chat.buttons import NewSheet
from bot.features.tables.chat.buttons import ChooseGame, ShortGame
from bot.features.tables.chat.game import OpaqueScreens
from bot.telegram.context import UpdateContext
from bot.telegram.labels import in_fitting_rows
from bot.telegram.screen import CLOSE, Button, Screen, lines, pager, paragraphs, ticked
from engine.game import AnyGame, default_rules
from engine.options import HouseRules
from locales import LANGUAGES, Words, words


def welcome(context: UpdateContext, puzzles_due: int) -> Screen:
    t = context.t
    other = [
        Button(words(code).title, Setting(name="welcome_language", value=code).pack())
        for code in LANGUAGES
        if code != t.language
    ]
    keyboard = [
        *shortcuts(context, puzzles_due),
        [_add_to_group(context)],
        [Button(t("learn"), Learn(game="").pack())],
        [Button(t("play-alone"), ShortGame(game="").pack())],
        [Button(t("keeper-offer"), NewSheet(game="").pack())],
        [Button(t("how-to-play"), HowTo(game="", page=0).pack())],
        *in_fitting_rows(other, 3),
    ]
    return Screen(t("welcome"), keyboard)


def commands(context: UpdateContext) -> Screen:
    t = context.t
    first = [
        Button(t("play-now"), ChooseGame(game="").pack()),
        Button(t("menu-rules"), HowTo(game="", page=0).pack()),
    ]
    in_private = [[Button(t("help-import"), ClubKey(do="import").pack())], [_add_to_group(context)]]
    in_group = [[Button(t("learn"), Learn(game="").pack())]]
    has_owner = context.client.core.settings.owner_ids
    report = [[Button(t("report-key"), url=context.start_link("report"))]] if has_owner else []
    keyboard = [first, *(in_private if context.private else in_group), *report]
    return Screen(t("help", bot=context.mention), keyboard)


def shortcuts(context: UpdateContext, puzzles_due: int) -> list[list[Button]]:
    """Rows for the private chat: to the app's Home, if there is an app, and to any puzzles that are due."""
    t, url = context.t, context.client.core.settings.web_url
    to_app = [[Button(t("open-the-app"), web_app=f"{url}/")]] if url and context.private else []
    return [*to_app, [due_button(puzzles_due, t)]] if puzzles_due else to_app


def _add_to_group(context: UpdateContext) -> Button:
    return Button(context.t("add-to-group"), url=f"https://t.me/{context.client.username}?startgroup=new")


def choose_rules(games: Collection[str], t: Words) -> Screen:
    choices = [[Button(t(f"game-{name}"), HowTo(game=name, page=0).pack())] for name in games]
    return Screen(t("choose-rules"), [*choices, [Button(t("close"), CLOSE)]])


def how_to_play(
    game: AnyGame,
    screens: OpaqueScreens,
    t: Words,
    page: int = 0,
    here: tuple[int, HouseRules] | None = None,
    *,
    has_lesson: bool = False,
) -> Screen:
    """`here` is a table's or a sheet's id and its rules; without it, the usual rules are taught."""
    rules = here[1] if here else default_rules(game)
    pages = teaching_pages(game, rules, screens, t)
    page = min(page, len(pages) - 1)

    def data(page: int) -> str:
        return (HowToHere(game_id=here[0], page=page) if here else HowTo(game=game.name, page=page)).pack()

    changed = options.differences(game, without_pair_stakes(rules), t, names=())
    text = paragraphs(page_text(pages[page]), changed and lines(t("howto-here"), changed))
    others = Button(t("other-games"), HowTo(game="", page=0).pack())
    lesson = (
        [Button(t("learn"), Learn(game=game.name).pack())] if has_lesson and page == len(pages) - 1 else []
    )
    return Screen(text, [pager(page, len(pages), data), lesson, [others, Button(t("close"), CLOSE)]])


def settings(t: Words, person: Person | None, zone: str) -> Screen:
    """A person's own settings, or with None a group's."""
    languages = [
        Button(ticked(words(code).title, code == t.language), Setting(name="language", value=code).pack())
        for code in LANGUAGES
    ]
    keyboard = in_fitting_rows(languages, 2)
    switches = {"latin_ranks": t.has_latin_ranks} if t.has_own_ranks else {}
    if person:
        switches |= {
            name: getattr(person, name) for name in ("notify_turns", "text_only", "four_colour", "auto_play")
        }
    for name, on in switches.items():
        data = Setting.model_validate({"name": name, "value": "off" if on else "on"}).pack()
        keyboard.append([Button(f"{'✅' if on else '⬜'} {t(f'setting-{name}')}", data)])
    if person:
        speeds = [
            Button(ticked(t(f"speed-{speed}"), speed == person.speed), ChooseSpeed(speed=speed).pack())
            for speed in SPEEDS
        ]
        keyboard += in_fitting_rows(speeds, 2)
    keyboard.append([Button(t("zone-key", zone=zone_title(zone, t)), ZoneAsk().pack())])
    keyboard.append([Button(t("own-data"), Privacy(page="about").pack()), Button(t("close"), CLOSE)])
    about_speed = f"<b>{t('setting-speed')}.</b> {t('speed-about')}"
    return Screen(lines(t("settings"), about_speed) if person else t("settings-group"), keyboard)
