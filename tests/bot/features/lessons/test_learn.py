"""/learn."""

import json
from io import BytesIO
from pathlib import Path
from random import Random

import pytest
from PIL import Image

from bot.features.archive.chat.audience import Audience
from bot.features.tables.view.game import hint_words
from bot.games import HOSTED
from bot.telegram.labels import width
from engine.game import Advice
from locales import LANGUAGES, words
from render.canvas import WIDTH
from render.chinese.boards import OTHERS_BOARD, board_height
from render.names import Name
from tests.bot.club import moves
from tests.engine.playing import advice, random_table, states

# Written by 548b5f1: each lesson after the learner's third move, and the real game after raspisnoy's.
RELEASED_SNAPSHOTS = json.loads(Path(__file__).with_name("released_snapshots.json").read_bytes())


async def restart_from(club, snapshot):
    await club.stop()
    club.sql("UPDATE tables SET snapshot = ?", json.dumps(snapshot))
    await club.start()


async def follow_the_coach(club, user):
    """Returns all that was said."""
    said = []
    while panel := club.on_turn([user]) and club.panel(user):
        said.append(panel.text.partition("🎓")[2])
        buttons = [button for button in moves(panel) if "✨" not in button.text]
        await club.tap(user, panel, next((each for each in buttons if "✅" in each.text), buttons[0]))
    return list(dict.fromkeys(said))


@pytest.mark.parametrize(
    ("game", "steps", "points"),
    [("raspisnoy", 9, [10, 10, 20]), ("joker", 9, [100, 100, 100]), ("chinese", 11, None)],
)
@pytest.mark.parametrize("language", LANGUAGES)
async def test_each_move_has_its_word_and_the_deals_come_out_as_the_coach_says(
    club, game, steps, points, language
):
    (anna,) = await club.users(1, language)
    await club.say(anna, f"/learn {game}")
    said = await follow_the_coach(club, anna)
    assert len(said) == steps
    assert all(said)
    rows = (await club.app.features.tables.get(1)).sheet.rows
    if points:
        assert [row.points[0] for row in rows] == points
    else:
        assert [(row.royalties[0], row.next_fantasy[0]) for row in rows[:2]] == [(6, 0), (11, 14)]
    assert anna.sees()[-1].button("▶️")


@pytest.mark.parametrize("game", HOSTED.lessons)
async def test_a_lesson_counts_its_own_deals(club, game):
    (anna,) = await club.users(1, "ru")
    await club.say(anna, f"/learn {game}")
    assert "Раздача 1 из 3" in club.panel(anna).text


async def test_it_ends_in_a_real_game_and_none_of_it_counts(club):
    (anna,) = await club.users(1)
    await club.tap(anna, anna.sees()[-1], "Learn")
    await club.tap(anna, anna.sees()[-1], "Raspisnoy")
    wrong = await club.tap(anna, club.panel(anna), "Pass")
    assert wrong.text.endswith("let us try: Bid 1")
    await club.restart(after=3600)
    await follow_the_coach(club, anna)
    await club.tap(anna, anna.sees()[-1], "real game")
    await club.play([anna])
    assert "That is the whole game" in anna.sees()[-1].text
    await club.wait(120, step=60)
    for rows in ("games", "results", "house_rules"):
        assert club.sql(f"SELECT * FROM {rows}") == []


async def test_an_illegal_move_gets_its_rule_and_a_new_lesson_replaces_the_old(club):
    (anna,) = await club.users(1)
    await club.say(anna, "/learn joker")
    await club.play([anna], until=lambda: "trumps" in club.panel(anna).text)
    first = club.panel(anna)
    assert "may not bid 0" in (await club.tap(anna, first, "✕")).text
    await club.say(anna, "/learn chinese")
    assert first.deleted
    assert len(await club.app.features.tables.of_user(anna.id)) == 1


async def test_it_is_offered_to_whoever_asks_and_at_the_end_of_the_rules(club):
    (anna,) = await club.users(1, "ru")
    assert "Какой игре научить" in (await club.say(anna, "А как играть?")).text
    rules = await club.say(anna, "/rules joker", club.sandbox.add_group("Friday", [anna]))
    assert "это взятка" in rules.text
    await club.tap(anna, rules, "◀")
    anna.open_link((await club.tap(anna, rules, "Научиться")).url)
    await club.settle()
    assert "🎓" in club.panel(anna).text


@pytest.mark.slow
@pytest.mark.parametrize("name", HOSTED.lessons)
def test_any_hint_has_words_before_its_figures_and_fits_a_toast(name):
    game, screens, rng = HOSTED.engines[name], HOSTED.screens[name], Random(2)
    rules, players = random_table(game, rng)
    rules = rules.changed({"variant": "pineapple"}) if name == "chinese" else rules
    players = min(players, game.seats(rules)[-1])
    longest = Advice("", "board-odds", {"fouls": 100, "fantasy": 100})
    longest = longest if name == "chinese" else Advice("", "tricks-pair", {"made": 100, "partner": 100})
    reasons = set()

    def choose(view):
        move = advice(game, view, "normal").move
        for t in map(words, LANGUAGES):
            hint = Advice(move, longest.reason, longest.facts)
            said = screens.move_words(view, move, Audience(t, (Name("Anna"),) * players))
            assert len(f"{said}\n\n{hint_words(screens, view, hint, t)}") <= 200
            reasons.add(screens.reason(view, hint, t))
        return move

    assert list(states(game, rules, players, rng, choose))
    assert len(reasons) > 8


@pytest.mark.parametrize("game", HOSTED.lessons)
async def test_a_lesson_begun_before_scripts_were_stored_plays_on(club, game):
    (anna,) = await club.users(1)
    await club.say(anna, f"/learn {game}")
    await restart_from(club, RELEASED_SNAPSHOTS[game])
    said_after_the_upgrade = await follow_the_coach(club, anna)
    assert "A short real game" in anna.sees()[-1].buttons[0].text
    await club.say(anna, f"/learn {game}")
    assert said_after_the_upgrade == (await follow_the_coach(club, anna))[3:]


async def test_a_real_game_begun_before_scripts_were_stored_has_no_script(club):
    (anna,) = await club.users(1)
    await club.say(anna, "/learn raspisnoy")
    await restart_from(club, RELEASED_SNAPSHOTS["real"])
    assert "🎓" not in club.panel(anna).text
    await club.play([anna])
    assert "That is the whole game" in anna.sees()[-1].text


def hidden_from_the_top(panel):
    """How many points of a panel's picture a 360x640 phone cannot show together with the keys."""
    bubble, chat, line, key = 290, 512, 20, 44  # dp; text is set in 16, and measured in 14
    text_lines = 0
    for paragraph in panel.text.splitlines():
        used, text_lines = 0, text_lines + 1
        for word in paragraph.split(" "):
            length = width(f"{word} ") * 16 / 14
            text_lines, used = (
                (text_lines + 1, length) if used + length > bubble else (text_lines, used + length)
            )
    picture = Image.open(BytesIO(panel.photo))
    height = bubble * picture.height / picture.width + 12 + line * text_lines + key * len(panel.keyboard)
    return (height - chat) * WIDTH / bubble


@pytest.mark.parametrize("game", HOSTED.lessons)
@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_learners_cards_stay_on_a_small_screen_with_no_word_of_the_last_deal(club, game, language):
    (anna,) = await club.users(1, language)
    await club.say(anna, f"/learn {game}")
    t, deals = words(language), HOSTED.lessons[game].deals
    last_words = [t(f"learn-{deal.name}-{len(deal.moves[0])}-done", game=game) for deal in deals[:2]]
    # Only the rival's board, or the heading over a trick, may scroll away.
    may_be_hidden = board_height(OTHERS_BOARD) + 20 if game == "chinese" else 44
    for _ in range(60):
        if (panel := club.panel(anna)) is None:
            break
        assert panel is anna.sees()[-1]
        assert not [said for said in last_words if said in panel.html]
        assert hidden_from_the_top(panel) <= may_be_hidden, panel.text
        await club.tap(anna, panel, moves(panel)[-1])
    assert panel is None
    assert all(any(said in message.html for message in anna.sees()) for said in last_words)


async def test_rows_hands_and_the_scoop_are_explained_and_a_foul_is_never_called_allowed(club):
    (anna,) = await club.users(1, "ru")
    await club.say(anna, "/learn chinese")
    assert "три ряда" in anna.sees()[-2].text
    assert "7. Фул-хаус" in anna.sees()[-2].text
    await club.play([anna], until=lambda: "Валетов" in club.panel(anna).text)
    await club.say(anna, "Вч Вт / /")
    answer = await club.tap(anna, club.panel(anna), moves(club.panel(anna))[0])
    assert answer.text.startswith("В этом уроке кладём иначе")
    await follow_the_coach(club, anna)
    assert any("скуп" in message.text and message.photo for message in anna.sees())


async def test_an_old_button_asks_before_it_throws_the_short_game_away(club):
    (anna,) = await club.users(1)
    await club.say(anna, "/learn raspisnoy")
    await follow_the_coach(club, anna)
    old, tables = anna.sees()[-1], club.app.features.tables

    async def playing():
        return [table.id for table in await tables.of_user(anna.id)]

    await club.tap(anna, old, "real game")
    first = await playing()
    await club.tap(anna, old, "real game")
    await club.tap(anna, anna.sees()[-1], "Play on")
    assert (await playing(), anna.sees()[-1]) == (first, club.panel(anna))
    questions = [await club.say(anna, "/learn joker") for _ in range(2)]
    await club.tap(anna, questions[0], "Give it up")
    second = await playing()
    assert "out of date" in (await club.tap(anna, questions[1], "Give it up")).text
    assert first != second == await playing()
