"""Setting a sheet up, and saying which name on it is yours."""

from bot.screens import options
from bot.screens.buttons import CLOSE, HowTo
from bot.screens.keeper.buttons import Claim, NewSheet
from bot.screens.keeper.desk import Desk
from bot.screens.keeper.menu import title
from bot.screens.screen import Button, Screen, in_rows, lines, paragraphs, quote, ticked
from engine.registry import GAMES
from locales import Words


def choose_game(t: Words, mention: str) -> Screen:
    games = [[Button(t(f"game-{name}"), NewSheet(game=name).pack())] for name in GAMES]
    return Screen(t("keeper-choose-game", bot=mention), games)


def setup(desk: Desk) -> Screen:
    sheet, t, paper = desk.sheet, desk.t, desk.sheet.paper
    seats = sheet.game.seats(paper.rules)
    players = [f"{seat + 1}. {desk.audience.name(seat)}" for seat in range(len(paper.names))]
    text = paragraphs(
        title(desk),
        options.differences(sheet.game, paper.rules, t, paper.names),
        lines(f"<b>{t('lobby-players', count=len(players), most=seats[-1])}</b>", *players),
        lines(t("keeper-ask-names"), t("keeper-as-a-reply") if desk.in_group else None),
        t("keeper-last-time", names=quote(", ".join(desk.last_names))) if desk.last_names else None,
    )
    keyboard = [
        [desk.key("same")] if desk.last_names else [],
        [desk.key("join"), *desk.typing()],
        [desk.page("rules"), *([desk.key("unseat")] if players else [])],
        [desk.key("start")],
    ]
    return Screen(text, keyboard)


def who_is_who(desk: Desk, link: str) -> Screen:
    sheet, t = desk.sheet, desk.t
    names = [
        Button(
            ticked(name, person.user is not None),
            Claim(sheet=sheet.id, invite=sheet.cover.invite, seat=seat, mine=person.user is None).pack(),
        )
        for seat, (name, person) in enumerate(zip(sheet.paper.names, sheet.cover.people, strict=True))
    ]
    text = paragraphs(title(desk), t("keeper-who-is-who", link=link))
    return Screen(text, [*in_rows(names, 3), [Button(t("close"), CLOSE)]], silent=True)


def house_rules(desk: Desk) -> Screen:
    t, paper = desk.t, desk.sheet.paper
    how = Button(t("how-to-play"), HowTo(game=paper.game.name, page=0).pack())
    text = paragraphs(title(desk), lines(*options.described(paper.rules, t, paper.names)))
    return Screen(text, [[how, Button(t("close"), CLOSE)]], silent=True)
