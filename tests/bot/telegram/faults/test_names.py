"""Whatever people call themselves or their group, every seat can be told apart and every message goes."""

import unicodedata

import pytest

from tests.bot.telegram.faults.helpers import plays_to_the_end, set_a_board

NAMES = {
    "blank and invisible": [" ", "\u3164\u2800", "\u200b\u200d\u2060\u202e", "\u0301\ufe0f"],
    "duplicated": ["Anna", "anna", "An\u200bna", "Anna 2"],
    "long": ["W" * 128, "W" * 127 + "x", "😀" * 128, "Z" + "\u0336" * 127],
    "right-to-left and emoji": ["שרה לוי", "\u202eمحمد", "👩‍👩‍👧‍👦🃏", "🤖"],
    "markup": ["<b>Anna</i>", "&amp; { $name } %s", '<a href="tg://user?id=1">', "=1+1'); --"],
}


@pytest.mark.parametrize(
    ("kind", "command"),
    [
        *((kind, "/raspisnoy quick max_cards=1 specials=forehead") for kind in NAMES),
        ("long", "/ofc closed"),
        ("markup", "/ofc closed"),
    ],
)
async def test_odd_names_reach_the_podium(club, kind, command):
    # The four of a trick game go through every name; the two of Chinese poker keep the game short.
    names = NAMES[kind] if "raspisnoy" in command else NAMES[kind][:2]
    users = await club.users(len(names), names=names)
    group = club.sandbox.add_group(names[0], members=users)
    await club.game(users, command, group=group)
    while "ofc" in command and (user := club.on_turn(users)):
        await set_a_board(club, user)
        await club.move(user)
    await plays_to_the_end(club, users, group)

    assert [call.error for call in club.sandbox.calls if call.error] == []
    result = club.find(users[0], "Rematch", group)
    assert result.photo
    assert not any(entity["type"] in ("text_link", "text_mention") for entity in result.entities)
    shown = (await club.export(users[0], group))[0]["players"]
    assert len({name.casefold() for name in shown}) == len(names)
    for name in shown:
        assert name in result.text
        assert len(name) <= 27
        assert any(unicodedata.category(char)[0] in "LNSP" for char in name)
        assert "\u202e" not in name
