import pytest

from bot.house_rules import editing
from bot.house_rules.stored import restored
from bot.screens import options
from engine.errors import RuleError
from engine.game import default_rules
from engine.registry import GAMES
from locales import LANGUAGES, words


async def rules_message(club, user, group, lobby):
    await club.tap(user, lobby, "Rules")
    return user.sees(group)[-1]


async def test_the_lobby_shows_what_differs_and_the_group_remembers_it(club):
    anna, boris = await club.users(2)
    group, lobby = await club.lobby([anna, boris], "/raspisnoy")
    assert "•" not in lobby.text
    rules = await rules_message(club, boris, group, lobby)
    await club.tap(boris, rules, "Deck: 36")
    await club.tap(boris, rules, "Special deals")
    await club.tap(boris, rules, "gold")
    await club.tap(boris, rules, "forehead")
    await club.tap(boris, rules, "Back")
    await club.tap(boris, rules, "3 min")
    await club.tap(boris, rules, "Done")
    assert rules.deleted
    chosen = "3 min a turn\n\n• Deck: 54\n• Special deals: dark, misère, no-trump, forehead"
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
    for label in ("◀", "Stakes between pairs", "Anna – Boris", "10"):
        await club.tap(anna, rules, label)
    assert "• Stake: 2.5\n• Stakes between pairs: Anna – Boris: 10" in lobby.text


@pytest.mark.parametrize(
    ("typed", "said"),
    [("fast", "no preset “fast”"), ("deck=52", "It takes: 36, 54"), ("colour=red", "no option “colour”")],
)
async def test_a_bad_rule_in_a_command_is_named(club, typed, said):
    (anna,) = await club.users(1)
    assert said in (await club.say(anna, f"/raspisnoy {typed}")).text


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
        screen = options.editor(game, rules, page, t, ["Anna", "Boris"], str, "/play")
        for button in (button for row in screen.keyboard for button in row):
            try:
                changed, turned_to = editing.pressed(game, rules, button.data, 2)
            except RuleError:
                continue
            reached.update(changed.as_dict().items())
            todo.append((rules, turned_to))
    for option in default_rules(game).options().values():
        seen = {value for name, value in reached if name == option.name}
        assert len(seen) > 1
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
