"""Keeping a sheet from the app, beside the chat."""

import json

import pytest

from bot.features.sheets.app.requests import MOST_ENTRIES_AT_ONCE
from bot.sandbox.mini_apps import launch_data
from bot.web.frames import MOST_BYTES
from bot.web.launch import LAUNCH_SECONDS
from tests.bot.features.sheets.app.pad import entry, open_pad, sheet_id, whole_game, write
from tests.bot.features.sheets.driver import BOARDS, SheetDriver, alone, together


async def keepers_pad(club, pages, table):
    return await open_pad(club, pages, table.keeper, sheet_id(club))


@pytest.mark.smoke
async def test_the_app_and_the_chat_take_over_from_each_other_mid_deal(app_club, pages):
    table, (_, boris, _) = await together(app_club)
    pad, watcher = (
        await keepers_pad(app_club, pages, table),
        await open_pad(app_club, pages, boris, sheet_id(app_club)),
    )
    await pad.write("bids", {1: 0})
    await table.type("Anna 0")
    now = (await watcher.look())["current"]
    assert (now["asked"], now["bid_sum"], now["balance"], now["forced"]) == (2, 0, -1, {"2": 0})
    assert list(now["barred"]) == ["1"]
    await table.tap(0)
    await pad.look()
    await pad.write("taken", {0: 1, 1: 0, 2: 0})
    await watcher.look()
    assert watcher.totals == [1, 5, 5] == await table.totals()
    assert [(each["place"], each["behind"]) for each in watcher.sheet["columns"]] == [(3, 4), (1, 0), (1, 0)]
    assert watcher.sheet["played"][0]["marks"] == [["over"], ["made"], ["made"]]
    assert [each["before"] for each in watcher.sheet["undoable"]] == [
        {"bids": [0, 0, 0]},
        {"bids": [0, 0, None]},
        {"bids": [None, 0, None]},
        {},
    ]
    assert sum(bool(frame.get("plan")) for frame in watcher.page.frames) == 1
    log = await watcher.ask("log")
    assert [(line["author"], line["text"]) for line in log["lines"][::3]] == [
        ("Anna", "deal 1: tricks — 1 0 0"),
        ("Anna", "deal 1: bids — Boris 0"),
    ]


async def test_a_whole_games_backlog_arrives_once_through_old_launch_data_and_a_restart(app_club, pages):
    table = await alone(app_club, "joker Anna, Boris, Vera, Gleb")
    old_launch = launch_data(table.keeper.to_json(), app_club.clock.now())
    backlog = list(whole_game((await keepers_pad(app_club, pages, table)).plan))
    batches = [backlog[at : at + 40] for at in range(0, len(backlog), 40)]
    assert max(len(json.dumps(batch)) for batch in batches) < MOST_BYTES - 200

    await app_club.restart(after=LAUNCH_SECONDS + 60)
    assert (await open_pad(app_club, pages, table.keeper, sheet_id(app_club), old_launch)).page.view is None
    pad = await keepers_pad(app_club, pages, table)
    await pad.send(*batches[0])
    await app_club.restart()
    pad = await keepers_pad(app_club, pages, table)
    assert set(pad.own["received"]) == {each["id"] for each in batches[0]}
    for batch in [*batches, batches[-1]]:
        assert (await pad.send(*batch))["done"] == [each["id"] for each in batch]
    assert (pad.sheet["status"], pad.sheet["version"]) == ("closed", len(backlog))
    assert pad.totals == await table.totals() == pad.sheet["running"][-1]
    assert [each["after"] for each in pad.sheet["pulkas"]] == [8, 12, 20, 24]
    assert "The game is over" in "".join(message.text for message in table.messages)


async def test_the_second_writer_is_shown_both_figures_and_may_insist(app_club, pages):
    table, (_, boris, _) = await together(app_club)
    first = await keepers_pad(app_club, pages, table)
    await first.ask("allow", what="everyone", on=True)
    second = await open_pad(app_club, pages, boris, sheet_id(app_club))
    await first.write("bids", {0: 1, 1: 0})
    same, other = write(0, 0, "bids", {0: 1}), write(0, 0, "bids", {1: 1})
    receipt = await second.send(same, other, write(0, 0, "bids", {2: 1}))
    assert (receipt["done"], receipt["notes"]) == ([same["id"]], ["Anna had already entered the same."])
    conflict = receipt["conflict"]
    assert (conflict["kind"], conflict["ids"]) == ("taken", [other["id"]])
    assert conflict["mine"] == ["deal 1: bids — Boris 1"]
    assert conflict["theirs"] == ["Anna · deal 1: bids — Anna 1, Boris 0"]
    assert second.sheet["current"]["figures"] == {"bids": [1, 0, None]}
    await second.send(*conflict["retry"])
    assert (await first.look())["current"]["figures"] == {"bids": [1, 1, None]}


async def test_a_queue_that_ends_the_game_undoes_that_and_ends_it_again(app_club, pages):
    table = await alone(app_club, "chinese orbits=1 stake=2 Anna, Boris")
    pad = await keepers_pad(app_club, pages, table)
    first, wrong = write(0, 0, "points", {0: 6, 1: -6}), write(0, 1, "points", {0: 1, 1: -1})
    fine = entry(0, "fine", column=1, points=-3, note="<b>late</b>")
    await pad.send(
        first, wrong, entry(0, "undo", entry=wrong["id"]), fine, write(0, 1, "points", {0: -2, 1: 2})
    )
    assert pad.totals == [4, -7] == await table.totals()
    assert pad.sheet["extras"] == [
        {"after": 1, "seat": 1, "points": -3, "label": "Fine", "note": "<b>late</b>", "fine": 3}
    ]
    debt, aside = pad.sheet["result"]["debts"]
    assert debt == "Boris → Anna: 8"
    assert aside.startswith("Fines and bonuses")
    await pad.do("change_fine", key=3, points=0, note="", saw=-3)
    assert (pad.totals, pad.sheet["extras"]) == ([4, -4], [])
    assert pad.sheet["result"]["can_play_on"]
    twice = entry(pad.sheet["version"], "play_on")
    await pad.send(twice, twice)
    assert len(pad.plan["deals"]) == 4


async def test_an_undo_that_cannot_reopen_the_sheet_is_asked_about(app_club, pages):
    table = await alone(app_club)
    pad = await keepers_pad(app_club, pages, table)
    await table.type("1 0 1\n1 0 0")
    await pad.look()
    await pad.do("finish")
    rematch = await pad.ask("rematch")
    assert rematch == await pad.ask("rematch") == {"key": str(sheet_id(app_club))}
    assert pad.own["rematch"] == rematch["key"]
    receipt = await pad.do("undo", entry=pad.sheet["undoable"][0]["entry"])
    assert (receipt["done"], receipt["conflict"]["text"]) == (
        [],
        "Another sheet is open here. Finish it first.",
    )


async def test_boards_are_scored_and_earn_a_fantasy(app_club, pages):
    table = await alone(app_club, "chinese Anna, Boris")
    pad = await keepers_pad(app_club, pages, table)
    deals = len(pad.plan["deals"])
    await pad.write("boards", {0: BOARDS[0]})
    assert "twice" in (await pad.write("boards", {1: BOARDS[0]}))["conflict"]["text"]
    await pad.write("boards", {1: BOARDS[1]})
    assert (pad.sheet["current"]["fantasy"], len(pad.plan["deals"])) == ([0], deals + 1)
    assert pad.totals == await table.totals() != [0, 0]


@pytest.mark.parametrize("in_group", [False, True])
async def test_a_sheet_is_set_up_from_the_roster(app_club, pages, in_group):
    old = (await together(app_club))[0] if in_group else await alone(app_club)
    await old.type("1 0 1\n1 0 0")
    door = await open_pad(app_club, pages, old.keeper, f"new{old.chat.id}" if in_group else "new")
    assert door.page.view["open_sheet"] == str(sheet_id(app_club))
    assert "Finish it first" in await door.ask("open", game="joker")
    await old.tap("More", "Finish early", "Yes, finish")
    opened = await door.ask("open", game="joker")
    assert opened == await door.ask("open", game="joker")

    pad = await open_pad(app_club, pages, old.keeper, opened["key"])
    setup = pad.own["setup"]
    assert setup["roster"] == setup["last_time"] == ["Anna", "Boris", "Vera"]
    editor = await pad.ask("rules", press="preset:quick")
    assert [each["code"] for each in editor["presets"] if each["is_chosen"]] == ["preset:quick"]
    assert pad.sheet["rules"].startswith("Quick\n")
    editor = await pad.ask("rules", option="stake", text="2.5", save_as="Friday")
    assert editor["groups"][0]["options"][0]["value"] == "2.5"
    assert [(each["label"], each["is_chosen"]) for each in editor["saved"]] == [("Friday", True)]
    assert ": 2.5" in pad.sheet["rules"]
    assert "already" in await pad.ask("start", names=["Vera", "vera"])
    for _ in range(2):
        assert await pad.ask("start", names=["Vera", "Anna", "Zoya"], own_seat=1) is None
    assert (pad.sheet["status"], pad.own["seat"], len(pad.plan["deals"])) == ("open", 1, 3)
    await SheetDriver(app_club, old.keeper, old.chat).type("1 1 1")
    assert (await pad.look())["current"]["step"] == "taken"


async def test_what_no_page_would_send_changes_nothing(app_club, pages):
    table = await alone(app_club)
    pad = await keepers_pad(app_club, pages, table)
    twice = write(0, 0, "bids", {0: 1})
    twice["action"]["figures"] *= 2
    for junk in (
        write(0, 0, "gold", {0: 1}),
        write(0, 0, "blind", {0: 1}),
        write(0, 0, "bids", {3: 1}),
        write(0, 0, "bids", {0: "one"}),
        write(0, 0, "bids", {0: 2}),
        write(0, 0, "taken", {0: -1}),
        write(0, 5000, "bids", {0: 1}),
        twice,
        entry(0, "undo", entry=7),
        entry(0, "undo", entry="never-sent"),
        entry(0, "fine", column=0, points=0, note=""),
        entry(0, "fine", column=0, points=10**6, note=""),
        entry(0, "fine", column=0, points=5, note="x" * 41),
        entry(0, "change_fine", key=0, points=5, note="", saw=1),
        entry(0, "reseat", columns=[0, 0, 1]),
        entry(0, "rename", column=0, name="\u200b"),
        entry(0, "rename", column=0, name="boris"),
        entry(0, "dealer", line=1, column=0),
        entry(0, "leaver", column=9, has_left=True),
        entry(99, "skip", line=4),
    ):
        receipt = await pad.send(junk)
        assert (receipt["done"], receipt["conflict"]["retry"]) == ([], []), junk
    for kind, fields in (
        ("rules", {"press": "set:nothing:1"}),
        ("rules", {"option": "clock", "text": "30"}),
        ("claim", {"column": 5, "mine": True}),
        ("start", {"names": ["Other", "People"]}),
        ("open", {"game": "joker"}),
        ("rematch", {}),
    ):
        assert isinstance(await pad.ask(kind, **fields), str), kind
    assert pad.sheet["version"] == 0
    await pad.page.send(
        "entries", topic="sheet", device=pad.device, entries=[entry(0, "finish")] * (MOST_ENTRIES_AT_ONCE + 1)
    )
    assert "out of date" in await pad.page.closed()
