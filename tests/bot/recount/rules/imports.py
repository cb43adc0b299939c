"""Old results, imported and taken back."""

from datetime import datetime, time, timedelta

from hypothesis import strategies as st

from bot.features.imports.model.plan import Choices
from bot.features.imports.model.source import Source
from tests.bot.recount.ledger.games import Game, Holder, Score, Stakes
from tests.bot.recount.machine import Machine, step
from tests.bot.recount.rules.sheets import RASPISNOY


def imported(ledger):
    return [game for game in ledger.games if isinstance(game, Imported)]


class Imported(Game):
    import_id: int


class ImportRules(Machine):
    @step(name=st.sampled_from(["Dina", "Zoya", "Borya", "Sasha"]), days_ago=st.sampled_from([1, 40]))
    async def import_a_game(self, name, days_ago):
        """Timur's total is one that no other game has, so the game is always new."""
        ledger, driver = self.ledger, self.driver
        today, totals = ledger.local(ledger.now).date(), {name: 7, "Timur": int(ledger.now) % 10**6}
        day = today - timedelta(days=days_ago)
        line = f"{day:%d.%m.%Y} " + ", ".join(f"{who} {total}" for who, total in totals.items())
        if self.people.whose(name) == self.people.whose("Timur"):
            return
        found = Source(line.encode(), today).read(driver.club.games.engines)
        added = await self.features.imports.add(driver.chat, driver.admin, found, Choices("raspisnoy"))
        ((game_id,),) = driver.club.sql("SELECT game_id FROM imported_games WHERE import_id = ?", added.id)
        holders = [Holder(seat, who) for seat, who in enumerate(totals)]
        game = Imported(id=game_id, rules=RASPISNOY, stakes=Stakes(), holders=holders, mode="live")
        game.import_id = added.id
        afternoon = datetime.combine(day, time(15), ledger.zone).timestamp()
        # With no deals, a seat's total is all that is written beside them.
        game.is_open, game.result, game.date = False, Score([], list(totals.values()), set()), afternoon
        ledger.games.append(game)

    @step(game=imported)
    async def take_an_import_back(self, game):
        await self.features.imports.take_back(game.import_id, self.driver.admin)
        self.ledger.games.remove(game)
