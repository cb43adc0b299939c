"""A tournament's messages: the standings and the overview in its group, and a notice for each player."""

from collections.abc import Iterable, Sequence
from functools import partial

from bot.core.core import Core
from bot.core.database import Transaction
from bot.features.tournaments.chat.notice import notice
from bot.features.tournaments.chat.overview import overview, standings_picture
from bot.features.tournaments.commands.tournaments import Tournaments
from bot.features.tournaments.model import events
from bot.features.tournaments.model.events import TournamentEvent
from bot.features.tournaments.model.tournament import Tournament
from bot.features.tournaments.store import rows
from bot.features.tournaments.view import situation_of, standings_view, tournament_view
from bot.telegram.amendments import Amendments
from bot.telegram.context import UpdateContext
from bot.telegram.delivery.message_index import is_current
from bot.telegram.delivery.queue import Urgency
from bot.telegram.delivery.sender import Sender
from bot.telegram.screen import Screen
from bot.telegram.store import messages
from bot.telegram.store.messages import Slot

_ROLES_IN_GROUP = ("standings", "overview")  # in the order that they stand there
_MAYBE_UNSENT_SECONDS = 3600  # a tournament that ended this soon before a stop may still be owed a message


class TournamentMessages:
    def __init__(self, core: Core, tournaments: Tournaments, sender: Sender) -> None:
        self._reader = core.database
        self._accounts = core.accounts
        self._tasks = core.tasks
        self._tournaments = tournaments
        self._sender = sender
        self._amendments = Amendments(sender, _ROLES_IN_GROUP, self._draw)
        tournaments.with_commit.add(self._committing)
        tournaments.on_commit.add(self._committed)

    async def redraw_after_start(self) -> None:
        """In the background, so that it does not hold up the start."""
        await self._amendments.resume()
        self._tasks.spawn(self._restore(await rows.in_play(self._reader, _MAYBE_UNSENT_SECONDS)))

    async def redraw_chat(self, chat: int) -> None:
        if tournament := await self._tournaments.at(chat):
            self._show_in_group(tournament, Urgency.NOW)

    def follow_roster(self, chat: int) -> None:
        self._tasks.spawn(self._show_new_names(chat))

    async def _show_new_names(self, chat: int) -> None:
        """In the group's latest tournament. What has not been posted is not posted for this."""
        if tournament := await self._tournaments.get(await rows.latest_in(self._reader, chat)):
            for slot in await messages.filled(self._reader, tournament.id):
                self._refresh(tournament, slot, Urgency.RESULT if slot.chat == chat else Urgency.WATCHING)

    async def bring_down(self, context: UpdateContext) -> bool:
        """Post the group's messages again at the bottom of the chat. False if it has no tournament."""
        if (tournament := await self._tournaments.at(context.chat)) is None:
            return False
        if context.has_topics and tournament.topic != context.topic:
            context.reply(context.t("tournament-in-other-topic"))
        self.repost(tournament)
        return True

    def repost(self, tournament: Tournament) -> None:
        self._show_in_group(tournament, Urgency.NOW, repost=True)

    async def is_overview(self, tournament: Tournament, message_id: int) -> bool:
        posted = await self._sender.index.find(Slot(tournament.id, "overview", tournament.chat))
        return posted is not None and posted.id == message_id

    async def _committing(
        self, transaction: Transaction, tournament: Tournament, happened: Sequence[TournamentEvent]
    ) -> None:
        if not tournament.is_open and any(isinstance(event, events.EntrantsChanged) for event in happened):
            await self._amendments.note(transaction, tournament.id)

    def _committed(self, tournament: Tournament, happened: Sequence[TournamentEvent]) -> None:
        # An edit notifies nobody, so those who are still playing get news as a new message.
        playing = [member.user for member in tournament.members if member.user and not member.is_withdrawn]
        for event in happened:
            match event:
                case events.RegistrationOpened():
                    self._show_in_group(tournament, Urgency.NOW)
                case events.TermsChanged() | events.PauseChanged():
                    self._show_in_group(tournament, Urgency.NOW)
                    self._tell(tournament, tournament.users, Urgency.WATCHING)
                case events.EntrantsChanged() if not tournament.is_open:  # there may be dozens, after /forget
                    self._amendments.add(tournament.id, tournament.chat, tournament.topic)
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
                    self._tell(tournament, playing, Urgency.NOW, repost=True)
                case events.SeatedAgain(numbers):
                    self._tell(tournament, _users_at(tournament, numbers), Urgency.NOW, repost=True)
                case events.RoundEnded() | events.PlayedOut() | events.CalledOff():
                    self._show_in_group(tournament, Urgency.NOW, repost=True)
                    self._tell(tournament, tournament.users, Urgency.RESULT)
                    self._tell(tournament, playing, Urgency.RESULT, repost=True)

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
        tournament = await self._tournaments.as_shown(tournament)
        t = await self._accounts.words(slot.chat, otherwise=tournament.chat)
        group = (await self._accounts.group(tournament.chat)).title
        view = tournament_view(tournament)
        if slot.role == "notice":
            is_reachable = (await self._accounts.person(slot.chat)).reachable
            situation = situation_of(tournament, slot.chat) if is_reachable else None
            return notice(view, situation, group, t) if situation else None
        if slot.role == "overview":
            return overview(view, t)
        standings = standings_view(tournament)
        return standings_picture(view, standings, group, t) if standings else None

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


def _users_at(tournament: Tournament, numbers: Sequence[int]) -> list[int]:
    tables = (tournament.rounds[-1].by_number[number] for number in numbers)
    return [member.user for table in tables for _, member in tournament.seats_of(table) if member.user]


def _in_group(tournament: Tournament) -> list[Slot]:
    return [Slot(tournament.id, role, tournament.chat) for role in _ROLES_IN_GROUP]
