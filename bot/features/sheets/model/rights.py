"""Who may change a sheet."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.core.actor import Actor
from bot.features.sheets.model.entries import Stamp
from bot.features.sheets.model.form import Figures
from bot.features.sheets.model.sheet import LiveSheet
from engine.errors import RuleError


@dataclass(frozen=True)
class Writer:
    """Who gives a command to a sheet that admits them."""

    actor: Actor
    keepers_name: str = ""  # a refusal says whom to ask
    message: int | None = None  # that the command was typed in
    stamp: Stamp | None = None
    column: int | None = None  # the first seat of the name that is theirs, if the client has looked
    is_guest: bool = False  # admitted by the guests' link alone

    @property
    def user(self) -> int | None:
        return self.actor.user


def require_writer(sheet: LiveSheet, writer: Writer, *, or_admin: bool = False) -> None:
    actor = writer.actor
    if writer.is_guest:
        raise RuleError("keeper-guest")
    if sheet.may_write(actor) or (or_admin and actor.is_admin and actor.chat == sheet.chat):
        return
    if sheet.header.tournament:
        raise RuleError("tournament-not-your-table")
    if sheet.header.keeper:
        raise RuleError("keeper-not-you", name=writer.keepers_name)
    raise RuleError("keeper-admins-only")


def bidders_seat(sheet: LiveSheet, writer: Writer) -> int | None:
    """Of a player who may enter their own bids and nothing else."""
    if writer.column is None or not sheet.header.own_bids or may(require_writer, sheet, writer):
        return None
    return sheet.first_seats.index(writer.column)


def require_own_bid(sheet: LiveSheet, writer: Writer, seat: int, line: int, figures: Figures) -> None:
    """They may change a bid that they entered themselves, until anybody has spoken after them."""
    now = sheet.current
    is_own = all(
        step in (now.bidding, now.flag) and set(column) == {seat} for step, column in figures.items()
    )
    if not (now.bidding and now.line == line and is_own):
        raise RuleError("keeper-own-bid-only")
    if seat not in now.deal[now.bidding]:
        return
    later, entry = now.order[now.order.index(seat) + 1 :], sheet.entry_behind(line, now.bidding, seat)
    is_followed = now.deal[now.steps[-1]] or any(other in now.deal[now.bidding] for other in later)
    if is_followed or entry is None or sheet.entries[entry].author != writer.user:
        raise RuleError("keeper-bid-stands")


def require_keeper(sheet: LiveSheet, writer: Writer) -> None:
    """To say who else may write or watch. If nobody keeps the sheet, every writer may."""
    require_writer(sheet, writer)
    require_organiser(sheet, writer)
    if (sheet.header.keeper or sheet.header.kept_by_admins) and not sheet.is_kept_by(writer.actor):
        raise RuleError("keeper-only")


def require_may_claim(sheet: LiveSheet, writer: Writer) -> None:
    """In a club a name brings all its games with it, which is more than a guest's link shows."""
    if writer.is_guest and sheet.chat < 0:
        raise RuleError("keeper-guest")


def require_organiser(sheet: LiveSheet, writer: Writer) -> None:
    """For what a tournament's players may not decide. On any other sheet, every writer may."""
    if sheet.header.tournament and not sheet.is_kept_by(writer.actor):
        raise RuleError("tournament-organiser-only")


def require_may_finish(sheet: LiveSheet, writer: Writer) -> None:
    """A chat's admin can finish a sheet whose keeper has gone."""
    require_writer(sheet, writer, or_admin=True)
    require_organiser(sheet, writer)


def may(require: Callable[[LiveSheet, Writer], None], sheet: LiveSheet, writer: Writer) -> bool:
    try:
        require(sheet, writer)
    except RuleError:
        return False
    return True
