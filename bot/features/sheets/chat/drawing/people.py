"""Setting a sheet up, and saying which name on it is yours."""

from collections.abc import Iterable, Sequence

from bot.features.house_rules.chat import saved_rules
from bot.features.house_rules.chat.buttons import HowToHere
from bot.features.house_rules.model.saved import SavedRules
from bot.features.house_rules.view import options
from bot.features.sheets.chat.buttons import Claim, NewSheet
from bot.features.sheets.chat.drawing.context import SheetContext
from bot.features.sheets.chat.drawing.menu import title, title_and_rules
from bot.telegram.rows import in_rows
from bot.telegram.screen import CLOSE, Button, Screen, lines, paragraphs, quote, ticked
from locales import Words


def choose_game(games: Iterable[str], saved: Sequence[SavedRules], t: Words, mention: str) -> Screen:
    choices = [[Button(t(f"game-{name}"), NewSheet(game=name).pack())] for name in games]
    return Screen(t("keeper-choose-game", bot=mention), [*choices, *saved_rules.openers(saved, "score")])


def setup(context: SheetContext) -> Screen:
    sheet, t, paper = context.sheet, context.t, context.sheet.paper
    seats = sheet.game.seats(paper.rules)
    players = [f"{seat + 1}. {context.audience.name(seat)}" for seat in range(len(paper.names))]
    text = paragraphs(
        title_and_rules(context),
        lines(f"<b>{t('lobby-players', count=len(players), most=seats[-1])}</b>", *players),
        lines(
            t("keeper-ask-pairs" if paper.rules.sides else "keeper-ask-names"),
            t("keeper-as-a-reply") if context.in_group else None,
        ),
        t("keeper-last-time", names=quote(", ".join(context.last_names))) if context.last_names else None,
    )
    keyboard = [
        [context.key("same")] if context.last_names else [],
        [context.key("join"), *context.typing()],
        [context.page("rules"), *([context.key("unseat")] if players else [])],
        *saved_rules.picks(context.saved, paper.rules, lambda code: context.data("rule", code)),
        [context.key("start")],
    ]
    return Screen(text, keyboard)


def who_is_who(context: SheetContext, link: str) -> Screen:
    sheet, t = context.sheet, context.t
    names = [
        Button(
            ticked(name, person.user is not None),
            Claim(sheet=sheet.id, invite=sheet.header.invite, seat=seat, mine=person.user is None).pack(),
        )
        for seat, name, person in zip(sheet.first_seats, sheet.paper.names, sheet.header.people, strict=True)
    ]
    text = paragraphs(title(context), t("keeper-who-is-who", link=link))
    return Screen(text, [*in_rows(names, 3), [Button(t("close"), CLOSE)]], silent=True)


def house_rules(context: SheetContext) -> Screen:
    t, paper = context.t, context.sheet.paper
    how = Button(t("how-to-play"), HowToHere(game_id=context.sheet.id, page=0).pack())
    text = paragraphs(title(context), lines(*options.described(paper.rules, t, paper.names)))
    return Screen(text, [[how, Button(t("close"), CLOSE)]], silent=True)
