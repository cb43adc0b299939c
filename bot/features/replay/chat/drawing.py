"""A step of a deal as a message. Its keys never change places, so that a finger can stay on one."""

from dataclasses import replace

from bot.core.paging import Paging
from bot.features.replay.chat.buttons import Turn
from bot.features.replay.model import Place
from bot.features.replay.view.game import Laid, SeatAtStep, Step
from bot.features.replay.view.replay import Replay
from bot.telegram.buttons import button
from bot.telegram.rows import in_rows
from bot.telegram.screen import CLOSE, Button, Screen, lines, pager, paragraphs

DEALS_A_PAGE = 40


def step(replay: Replay, place: Place, web_url: str | None) -> Screen:
    t, retraced, here = replay.wording.t, replay.retraced(place.deal), Turn(key=place.key, do="stay")
    shown = retraced.steps[place.step]
    picture = replay.game.picture(retraced.deal, place.step, shown.stage, replay.wording)
    steps = [
        button("◀", here, do="back"),
        button(f"{place.step} / {retraced.last}", here),
        button("▶", here, do="on"),
    ]
    strides = [
        button("⏮", here, do="start"),
        button("⏪", here, do="stage_back"),
        button("⏩", here, do="stage_on"),
        button("⏭", here, do="end"),
    ]
    deals = [
        button("«", here, do="deal_back"),
        button(t("history-deals"), here, do="list", to=replay.numbers.index(place.deal) // DEALS_A_PAGE),
        button("»", here, do="deal_on"),
    ]
    in_app = [Button(t("web-open"), web_app=f"{web_url}/?replay={place.key}")] if web_url else []
    return Screen(
        lines(f"<b>{t('picture-deal', number=place.deal)}</b> · {shown.stage}", *shown.said),
        [
            *([steps, strides] if retraced.last else []),
            deals if len(replay.numbers) > 1 else [],
            [*in_app, Button(t("close"), CLOSE)],
        ],
        replace(picture, instead=_in_words(replay, shown)),
        silent=True,
    )


def deal_list(replay: Replay, place: Place, page: int) -> Screen:
    """Under the same picture, which an edit could not take away."""
    t, here = replay.wording.t, Turn(key=place.key, do="stay")
    paging = Paging.nearest(page, len(replay.numbers), DEALS_A_PAGE)
    listed = replay.numbers[paging.lines]
    keyboard = [
        *in_rows((button(str(number), here, do="pick", to=number) for number in listed), 8),
        pager(paging.page, paging.pages, lambda to: Turn(key=place.key, do="list", to=to).pack()),
        [button(t("back"), here)],
    ]
    text = paragraphs(f"<b>{replay.title}</b>", t("history-choose-deal"))
    return replace(step(replay, place, None), text=text, keyboard=keyboard)


def _in_words(replay: Replay, shown: Step) -> str:
    """For a chat that takes no pictures."""
    wording = replay.wording

    def in_trick(laid: Laid) -> str:
        call = (
            f" ({laid.call} {wording.suit(laid.suit)})" if laid.suit else f" ({laid.call})" * bool(laid.call)
        )
        return f"→ {wording.card(laid.card)}{call}"

    def cards(seat: SeatAtStep) -> str:
        rows = (wording.cards(card for card in row.cards if card not in shown.spent) for row in seat.rows)
        aside = (("picture-discards", seat.discards), ("replay-in-hand", seat.in_hand))
        return lines(
            " / ".join(row or "—" for row in rows),
            in_trick(seat.laid) if seat.laid else None,
            *(f"{wording.t(key)}: {wording.cards(held)}" for key, held in aside if held),
        )

    return lines(
        *(
            lines(" · ".join(filter(None, (f"<b>{wording.name(index)}</b>", seat.note))), cards(seat))
            for index, seat in enumerate(shown.seats)
        )
    )
