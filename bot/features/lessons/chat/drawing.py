"""/learn: choosing a lesson, the coach's words on the panel, and where to go afterwards."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from bot.features.lessons.chat.buttons import Learn, LearnInstead
from bot.features.lessons.model import Lesson
from bot.features.lessons.view import LessonStep, lesson_step
from bot.features.tables.chat.buttons import ChooseGame, PanelKey
from bot.features.tables.model.table import AnyTable
from bot.telegram.rows import in_rows
from bot.telegram.screen import Button, Screen, lines, paragraphs
from engine.game import Move
from locales import Words

_MOST_ROWS = 6  # of keys; more would push the board off a small phone


def choose_lesson(games: Iterable[str], t: Words) -> Screen:
    return Screen(t("learn-choose"), [[Button(t(f"game-{game}"), Learn(game=game).pack())] for game in games])


def in_private(t: Words, link: str) -> Screen:
    return Screen(t("learn-in-private"), [[Button(t("learn"), url=link)]])


def intro(game: str, t: Words) -> Screen | None:
    """What is too long for a panel, and worth scrolling back to."""
    return Screen(f"🎓 {t(key)}") if t.has(key := f"learn-{game}-intro") else None


def give_up_question(table: AnyTable, instead: LearnInstead, t: Words) -> Screen:
    play_on = Button(t("learn-go-on"), LearnInstead(table=table.id).pack())
    text = t("learn-under-way", game=t(f"game-{table.game.name}"))
    return Screen(text, [[play_on], [Button(t("learn-give-up"), instead.pack())]])


def recap(number: int, said: str, showdown: Screen | None, t: Words) -> Screen:
    text = f"🎓 {t('learn-after-deal', number=number)} {said}"
    return Screen(text, picture=showdown.picture if showdown else None, silent=True)


def with_coach(lessons: Mapping[str, Lesson], panel: Screen, table: AnyTable, t: Words) -> Screen:
    if not table.venue.is_lesson:
        return panel
    step, game = lesson_step(table), table.game.name
    if not table.is_open:
        return _after_set_deals(panel, step, game, t) if step else _after_real_game(panel, game, t)
    if step is None:
        return panel
    if step.next_move:
        panel = _narrowed(panel, step.next_move, lessons[game])
    elif step.about_next_move and len(panel.keyboard) > _MOST_ROWS:
        # A whole board to set. ☰ takes the place of the second tool.
        tools, *rows, menu = panel.keyboard
        panel = _briefer(replace(panel, keyboard=[[tools[0], *menu], *rows]))
    said = " ".join(t(key, game=game) for key in (step.about_last_move, step.about_next_move) if key)
    return replace(panel, text=lines(panel.text, said and f"🎓 {said}"))


def _narrowed(panel: Screen, move: Move, lesson: Lesson) -> Screen:
    """Only the move being taught stays marked."""

    def is_taught(button: Button) -> bool:
        return bool(button.style) and lesson.leads_to(PanelKey.unpack(button.data or "").code, move)

    keyboard = panel.keyboard
    if any(is_taught(button) for row in keyboard for button in row):
        keyboard = [
            [each if is_taught(each) else replace(each, style=None) for each in row] for row in keyboard
        ]
    if len(keyboard) > _MOST_ROWS:  # a row for each of five cards, then Undo and ☰
        keys = [next(filter(is_taught, row), row[0]) for row in keyboard[:-2]]
        keyboard = [*in_rows(keys, 2), *keyboard[-2:]]
    return _briefer(replace(panel, keyboard=keyboard))


def _briefer(panel: Screen) -> Screen:
    """What the picture shows makes room for the coach's words."""
    if not panel.picture:
        return panel
    heading, *_, prompt = panel.text.splitlines()
    return replace(panel, text=lines(heading, prompt))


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
