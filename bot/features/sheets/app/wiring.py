"""Plugs sheets into the app."""

from collections.abc import Mapping

from bot.core.core import Core
from bot.features.archive.view.headlines import Headlines
from bot.features.house_rules.view.game import OpaqueRulesWords
from bot.features.people.commands import Rosters
from bot.features.sheets.app.admission import Admission, RequireNoLeaver
from bot.features.sheets.app.answers import SheetAnswers
from bot.features.sheets.app.own import OwnViews
from bot.features.sheets.app.topic import SheetTopic
from bot.features.sheets.app.viewers import SheetViewers
from bot.features.sheets.commands.claims import Claims
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.view.links import SheetLinks
from bot.web.assets import PAGE
from bot.web.server import WebServer


def plug_in(
    core: Core,
    web: WebServer,
    sheets: Sheets,
    claims: Claims,
    rosters: Rosters,
    headlines: Headlines,
    links: SheetLinks,
    game_words: Mapping[str, OpaqueRulesWords],
    require_no_leaver: RequireNoLeaver,
) -> SheetViewers:
    admission = Admission(sheets, web.members, require_no_leaver)
    own_views = OwnViews(core.accounts, sheets, rosters, admission, links)
    viewers = SheetViewers(sheets, claims, own_views, headlines, game_words, core.photos.key, web.tasks)
    answers = SheetAnswers(core.accounts, sheets, claims, game_words)
    web.add(
        "sheet", SheetTopic(core.accounts, sheets, admission, own_views, viewers, answers), PAGE / "sheets"
    )
    web.page.add_to_screen("sheet", "house_rules", PAGE / "house_rules")
    rosters.on_change.add(viewers.roster_changed)
    core.accounts.on_forget.add(viewers.forget)
    return viewers
