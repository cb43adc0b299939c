"""/tournament: opening one, entering it, and running it."""

from dataclasses import replace

from aiogram import Router
from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.core.actor import Actor
from bot.core.errors import GameGoneError, StaleButtonError
from bot.core.ids import small_number
from bot.features.house_rules.commands import saved as saved_rules
from bot.features.house_rules.model.game_names import read_game
from bot.features.house_rules.store.remembered import remembered
from bot.features.tournaments.chat.buttons import Entry, NewTournament, Organise
from bot.features.tournaments.chat.drawing import organiser
from bot.features.tournaments.model.tournament import MOST_ROUNDS, Terms, Tournament
from bot.features.tournaments.model.typed import read_guests, read_terms
from bot.telegram.context import Answer, NotTakenError, Toast, UpdateContext
from bot.telegram.filters import StartLink, command, replied_to, typed
from bot.telegram.screen import quote
from engine.errors import RuleError
from engine.game import AnyGame

router = Router()
typed_first = Router()  # ahead of the live sheets, which take any reply to the bot


@router.message(command("tournament"))
async def tournament_command(_: Message, command: CommandObject, context: UpdateContext) -> None:
    app, engines = context.app, context.app.engines
    if context.private:
        raise RuleError("tournament-in-groups")
    game, words = read_game(command.args or "", engines)
    if tournament := await app.tournaments.at(context.chat):
        if command.args:
            await _change_terms(context, tournament, game or tournament.terms.game, words)
        await bring_down(context)
    elif game:
        await _open(context, read_terms(*await _usual_terms(context, game, words)))
    else:
        context.reply(organiser.choose_game(engines, context.t, context.mention))


async def bring_down(context: UpdateContext) -> bool:
    """False if the chat has no tournament."""
    tournament = await context.app.tournaments.at(context.chat)
    if tournament and context.has_topics and tournament.topic != context.topic:
        context.reply(context.t("tournament-in-other-topic"))
    return await context.app.tournament_messages.bring_down(context.chat)


@router.callback_query(NewTournament.filter())
async def choose_game(_: CallbackQuery, callback_data: NewTournament, context: UpdateContext) -> Answer:
    if context.private or (game := context.app.engines.get(callback_data.game)) is None:
        raise StaleButtonError
    await _open(
        context, replace(read_terms(*await _usual_terms(context, game, "")), is_live=callback_data.is_live)
    )
    context.show(None)
    return None


async def _usual_terms(context: UpdateContext, game: AnyGame, words: str) -> tuple[Terms, str]:
    """The group's latest rules, or the saved ones that the words begin with; and the other words."""
    database = context.app.database
    saved = await saved_rules.of_chat(database, context.chat, {game.name: game})
    for each in sorted(saved, key=lambda each: -len(each.name)):
        if f"{words.casefold()} ".startswith(f"{each.name.casefold()} "):
            return Terms(game=game, rules=each.rules, clock=each.clock), words[len(each.name) :]
    rules, clock = await remembered(database, context.chat, game)
    return Terms(game=game, rules=rules, clock=clock), words


async def _open(context: UpdateContext, terms: Terms) -> None:
    if terms.is_live and terms.game.name not in context.app.sheets.games:
        raise RuleError("keeper-which-game", allowed=", ".join(context.app.sheets.games))
    opener = context.actor if context.user else await context.actor_with_rights()
    await context.app.tournaments.open((context.chat, context.topic), opener, terms)


async def _change_terms(context: UpdateContext, tournament: Tournament, game: AnyGame, words: str) -> None:
    actor = await _as_organiser(context, tournament)
    if not tournament.is_run_by(actor):
        raise RuleError("tournament-exists")
    usual, rest = await _usual_terms(context, game, words)

    def change(terms: Terms) -> Terms:
        if terms.game is not game or rest != words:
            terms = replace(terms, game=game, rules=usual.rules, clock=usual.clock)
        return read_terms(terms, rest)

    await context.app.tournaments.change_terms(tournament.id, actor, change)


@router.callback_query(Entry.filter())
async def entry_button(_: CallbackQuery, callback_data: Entry, context: UpdateContext) -> Answer:
    tournaments, person = context.app.tournaments, await context.person()
    tournament = await tournaments.require(callback_data.tournament, context.actor)
    if callback_data.do == "leave":
        await tournaments.leave(tournament.id, person.id)
        return context.own("tournament-left")
    partner = callback_data.entrant if callback_data.do == "pair" else None
    if not (person.reachable or tournament.terms.is_live) and tournament.is_open:
        # A bot cannot write first, so they go by the private chat.
        payload = "-".join(str(part) for part in ("cup", tournament.id, tournament.invite, partner) if part)
        return Toast(url=context.start_link(payload))
    await tournaments.join(tournament.id, person, partner)
    return context.own("tournament-joined")


@router.message(StartLink("cup"))
async def enter_by_link(_: Message, link: list[str], context: UpdateContext) -> None:
    app = context.app
    tournament = await app.tournaments.get(small_number(link[0])) if len(link) in (2, 3) else None
    if not (tournament and tournament.admits(replace(context.actor, invite=link[1]))):
        raise GameGoneError
    await app.tournaments.join(
        tournament.id, await context.person(), small_number(link[2]) if link[2:] else None
    )
    context.reply(
        context.t("tournament-joined-in", title=quote((await app.accounts.group(tournament.chat)).title))
    )


@typed_first.message(typed)
async def add_guests(message: Message, context: UpdateContext) -> None:
    """A reply to the overview is for no sheet, whoever sends it."""
    app, to = context.app, replied_to(message)
    tournament = await app.tournaments.at(context.chat) if to and not context.private else None
    if not (to and tournament and await app.tournament_messages.is_overview(tournament, to.message_id)):
        raise SkipHandler
    if not (tournament.terms.is_live and tournament.takes_entries):
        raise NotTakenError
    if not tournament.is_run_by(actor := await _as_organiser(context, tournament)):
        raise NotTakenError
    await app.tournaments.add_guests(
        tournament.id, actor, read_guests(message.text or "", tournament.terms.team_size)
    )
    await app.tournament_messages.bring_down(context.chat)


@router.callback_query(Organise.filter())
async def organiser_button(_: CallbackQuery, callback_data: Organise, context: UpdateContext) -> Answer:
    tournaments, t, value = context.app.tournaments, context.t, callback_data.value
    tournament = await tournaments.require(callback_data.tournament, context.actor)
    if not tournament.is_open:
        raise RuleError("tournament-over")
    if not tournament.is_run_by(actor := await _as_organiser(context, tournament)):
        raise RuleError("tournament-organiser-only")
    is_on_overview = await context.app.tournament_messages.is_overview(tournament, context.message.message_id)
    screen = None
    match callback_data.do:
        case "menu":
            context.reply(organiser.menu(tournament, t))
            return None
        case "start":
            await tournaments.start(tournament.id, actor)
            return None if tournament.terms.is_live else context.own("cards-in-private-only")
        case "go_on":
            await tournaments.go_on(tournament.id, actor)
        case "pause":
            await tournaments.pause(tournament.id, actor)
        case "cancel":
            await tournaments.cancel(tournament.id, actor)
        case "rounds" if 1 <= value <= MOST_ROUNDS:
            changed = await tournaments.change_terms(
                tournament.id, actor, lambda terms: replace(terms, rounds=value)
            )
            screen = organiser.menu(changed.value, t)
        case "final":
            changed = await tournaments.change_terms(
                tournament.id, actor, lambda terms: replace(terms, has_final=bool(value))
            )
            screen = organiser.menu(changed.value, t)
        case "remove":
            screen = organiser.menu((await tournaments.remove(tournament.id, actor, value)).value, t)
        case "people":
            screen = organiser.people(tournament, value, t)
        case "ask_to_cancel":
            screen = organiser.ask_to_cancel(tournament, t)
        case _:
            screen = organiser.menu(tournament, t)
    if not is_on_overview:
        context.show(screen)
    return None


async def _as_organiser(context: UpdateContext, tournament: Tournament) -> Actor:
    """Asking whether someone is an admin takes a call."""
    return context.actor if tournament.is_run_by(context.actor) else await context.actor_with_rights()
