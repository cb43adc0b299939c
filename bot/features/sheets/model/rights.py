"""Who may change a sheet."""

from dataclasses import dataclass

from bot.core.actor import Actor
from bot.features.sheets.model.sheet import LiveSheet
from engine.errors import RuleError


@dataclass(frozen=True)
class Writer:
    """Who gives a command to a sheet that admits them."""

    actor: Actor
    keepers_name: str = ""  # a refusal says whom to ask
    message: int | None = None  # that the command was typed in

    @property
    def user(self) -> int | None:
        return self.actor.user


def require_writer(sheet: LiveSheet, writer: Writer, *, or_admin: bool = False) -> None:
    actor = writer.actor
    if sheet.may_write(actor) or (or_admin and actor.is_admin and actor.chat == sheet.chat):
        return
    if sheet.header.tournament:
        raise RuleError("tournament-not-your-table")
    if sheet.header.keeper:
        raise RuleError("keeper-not-you", name=writer.keepers_name)
    raise RuleError("keeper-admins-only")


def require_organiser(sheet: LiveSheet, writer: Writer) -> None:
    """For what a tournament's players may not decide. On any other sheet, every writer may."""
    if sheet.header.tournament and not sheet.is_kept_by(writer.actor):
        raise RuleError("tournament-organiser-only")


def require_may_finish(sheet: LiveSheet, writer: Writer) -> None:
    """A chat's admin can finish a sheet whose keeper has gone."""
    require_writer(sheet, writer, or_admin=True)
    require_organiser(sheet, writer)
