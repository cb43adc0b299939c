"""A player's private panel: the game's own screen, framed by what every game shares."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from bot.core.names import tidy
from bot.core.pictures import Picture
from bot.features.archive.chat.audience import Audience
from bot.features.archive.chat.result import standings
from bot.features.tables.chat.buttons import HandOver, Menu, MenuChoice, PanelKey, React
from bot.features.tables.chat.game import OpaqueScreens
from bot.features.tables.model.deadlines import OVERDUE_MINUTES
from bot.features.tables.model.reactions import REACTIONS
from bot.features.tables.view.table import OwnSeat, PublicTable
from bot.telegram.screen import Button, Screen, lines, paragraphs, quote
from locales import Words
from render.face_down import draw_face_down

_MOST_LINES = 5


@dataclass(frozen=True)
class Origin:
    """The group that a panel belongs to, for a panel shown outside it."""

    title: str
    link: str | None


@dataclass(frozen=True, kw_only=True)
class PanelOptions:
    """Where a panel is shown, and how its player has it."""

    origin: Origin | None = None
    in_group: bool = False
    text_only: bool = False
    menu_open: bool = False
    reactions: str = ""


def menu_button(table: PublicTable, choice: MenuChoice, label: str) -> Button:
    return Button(label, Menu(table=table.id, do=choice).pack())


def overdue(table: PublicTable, audience: Audience, viewer: int | None = None) -> Screen:
    """Who holds up a game with no clock, and a button to go on without each."""
    t, notes, keyboard = audience.t, [], []
    for index, turn in table.overdue_turns.items():
        if index != viewer:
            notes.append(t("hand-over-note", name=audience.short_name(index), minutes=OVERDUE_MINUTES))
            data = HandOver(table=table.id, turn=turn).pack()
            keyboard.append([Button(t("hand-over", name=tidy(table.names[index], 16)), data)])
    return Screen(lines(*notes), keyboard)


def panel(own: OwnSeat, screens: OpaqueScreens, audience: Audience, options: PanelOptions) -> Screen:
    t, table, origin = audience.t, own.table, options.origin
    back = [Button(t("to-group"), url=origin.link)] if origin and origin.link else []
    if own.away and table.is_open:
        why = t(f"away-{own.away}", paused=int(table.is_paused))
        terms = t("leaver-terms") if own.away == "left" and not table.is_paused else None
        text = lines(_where(table, origin, t), why, terms)
        return Screen(text, [[menu_button(table, "back", t("menu-back"))], back])

    if options.in_group:
        is_asked = own.must_move
        shown = screens.panel_in_group(own.view, own.draft, audience, on_turn=is_asked)
    else:
        is_asked, shown = own.turn is not None, screens.panel(own.view, own.draft, audience)
    if options.text_only and shown.picture:
        shown = replace(shown, text=lines(shown.text, shown.picture.instead), picture=None)
    if table.ended:
        # The last deal's outcome stays on view, since no next deal will tell of it.
        last, picture = (shown.text, shown.picture) if table.status == "finished" else (None, None)
        ending = lines(f"<b>{t(f'game-{table.status}')}</b>", standings(table.ended, audience))
        return Screen(paragraphs(lines(_where(table, origin, t), last), ending), [back], picture, silent=True)

    waiting = overdue(table, audience, own.index)
    prompt = t("paused") if table.is_paused else waiting.text or shown.prompt
    notes = _where(table, origin, t) if options.menu_open else "", options.reactions
    missed = t("missed-turn") if own.has_missed else None  # worth a sixth line
    tip = shown.tip if is_asked and not (options.in_group or table.venue.is_lesson) else None
    text = _caption(shown.text, notes, lines(missed, prompt, tip))
    if options.menu_open:
        return Screen(text, _menu(table, screens, t), shown.picture)
    prefix = PanelKey(table=table.id, turn=own.turn or 0, code="").pack()
    keyboard = [
        [
            Button(key.label, prefix + key.code, style="primary" if key.is_move and is_asked else None)
            for key in row
        ]
        for row in shown.keys
    ]
    if table.is_paused:
        keyboard.append([menu_button(table, "resume", t("menu-resume"))])
    return Screen(text, [*keyboard, *waiting.keyboard, _tools(table, origin, t)], shown.picture)


def _where(table: PublicTable, origin: Origin | None, t: Words) -> str:
    return f"<i>{t(f'game-{table.game.name}')} · {quote(origin.title)}</i>" if origin and origin.title else ""


def _caption(situation: str, notes: Iterable[str], prompt: str) -> str:
    """With as many of the notes as there are lines to spare."""
    room = max(0, _MOST_LINES - len(lines(situation, prompt).splitlines()))
    return lines(situation, *[note for note in notes if note][:room], prompt)


def _tools(table: PublicTable, origin: Origin | None, t: Words) -> list[Button]:
    tools = [menu_button(table, "open", "☰")]
    if origin or table.venue.is_by_link:
        tools += [Button(each, React(table=table.id, reaction=n).pack()) for n, each in enumerate(REACTIONS)]
    return tools + ([Button(t("to-group-short"), url=origin.link)] if origin and origin.link else [])


def reactions(sent: Mapping[int, str], audience: Audience) -> str:
    """`sent` is by seat."""
    return " · ".join(f"{audience.short_name(seat, 7)}\u00a0{reaction}" for seat, reaction in sent.items())


def _menu(table: PublicTable, screens: OpaqueScreens, t: Words) -> list[list[Button]]:
    def button(choice: MenuChoice) -> Button:
        return menu_button(table, choice, t(f"menu-{choice}"))

    pause = [button("resume" if table.is_paused else "pause")] if table.can_pause else []
    stop = [button("stop")] if table.can_stop else []
    # In a game with showdowns, the showdown already shows the last deal.
    last_deal = [button("last_deal")] if table.has_archived_deal and not screens.has_showdowns else []
    return [
        [button("sheet"), menu_button(table, "review", t(screens.review_title))],
        last_deal,
        [button("rules"), button("hint")] if table.has_hints else [button("rules")],
        [*pause, button("leave")],
        [*stop, menu_button(table, "close", t("back"))],
    ]


def hand_withdrawn(t: Words, bot_link: str, *, has_picture: bool) -> Screen:
    """An edit cannot take a message's picture away, only change it."""
    picture = Picture(draw_face_down, ("",)) if has_picture else None
    return Screen(t("hand-withdrawn"), [[Button(t("to-private-chat"), url=bot_link)]], picture)


def nudge(t: Words, origin: Origin | None) -> Screen:
    """An edit notifies nobody, so a player who lingers gets a real message."""
    return Screen(t("nudge-in", title=quote(origin.title)) if origin and origin.title else t("nudge"))
