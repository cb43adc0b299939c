"""The button that leads from a chat to a sheet in the app."""

from bot.features.sheets.view.links import SheetLinks
from bot.telegram.client import ChatClient
from bot.telegram.screen import Button
from locales import Words


def links_of(chat: ChatClient) -> SheetLinks:
    return SheetLinks(
        web_url=chat.core.settings.web_url, username=chat.username, has_main_app=chat.has_main_app
    )


def app_button(links: SheetLinks, key: int | str, t: Words, *, in_group: bool) -> list[Button]:
    """A row, which is empty for a bot with no app."""
    if not links.web_url:
        return []
    label = t("keeper-open-app")
    return [Button(label, url=links.anywhere(key)) if in_group else Button(label, web_app=links.page(key))]
