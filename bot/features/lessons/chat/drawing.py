"""/learn: choosing a lesson, the coach's words on the panel, and where to go afterwards."""

from collections.abc import Iterable
from dataclasses import replace

from bot.features.lessons.chat.buttons import Learn
from bot.features.lessons.view import LessonStep, lesson_step
from bot.features.tables.chat.buttons import ChooseGame, PanelKey
from bot.features.tables.model.table import AnyTable
from bot.telegram.screen import Button, Screen, paragraphs
from engine.game import Move
from locales import Words


def choose_lesson(games: Iterable[str], t: Words) -> Screen:
    return Screen(t("learn-choose"), [[Button(t(f"game-{game}"), Learn(game=game).pack())] for game in games])


def in_private(t: Words, link: str) -> Screen:
    return Screen(t("learn-in-private"), [[Button(t("learn"), url=link)]])


def with_coach(panel: Screen, table: AnyTable, t: Words) -> Screen:
    if not table.venue.is_lesson:
        return panel
    step, game = lesson_step(table), table.game.name
    if not table.is_open:
        return _after_set_deals(panel, step, game, t) if step else _after_real_game(panel, game, t)
    return _coached(panel, step, game, t) if step else panel


def _coached(panel: Screen, step: LessonStep, game: str, t: Words) -> Screen:
    """Of the moves that are open, only the one being taught stays marked."""
    said = " ".join(t(key, game=game) for key in (step.about_last_move, step.about_next_move) if key)
    keyboard = panel.keyboard
    if step.next_move and any(_leads_to(button, step.next_move) for row in keyboard for button in row):
        keyboard = [
            [button if _leads_to(button, step.next_move) else replace(button, style=None) for button in row]
            for row in keyboard
        ]
    return replace(panel, text=paragraphs(panel.text, said and f"🎓 {said}"), keyboard=keyboard)


def _leads_to(button: Button, move: Move) -> bool:
    """Whether it is the move, or the joker whose question the move answers."""
    code = PanelKey.unpack(button.data or "").code if button.style else None
    return code is not None and code.removeprefix("?") in (move, move.partition(":")[0])


def _after_set_deals(panel: Screen, step: LessonStep, game: str, t: Words) -> Screen:
    said = paragraphs(step.about_last_move and t(step.about_last_move, game=game), t(f"learn-{game}-next"))
    real = Button(t("learn-real-game"), Learn(game=game, is_real=True).pack())
    return Screen(f"🎓 {said}", [[real]], panel.picture)


def _after_real_game(panel: Screen, game: str, t: Words) -> Screen:
    keyboard = [
        [Button(t("learn-play"), ChooseGame(game=game).pack())],
        [Button(t("other-games"), Learn(game="").pack())],
    ]
    return replace(panel, text=paragraphs(panel.text, f"🎓 {t('learn-over')}"), keyboard=keyboard)
