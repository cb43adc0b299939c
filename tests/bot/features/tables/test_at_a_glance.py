"""A turn on a small phone: what the panel shows, when it notifies, and how long the bot keeps people."""

import pytest

from bot.sandbox import ApiError
from bot.telegram.labels import room, width
from locales import LANGUAGES
from tests.bot.club import moves, round_robin
from tests.bot.games.tricks.test_panel import ONE_CARD, labels, second_deal


def cards_on(panel):
    """Each card's row and column."""
    places = ((b, (y, x)) for y, row in enumerate(panel.keyboard) for x, b in enumerate(row))
    return {b.data[-2:]: place for b, place in places if any(sign in b.text for sign in "♤♥♧♦🃏")}


@pytest.mark.parametrize("text_only", [False, True], ids=["picture", "text only"])
@pytest.mark.parametrize(
    ("command", "language"),
    [
        ("/joker quick", "ru"),
        ("/raspisnoy quick max_cards=2 specials=gold,forehead joker_as_card=true", "en"),
    ],
)
async def test_every_panel_is_five_short_lines_and_five_rows(club, command, language, text_only):
    users = await club.users(4, language)
    for user in users:
        await club.app.core.accounts.update(user.id, text_only=text_only)
    seen = []
    club.sandbox.subscribe(lambda m: "☰" in repr(m) and seen.append((m.text, m.keyboard, bool(m.photo))))
    await club.game(users, command)
    await club.play(users, until=lambda: len(seen) > 220)
    assert len(seen) > 100
    for text, keyboard, has_photo in seen:
        assert has_photo != text_only
        assert len(text.splitlines()) <= 5, text
        assert max(map(len, text.splitlines())) <= 60, text
        assert any(word in text.splitlines()[0].lower() for word in ("trump", "козыр")), text
        assert len(keyboard) <= 5


async def test_cards_keep_their_places_through_a_deal(club):
    anna, _ = users = await club.users(2)
    await club.game(users, "/joker quick nines_trump=turned")
    dealt = cards_on(club.panel(anna))
    assert len(dealt) == 9
    while "Deal 1" in (panel := club.panel(anna)).text:
        if not any(button.text.startswith("▲") for button in panel.buttons):
            assert cards_on(panel).items() <= dealt.items()
        await club.move(club.on_turn(users))


async def test_a_gap_says_that_its_card_is_played(club):
    anna, boris, _ = await second_deal(club, "KD 8C", "AD 9D")
    await club.restart(pace=1)
    await club.tap(boris, club.panel(boris), "K♦")
    await club.tap(anna, club.panel(anna), "9♦")
    assert "has been played" in (await club.tap(boris, club.panel(boris), "·")).text


async def test_the_picture_is_uploaded_once_for_the_table(club):
    users = await club.users(4)
    await club.game(users)
    since = len(club.sandbox.calls)
    await club.move(club.on_turn(users))
    sources = [call.parameters["media"]["media"] for call in club.sandbox.calls[since:] if call.chat]
    assert sorted(source.startswith("attach://") for source in sources) == [False, False, False, True]
    assert len({club.panel(user).file.id for user in users}) == 1


async def test_a_file_that_telegram_has_lost_is_uploaded_again(club):
    anna, boris = users = await club.users(2)
    club.stack()
    await club.game(users)
    club.sandbox.fail(
        ApiError(400, "Bad Request: wrong file identifier/HTTP URL specified"), chat=anna.private
    )
    await club.move(anna)
    assert club.panel(anna).photo == club.panel(boris).photo


async def test_a_full_trick_is_seen_with_its_winner_and_the_last_one_takes_no_time(club):
    anna, boris, _ = await second_deal(club, "KD 8C", "AD 9D")
    await club.restart(pace=1)
    await club.tap(boris, club.panel(boris), "K♦")
    await club.tap(anna, club.panel(anna), "A♦")
    await club.wait(1.1)
    assert "Anna takes K♦ A♦" in club.panel(boris).text.replace("\ufe0f", "")
    await club.wait(0.2)
    assert "Anna takes 9♦ 8♧\nYou: pass, took 0 → +5" in club.panel(boris).text.replace("\ufe0f", "")
    await club.wait(2)
    assert "Deal 3" in club.panel(boris).text
    assert "takes" not in club.panel(boris).text


async def test_a_result_names_a_hisht_and_stays_until_the_player_has_acted(club):
    anna, boris = users = await club.users(2)
    club.stack(round_robin("AH", "7D", stock="9H"))
    group = await club.game(users, "/joker")
    for user in users:
        await club.tap(user, club.panel(user), "1")
    assert "Last deal: hisht → −200" in club.panel(boris).text
    assert any("💥 Boris: bid 1, took 0, hisht" in message.text for message in anna.sees(group))
    await club.move(boris)
    assert "Last deal" not in club.panel(boris).text
    assert "Last deal: bid 1, took 1 → +100 · hisht: Boris" in club.panel(anna).text


async def test_the_menu_opens_the_last_deal_with_its_cards_up(club):
    anna, boris, _ = await second_deal(club, "KD 8C", "AD 9D")
    await club.tap(anna, club.panel(anna), "☰")
    await club.tap(anna, anna.sees()[-1], "Last deal")
    page = anna.sees()[-1]
    dealt = page.photo
    assert "Deal 1 is scored" in page.text
    await club.tap(anna, page, "▶")
    assert page.photo != dealt
    assert "out of date" in (await club.send(anna, page, "d|1|2|0")).text, "the deal being played"
    (stranger,) = await club.users(1, names=["Vera"])
    assert "not playing" in (await club.send(stranger, stranger.sees()[-1], "d|1|1|0")).text
    assert moves(club.panel(boris))


async def test_a_joker_is_declared_by_suit_and_then_by_rank(club):
    anna, boris, group = await second_deal(club, "7S 8C", "AD 9D", rules="joker_as_card=true")
    for label in ("🃏", "As another", "♦", "Q♦"):
        await club.tap(boris, club.panel(boris), label)
    await club.move(anna)
    assert (await club.export(anna, group))[0]["deals"][1]["plays"][0] == "7S:as:QD"


async def test_the_groups_picture_follows_the_trump_and_the_bids_and_shows_no_turn(club):
    anna, boris, vera = users = await club.users(3)
    club.stack()
    group = await club.game(users, "/joker quick")
    table = club.find(anna, "My hand", group)
    assert "Anna's choice" in table.text
    await club.tap(anna, club.panel(anna), "♥")
    assert "hearts" in table.text
    bidding = table.photo
    for user in (anna, boris):
        await club.move(user)
        await club.say(user, "/table", group)
        table = club.find(anna, "My hand", group)
        assert table.photo == bidding
    await club.move(vera)
    assert table.photo != bidding


async def test_the_groups_picture_leaves_the_bidding_while_a_lone_joker_is_declared(club):
    anna, _ = users = await club.users(2)
    club.stack(round_robin("7S", "AD", stock="6H"))
    group = await club.game(users)
    table = club.find(anna, "My hand", group)
    bidding = table.photo
    for user in users:
        await club.move(user)
    assert moves(club.panel(anna))
    assert table.photo != bidding


async def test_a_pause_between_deals_does_not_claim_a_next_deal(club):
    await club.restart(pace=1)
    anna, _ = users = await club.users(2)
    group = await club.game(users)
    await club.play(users)
    await club.say(anna, "/pause", group)
    for message in (club.find(anna, "My hand", group), club.panel(anna)):
        assert ("paused" in message.text, "next deal" in message.text) == (True, False)


async def test_the_table_comes_down_below_the_talk_after_a_deal(club):
    anna, _ = users = await club.users(2)
    group = await club.game(users)
    buried = club.find(anna, "My hand", group)
    await club.say(anna, "nice hand", group)
    await club.play(users, until=lambda: "Deal 2" in club.panel(anna).text)
    assert buried.deleted
    assert (anna.sees(group)[-1].button("My hand"), anna.sees(group)[-1].silent) == (buried.buttons[0], True)


@pytest.mark.parametrize(
    ("command", "asked", "idle", "notified"),
    [
        ("/raspisnoy clock=120", False, 20, False),
        ("/raspisnoy clock=120", True, 20, True),
        ("/raspisnoy clock=120", False, 61, True),
        ("/raspisnoy clock=86400", False, 20, True),
    ],
    ids=["just playing", "asked", "idle", "long clock"],
)
async def test_a_turn_notifies_whoever_may_not_be_looking(club, command, asked, idle, notified):
    anna, boris = users = await club.users(2)
    if asked:
        await club.tap(boris, await club.say(boris, "/settings"), "Notify me")
    club.stack()
    await club.game(users, command)
    before = club.panel(boris)
    await club.wait(idle)
    await club.move(anna)
    panel = club.panel(boris)
    assert moves(panel)
    assert (panel is not before, before.deleted, panel.silent) == (notified, notified, False)


async def test_a_panel_too_old_to_delete_loses_its_buttons(club):
    anna, boris = users = await club.users(2)
    club.stack()
    await club.game(users, "/raspisnoy clock=none")
    before = club.panel(boris)
    await club.wait(3 * 86_400)
    await club.move(anna)
    assert (before.deleted, before.buttons) == (False, [])
    assert moves(club.panel(boris))


async def test_a_reaction_reaches_the_table_with_no_message_of_its_own(club):
    anna, boris = users = await club.users(2)
    club.stack(ONE_CARD)
    group = await club.game(users)
    since = len(club.sandbox.calls)
    await club.tap(boris, club.panel(boris), "👏")
    assert all("Boris\xa0👏" in m.text for m in (club.panel(anna), club.find(anna, "My hand", group)))
    assert {call.method for call in club.sandbox.calls[since:] if call.chat} == {"editMessageCaption"}
    await club.wait(15)
    await club.move(anna)
    assert "👏" not in club.panel(anna).text


async def test_a_storm_of_reactions_delays_no_turn(limited_club):
    club = limited_club
    anna, boris = users = await club.users(2)
    club.stack()
    await club.game(users)
    await club.wait(10, step=1)
    for reaction in "👏😂😱" * 8:
        await club.tap(anna, club.panel(anna), reaction)
        await club.wait(0.5)
    await club.move(anna)
    assert moves(club.panel(boris))
    assert [call for call in club.sandbox.calls if call.status == 429] == []


@pytest.mark.parametrize("language", LANGUAGES)
async def test_no_label_is_cut_on_a_narrow_phone_and_no_suit_is_dark(club, language):
    shown = set()
    club.sandbox.subscribe(lambda m: shown.update((b.text, len(row)) for row in m.keyboard for b in row))
    users = await club.users(2, language, ["Александра", "Борис"])
    anna, group = users[0], club.sandbox.add_group("Friday", users)

    async def explore(message, most=25):
        """Tap each kind of button that comes to hand once."""
        tapped = set()
        for _ in range(most):
            fresh = [b for b in message.buttons if b.data and b.text not in tapped and not ends(b.data)]
            if message.deleted or not fresh:
                return
            tapped.add(fresh[0].text)
            await club.tap(anna, message, fresh[0])

    def ends(data):
        return data.endswith(("close", "done", "leave", "finish|", "usual")) or "language" in data

    for command in ("/raspisnoy quick max_cards=1 specials=", "/joker sixes", "/chinese", "/chinese closed"):
        _, lobby = await club.lobby(users, command, group)
        table = (await club.table(group)).id
        for option in [*map(str, range(5)), *(await club.table(group)).rules.options()]:
            await club.send(anna, lobby, f"r|{table}|{option}")
        await club.tap(anna, lobby, "🤖")
        await club.tap(anna, lobby, "▶️")
        for _ in range(8):
            if user := club.on_turn(users):
                await club.move(user)
        if club.panel(anna):
            await club.tap(anna, club.panel(anna), "☰")
            await club.say(users[1], "/leave", group)
            question = await club.say(anna, "/stop", group)
            await club.tap(anna, question, question.buttons[0])
    for command in ("/stats", "/top", "/history", "/score joker Аня, Борис"):
        await explore(await club.say(anna, command, group), 6)
    for command in ("/roster", "/season", "/tonight", "/tournament", "/tournament joker", "/help"):
        await explore(await club.say(anna, command, group), 6)
    for command in ("/settings", "/rules", "/forget", "/learn", "/play", "/score"):
        await club.say(anna, command)
    for game in ("raspisnoy blind_bids=true", "chinese"):
        sheet_group = club.sandbox.add_group("Kitchen", users)
        await club.tap(anna, await club.say(anna, f"/score {game} Аня, Борис", sheet_group), "⋯")
        await club.say(anna, "/stop", sheet_group)
    assert not {(label, count) for label, count in shown if width(label) > room(count) + 1}
    assert [label for label, _ in shown if "♠" in label or "♣" in label] == []


async def test_text_only_is_chosen_in_the_settings(club):
    anna, boris, _ = await second_deal(club, "KD 8C", "AD 9D")
    await club.tap(anna, await club.say(anna, "/settings"), "without pictures")
    assert (club.panel(anna).photo, bool(club.panel(boris).photo)) == (None, True)
    assert "Took/bid: Boris\xa00/0" in club.panel(anna).text
    assert labels(club.panel(anna).keyboard[0]) == ["A♦", "9♦"]


async def test_a_time_out_is_shown_beside_a_board_that_has_cards(club):
    anna, _ = users = await club.users(2)
    club.stack()
    await club.game(users, "/chinese clock=30")
    await club.wait(61, step=10)
    assert "Bottom:" in club.panel(anna).text
    assert "Time ran out" in club.panel(anna).text
