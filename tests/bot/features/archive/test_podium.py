"""What a podium says besides the result."""

from io import BytesIO

import pytest
from PIL import Image

from bot.features.archive.chat import occasions
from bot.sandbox.wire import BOT_USERNAME
from render import podium

MAGENTA = (255, 0, 255)


@pytest.fixture
def stamps(monkeypatch):
    """Of the podiums that are drawn. However busy the machine, they wait for their photos."""
    seen, stamped = [], podium.stamped
    monkeypatch.setattr(podium, "stamped", lambda height, stamp: seen.append(stamp) or stamped(height, stamp))
    monkeypatch.setattr(occasions, "_PHOTO_SECONDS", 30)
    return seen


async def people(club):
    anna, boris = await club.users(2)
    Image.new("RGB", (160, 160), MAGENTA).save(photo := BytesIO(), "JPEG")
    anna.set_photo(photo.getvalue())
    return anna, boris


def has_her_photo(message):
    colours = Image.open(BytesIO(message.photo)).getcolors(10**6)
    return sum(count for count, (red, green, blue) in colours if min(red, blue) > 230 and green < 30) > 1000


async def test_it_has_the_club_its_own_date_the_bot_and_the_photos(club, stamps):
    users = await people(club)
    group = await club.game(users, "/raspisnoy schedule=1")
    await club.play(users)
    [stamp] = set(stamps)
    assert (stamp.club, stamp.bot) == ("Friday", BOT_USERNAME)
    assert has_her_photo(club.find(users[0], "Rematch", group))

    await club.restart(after=3 * 86400)
    history = await club.say(users[0], "/history", group)
    await club.tap(users[0], history, history.buttons[0])
    assert len(stamps) > 1
    assert set(stamps) == {stamp}


async def test_it_goes_with_initials_when_telegram_gives_no_photos(club, stamps):
    users = await people(club)
    club.sandbox.fail("500", "getUserProfilePhotos", times=9)
    group = await club.game(users, "/raspisnoy schedule=1")
    await club.play(users)
    assert not has_her_photo(club.find(users[0], "Rematch", group))


async def test_a_name_on_a_sheet_has_the_photo_of_whose_it_is(club, stamps):
    anna, _ = users = await people(club)
    group = club.sandbox.add_group("Friday", members=users)
    await club.say(anna, "/score raspisnoy schedule=1 Anya, Guest", group)
    for line in ("1 1", "1 0"):
        await club.say(anna, line, group, reply_to=club.find(anna, "More", group))
    assert not has_her_photo(club.find(anna, "Rematch", group))
    await club.tap(anna, await club.say(anna, "/roster Anya", group), "That's me")
    history = await club.say(anna, "/history", group)
    await club.tap(anna, history, history.buttons[0])
    assert has_her_photo(anna.sees(group)[-1])
