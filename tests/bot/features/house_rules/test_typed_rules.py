"""Options as people type them, in the chat's language."""

from random import Random

import pytest

from bot.features.home.chat.drawing import guide
from bot.features.house_rules.model import vocabulary
from bot.features.house_rules.model.typed import applied, read_options
from bot.features.house_rules.model.values import CLOCK, read_value
from bot.features.house_rules.view.options import value_words
from bot.games import HOSTED
from engine.errors import RuleError
from engine.game import default_rules
from locales import LANGUAGES, words
from locales.spelling import squeezed
from tests.bot.features.sheets.drafts import rules_and_names
from tests.bot.features.sheets.driver import alone, together
from tests.engine.playing import random_table
from tests.hosted import GAMES

OWN = "1-3,9x2,dark:9x2,gold"


def typed(game, text):
    return applied(GAMES[game], default_rules(GAMES[game]), read_options(GAMES[game], text))


@pytest.mark.parametrize(
    ("game", "text", "meant"),
    [
        ("raspisnoy", "ставка=5", {"stake": 5}),
        ("raspisnoy", "Ставка 2,5, пас 10", {"stake": 2.5, "made_pass": 10}),
        ("raspisnoy", "мизер −20", {"misere_trick": -20}),
        ("raspisnoy", "мизер +20", {"misere_trick": 20}),
        ("raspisnoy", "misere_trick=20", {"misere_trick": 20}),
        ("raspisnoy", "ставка: 1 000", {"stake": 1000}),
        ("raspisnoy", "specials=лобовая", {"specials": ["forehead"]}),
        ("raspisnoy", "особые тёмная, мизер, мизер −20", {"specials": "dark,misere", "misere_trick": -20}),
        ("raspisnoy", "особые раздачи = нет", {"specials": []}),
        ("raspisnoy", "specials= stake=5", {"specials": [], "stake": 5}),
        ("raspisnoy", "недобор за весь заказ тёмная х3", {"undertrick": "whole_bid", "dark_multiplier": 3}),
        ("raspisnoy", "втёмную джокер нет", {"blind_bids": True, "joker": "none"}),
        ("raspisnoy", "hook=off ставка нет", {"hook": "never"}),
        ("raspisnoy", f"schedule={OWN} pass 10", {"schedule": OWN, "made_pass": 10}),
        ("raspisnoy", "порядок 1–3, 9 х 2, тёмная 9×2, золотая", {"schedule": OWN}),
        ("raspisnoy", "schedule=1-3 9*2 dark:9x2 gold", {"schedule": OWN}),
        ("raspisnoy", "порядок=золотая х2, без козыря:5", {"schedule": "gold,gold,no_trump:5"}),
        ("raspisnoy", "schedule=1-3 blind", {"schedule": "1-3", "blind_bids": True}),
        ("raspisnoy", "specials=gold blind", {"specials": "gold", "blind_bids": True}),
        ("raspisnoy", "особые мизер втёмную", {"specials": "misere", "blind_bids": True}),
        ("joker", "штанга 200/500", {"hisht": "200_500"}),
        ("joker", "штанга −300", {"hisht": 300}),
        ("joker", "штанга три штанги", {"hisht": "three_strikes"}),
        ("joker", "штанга в девятках 500 премия нет", {"hisht_nines": 500, "premia": "off"}),
        ("joker", "быстрый пары", {"mode": "quick", "teams": True}),
        ("joker", "пара на пару", {"teams": True}),
        ("chinese", "royalties=off", {"royalties": False}),
        ("chinese", "ананас 2-7 стек 50", {"variant": "pineapple27", "fantasy": "KK", "stack": 50}),
    ],
)
def test_options_are_read_as_people_type_them(game, text, meant):
    assert typed(game, text) == default_rules(GAMES[game]).changed(meant)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("стафка=5", "Может быть, «ставка»?"),
        ("стафка 5", "Может быть, «ставка»?"),
        ("быстая", "Может быть, «быстрая»?"),
        ("specials=лобавая", "Может быть, «лобовая»?"),
        ("особые=тёмная, золтая", "Может быть, «золотая»?"),
        ("порядок=1-8, тмная:9", "Может быть, «тёмная»?"),
        ("недобор=никак", "за недостающие, за весь заказ, с зачётом взятых"),
        ("мизер 20", "20 — это штраф или плюс? Напишите со знаком: −20 или +20."),
        ("пас=1,5", "Сыгранный пас: «1,5» не подходит. Нужно целое число от -10000 до 10000."),
        ("пас 1,5", "«1,5» не подходит"),
        ("пас 99999", "«99999» не подходит"),
        ("джокер=7♦", "«7♦»"),
        ("ставка", "ставка=ЗНАЧЕНИЕ"),
        ("schedule=1-8 gold 9", "1-8 gold 9"),
        ("порядок 1-8, 4 тёмные", "после названия: тёмная x4"),
        ("щщщ=1", "Настройки «щщщ» нет"),
    ],
)
def test_a_wrong_word_gets_the_nearest_or_what_would_do(text, said):
    with pytest.raises(RuleError) as caught:
        typed("raspisnoy", text)
    assert said in words("ru").refusal(caught.value)


@pytest.mark.parametrize(("text", "seconds"), [("время 45", 45), ("время=2 мин", 120), ("clock 1h", 3600)])
def test_the_clock_is_typed_like_any_option(text, seconds):
    said = read_options(GAMES["joker"], text)
    assert (said.clock, said.rest) == (seconds, "")


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_whatever_a_screen_shows_can_be_typed_back_and_is_taught(game, language):
    t = words(language)
    for seed in range(15):
        rules, _ = random_table(game, Random(seed))
        shown = {option: option.of(rules) for option in rules.options().values() if option.kind != "pairs"}
        line = "\n".join(
            f"{t(f'option-{o.name}')} = {value_words(o, value, t)}" for o, value in shown.items()
        )
        assert typed(game.name, line) == rules
        pages = [guide.how_to_play(game, HOSTED.screens[game.name], t, page, (1, rules)) for page in range(4)]
        assert not any("\n\n\n" in page.text or "  " in page.text.split("<pre>")[0] for page in pages)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_two_options_of_a_game_are_called_alike(game):
    options = (*default_rules(game).options().values(), CLOCK)
    names = vocabulary.option_names(options)
    for option in options:
        called = {each.spelling for each in vocabulary.option_names((option,)).values()}
        assert {(names.get(each) or names[squeezed(each)]).option for each in called} == {option}
        for spelling, value in vocabulary.value_names(option).items() if option.kind == "choice" else ():
            assert read_value(option, spelling) == value, squeezed(spelling)


@pytest.mark.parametrize(
    ("text", "meant", "names"),
    [
        ("ставка 5 Аня, Борис", {"stake": 5}, ("Аня", "Борис")),
        ("Аня, Борис, пас 10", {"made_pass": 10}, ("Аня", "Борис")),
        ("особые=тёмная, мизер, Аня, Борис", {"specials": "dark,misere"}, ("Аня", "Борис")),
        ("порядок=1-3, золотая Аня Борис", {"schedule": "1-3,gold"}, ("Аня", "Борис")),
        ("Joker, Blind, Stake", {}, ("Joker", "Blind", "Stake")),
        ("specials=dark, Goldy, Boris", {"specials": "dark"}, ("Goldy", "Boris")),
        ("Anna+Vera, Boris", {}, ("Anna+Vera", "Boris")),
    ],
)
def test_options_and_names_share_a_line(text, meant, names):
    usual = default_rules(GAMES["raspisnoy"])
    assert rules_and_names(GAMES["raspisnoy"], usual, text) == (usual.changed(meant), names)


def test_sides_are_typed_against_each_other_in_either_case():
    rules, names = rules_and_names(GAMES["joker"], default_rules(GAMES["joker"]), "Аня, Вера VS Борис, Глеб")
    assert (rules.teams, names) == (True, ("Аня", "Борис", "Вера", "Глеб"))


async def test_a_number_is_typed_after_tapping_its_option(club):
    anna, boris = await club.users(2)
    group, lobby = await club.lobby(
        [anna], "/raspisnoy", club.sandbox.add_group("Friday", members=[anna, boris])
    )
    await club.tap(anna, lobby, "Rules")
    for label in ("Scoring", "A made pass"):
        await club.tap(anna, club.find(anna, "Done", group), label)
    page = club.find(anna, "Done", group)
    assert "in reply to this message" in page.text
    assert "whole number" in (await club.say(anna, "ten", group, reply_to=page)).text
    await club.say(boris, "99", group, reply_to=page)
    assert "•" not in lobby.text, "not an onlooker's"
    assert "A made pass: +12" in (await club.say(anna, "12", group, reply_to=page)).text
    assert "• A made pass: +12" in lobby.text


async def test_a_schedule_is_shown_back_as_deals_and_minutes(club):
    (anna,) = await club.users(1, "ru")
    lobby = await club.say(anna, "/raspisnoy")
    await club.tap(anna, lobby, "Правила")
    for label in ("Раздачи", "Свой порядок"):
        await club.tap(anna, club.find(anna, "Готово"), label)
    page = await club.say(anna, "1-8, 9х4, тёмная 9х4, золотая")
    for shown in (page, lobby):
        assert "1–8, 9×4, тёмная 9×4, золотая" in shown.text
        assert "На четверых: 17 раздач, примерно 40 мин" in shown.text


async def test_specials_in_another_order_are_answered_with_the_schedule_that_keeps_it(club):
    (anna,) = await club.users(1, "ru")
    await club.say(anna, "/raspisnoy быстрая особые=мизер,тёмная")
    (offer,) = [message.text for message in anna.sees() if "ℹ️" in message.text]
    assert offer.endswith("/raspisnoy порядок=1-5, 4-1, мизер:5, тёмная:5")
    await club.say(anna, offer.splitlines()[-1])
    assert [plan.kind for plan in (await club.table(anna)).rules.schedule(4)[-2:]] == ["misere", "dark"]


async def test_a_sheet_takes_the_offered_schedule_before_its_first_entry(club):
    kitchen = await alone(club, "raspisnoy quick specials=gold,dark Anna, Boris")
    (offer,) = [message.text for message in kitchen.messages if "ℹ️" in message.text]
    await kitchen.command(offer.splitlines()[-1])
    assert (await kitchen.export())[0]["rules"]["schedule"][-2:] == [["gold", 5], ["dark", 5]]


@pytest.mark.parametrize("names", ["", "Anna, Boris, Vera"], ids=["before the start", "started"])
async def test_a_sheets_option_takes_a_typed_number_too(club, names):
    kitchen, _ = await together(club, f"raspisnoy {names}")
    await kitchen.tap(*(["More"] if names else []), "Rules", "Scoring", "A made pass")
    await kitchen.type("12")
    assert "A made pass: +12" in kitchen.screen.text
    await kitchen.tap("Done")
    if not names:
        await kitchen.type("Anna, Boris, Vera")
        await kitchen.tap("Start")
    await kitchen.type("0 0 0", "1 0 0")
    assert await kitchen.totals() == [1, 12, 12]


@pytest.mark.parametrize(
    ("command", "taught"),
    [
        (
            "/raspisnoy pass 12 misere -25 blind",
            ["A pass made: +12", "no bids, −25 a trick", "count ×2, losses"],
        ),
        ("/joker nines pulkas=2 hisht=350 premia=off", ["2 in all", "taken: −350", "no premia"]),
        ("/chinese scoring=2-4 fantasy=AA stack=40", ["foul pays 4", "Aces or better", "start with 40"]),
    ],
)
async def test_the_rules_are_taught_with_this_tables_numbers(club, command, taught):
    (anna,) = await club.users(1)
    await club.say(anna, command)
    rules, read = await club.say(anna, "/rules"), ""
    for label in ("How to play", "▶", "▶"):
        await club.tap(anna, rules, label)
        read += rules.text.partition("At this table")[0]
    assert [phrase for phrase in taught if phrase not in read] == []


@pytest.mark.parametrize("text", ["недобор 20", "недобір=20", "undertrick 20", "undertricks=20"])
def test_a_number_for_the_way_to_count_undertricks_is_pointed_to_their_cost(text):
    with pytest.raises(RuleError) as refusal:
        typed("raspisnoy", text)
    assert typed("raspisnoy", refusal.value.facts["near"]).undertrick_cost == 20
