"""Nobody sees or does more at a table than their seat allows."""

import json

import pytest

from bot.features.tables.app import viewers
from bot.web import members
from tests.bot.web.client import app_button, hello, on_turn, seated


@pytest.mark.parametrize("command", ["/raspisnoy quick", "/chinese"])
async def test_nonsense_in_a_well_formed_request_is_refused_and_changes_nothing(app_club, pages, command):
    _, group, opened = await seated(app_club, pages, 2, command)
    page, before = await on_turn(opened), await app_club.table(group)
    for text in ("", "-1", "9" * 200, "²", "\0", "look", "XX:high:", "AS AS / AS /", "////", "trump:", "<b>"):
        assert (await page.ask("move", turn=page.turn, move=text))["type"] == "refused", text
        if text:
            assert (await page.ask("draft", turn=page.turn, placement=text))["type"] == "refused", text
    assert await app_club.table(group) == before


async def test_a_link_or_a_tables_id_shows_a_stranger_nothing(app_club, pages):
    anna, boris, stranger = await app_club.users(3)
    await app_club.game([anna, boris])
    in_group = app_button(anna)
    await app_club.tap(anna, await app_club.say(anna, "/raspisnoy quick"), "▶️")
    for user, button in ((stranger, in_group), (boris, app_button(anna))):
        page = await pages.open(user, button)
        assert [frame["type"] for frame in page.frames] == ["welcome", "ended"]
        assert "for its players" in page.frames[-1]["text"]


async def test_with_no_table_named_the_server_chooses_the_users_own(app_club, pages):
    *users, idle = await app_club.users(3)
    await app_club.game(users)
    button = app_button(users[0])
    own, none = [
        await pages.greet(hello(user.open_app(button)) | {"table": None}) for user in (users[0], idle)
    ]
    assert own.view["own"]["seat"] == 0
    assert "no game under way" in none.latest("ended")["text"]


async def test_a_watcher_sees_no_hand_changes_nothing_and_goes_with_their_membership(app_club, pages):
    users, group, opened = await seated(app_club, pages)
    watcher = app_club.sandbox.add_user("Zoya")
    watcher.join(group)
    page, mover = await pages.open(watcher, app_button(users[0])), await on_turn(opened)
    before, turn = await app_club.table(group), {"turn": mover.turn}
    requests = {"move": turn | {"move": "0"}, "draft": turn | {"placement": ""}, "react": {"index": 0}}
    requests |= dict.fromkeys(("hint", "arrange", "hand_over"), turn) | {"look": {"deal": 1}}
    requests |= {kind: {} for kind in ("pause", "resume", "leave", "back", "rematch")}
    for kind, fields in requests.items():
        assert (await page.ask(kind, **fields))["type"] == "refused", kind
    assert await app_club.table(group) == before
    for kind in ("sheet", "rules"):
        assert (await page.ask(kind))["type"] == "ok"
    hands = [card for each in opened for card in each.view["own"]["play"]["cards"]]
    assert len(hands) == 3
    assert [card for card in hands if f'"{card}"' in json.dumps(page.frames)] == []

    watcher.leave(group)
    assert "no longer in that group" in await page.closed()


async def test_a_player_who_leaves_the_group_loses_the_table_at_once_and_cannot_open_it_again(
    app_club, pages
):
    users, group, opened = await seated(app_club, pages)
    button = app_button(users[1])
    users[1].leave(group)
    assert "no longer in that group" in await opened[1].closed()
    again = await pages.open(users[1], button)
    assert again.view is None


async def test_where_telegram_hides_the_members_nobody_watches(app_club, pages):
    *users, member = await app_club.users(3)
    group = await app_club.game(users)
    member.join(group)
    group.hides_members = True
    assert "make me an admin" in (await pages.open(member, app_button(users[0]))).latest("ended")["text"]


async def test_a_stranger_cannot_have_telegram_asked_without_end(app_club, pages):
    *users, stranger = await app_club.users(3)
    (await app_club.game(users)).hides_members = True
    for _ in range(members.MOST_QUESTIONS + 2):
        assert (await pages.open(stranger, app_button(users[0]))).view is None
    assert sum(call.method == "getChatMember" for call in app_club.sandbox.calls) == members.MOST_QUESTIONS


async def test_a_seat_cannot_make_anothers_move(app_club, pages):
    _, _, opened = await seated(app_club, pages)
    mover = await on_turn(opened)
    other = next(page for page in opened if page is not mover)
    assert (await other.ask("move", turn=mover.turn, move="0"))["type"] == "refused"


async def test_whoever_gave_a_seat_up_stops_seeing_its_hand(app_club, pages):
    _, group, (anna, *_) = await seated(app_club, pages)
    (taker,) = await app_club.users(1, names=["Zoya"])
    taker.join(group)
    await anna.ask("leave")
    await app_club.tap(taker, app_club.find(taker, "Anna", group), "Anna")
    assert (await anna.catch_up())["own"] is None


async def test_watchers_are_limited_and_never_keep_a_player_out(app_club, pages, monkeypatch):
    monkeypatch.setattr(viewers, "MOST_WATCHERS", 1)
    users = await app_club.users(4)
    await app_club.game(users[:2], group=app_club.sandbox.add_group("Friday", members=users))
    opened = [await pages.open(user, app_button(users[0])) for user in (users[2], users[3], users[0])]
    assert [page.view is not None for page in opened] == [True, False, True]
