"""Getting started: the welcome, the choice of game, how to play, and settings."""

from collections.abc import Collection, Sequence
from itertools import count, takewhile

from bot.house_rules.saved import SavedRules
from bot.house_rules.seats import without_pair_stakes
from bot.house_rules.vocabulary import token
from bot.lessons import LESSONS
from bot.screens import options, saved_rules
from bot.screens.buttons import CLOSE, ChooseGame, HowTo, HowToHere, Learn, Setting, ShortGame
from bot.screens.game import OpaqueScreens
from bot.screens.labels import in_fitting_rows
from bot.screens.screen import Button, Screen, lines, pager, paragraphs, ticked
from bot.store.people import Person
from engine.game import AnyGame, default_rules
from engine.options import HouseRules
from locales import LANGUAGES, Words, words


def welcome(t: Words, username: str) -> Screen:
    other = [
        Button(words(code).title, Setting(name="welcome_language", value=code).pack())
        for code in LANGUAGES
        if code != t.language
    ]
    keyboard = [
        [_add_to_group(t, username)],
        [Button(t("learn"), Learn(game="").pack())],
        [Button(t("play-alone"), ShortGame(game="").pack())],
        [Button(t("how-to-play"), HowTo(game="", page=0).pack())],
        *in_fitting_rows(other, 3),
    ]
    return Screen(t("welcome"), keyboard)


def commands(t: Words, username: str, mention: str) -> Screen:
    play = Button(t("play-now"), ChooseGame(game="").pack())
    return Screen(t("help", bot=mention), [[play], [_add_to_group(t, username)]])


def _add_to_group(t: Words, username: str) -> Button:
    return Button(t("add-to-group"), url=f"https://t.me/{username}?startgroup=new")


def choose_game(
    games: Collection[str], t: Words, *, short: bool = False, saved: Sequence[SavedRules] = ()
) -> Screen:
    button = ShortGame if short else ChooseGame
    choices = [[Button(t(f"game-{name}"), button(game=name).pack())] for name in games]
    return Screen(t("choose-game"), [*choices, *saved_rules.openers(saved, "play")])


def choose_rules(games: Collection[str], t: Words) -> Screen:
    choices = [[Button(t(f"game-{name}"), HowTo(game=name, page=0).pack())] for name in games]
    return Screen(t("choose-rules"), [*choices, [Button(t("close"), CLOSE)]])


def how_to_play(
    game: AnyGame, screens: OpaqueScreens, t: Words, page: int = 0, here: tuple[int, HouseRules] | None = None
) -> Screen:
    """`here` is a table's or a sheet's id and its rules; without it, the usual rules are taught."""
    rules = here[1] if here else default_rules(game)
    pages = list(takewhile(t.has, (f"howto-{game.name}-{number}" for number in count(1))))
    page = min(page, len(pages) - 1)

    def data(page: int) -> str:
        return (HowToHere(game_id=here[0], page=page) if here else HowTo(game=game.name, page=page)).pack()

    changed = options.differences(game, without_pair_stakes(rules), t, names=())
    text = paragraphs(t(pages[page], **facts(rules, screens, t)), changed and lines(t("howto-here"), changed))
    others = Button(t("other-games"), HowTo(game="", page=0).pack())
    has_lesson = page == len(pages) - 1 and game.name in LESSONS
    lesson = [Button(t("learn"), Learn(game=game.name).pack())] if has_lesson else []
    return Screen(text, [pager(page, len(pages), data), lesson, [others, Button(t("close"), CLOSE)]])


def facts(rules: HouseRules, screens: OpaqueScreens, t: Words) -> dict[str, str | int]:
    """Each option as `$name` to choose by, and as `$name-words` to show."""
    facts: dict[str, str | int] = {}
    for name, option in rules.options().items():
        value = option.of(rules.in_force())
        facts[name] = value if type(value) is int else "some" if type(value) is tuple else token(value)
        facts[f"{name}-words"] = options.value_words(option, value, t)
    return facts | dict(screens.facts(rules, t))


def settings(t: Words, person: Person | None) -> Screen:
    """A person's own settings, or with None a group's."""
    languages = [
        Button(ticked(words(code).title, code == t.language), Setting(name="language", value=code).pack())
        for code in LANGUAGES
    ]
    keyboard = in_fitting_rows(languages, 2)
    if person:
        for name in ("notify_turns", "text_only", "four_colour", "auto_play"):
            on = getattr(person, name)
            data = Setting.model_validate({"name": name, "value": "off" if on else "on"}).pack()
            keyboard.append([Button(f"{'✅' if on else '⬜'} {t(f'setting-{name}')}", data)])
    return Screen(t("settings" if person else "settings-group"), [*keyboard, [Button(t("close"), CLOSE)]])
