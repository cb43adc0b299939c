"""The same moves always meet the same answers."""

import asyncio

from bot.core.actor import Actor
from bot.features.daily.commands import answers
from bot.features.tables.commands import computer_pool
from bot.features.tables.model.events import Moved
from tests.bot.club import Club
from tests.bot.features.daily.driver import DailyDriver, first_legal, last_legal, with_short_days


def searches(club):
    return club.sql("SELECT count(*) FROM daily_answers")[0][0]


async def test_the_same_moves_get_the_same_game_under_load_and_across_a_restart(
    tmp_path, errors_logged, monkeypatch
):
    daily = DailyDriver(club := Club(tmp_path, games=with_short_days("3,4")), has_workers=True)
    await daily.start()
    anna, boris, vera = await daily.users(3)
    alone = await daily.deals(await daily.play(anna, first_legal))
    assert alone != await daily.deals(await daily.play(vera, last_legal))

    async def crowd_the_worker(table):
        while True:
            await daily.features.tables.computers.move(table.game, table.view_of(0), vera.id)
            await asyncio.sleep(0.02)

    # With nothing kept, each answer is worked out anew, while other searches are being cut short.
    club.sql("DELETE FROM daily_answers")
    monkeypatch.setattr(computer_pool, "_SEARCH_SECONDS", 0.001)
    table_id = await daily.begin(boris)
    load = asyncio.create_task(crowd_the_worker(await daily.features.tables.get(table_id)))
    await daily.go_on(boris, table_id, first_legal, deals=1)
    load.cancel()
    await daily.restart(after=600)
    await daily.go_on(boris, table_id, first_legal)
    assert await daily.deals(table_id) == alone
    await club.stop()
    await club.sandbox.stop()


async def test_kept_answers_outlast_an_upgrade_of_the_computer_players(daily, monkeypatch):
    anna, boris = await daily.users(2)
    before = await daily.deals(await daily.play(anna, first_legal))
    kept = searches(daily.club)
    monkeypatch.setattr(answers, "steady_move", lambda game, view, level: view.legal[-1])
    daily.club.games = with_short_days("1")  # and of the day's rules
    await daily.restart()
    assert await daily.deals(await daily.play(boris, first_legal)) == before
    assert searches(daily.club) == kept


async def test_the_cards_need_both_the_database_and_the_token(daily):
    (anna,) = await daily.users(1)
    dealt = [await daily.cards(await daily.begin(anna))]
    for change in ("SELECT 1", "UPDATE daily_secret SET secret = x'01'", "token"):
        if change == "token":
            settings = daily.club.app.core.settings
            settings.bot_token = type(settings.bot_token)("1:another")
        else:
            daily.club.sql(change)
        daily.club.sql("UPDATE daily_days SET date = '2099-01-0' || id")
        dealt.append(await daily.cards(await daily.begin(anna)))
    first, again, other_secret, other_token = map(tuple, dealt)
    assert first == again
    assert len({first, other_secret, other_token}) == 3


async def test_a_queue_for_answers_hides_no_other_tables_deadline(daily, monkeypatch):
    monkeypatch.setattr("bot.core.deadlines._AT_ONCE", 2)
    *queuing, gleb = await daily.users(4)
    club, tables, released = daily.club, daily.features.tables, asyncio.Event()
    started = [await tables.get(await daily.begin(user)) for user in queuing]
    club.stack()  # so that Gleb bids first
    ordinary = await club.table(await club.game([gleb], computers=1))
    answer, moved = tables.daily_answer, asyncio.Event()

    async def held(table, seat):
        await released.wait()
        return await answer(table, seat)

    async def move(table):
        actor = Actor(table.host)
        await tables.move(table.id, actor, table.seats[0].turn.number, table.view_of(0).legal[0])

    tables.daily_answer = held
    tables.on_commit.add(lambda _, happened: Moved(1, "computer") in happened and moved.set())
    for table in (*started, ordinary):
        await move(table)
    await asyncio.wait_for(moved.wait(), 60)
    released.set()
    await club.settle()
