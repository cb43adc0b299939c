import pytest

from bot.features.house_rules.chat.rules_editor import RulesEditor
from bot.features.house_rules.model import editing
from bot.features.house_rules.model.stored import restored
from bot.features.house_rules.model.typed import applied, read_options
from engine.errors import RuleError
from engine.game import default_rules
from locales import LANGUAGES, words
from tests.hosted import GAMES


async def rules_message(club, user, group, lobby):
    await club.tap(user, lobby, "Rules")
    return user.sees(group)[-1]


async def test_the_lobby_shows_what_differs_and_the_group_remembers_it(club):
    anna, boris = await club.users(2)
    group, lobby = await club.lobby([anna, boris], "/raspisnoy")
    assert "•" not in lobby.text
    rules = await rules_message(club, boris, group, lobby)
    for label in (
        "Cards and play",
        "Deck: 36",
        "Back",
        "Deals",
        "Special deals",
        "gold",
        "forehead",
        "Back",
        "Back",
    ):
        await club.tap(boris, rules, label)
    for label in ("⏱", "3 min", "Done"):
        await club.tap(boris, rules, label)
    assert rules.deleted
    chosen = "3 min a turn\n\n• Special deals: dark, misère, no-trump, forehead\n• Deck: 54"
    assert chosen in lobby.text
    for user in (anna, boris):
        await club.tap(user, lobby, "Leave")
    assert chosen in (await club.say(anna, "/raspisnoy", group)).text


async def test_rules_freeze_at_start(club):
    anna, boris = await club.users(2)
    group, lobby = await club.lobby([anna, boris], "/raspisnoy")
    rules = await rules_message(club, anna, group, lobby)
    await club.tap(anna, lobby, "Start")
    assert rules.deleted
    assert "already started" in (await club.tap(anna, rules, "Quick")).text
    await club.say(anna, "/raspisnoy quick", group)
    assert "Ladder: up and down\n" in (await club.say(anna, "/rules", group)).text


async def test_rules_that_would_unseat_somebody_are_refused(club):
    users = await club.users(4)
    group, lobby = await club.lobby(users, "/chinese turbo")
    rules = await rules_message(club, users[0], group, lobby)
    assert "2 to 3 players, not 4" in (await club.tap(users[0], rules, "Pineapple")).text


async def test_any_stake_can_be_typed_and_a_pair_can_have_its_own(club):
    anna, boris = await club.users(2)
    group, lobby = await club.lobby([anna, boris], "/chinese")
    await club.say(anna, "/chinese Stake = 2,5", group)
    rules = await rules_message(club, anna, group, lobby)
    for label in ("Settling up", "Stakes between pairs", "Anna – Boris", "10"):
        await club.tap(anna, rules, label)
    assert "• Stake: 2.5\n• Stakes between pairs: Anna – Boris: 10" in lobby.text


@pytest.mark.parametrize(
    ("typed", "said"),
    [("fast", "no preset “fast”"), ("deck=52", "It takes: 36, 54"), ("colour=red", "no option “colour”")],
)
async def test_a_bad_rule_in_a_command_is_named(club, typed, said):
    (anna,) = await club.users(1)
    assert said in (await club.say(anna, f"/raspisnoy {typed}")).text


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_editor_reaches_every_value_of_every_option(game, language):
    t, reached, pages = words(language), set(), set()
    todo = [(rules, editing.FIRST_PAGE) for rules in game.presets.values()]
    while todo:
        rules, page = todo.pop()
        if (rules, page) in pages:
            continue
        pages.add((rules, page))
        screen = RulesEditor(game=game, rules=rules, t=t, names=["Anna", "Boris"], players=4, data=str).page(
            page
        )
        for button in (button for row in screen.keyboard for button in row):
            try:
                changed, turned_to = editing.pressed(game, rules, button.data, 2)
            except RuleError:
                continue
            reached.update(changed.as_dict().items())
            # Some options matter only once another has been changed.
            wakes_others = rules in game.presets.values() and rules.idle_options() - changed.idle_options()
            todo.append((changed if wakes_others else rules, turned_to))
    for option in default_rules(game).options().values():
        seen = {value for name, value in reached if name == option.name}
        assert len(seen) > 1 or option.notation
        assert option.kind in ("subset", "pairs") or seen == set(option.values)


async def test_a_preset_in_a_command_keeps_the_other_house_rules(club):
    (anna,) = await club.users(1)
    group, lobby = await club.lobby([anna], "/raspisnoy deck=54 stake=5")
    await club.say(anna, "/raspisnoy quick", group)
    assert all(rule in lobby.text for rule in ("Deck: 54", "Stake: 5", "Largest hand: 5"))


@pytest.mark.parametrize("stranger", [("$.colour", "red"), ("$.ladder", "spiral")], ids=["key", "value"])
async def test_stored_rules_open_with_an_option_that_no_longer_fits(club, stranger):
    users = anna, _ = await club.users(2)
    group = await club.game(users, "/raspisnoy quick max_cards=1 specials=none stake=5")
    await club.play(users)
    await club.say(anna, "/score raspisnoy Anna, Boris", group)
    await club.stop()
    for table in ("house_rules", "games"):
        club.sql(f"UPDATE {table} SET rules = json_set(rules, ?, ?)", *stranger)
    club.sql("UPDATE sheets SET cover = json_set(cover, replace(?, '$', '$.rules'), ?)", *stranger)
    await club.start()
    assert "Stake: 5" in (await club.say(anna, "/rules", group)).text, "the sheet"
    assert (await club.export(anna, group))[0]["rules"]["stake"] == 5
    assert "Raspisnoy" in (await club.say(anna, "/history", group)).text
    assert "Stake: 5" in (await club.say(anna, "/raspisnoy", group)).text


def test_options_that_no_longer_combine_keep_the_earlier():
    rules = restored(
        default_rules(GAMES["chinese"]), {"variant": "turbo", "fantasy": "progressive", "stake": 2}
    )
    assert (rules.variant, rules.fantasy, rules.stake) == ("turbo", "QQ", 2)


async def test_a_presets_button_keeps_the_other_rules_until_they_are_reset(club):
    (anna,) = await club.users(1)
    group, lobby = await club.lobby([anna], "/raspisnoy deck=54 stake=5")
    rules = await rules_message(club, anna, group, lobby)
    await club.tap(anna, rules, "Quick")
    assert all(rule in lobby.text for rule in ("Deck: 54", "Stake: 5", "Largest hand: 5"))
    assert rules.button("✓ Quick")
    await club.tap(anna, rules, "Usual rules")
    assert "•" not in lobby.text


@pytest.mark.parametrize(
    ("fantasy", "presets", "expected"),
    [
        ("off", ["turbo"], "off"),
        ("off", ["pineapple27", "classic"], "off"),
        ("AA", ["pineapple27"], "AA"),
        ("QQ", ["pineapple27"], "KK"),
        ("QQ", ["pineapple27", "turbo"], "QQ"),
    ],
)
def test_a_variant_keeps_the_fantasy_that_was_agreed(fantasy, presets, expected):
    game = GAMES["chinese"]
    rules = default_rules(game).changed({"fantasy": fantasy})
    for preset in presets:
        rules = applied(game, rules, read_options(game, preset))
    assert (rules.variant, rules.fantasy) == (presets[-1], expected)


async def test_pineapple_2_7_chosen_as_an_option_says_from_kings(club):
    (anna,) = await club.users(1, "ru")
    group, lobby = await club.lobby([anna], "/chinese variant=pineapple27")
    said = lobby.text + (await club.say(anna, "/rules", group)).text
    assert ("с королей" in said, "с дам" in said) == (True, False)


async def test_only_a_leavers_own_pair_stakes_go(club):
    anna, *_ = users = await club.users(3)
    _, lobby = await club.lobby(users, "/chinese pair_stakes=[[0,1,5],[1,2,10]]")
    await club.tap(anna, lobby, "Leave")
    assert "• Stakes between pairs: Boris – Vera: 10\n" in lobby.text


async def test_a_change_by_command_is_confirmed(club):
    (anna,) = await club.users(1)
    group, lobby = await club.lobby([anna], "/raspisnoy clock=30")
    assert "30 s a turn" in lobby.text
    changed = await club.say(anna, "/raspisnoy stake=5 Clock = 45", group)
    assert changed.text == "✅ The rules have changed:\n• Stake: 5\n⏱ 45 s a turn"
    assert "No turn clock" in (await club.say(anna, "/raspisnoy clock=none", group)).text
    group.delete(lobby)
    assert "were so already" in (await club.say(anna, "/raspisnoy stake=5", group)).text
    lobby = club.find(anna, "Join", group)
    for clock in ("5", "86401", "soon"):
        assert "from 10 to 86400" in (await club.say(anna, f"/raspisnoy stake=7 clock={clock}", group)).text
    assert "Stake: 5" in lobby.text


@pytest.mark.parametrize(
    ("command", "joker"), [("/raspisnoy deck=54", "the deck has two"), ("/joker jokers=7S", "7♤")]
)
async def test_how_to_play_names_this_tables_joker(club, command, joker):
    (anna,) = await club.users(1)
    group, _ = await club.lobby([anna], command)
    by_button = await club.say(anna, "/rules", group)
    await club.tap(anna, by_button, "How to play")
    for rules in (by_button, await club.say(anna, f"/rules {command.split()[0][1:]}", group)):
        await club.tap(anna, rules, "▶")
        assert f"joker ({joker})" in rules.text
        assert "At this table, unlike the usual rules" in rules.text
