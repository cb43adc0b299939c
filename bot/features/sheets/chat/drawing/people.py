"""Setting a sheet up, and saying which name on it is yours."""

from collections.abc import Iterable, Sequence

from bot.features.house_rules.chat import saved_rules
from bot.features.house_rules.chat import wording as options
from bot.features.house_rules.chat.buttons import HowToHere
from bot.features.house_rules.model.saved import SavedRules
from bot.features.sheets.chat.buttons import Claim, NewSheet
from bot.features.sheets.chat.drawing.context import SheetContext
from bot.features.sheets.chat.drawing.menu import title, title_and_rules
from bot.features.sheets.view.sheet import LiveSheetView
from bot.telegram.rows import in_rows
from bot.telegram.screen import CLOSE, Button, Screen, lines, paragraphs, quote, ticked
from locales import Words


def choose_game(
    games: Iterable[str], saved: Sequence[SavedRules], t: Words, mention: str, app: Sequence[Button]
) -> Screen:
    choices = [[Button(t(f"game-{name}"), NewSheet(game=name).pack())] for name in games]
    return Screen(t("keeper-choose-game", bot=mention), [*choices, *saved_rules.openers(saved, "score"), app])


def setup(context: SheetContext) -> Screen:
    sheet, t = context.sheet, context.t
    seats = sheet.game.seats(sheet.rules)
    players = [f"{seat + 1}. {context.audience.name(seat)}" for seat in range(len(sheet.names))]
    text = paragraphs(
        title_and_rules(context),
        lines(f"<b>{t('lobby-players', count=len(players), most=seats[-1])}</b>", *players),
        lines(
            t("keeper-ask-pairs" if sheet.rules.sides else "keeper-ask-names"),
            t("keeper-as-a-reply") if context.in_group else None,
        ),
        t("keeper-last-time", names=quote(", ".join(context.last_names))) if context.last_names else None,
    )
    keyboard = [
        [context.key("same")] if context.last_names else [],
        [context.key("join"), *context.typing()],
        [context.opens("rules"), *([context.key("unseat")] if players else [])],
        *saved_rules.picks(context.saved, sheet.rules, lambda code: context.data("rule", code)),
        [context.key("start")],
        context.to_app(),
    ]
    return Screen(text, keyboard)


def who_is_who(
    sheet: LiveSheetView, taken: Sequence[bool], t: Words, invite: str, link: str, *, in_club: bool
) -> Screen:
    """`taken` says which seats count for an account. A tap unties only a name that was tapped here."""
    names = []
    for column, is_taken in zip(sheet.columns, taken, strict=True):
        key = Claim(
            sheet=sheet.id, invite=invite, seat=column.first_seat, mine=not (is_taken and column.is_tied)
        )
        names.append(Button(ticked(column.name, is_taken), key.pack()))
    text = paragraphs(
        title(sheet, t), t("keeper-who-is-who-in-club" if in_club else "keeper-who-is-who", link=link)
    )
    return Screen(text, [*in_rows(names, 3), [Button(t("close"), CLOSE)]], silent=True)


def house_rules(sheet: LiveSheetView, t: Words) -> Screen:
    how = Button(t("how-to-play"), HowToHere(game_id=sheet.id, page=0).pack())
    text = paragraphs(title(sheet, t), lines(*options.described(sheet.rules, t, sheet.names)))
    return Screen(text, [[how, Button(t("close"), CLOSE)]], silent=True)
