"""A preview's pages."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from bot.core.accounts import is_private
from bot.core.names import checksum, tidy
from bot.core.paging import Paging
from bot.features.imports import view
from bot.features.imports.chat.buttons import Choose, Decide, PreviewPage, ShowPreview
from bot.features.imports.commands.previews import Preview
from bot.features.imports.model.names import Match, candidates
from bot.features.imports.model.plan import NewGame, Plan
from bot.features.people.view.wording import day_words, period_words
from bot.telegram.buttons import button
from bot.telegram.labels import in_fitting_rows
from bot.telegram.screen import Button, Screen, lines, pager, paragraphs, quote, ticked
from engine.errors import RuleError
from locales import Words

T = TypeVar("T")

NAMES_A_PAGE = 10
_ROWS_A_PAGE = 8
_FIRST_FEW = 3  # games, and rows left out, on the summary


def which_club(preview: Preview, titles: Mapping[int, str], t: Words) -> Screen:
    keys = (
        [button(title, Choose(preview=preview.id, what="club", value=str(club)))]
        for club, title in titles.items()
    )
    return Screen(t("import-which-club"), [*keys, [_cancel(preview, t)]])


def which_order(preview: Preview, question: RuleError, t: Words) -> Screen:
    keys = (
        [button(t(f"import-order-{order}"), Choose(preview=preview.id, what="dates", value=order))]
        for order in ("dmy", "mdy")
    )
    return Screen(quote(t.refusal(question)), [*keys, [_cancel(preview, t)]])


def summary(preview: Preview, plan: Plan, title: str, disciplines: Iterable[str], t: Words) -> Screen:
    games, show = plan.games, ShowPreview(preview=preview.id)
    dates = period_words(games[0].past.day, games[-1].past.day, t) if games else None
    text = paragraphs(
        lines(
            f"<b>{t('import-title', club=quote(title))}</b>",
            t("import-into-private") if is_private(preview.club or 0) else None,
        ),
        lines(f"<b>{t('import-new-games', count=len(games))}</b>", dates, *map(quote, view.remarks(plan, t))),
        t("import-undated") if games and not games[0].past.is_dated else None,
        _first_few(games, _FIRST_FEW, lambda game: _game(game, t)),
        _first_few(plan.names, NAMES_A_PAGE, lambda name: quote(view.name_words(name, t))),
        lines(
            f"<b>{t('import-left-out', count=len(plan.left_out))}</b>" if plan.left_out else None,
            *map(quote, view.left_out_together(plan.left_out[:_FIRST_FEW], t)),
            "…" if len(plan.left_out) > _FIRST_FEW else None,
        ),
        t("import-check" if plan.is_ready else "import-pick-game" if games else "import-nothing-to-add"),
    )
    picks = [
        button(
            ticked(t(f"game-{name}"), name == preview.choices.discipline),
            Choose(preview=preview.id, what="game", value=name),
        )
        for name in disciplines
        if plan.asks_game and (games or preview.choices.discipline)
    ]
    lists: dict[PreviewPage, Sequence[object]] = {
        "games": games,
        "names": plan.names,
        "left_out": plan.left_out,
    }
    pages = [button(t(f"import-key-{what}"), show, what=what) for what, rows in lists.items() if rows]
    accept = Decide(preview=preview.id, version=preview.version, is_wanted=True)
    decide = [Button(t("import-accept"), accept.pack())] if plan.is_ready else []
    return Screen(
        text, [*in_fitting_rows(picks, 2), *in_fitting_rows(pages, 3), decide, [_cancel(preview, t)]]
    )


def page(show: ShowPreview, plan: Plan, t: Words) -> Screen:
    back = [button(t("back"), ShowPreview(preview=show.preview))]
    if show.what == "games":
        games, turn = _paged(plan.games, _ROWS_A_PAGE, show)
        said = (lines(_game(game, t), quote(_aside(game, t))) for _, game in games)
        return Screen(
            paragraphs(f"<b>{t('import-new-games', count=len(plan.games))}</b>", *said), [turn, back]
        )
    if show.what == "left_out":
        rows, turn = _paged(plan.left_out, _ROWS_A_PAGE, show)
        said = (quote(line) for line in view.left_out_together((each for _, each in rows), t))
        return Screen(
            paragraphs(f"<b>{t('import-left-out', count=len(plan.left_out))}</b>", *said), [turn, back]
        )
    if show.what == "match":
        return _match(show, plan, t)
    names, turn = _paged(plan.names, NAMES_A_PAGE, show)
    keys = [
        button(f"{'☑' if name.match else '☐'} {tidy(name.text)}", show, what="match", page=0, name=index)
        for index, name in names
    ]
    text = lines(*(quote(view.name_words(name, t)) for _, name in names))
    return Screen(paragraphs(text, t("import-tap-a-name")), [*in_fitting_rows(keys, 2), turn, back])


def key_of(match: Match) -> str:
    """What stands for them in a button."""
    return str(checksum(repr(match.identity)))


def _match(show: ShowPreview, plan: Plan, t: Words) -> Screen:
    name, choose = plan.names[show.name], Choose(preview=show.preview, what="match", name=show.name)
    guest, *others = candidates(name, plan.names, plan.members)
    listed, turn = _paged(others, NAMES_A_PAGE, show)

    def key(label: str, match: Match) -> Button:
        is_chosen = name.match is not None and name.match.identity == match.identity
        return button(ticked(label, is_chosen), choose, value=key_of(match))

    keyboard = [
        *in_fitting_rows([key(match.name, match) for _, match in listed], 2),
        turn,
        [key(t("import-as-new"), guest)],
        [button(ticked(t("import-untick"), name.match is None), choose, what="untick")],
        [button(t("back"), show, what="names", page=show.name // NAMES_A_PAGE, name=0)],
    ]
    return Screen(paragraphs(quote(view.name_words(name, t)), t("import-who-is-it")), keyboard)


def _paged(rows: Sequence[T], size: int, show: ShowPreview) -> tuple[list[tuple[int, T]], list[Button]]:
    """A page's rows with their indexes, and the buttons that turn it."""
    paging = Paging.nearest(show.page, len(rows), size)
    turn = pager(paging.page, paging.pages, lambda page: show.model_copy(update={"page": page}).pack())
    return list(enumerate(rows[paging.lines], paging.lines.start)), turn


def _first_few(rows: Sequence[T], most: int, words: Callable[[T], str]) -> str:
    return lines(*map(words, rows[:most]), "…" if len(rows) > most else None)


def _game(game: NewGame, t: Words) -> str:
    return f"{day_words(game.past.day, t)}: {quote(view.totals_words(game))}"


def _aside(game: NewGame, t: Words) -> str:
    title = game.discipline and t(f"game-{game.discipline}")
    return " · ".join(filter(None, (view.place_words(game.past.place, t), title, game.past.note)))


def _cancel(preview: Preview, t: Words) -> Button:
    return button(t("import-cancel"), Decide(preview=preview.id, version=0, is_wanted=False))
