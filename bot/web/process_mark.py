"""A header by which `kozyr doctor` tells this process from any other server, another Kozyr included."""

import hmac
import secrets

HEADER = "X-Kozyr-Process"


def new_mark(token: str) -> str:
    return _signed(secrets.token_hex(8), token)


def is_made_with(token: str, mark: str) -> bool:
    return mark.isascii() and hmac.compare_digest(mark, _signed(mark.partition(".")[0], token))


def _signed(process: str, token: str) -> str:
    """The prefix keeps it apart from the webhook's secret, which comes from the token too."""
    return f"{process}.{hmac.digest(token.encode(), f'process {process}'.encode(), 'sha256')[:16].hex()}"
