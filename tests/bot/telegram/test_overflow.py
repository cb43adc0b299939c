"""A text over Telegram's limit arrives whole."""

import pytest
from aiogram import F, Router

from bot.core.pictures import Picture
from bot.telegram.delivery.calls import Address
from bot.telegram.delivery.overflow import split
from bot.telegram.delivery.queue import Urgency
from bot.telegram.screen import Button, Screen
from bot.telegram.store.messages import Slot
from render.face_down import draw_face_down

PICTURE = Picture(draw_face_down, ("Result",))


def debts(count):
    return "\n".join(f"Анна {number} &amp; 🃏 → <b>Борис</b>: 12,50" for number in range(count))


def plain(text):
    return text.replace("&amp;", "&").replace("<b>", "").replace("</b>", "")


def test_markup_does_not_count_towards_the_limit():
    screen = Screen("<b>&lt;</b>" * 1024, picture=PICTURE)
    assert split(screen, ephemeral=False) == (screen, None)


def test_a_cut_inside_tags_closes_them_and_opens_them_again():
    link = '<a href="tg://user?id=1">'
    head, rest = split(Screen(f"<i>{link}{'a' * 1000}\n{'b' * 100}</a></i>"), ephemeral=True)
    assert (head.text, rest.text) == (f"<i>{link}{'a' * 1000}</a></i>", f"<i>{link}{'b' * 100}</a></i>")


def test_a_text_with_no_break_is_cut_between_characters():
    head, rest = split(Screen("a" + "🃏" * 600), ephemeral=True)
    assert (head.text, rest.text) == ("a" + "🃏" * 511, "🃏" * 89)


@pytest.mark.parametrize(("count", "messages"), [(20, 1), (45, 2), (300, 3)])
async def test_a_long_caption_goes_on_below_its_picture(club, count, messages):
    (anna,) = await club.users(1)
    before, told = len(anna.sees()), []
    screen = Screen(debts(count), [[Button("Rematch", "x")]], PICTURE)
    club.app.chat.sender.send(Address(anna.id), screen, done=lambda _: told.append(len(anna.sees()) - before))
    await club.settle()
    parts = anna.sees()[before:]
    assert "\n".join(part.text for part in parts) == plain(screen.text)
    assert parts[0].photo
    assert parts[0].button("Rematch")
    assert told == [messages]


async def test_a_slots_continuation_follows_it_through_edits_a_restart_and_a_repost(club):
    (anna,) = await club.users(1)
    await club.say(anna, "/score joker A, B, C, D")
    ((game,),) = club.sql("SELECT id FROM games")
    before = len(anna.sees())

    async def shown(count, **how):
        async def draw():
            return Screen(debts(count), picture=PICTURE) if count else None

        club.app.chat.sender.refresh(Slot(game, "debts", anna.id), draw, Urgency.NOW, **how)
        await club.settle()
        parts = anna.sees()[before:]
        assert "\n".join(part.text for part in parts) == plain(debts(count))
        return [part.id for part in parts]

    first = await shown(45)
    assert await shown(50) == first
    assert min(await shown(50, repost=True)) > max(first)
    await club.restart()
    assert len(await shown(3)) == 1
    assert len(await shown(300)) == 3
    assert await shown(0) == []


async def test_an_answer_too_long_for_a_toast_comes_whole_to_whoever_tapped(club):
    anna, boris = await club.users(2)
    group, lobby = await club.lobby([anna, boris])
    router, answer = Router(), "a <long> answer " * 20 + "and its end"

    @router.callback_query(F.data == "long")
    async def tapped(_):
        return answer

    club.app.chat.add(first=[router])
    assert (await club.send(anna, lobby, "long")).text.endswith("…")
    assert anna.sees(group)[-1].text == answer
    assert boris.sees(group)[-1] is lobby
