"""What the chat's sheet tells, the taps that it saves, and the ways in and out of it."""

from dataclasses import replace

import pytest

from bot.features.sheets.chat import keys
from bot.features.sheets.chat.dialog import Dialog
from bot.features.sheets.chat.drawing import toasts
from bot.features.sheets.chat.exchange import Exchange
from bot.features.sheets.chat.typed import take_line
from bot.features.sheets.model import writing
from bot.telegram.delivery.overflow import length
from engine.errors import RuleError
from locales import LANGUAGES, words
from tests.bot.features.sheets.drafts import KEEPER, drafted
from tests.bot.features.sheets.driver import SheetDriver, alone, together
from tests.bot.features.sheets.test_any_run import drawn, started, tapped
from tests.bot.web.client import web_settings


def labels(exchange):
    return [button.label for row in drawn(exchange, "en").keyboard for button in row]


def test_it_shows_places_gaps_and_the_sum_of_bids():
    now = take_line(take_line(started("joker"), "3 3 2\n2 3 4"), "Boris 4")
    assert (
        "1. Boris ⭐: <b>200</b>\n2. Vera: <b>40</b> (−160)\n3. Anna: <b>20</b> (−180)"
        in drawn(now, "en").text
    )
    assert "Bid in all: 4 of 9\n" in drawn(now, "en").text
    assert "Bid in all: 11 of 9, overbid by 2" in drawn(take_line(now, "3 4 4"), "en").text


def test_made_it_is_offered_only_while_the_bid_can_have_been_made():
    now = started("joker")
    assert "✅ Made it" not in labels(now)
    now = tapped(take_line(now, "6 4 0"), "made")
    assert now.sheet.current.deal["taken"] == {0: 6}
    assert "✅ Made it" not in labels(now)
    with pytest.raises(RuleError, match="keeper-not-made"):
        tapped(now, "made")


@pytest.mark.parametrize("taken", [(9, 0, 0), (2, 3, 4)])
def test_a_tap_for_each_player_ends_the_deal_and_starts_no_other(taken):
    now = take_line(started("joker"), "3 3 2")
    for figure in taken:
        assert not now.sheet.paper.layout.played
        now = tapped(now, "number", figure)
    assert now.sheet.paper.layout.played[0].column("taken") == taken
    assert not now.sheet.current.deal["bids"]


def test_a_called_off_sheet_offers_no_undo():
    now = take_line(started("joker"), "3 3 2\n3 3 3")
    assert "↩ Undo" in labels(now.run(writing.finish))
    assert "↩ Undo" not in labels(replace(now, sheet=writing.call_off(now.sheet).value))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_toasts_fit(language):
    t, names = words(language), [letter * 24 for letter in "ABC"]
    sheet = drafted(
        "raspisnoy", names=names, max_cards=1, ladder="up", special_deals="once", specials=["no_trump"]
    )
    now = take_line(Exchange(sheet, Dialog(), KEEPER), "1 1 0\n1 0 0")
    for key, value in [
        *[("number", "0")] * 2,
        ("number", "1"),
        ("insist", ""),
        ("number", "0"),
        ("number", "0"),
        ("undo", ""),
    ]:
        after = tapped(now, key, value)
        done, asked = (
            toasts.what_was_done(now, after, keys.KeyTap(key, value, 0), t),
            toasts.what_is_asked(after.sheet, after.page, t),
        )
        for said in (f"{done}\n{asked}", f"{t('error-keeper-moved-on')}\n{asked}"):
            assert length(said) <= 200
        now = after


async def test_the_welcome_offers_the_keeper_and_stays(club):
    (anna,) = await club.users(1)
    await club.tap(anna, welcome := anna.sees()[-1], "Keep score")
    await club.tap(anna, anna.sees()[-1], "Joker")
    assert anna.sees()[-1].button("Start")
    assert not welcome.deleted


@pytest.mark.parametrize("in_group", [False, True])
@pytest.mark.parametrize(
    ("refused", "answers"),
    [
        ("joker quick Anna, stake 2", ["Anna, Boris"]),
        (f"joker quick stake=2 Anna, {'B' * 25}", ["Anna, Anna", "Anna, Boris"]),
        ("quick stake=2 Anna, Boris", ["joker"]),
        ("Anna, Boris", ["joker quick stake=2 Anna, Boris"]),
    ],
)
async def test_a_reply_puts_a_refused_command_right(club, in_group, refused, answers):
    table = (await together(club, refused))[0] if in_group else await alone(club, refused)
    assert club.sql("SELECT * FROM sheets") == []
    for answer in answers:
        await club.say(table.keeper, answer, reply_to=table.messages[-1])
    assert "Deal 1 of 4" in table.screen.text
    record, _ = await table.export()
    assert (record["players"], record["rules"]["stake"]) == (["Anna", "Boris"], 2)


async def test_names_for_a_refused_command_need_be_a_reply_only_beside_an_open_sheet(club):
    table = await alone(club, "joker Anna")
    await table.type("Anna, Boris")
    await club.say(table.keeper, "Vera, Gleb", reply_to=await table.command("/score chinese Vera"))
    await table.tap("start a new one")
    assert "points for Vera" in table.screen.text


async def test_without_the_app_a_guest_watches_in_the_chat_until_the_link_is_withdrawn(club):
    table, guest = await alone(club), club.sandbox.add_user("Guest")
    assert "no longer works" in (await club.say(guest, "/start watch-1")).text
    await table.tap("More", "Show it", "Make a guests")
    assert not any("own bids" in button.text or button.web_app for button in table.screen.buttons)
    guest.open_link(table.screen.text.split()[-1])
    await table.type("1 1 0", "1 0 0")
    await club.tap(guest, guest.sees()[-1], "Refresh")
    assert guest.sees()[-1].photo
    assert "3. Boris: −10 (−20)" in guest.sees()[-1].text
    await table.tap("More", "Show it", "Withdraw")
    assert "no longer works" in (await club.tap(guest, guest.sees()[-1], "Refresh")).text


async def test_with_the_app_each_chat_has_a_button_that_opens_the_sheet(club):
    await club.restart(web_url="https://cards.example", web_port=web_settings()["web_port"])
    table, (anna, boris, _) = await together(club)
    boris.open_link(table.screen.button("app").url)
    await club.settle()
    assert boris.sees()[-1].button("app").web_app == "https://cards.example/?sheet=1"
    await table.tap("More", "Show it", "own bids", "Make a guests")
    header = (await club.app.features.sheets.get(1)).header
    assert header.own_bids
    assert table.screen.text.count(f"?start=watch-1-{header.guest_secret}") == 1
    own = SheetDriver(club, anna)
    assert (await own.command("/score")).button("app").web_app == "https://cards.example/?sheet=new"
    await own.command("/score joker A, B")
    assert own.screen.button("app").web_app == "https://cards.example/?sheet=2"
