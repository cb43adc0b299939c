"""House rules as people say them, in any language and anywhere in a line."""

import pytest

from bot.features.house_rules.model.editing import pressed
from bot.features.house_rules.model.saved import SavedRules
from bot.features.house_rules.model.typed import applied, read_options, read_saved
from bot.features.sheets.model.typed.score_command import Circle, read_setup
from engine.errors import RuleError
from engine.game import default_rules
from locales import LANGUAGES, words
from tests.hosted import GAMES

PHRASES = {
    "raspisnoy": {
        "made_pass=10": [
            *("10 за пас", "за пас 10", "по 10 очков за пас", "пас по 10", "пас — 10", "10 балів за пас"),
            *("10 for a pass", "პასზე 10", "10 ქულა პასზე"),
        ],
        "stake=5": [
            *("ставка 5 руб", "ставка 5р.", "по 5 рублей за очко", "5 за очко", "со ставкой 5", "ставка - 5"),
            *("зі ставкою 5 грн", "$5 a point", "stake 5€", "ფსონი 5 ლარი", "ქულა 5 ლარი", "5 ₾"),
        ],
        "stake=0.5": ["по 50 копеек", "ставка 50 коп за очко", "50 cents a point", "50 თეთრი"],
        "stake=1": ["по рублю", "по гривні за очко"],
        "specials=dark,gold,no_trump": ["без мизера", "Без мізеру", "no misere", "მიზერის გარეშე"],
        "specials=dark,no_trump": ["без мизера и золотой", "без золотых, мизера", "მიზერის და ოქროს გარეშე"],
        "specials=dark,gold,misere,no_trump,forehead": ["с лобовой", "з лобовими", "with forehead", "შუბლით"],
        "specials=dark,gold,misere,no_trump": ["с темными", "с тёмными и золотыми", "з темними", "ბნელებით"],
        "specials=none": ["без особых", "без особливих роздач", "without specials"],
        "specials=gold made_pass=10": ["особые золотая 10 за пас", "10 за пас и особые золотая"],
        "blind_bids=true specials=dark,gold,no_trump": ["втёмную без мизера", "with blind, no misere"],
        "blind_bids=true made_pass=10": ["втёмную 10 за пас", "с заказом втемную и 10 за пас"],
        "made_pass=10 made_trick=20": [
            "пас 10 за взятку 20",
            "10 за пас 20 за взятку",
            "за пас 10, взятка 20",
        ],
        "undertrick_cost=20": ["20 за недобор", "минус 20 за недобор", "20 за недобір"],
        "misere_trick=-20": ["мизер минус 20", "-20 за взятку на мизере"],
        "deck=54": ["54 карты", "на 54 карты", "колода 54 карти", "54 cards", "54 კარტით"],
        "max_cards=6": ["до 6 карт", "up to 6 cards", "6 კარტამდე"],
        "joker=none": ["без джокера", "no joker", "უჯოკროდ", "ჯოკრის გარეშე"],
        "trumps=false": ["без козыря", "без козирів", "no trumps", "უკოზიროდ"],
        "hook=never": ["без последней руки", "no hook"],
        "schedule=1-3 joker=none": ["порядок 1-3 без джокера"],
        "schedule=1-3 made_pass=10": ["порядок 1-3, 10 за пас"],
    },
    "joker": {
        "premia=off": ["без премии", "без премії", "no premia", "უპრემიოდ", "პრემიის გარეშე"],
        "premia=no_strike": ["премия без вычёркивания", "с премией без вычеркивания", "მოშლის გარეშე"],
        "premia=off teams=true": ["пары без премии", "წყვილები პრემიის გარეშე", "2 на 2, без премии"],
        "premia=off hisht=none": ["без премии и штанги", "без штанги без премий"],
        "hisht=500": ["со штангой 500", "500 за штангу", "штанга минус 500", "ხიშტი მინუს 500"],
        "hisht=three_strikes": ["три штанги", "3 штанги", "სამი ხიშტი"],
        "nines pulkas=2": ["девятки 2 пульки", "девʼятки, дві пульки", "ცხრიანები ორი პულკა"],
    },
    "chinese": {
        "orbits=2": ["2 круга", "на 2 круга", "два кола", "2 orbits", "2 წრე"],
        "fantasy=off royalties=false": ["без фантазии и бонусов", "no fantasy, no royalties"],
        "fantasy=progressive": ["прогрессивная фантазия", "з прогресивною фантазією"],
        "moon=true": ["с луной", "with moon"],
    },
}
CASES = [(game, said, meant) for game in PHRASES for meant in PHRASES[game] for said in PHRASES[game][meant]]


def typed(game, *commands):
    rules = default_rules(GAMES[game])
    for text in commands:
        rules = applied(GAMES[game], rules, read_options(GAMES[game], text))
    return rules


@pytest.mark.slow
@pytest.mark.parametrize(("game", "said", "meant"), CASES)
def test_a_usual_phrase_is_read_alone_and_anywhere_among_names(game, said, meant):
    rules = typed(game, meant)
    assert typed(game, said) == rules
    for names in (("Аня", "Борис", "Вера", "Глеб"), ("ნინო", "გიორგი", "თამარი", "ლევანი")):
        lines = [
            "{0} {1}, {2}, {3}, {4}",
            "{0}\n{1} {2} {3} {4}",
            "{1}, {2}, {3}, {4}, {0}",
            "{1} {2} {3} {4} {0}",
        ]
        if not any(preset in said for preset in ("девя", "девʼя", "ცხრი", "пары", "წყვი", "2 на 2")):
            lines += ["{1}, {2} {0} {3}, {4}"]
        for line in lines:
            setup = read_setup(GAMES[game], typed(game), line.format(said, *names), Circle())
            assert (setup.rules, setup.names, setup.doubt) == (rules, names, None), line


def test_with_turns_a_rule_on_and_keeps_its_kind():
    assert not typed("raspisnoy", "втёмную", "не втёмную").blind_bids
    assert typed("joker", "premia=off", "с премией").premia == "strike_others"
    assert typed("joker", "premia=no_strike", "პრემიით").premia == "no_strike"
    assert typed("raspisnoy", "specials=gold", "с тёмными").specials == ("dark", "gold")


@pytest.mark.parametrize(
    ("said", "seconds"), [("30 секунд на ход", 30), ("без таймера", 0), ("2 min a turn", 120)]
)
def test_the_clock_has_its_phrases_too(said, seconds):
    rules = read_options(GAMES["joker"], said)
    assert (rules.clock, rules.rest) == (seconds, "")


@pytest.mark.parametrize(
    ("game", "commands", "why"),
    [
        ("raspisnoy", ["без премии"], "«премии»"),
        ("raspisnoy", ["პრემიის გარეშე"], "«პრემიის»"),
        ("raspisnoy", ["пас 10, 5 за пас"], "дважды"),
        ("raspisnoy", ["с мизером без мизера"], "дважды"),
        ("joker", ["с премией без премии"], "дважды"),
        ("raspisnoy", ["со ставкой"], "допишите значение"),
        ("raspisnoy", ["10 рублей за пас"], "«10 рублей» не подходит"),
        ("raspisnoy", ["ставка 1,000"], "«1000»"),
        ("raspisnoy", ["52 карты"], "36, 54"),
        ("raspisnoy", ["20 на мизере"], "штраф или плюс"),
        ("raspisnoy", ["перебор - 5"], "штраф или плюс"),
        ("joker", ["2 пульки"], "ни на что не влияет"),
        ("raspisnoy", ["schedule=1-3,misere", "без мизера"], "ни на что не влияет"),
    ],
)
def test_a_phrase_that_cannot_be_followed_is_refused_with_its_cause(game, commands, why):
    with pytest.raises(RuleError) as refusal:
        typed(game, *commands)
    assert why in words("ru").refusal(refusal.value)
    assert all(words(language).refusal(refusal.value) for language in LANGUAGES)


@pytest.mark.parametrize("preset", ["quick", "classic"])
def test_a_preset_replaces_a_remembered_schedule(preset):
    game, own = GAMES["raspisnoy"], typed("raspisnoy", "schedule=1-3 pass=10")
    expected = game.presets[preset].changed({"made_pass": 10})
    assert typed("raspisnoy", "schedule=1-3 pass=10", preset) == expected
    assert pressed(game, own, f"preset:{preset}", 4)[0] == expected


def test_a_ladder_replaces_a_remembered_schedule():
    assert typed("raspisnoy", "schedule=1-3", "ladder=up") == typed("raspisnoy", "ladder=up")


@pytest.mark.parametrize(
    ("commands", "sizes"),
    [
        (["quick schedule=5-8"], [5, 6, 7, 8]),
        (["quick", "schedule=5-8"], [5, 6, 7, 8]),
        (["quick schedule=4-5,gold"], [4, 5, 5]),
        (["schedule=5-8 max_cards=6"], [5, 6, 6, 6]),
    ],
)
def test_only_a_hand_limit_that_is_typed_with_a_schedule_cuts_it(commands, sizes):
    assert [plan.cards for plan in typed("raspisnoy", *commands).schedule(4)] == sizes


def saved(name):
    game = GAMES["joker"]
    return SavedRules(id=1, name=name, game=game, rules=typed("joker", "hisht=350"), clock=30, link="")


@pytest.mark.parametrize(
    ("text", "name", "rest"),
    [
        ("пятница у ани ставка 5", "Пятница у Ани", "ставка 5"),
        ("«Пятница», ставка 5", "Пятница", "ставка 5"),
        ("штанга", "Штанга", ""),
        ("штанга 500", None, "штанга 500"),
        ("пятницам", None, "пятницам"),
    ],
)
def test_saved_rules_are_named_first(text, name, rest):
    found, left = read_saved(text, [saved("Пятница"), saved("Пятница у Ани"), saved("Штанга")])
    assert (found and found.name, left) == (name, rest)


def test_saved_rules_take_no_seat_and_no_players_place():
    def setup(text, players=()):
        return read_setup(GAMES["joker"], typed("joker"), text, Circle([saved("Дача")], frozenset(players)))

    first = setup("Дача ставка 5 Аня, Борис")
    assert (first.rules, first.names) == (typed("joker", "hisht=350 stake=5"), ("Аня", "Борис"))
    assert setup("Аня, Борис, Дача").doubt == "Дача"
    assert setup("Дача, Аня", players=["дача"]).names == ("Дача", "Аня")
