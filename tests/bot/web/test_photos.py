"""Players' photos: who gets them, what they cost, and what a bad one does."""

import json
from io import BytesIO

import pytest
from PIL import Image

from bot.core import photos
from bot.sandbox import FloodWait
from bot.telegram import profile_photos

RED, BLUE = (254, 0, 0), (0, 0, 254)
PATIENCE = 30


def picture(colour, side=160, kind="JPEG", **extras):
    Image.new("RGB", (side, side), colour).save(file := BytesIO(), kind, **extras)
    return file.getvalue()


def colour_of(photo):
    return photo and Image.open(BytesIO(photo)).getpixel((80, 80))


def asked(club):
    return sum(call.method == "getUserProfilePhotos" for call in club.sandbox.calls)


async def photo_of(club, user):
    [photo] = await club.app.core.photos.of([user.id], PATIENCE)
    return photo


async def served(club, pages, key):
    async with pages.http.get(f"{club.settings['web_url']}/photo/{key}") as response:
        return colour_of(await response.read() or None)


async def test_a_view_has_the_key_to_each_photo_and_nothing_else_opens_it(app_club, pages):
    anna, _ = users = await app_club.users(2)
    anna.set_photo(picture(RED))
    await app_club.game(users, computers=1)
    page = await pages.open(anna)
    assert asked(app_club) == 0
    annas, none, computers = (seat["photo"] for seat in page.view["table"]["seats"])
    await photo_of(app_club, anna)
    assert [await served(app_club, pages, key) for key in (annas, none, anna.id)] == [RED, None, None]
    assert computers == ""
    assert app_club.sandbox.token not in json.dumps(page.frames)
    app_club.clock.time += photos.KEY_SECONDS + 1
    assert await served(app_club, pages, annas) is None


async def test_telegram_is_asked_once_and_again_when_the_photo_is_old(club):
    anna, boris = await club.users(2)
    anna.set_photo(picture(RED))
    for _ in range(2):
        found = await club.app.core.photos.of([anna.id, boris.id, None, anna.id], PATIENCE)
        assert list(map(colour_of, found)) == [RED, None, None, RED]
    assert asked(club) == 2
    anna.set_photo(picture(BLUE))
    club.clock.time += photos.KEPT_SECONDS + 1
    assert colour_of(await photo_of(club, anna)) == BLUE


async def test_a_crowd_is_fetched_a_few_at_a_time(club):
    users = await club.users(25, names=[f"P{number}" for number in range(25)])
    await club.app.core.photos.of([user.id for user in users], PATIENCE)
    assert asked(club) == photos.MOST_AT_ONCE


@pytest.mark.parametrize(
    "content",
    [
        picture(RED)[:-200],
        picture(RED, kind="PNG"),
        picture(RED, side=2000),
        picture(RED) + bytes(profile_photos.MOST_BYTES),
    ],
    ids=["cut short", "no JPEG", "too many pixels", "too many bytes"],
)
async def test_a_bad_picture_is_no_photo(club, content):
    [anna] = await club.users(1)
    anna.set_photo(content)
    assert await photo_of(club, anna) is None


async def test_only_the_pixels_are_passed_on(club):
    [anna] = await club.users(1)
    anna.set_photo(picture(RED, comment=b"taken at home") + b"<script>")
    photo = await photo_of(club, anna)
    assert (colour_of(photo), b"at home" in photo, b"<script>" in photo) == (RED, False, False)


async def test_after_a_failure_telegram_is_left_alone_for_a_while(club):
    anna, boris = await club.users(2)
    anna.set_photo(picture(RED))
    club.sandbox.fail(FloodWait(60), "getUserProfilePhotos")
    assert [await photo_of(club, user) for user in (anna, anna, boris)] == [None] * 3
    assert asked(club) == 1
    club.clock.time += photos.RETRY_SECONDS + 1
    assert colour_of(await photo_of(club, anna)) == RED


async def test_a_photo_that_is_late_is_not_waited_for_and_is_there_the_next_time(club):
    [anna] = await club.users(1)
    anna.set_photo(picture(RED))
    assert await club.app.core.photos.of([anna.id], patience=0) == (None,)
    await club.settle()
    assert colour_of((await club.app.core.photos.of([anna.id], patience=0))[0]) == RED


async def test_whoever_is_forgotten_has_no_photo(app_club, pages):
    [anna] = await app_club.users(1)
    anna.set_photo(picture(RED))
    key = app_club.app.core.photos.key(anna.id)
    assert await photo_of(app_club, anna)
    await app_club.app.core.erasures.begin(anna.id)
    assert await served(app_club, pages, key) is None
    await app_club.settle()
    assert await photo_of(app_club, anna) is None
    await app_club.say(anna, "/start")
    anna.set_photo(None)
    assert await photo_of(app_club, anna) is None
    assert app_club.app.core.photos.owner(key) is None
