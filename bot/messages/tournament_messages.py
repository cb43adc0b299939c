"""A tournament's messages: the standings and the overview in its group, and a notice for each player."""

from collections.abc import Iterable, Sequence
from functools import partial

from bot.clubs.tournaments import events
from bot.clubs.tournaments.events import Event
from bot.clubs.tournaments.tournament import Tournament
from bot.clubs.tournaments.tournaments import Tournaments
from bot.delivery.message_index import is_current
from bot.delivery.queue import Urgency
from bot.delivery.sender import Sender
from bot.messages.next_game import NextGame
from bot.screens.screen import Screen
from bot.screens.tournament.notice import notice
from bot.screens.tournament.overview import overview, standings_picture
from bot.store import messages
from bot.store import tournaments as rows
from bot.store.database import Reader
from bot.store.messages import Slot
from bot.store.people import People
from bot.support.concurrency import Tasks

_MAYBE_UNSENT_SECONDS = 3600  # a tournament that ended this soon before a stop may still be owed a message


class TournamentMessages:
    def __init__(
        self,
        reader: Reader,
        tournaments: Tournaments,
        people: People,
        sender: Sender,
        tasks: Tasks,
        next_game: NextGame,
    ) -> None:
        self._reader = reader
        self._tournaments = tournaments
        self._people = people
        self._sender = sender
        self._tasks = tasks
        self._next_game = next_game
        tournaments.on_commit.append(self._committed)

    async def redraw_after_start(self) -> None:
        """Returns at once."""
        self._tasks.spawn(self._restore(await rows.in_play(self._reader, _MAYBE_UNSENT_SECONDS)))

    async def redraw_chat(self, chat: int) -> None:
        if tournament := await self._tournaments.at(chat):
            self._show_in_group(tournament, Urgency.NOW)

    async def bring_down(self, chat: int) -> bool:
        """False if the chat has no tournament."""
        if tournament := await self._tournaments.at(chat):
            self._show_in_group(tournament, Urgency.NOW, repost=True)
        return tournament is not None

    async def is_overview(self, tournament: Tournament, message_id: int) -> bool:
        posted = await self._sender.index.find(Slot(tournament.id, "overview", tournament.chat))
        return posted is not None and posted.id == message_id

    def _committed(self, tournament: Tournament, happened: Sequence[Event]) -> None:
        # An edit notifies nobody, so news comes as a new message. The withdrawn have had theirs.
        awaited = [member.user for member in tournament.members if member.user and not member.is_withdrawn]
        for event in happened:
            match event:
                case events.Opened():
                    self._show_in_group(tournament, Urgency.NOW)
                    payload = f"cup-{tournament.id}-{tournament.invite}"
                    self._next_game.announce(tournament.chat, tournament.terms.game.name, payload)
                case events.TermsChanged():
                    self._show_in_group(tournament, Urgency.NOW)
                    self._tell(tournament, tournament.users, Urgency.WATCHING)
                case events.EntrantsChanged(users):
                    self._show_in_group(tournament, Urgency.RESULT)
                    self._tell(tournament, users, Urgency.NOW)
                case events.TableScored():
                    self._show_in_group(tournament, Urgency.RESULT)
                    self._tell(tournament, tournament.users, Urgency.WATCHING)
                case events.RoundBegan():
                    self._refresh(
                        tournament, Slot(tournament.id, "overview", tournament.chat), Urgency.NOW, repost=True
                    )
                    self._tell(tournament, awaited, Urgency.NOW, repost=True)
                case events.RoundEnded() | events.Ended():
                    self._show_in_group(tournament, Urgency.NOW, repost=True)
                    self._tell(tournament, tournament.users, Urgency.RESULT)
                    self._tell(tournament, awaited, Urgency.RESULT, repost=True)

    def _show_in_group(self, tournament: Tournament, urgency: Urgency, *, repost: bool = False) -> None:
        for slot in _in_group(tournament):
            self._refresh(tournament, slot, urgency, repost=repost)

    def _tell(
        self, tournament: Tournament, users: Iterable[int], urgency: Urgency, *, repost: bool = False
    ) -> None:
        for user in users:
            self._refresh(tournament, Slot(tournament.id, "notice", user), urgency, repost=repost)

    def _refresh(self, tournament: Tournament, slot: Slot, urgency: Urgency, *, repost: bool = False) -> None:
        topic = tournament.topic if slot.chat == tournament.chat else 0
        self._sender.refresh(slot, partial(self._draw, slot), urgency, topic=topic, repost=repost)

    async def _draw(self, slot: Slot) -> Screen | None:
        if (tournament := await self._tournaments.get(slot.game_id)) is None:
            return None
        t = await self._people.words(slot.chat, otherwise=tournament.chat)
        group = (await self._people.group(tournament.chat)).title
        if slot.role == "notice":
            is_reachable = (await self._people.person(slot.chat)).reachable
            return notice(tournament, slot.chat, group, t) if is_reachable else None
        return overview(tournament, t) if slot.role == "overview" else standings_picture(tournament, group, t)

    async def _restore(self, ids: Iterable[int]) -> None:
        for tournament_id in ids:
            if (tournament := await self._tournaments.get(tournament_id)) is None:
                continue
            filled = await messages.filled(self._reader, tournament_id)
            for slot in (
                *_in_group(tournament),
                *(Slot(tournament_id, "notice", user) for user in tournament.users),
            ):
                if not is_current(filled.get(slot), await self._draw(slot)):
                    self._refresh(tournament, slot, Urgency.BACKLOG_TURN)


def _in_group(tournament: Tournament) -> list[Slot]:
    """In the order that they stand there."""
    return [Slot(tournament.id, role, tournament.chat) for role in ("standings", "overview")]
