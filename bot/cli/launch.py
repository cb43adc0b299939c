"""What `make run` starts: the bot if a token is set, and the playground if not."""

from bot.cli import app
from bot.core.errors import SetupError
from bot.core.settings import load_settings


def _has_no_token() -> bool:
    try:
        return not load_settings().bot_token
    except SetupError:
        return False  # `run` will name the bad setting


if __name__ == "__main__":
    app(["demo" if _has_no_token() else "run"])
