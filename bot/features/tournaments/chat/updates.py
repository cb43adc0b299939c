"""/tournament: opening one, entering it, and running it."""

from dataclasses import replace
from functools import partial

from aiogram import Router
from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.core.actor import Actor
from bot.core.errors import GameGoneError, StaleButtonError
from bot.core.ids import small_number
from bot.core.names import checksum, tidy
from bot.features.house_rules.model.game_names import read_game
from bot.features.people.commands import Rosters
from bot.features.tournaments.chat import organiser
from bot.features.tournaments.chat.buttons import EntryKey, GuestsKey, NewTournament, OrganiserKey
from bot.features.tournaments.chat.messages import TournamentMessages
from bot.features.tournaments.commands.tournaments import Tournaments
from bot.features.tournaments.model.tournament import MOST_ROUNDS, Tournament, TournamentTerms
from bot.features.tournaments.model.typed import could_be_talk, read_guests, read_tournament_terms
from bot.features.tournaments.view import tournament_view
from bot.telegram.context import Answer, NotTakenError, Toast, UpdateContext
from bot.telegram.filters import StartLink, command, replied_to, typed
from bot.telegram.screen import Screen, quote
from engine.errors import RuleError
from engine.game import AnyGame
from locales import Words

router = Router()
replies = Router()  # tried ahead of the live sheets, which take any reply to the bot


@router.message(command("tournament"))
async def tournament_command(
    _: Message,
    command: CommandObject,
    context: UpdateContext,
    tournaments: Tournaments,
    tournament_messages: TournamentMessages,
) -> None:
    if context.private:
        raise RuleError("tournament-in-groups")
    game, words = read_game(command.args or "", tournaments.games)
    if tournament := await tournaments.at(context.chat):
        if command.args:
            await _change_terms(context, tournaments, tournament, game or tournament.terms.game, words)
        await tournament_messages.bring_down(context)
    elif game:
        await _open(
            context,
            tournaments,
            read_tournament_terms(*await tournaments.usual_terms(context.chat, game, words)),
        )
    elif words:
        games = ", ".join(context.t(f"game-{name}") for name in tournaments.games)
        raise RuleError("tournament-which-game", text=tidy(words, 40), games=games)
    else:
        context.reply(organiser.choose_game(tournaments.games, context.t, context.mention))


@router.callback_query(NewTournament.filter())
async def choose_game(
    _: CallbackQuery, callback_data: NewTournament, context: UpdateContext, tournaments: Tournaments
) -> Answer:
    if context.private or (game := tournaments.games.get(callback_data.game)) is None:
        raise StaleButtonError
    terms = read_tournament_terms(*await tournaments.usual_terms(context.chat, game, ""))
    await _open(context, tournaments, replace(terms, is_live=callback_data.is_live))
    context.show(None)
    return None


async def _open(context: UpdateContext, tournaments: Tournaments, terms: TournamentTerms) -> None:
    opener = context.actor if context.user else await context.actor_with_rights()
    await tournaments.open((context.chat, context.topic), opener, terms)


async def _change_terms(
    context: UpdateContext, tournaments: Tournaments, tournament: Tournament, game: AnyGame, words: str
) -> None:
    actor = await _as_organiser(context, tournament)
    if not tournament.is_run_by(actor):
        raise RuleError("tournament-exists")
    usual, rest = await tournaments.usual_terms(context.chat, game, words)

    def change(terms: TournamentTerms) -> TournamentTerms:
        names_saved_rules = rest != words
        if terms.game is not game or names_saved_rules:
            terms = replace(terms, game=game, rules=usual.rules, clock=usual.clock)
        return read_tournament_terms(terms, rest)

    await tournaments.change_terms(tournament.id, actor, change)


@router.callback_query(EntryKey.filter())
async def enter_or_leave(
    _: CallbackQuery, callback_data: EntryKey, context: UpdateContext, tournaments: Tournaments
) -> Answer:
    person = await context.person()
    tournament = await tournaments.require(callback_data.tournament, context.actor)
    if callback_data.do == "leave":
        await tournaments.leave(tournament, person.id)
        return context.own("tournament-left")
    partner = callback_data.entrant if callback_data.do == "pair" else None
    if not (person.reachable or tournament.terms.is_live) and tournament.is_open:
        # A bot cannot write first, so they enter by a link that opens their private chat.
        payload = "-".join(str(part) for part in ("cup", tournament.id, tournament.invite, partner) if part)
        return Toast(url=context.start_link(payload))
    await tournaments.join(tournament.id, context.actor, person, partner)
    return context.own("tournament-joined")


@router.message(StartLink("cup"))
async def enter_by_link(
    _: Message, link: list[str], context: UpdateContext, tournaments: Tournaments
) -> None:
    tournament = await tournaments.get(small_number(link[0])) if len(link) in (2, 3) else None
    if not (tournament and tournament.admits(actor := replace(context.actor, invite=link[1]))):
        raise GameGoneError
    partner = small_number(link[2]) if link[2:] else None
    await tournaments.join(tournament.id, actor, await context.person(), partner)
    group = await context.accounts.group(tournament.chat)
    context.reply(context.t("tournament-joined-in", title=quote(group.title)))


@replies.message(typed)
async def add_guests(
    message: Message,
    context: UpdateContext,
    tournaments: Tournaments,
    tournament_messages: TournamentMessages,
    rosters: Rosters,
) -> None:
    """A reply to the overview is never passed on to a sheet, whoever sends it."""
    to = replied_to(message)
    tournament = await tournaments.at(context.chat) if to and not context.private else None
    if not (to and tournament and await tournament_messages.is_overview(tournament, to.message_id)):
        raise SkipHandler
    if not (tournament.terms.is_live and tournament.takes_entries):
        raise NotTakenError
    if not tournament.is_run_by(actor := await _as_organiser(context, tournament)):
        raise NotTakenError
    guests = read_guests(text := message.text or "", tournament.terms.team_size)
    if could_be_talk(text, guests, await rosters.get(context.chat)):
        context.reply(organiser.ask_about_guests(tournament.id, text, guests, context.t))
        raise NotTakenError
    tournament_messages.repost((await tournaments.add_guests(tournament.id, actor, guests)).value)


@router.callback_query(GuestsKey.filter())
async def confirm_guests(
    _: CallbackQuery,
    callback_data: GuestsKey,
    context: UpdateContext,
    tournaments: Tournaments,
    tournament_messages: TournamentMessages,
) -> Answer:
    tournament = await tournaments.require(callback_data.tournament, context.actor)
    quoted = replied_to(context.message) if isinstance(context.message, Message) else None
    if not (quoted and quoted.text and checksum(quoted.text) == callback_data.text_seen):
        raise StaleButtonError
    if not tournament.terms.is_live:
        raise StaleButtonError
    guests = read_guests(quoted.text, tournament.terms.team_size)
    outcome = await tournaments.add_guests(tournament.id, await _as_organiser(context, tournament), guests)
    context.show(None)
    tournament_messages.repost(outcome.value)
    return None


@router.callback_query(OrganiserKey.filter())
async def organise(
    _: CallbackQuery,
    callback_data: OrganiserKey,
    context: UpdateContext,
    tournaments: Tournaments,
    tournament_messages: TournamentMessages,
) -> Answer:
    tournament = await tournaments.require(callback_data.tournament, context.actor)
    tournament.require_open()
    tournament.require_organiser(actor := await _as_organiser(context, tournament))
    if callback_data.do == "menu":
        context.reply(organiser.menu(tournament_view(tournament), context.t))
        return None
    if callback_data.do == "start":
        await tournaments.start(tournament.id, actor)
        return None if tournament.terms.is_live else context.own("cards-in-private-only")
    is_on_overview = await tournament_messages.is_overview(tournament, context.message.message_id)
    screen = await _from_menu(tournaments, tournament, actor, callback_data, context.t)
    if not is_on_overview:
        context.show(screen)
    return None


async def _from_menu(
    tournaments: Tournaments, tournament: Tournament, actor: Actor, key: OrganiserKey, t: Words
) -> Screen | None:
    """Do what the key says, and return what the menu turns into. None closes it."""
    match key.do:
        case "go_on" | "pause" | "cancel":
            command = {"go_on": tournaments.go_on, "pause": tournaments.pause, "cancel": tournaments.cancel}
            await command[key.do](tournament.id, actor)
            return None
        case "people":
            return organiser.whom_to_remove(
                tournament_view(await tournaments.as_shown(tournament)), key.value, t
            )
        case "ask_to_cancel":
            return organiser.ask_to_cancel(tournament_view(tournament), t)
        case "rounds" if 1 <= key.value <= MOST_ROUNDS:
            outcome = await tournaments.change_terms(tournament.id, actor, partial(replace, rounds=key.value))
        case "final":
            outcome = await tournaments.change_terms(
                tournament.id, actor, partial(replace, has_final=bool(key.value))
            )
        case "remove":
            outcome = await tournaments.remove(tournament.id, actor, key.value)
        case _:
            return organiser.menu(tournament_view(tournament), t)
    return organiser.menu(tournament_view(outcome.value), t)


async def _as_organiser(context: UpdateContext, tournament: Tournament) -> Actor:
    """Telegram is asked whether they are an admin only if they are not the organiser."""
    return context.actor if tournament.is_run_by(context.actor) else await context.actor_with_rights()
