"""What a person is told when their command fails."""

import logging
import sqlite3

from engine.errors import RuleError
from locales import CHAT_SIGNS, Words

log = logging.getLogger(__name__)


def explain(error: Exception, t: Words) -> str:
    if isinstance(error, RuleError):
        return t.refusal(error, signs=CHAT_SIGNS)
    if isinstance(error, sqlite3.OperationalError):
        log.error("The database refused a change: %s", error)
        return t("error-storage")
    log.error("A handler failed", exc_info=error)
    return t("error-unexpected")
