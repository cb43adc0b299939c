"""Opening a Mini App: the address that a client loads, with launch data signed as Telegram signs it."""

import hmac
import json
from urllib.parse import quote, urlencode

from yarl import URL

from bot.sandbox.wire import TOKEN, Json

THEMES = {
    "light": {
        "bg_color": "#ffffff",
        "secondary_bg_color": "#f0f0f0",
        "text_color": "#000000",
        "hint_color": "#707579",
        "button_color": "#2a7fc9",
        "button_text_color": "#ffffff",
    },
    "dark": {
        "bg_color": "#212d3b",
        "secondary_bg_color": "#151e27",
        "text_color": "#ffffff",
        "hint_color": "#93a1b0",
        "button_color": "#2a7fc9",
        "button_text_color": "#ffffff",
    },
}


def launch_data(user: Json, now: float, start_param: str | None = None) -> str:
    fields = {
        "user": json.dumps(user, ensure_ascii=False, separators=(",", ":")),
        "auth_date": str(int(now)),
        "signature": "made-up",
    }
    fields |= {"start_param": start_param} if start_param else {}
    secret = hmac.digest(b"WebAppData", TOKEN.encode(), "sha256")
    signed = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    return urlencode(fields | {"hash": hmac.digest(secret, signed.encode(), "sha256").hex()}, quote_via=quote)


def launch_url(address: str, user: Json, now: float, theme: str, start_param: str | None = None) -> str:
    parameters = {
        "tgWebAppData": launch_data(user, now, start_param),
        "tgWebAppVersion": "8.0",
        "tgWebAppPlatform": "weba",
        "tgWebAppThemeParams": json.dumps(THEMES[theme]),
    }
    page = URL(address).update_query(tgWebAppStartParam=start_param) if start_param else address
    return f"{page}#{urlencode(parameters, quote_via=quote)}"
