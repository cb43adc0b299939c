"""What a player can show the table without typing."""

from bot.features.tables.model.reactions import REACTIONS

__all__ = ["REACTIONS"]
