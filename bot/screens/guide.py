"""Getting started: the welcome, the choice of game, how to play, and settings."""

from collections.abc import Collection
from itertools import count, takewhile

from bot.screens.buttons import CLOSE, ChooseGame, HowTo, Setting
from bot.screens.screen import Button, Screen, pager, ticked
from bot.store.people import Person
from locales import LANGUAGES, Words, words


def welcome(t: Words, username: str) -> Screen:
    other = [
        Button(words(code)("language"), Setting(name="welcome_language", value=code).pack())
        for code in LANGUAGES
        if code != t.language
    ]
    keyboard = [
        [_add_to_group(t, username)],
        [Button(t("play-alone"), ChooseGame(game="").pack())],
        [Button(t("how-to-play"), HowTo(game="", page=0).pack()), *other],
    ]
    return Screen(t("welcome"), keyboard)


def commands(t: Words, username: str, mention: str) -> Screen:
    play = Button(t("play-now"), ChooseGame(game="").pack())
    return Screen(t("help", bot=mention), [[play], [_add_to_group(t, username)]])


def _add_to_group(t: Words, username: str) -> Button:
    return Button(t("add-to-group"), url=f"https://t.me/{username}?startgroup=new")


def choose_game(games: Collection[str], t: Words) -> Screen:
    return Screen(
        t("choose-game"), [[Button(t(f"game-{name}"), ChooseGame(game=name).pack())] for name in games]
    )


def how_to_play(games: Collection[str], t: Words, game: str, page: int = 0) -> Screen:
    close = Button(t("close"), CLOSE)
    if game not in games:
        choices = [[Button(t(f"game-{name}"), HowTo(game=name, page=0).pack())] for name in games]
        return Screen(t("choose-rules"), [*choices, [close]])
    pages = list(takewhile(t.has, (f"howto-{game}-{number}" for number in count(1))))
    page = min(page, len(pages) - 1)
    turn = pager(page, len(pages), lambda page: HowTo(game=game, page=page).pack())
    return Screen(t(pages[page]), [turn, [Button(t("other-games"), HowTo(game="", page=0).pack()), close]])


def settings(t: Words, person: Person | None) -> Screen:
    """A person's own settings, or with None a group's."""
    keyboard = [
        [
            Button(
                ticked(words(code)("language"), code == t.language),
                Setting(name="language", value=code).pack(),
            )
            for code in LANGUAGES
        ]
    ]
    if person:
        for name, on in (("four_colour", person.four_colour), ("auto_play", person.auto_play)):
            data = Setting.model_validate({"name": name, "value": "off" if on else "on"}).pack()
            keyboard.append([Button(f"{'✅' if on else '⬜'} {t(f'setting-{name}')}", data)])
    return Screen(t("settings" if person else "settings-group"), [*keyboard, [Button(t("close"), CLOSE)]])
