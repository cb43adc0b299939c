import gc
import weakref

import pytest
from aiogram.types import (
    BufferedInputFile,
    ForceReply,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InputMediaPhoto,
    ReplyParameters,
)

from tests.bot.sandbox.helpers import keyboard, picture, refused


async def test_a_user_sees_what_the_bot_sent(bot, anna):
    html = f'<b>Deal</b> 1, <a href="tg://user?id={anna.id}">you</a>'
    sent = await bot.send_message(
        anna.id, html, reply_markup=keyboard(["10", "1"]), disable_notification=True
    )
    message = anna.sees()[-1]
    assert (message.id, message.text, message.html) == (sent.message_id, "Deal 1, you", html)
    assert message.silent
    assert message.button("1").data == "1"
    assert [entity.type for entity in sent.entities] == ["bold", "text_mention"]


async def test_lengths_are_counted_in_utf16_units_after_parsing(bot, anna):
    await bot.send_message(anna.id, "<b>" + "🃏" * 2048 + "</b>")
    await bot.send_photo(anna.id, picture(), caption="&lt;" * 1024)
    with refused("message is too long"):
        await bot.send_message(anna.id, "🃏" * 2048 + "!")
    with refused("caption is too long"):
        await bot.send_photo(anna.id, picture(), caption="🃏" * 513)
    with refused("message text is empty"):
        await bot.send_message(anna.id, "<b> </b>")


async def test_the_largest_keyboard_passes(bot, anna):
    await bot.send_message(anna.id, "Hand", reply_markup=keyboard(*[["я" * 32] * 8] * 12, "abcd"))
    assert len(anna.sees()[-1].buttons) == 100


@pytest.mark.parametrize("rows", [["123456789"], ["12345678"] * 12 + ["12345"]])
async def test_a_keyboard_has_8_buttons_a_row_and_100_in_all(bot, anna, rows):
    with refused("reply markup is too long"):
        await bot.send_message(anna.id, "Hand", reply_markup=keyboard(*rows))


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"callback_data": "я" * 33}, "BUTTON_DATA_INVALID"),
        ({"callback_data": ""}, "BUTTON_DATA_INVALID"),
        ({"callback_data": "a", "style": "green"}, "button style"),
        ({"url": "nowhere"}, "BUTTON_URL_INVALID"),
        ({"url": "https://t.me/kozyr_sandbox_bot?start=a:b"}, "BUTTON_URL_INVALID"),
        ({}, "text buttons are unallowed"),
    ],
)
async def test_a_bad_button_is_refused(bot, anna, fields, reason):
    markup = InlineKeyboardMarkup(inline_keyboard=[[InlineKeyboardButton(text="Join", **fields)]])
    with refused(reason):
        await bot.send_message(anna.id, "Lobby", reply_markup=markup)


@pytest.mark.parametrize(
    ("photo", "reason"),
    [
        (picture(9000, 1001), "PHOTO_INVALID_DIMENSIONS"),
        (picture(10, 201), "PHOTO_INVALID_DIMENSIONS"),
        (BufferedInputFile(b"words", "a.png"), "IMAGE_PROCESS_FAILED"),
        (BufferedInputFile(picture().data + bytes(10 * 2**20), "a.png"), "too big for a photo"),
        ("no-such-file", "wrong file identifier"),
    ],
)
async def test_a_bad_photo_is_refused(bot, anna, photo, reason):
    with refused(reason):
        await bot.send_photo(anna.id, photo)


async def test_a_document_keeps_its_name_and_bytes(bot, anna):
    await bot.send_document(anna.id, BufferedInputFile(b"{}", "игра.json"))
    assert anna.sees()[-1].document == ("игра.json", b"{}")


async def test_an_edit_must_change_something_and_drops_an_unmentioned_keyboard(bot, anna):
    sent = await bot.send_message(anna.id, "<b>Bid</b>", reply_markup=keyboard("01"))
    with refused("message is not modified"):
        await sent.edit_text("<strong>Bid</strong>\n", reply_markup=keyboard("01"))
    await sent.edit_reply_markup(reply_markup=keyboard("0"))
    await sent.edit_text("<b>Bid</b>")
    assert (anna.sees()[-1].edits, anna.sees()[-1].keyboard) == (2, [])


async def test_a_photo_has_a_caption_and_no_text(bot, anna):
    photo, text = await bot.send_photo(anna.id, picture()), await bot.send_message(anna.id, "Words")
    with refused("there is no text in the message to edit"):
        await photo.edit_text("Words")
    with refused("there is no caption"):
        await text.edit_caption(caption="Table")
    assert (await photo.edit_caption(caption="Table")).caption == "Table"


async def test_only_the_current_photo_is_kept(bot, anna):
    sent = await bot.send_photo(anna.id, picture(), caption="First")
    first = weakref.ref(anna.sees()[-1].file)
    edited = await sent.edit_media(InputMediaPhoto(media=picture(50, 50)))
    gc.collect()
    assert first() is None
    assert (anna.sees()[-1].photo, anna.sees()[-1].text) == (picture(50, 50).data, "")
    with refused("message is not modified"):
        await sent.edit_media(InputMediaPhoto(media=edited.photo[-1].file_id))


async def test_a_message_can_be_edited_for_ever_but_deleted_for_48_hours(bot, anna, clock):
    first, second = await bot.send_message(anna.id, "One"), await bot.send_message(anna.id, "Two")
    clock.time += 48 * 3600
    await first.delete()
    with refused("message to delete not found"):
        await first.delete()
    with refused("message to edit not found"):
        await first.edit_text("Gone")
    clock.time += 1
    with refused("can't be deleted"):
        await second.delete()
    await second.edit_text("Still here")
    assert [message.text for message in anna.sees()] == ["/start", "Still here"]


async def test_the_bot_cannot_touch_what_people_wrote_in_a_group(bot, anna, group):
    said = anna.say("Hello", group)
    with refused("can't be edited"):
        await bot.edit_message_text("Bye", chat_id=group.id, message_id=said.id)
    with refused("can't be deleted"):
        await bot.delete_message(group.id, said.id)


async def test_a_reply_needs_its_message_unless_excused(bot, anna, group):
    said = anna.say("/score", group)
    reply = ReplyParameters(message_id=said.id)
    assert (
        await bot.send_message(group.id, "Who?", reply_parameters=reply)
    ).reply_to_message.text == "/score"
    group.delete(said)
    with refused("message to be replied not found"):
        await bot.send_message(group.id, "Who?", reply_parameters=reply)
    excused = ReplyParameters(message_id=said.id, allow_sending_without_reply=True)
    assert (await bot.send_message(group.id, "Who?", reply_parameters=excused)).reply_to_message is None


async def test_a_forced_reply_cannot_be_edited(bot, anna):
    sent = await bot.send_message(anna.id, "Names?", reply_markup=ForceReply(input_field_placeholder="Anna"))
    assert anna.sees()[-1].force_reply["input_field_placeholder"] == "Anna"
    with refused("can't be edited"):
        await sent.edit_text("Bids?")
