"""The private panel of the trick games."""

from tests.bot.club import moves, round_robin

ONE_CARD = round_robin("9C", "6D", stock="6H")


def labels(buttons):
    return [button.text.replace("\ufe0f", "") for button in buttons]


async def second_deal(club, *hands, rules=""):
    """Anna and Boris at the first lead of a deal of two, with hearts for trumps. Boris leads."""
    anna, boris = await club.users(2)
    club.stack(ONE_CARD, round_robin(*hands, stock="6H"))
    group = await club.game([anna, boris], f"/raspisnoy {rules}")
    for user in (anna, boris, boris, anna):
        await club.tap(user, club.panel(user), "Pass")
    return anna, boris, group


async def test_the_panel_is_enough_to_play_from(club):
    anna, boris, _ = await second_deal(club, "KD 8C", "AD 9D")
    await club.tap(boris, club.panel(boris), "K♦")
    assert club.panel(anna).text.replace("\ufe0f", "").replace("\xa0", " ") == (
        "Trump ♥ hearts · Deal 2 of 44\nYou: pass, took 0 · underbid by 2\nOn the table: K♦\n👉 Your turn."
    )
    assert labels(club.panel(anna).buttons) == ["•A♦", "•9♦", "☰", "👏", "😂", "😱", "Chat"]
    assert moves(club.panel(boris)) == []
    assert len([m for m in anna.sees() if "Deal" in m.text]) == 1


async def test_a_card_that_cannot_be_played_says_why(club):
    await club.restart(pace=1)
    anna, boris = await club.users(2)
    club.stack(ONE_CARD, round_robin("KD 8C", "9D AC", stock="6H"))
    await club.game([anna, boris], "/raspisnoy")
    await club.play([anna, boris])
    await club.wait(4)
    await club.play([anna, boris], until=lambda: "Your lead" in club.panel(boris).text)
    await club.tap(boris, club.panel(boris), "K♦")
    assert labels(moves(club.panel(anna))) == ["•9♦"]
    assert (await club.tap(anna, club.panel(anna), "A♧")).text == "You must follow diamonds."
    await club.wait(1.4)
    assert moves(club.panel(anna)), "a forced card waits as long as a person would"
    await club.wait(3.1)
    assert "Boris takes K♦️ 9♦️" in club.panel(boris).text


async def test_the_hooked_bid_is_shown_barred_and_says_why(club):
    anna, boris = await club.users(2)
    club.stack(ONE_CARD)
    await club.game([anna, boris])
    assert "bid first" in (await club.tap(anna, club.panel(anna), "9♧")).text
    assert (await club.tap(anna, club.panel(anna), "Pass")).text == "✓ Pass"
    assert labels(moves(club.panel(boris))) == ["Pass"]
    assert "may not bid 1" in (await club.tap(boris, club.panel(boris), "✕")).text


async def test_a_joker_asks_its_question_with_back(club):
    anna, boris, group = await second_deal(club, "7S 8C", "AD 9D")
    panel = club.panel(boris)
    await club.tap(boris, panel, "🃏")
    assert len(moves(panel)) == 8
    await club.tap(boris, panel, "Back")
    assert labels(moves(panel)) == ["•🃏", "•8♧"]
    await club.tap(boris, panel, "🃏")
    await club.tap(boris, panel, "▲♦")
    record, _ = await club.export(anna, group)
    assert record["deals"][1]["plays"] == ["7S:high:D", "AD", "8C", "9D"], "the rest was forced"


async def test_stale_repeated_out_of_turn_and_forged_taps_change_nothing(club):
    anna, boris, group = await second_deal(club, "KD 8C", "AD 9D")
    stranger = (await club.users(1, names=["Vera"]))[0]
    panel, before = club.panel(boris), await club.table(group)
    king = panel.button("K♦")
    refused = [
        await club.tap(anna, club.panel(anna), "A♦"),
        await club.send(anna, club.panel(anna), king.data),
        await club.send(stranger, stranger.sees()[-1], king.data),
        await club.send(boris, panel, king.data.replace("KD", "AD")),
        await club.send(boris, panel, "m|1|1|KD"),
        await club.send(boris, panel, "m|999|1|KD"),
    ]
    assert [answer.text for answer in refused] == [
        "It is not your turn.",
        "It is not your turn.",
        "You are not playing at this table.",
        "A♦\ufe0f is not in the hand.",
        "This button is out of date.",
        "This game is over.",
    ]
    assert await club.table(group) == before
    taps = [boris.tap(panel, king), boris.tap(panel, king)]
    await club.settle()
    assert [tap.answer.text[0] for tap in taps] == ["✓", "I"]


async def test_nobody_sees_their_cards_in_the_dark_or_their_own_forehead(club):
    anna, boris = users = await club.users(2)
    club.stack(ONE_CARD, round_robin("AD", "KC", stock="6H"), round_robin("QS", "JD", stock="6H"))
    group = await club.game(users, "/raspisnoy quick max_cards=1 specials=dark,forehead")
    await club.play(users, until=lambda: "dark" in club.panel(anna).text)
    assert "A♦" not in repr(club.panel(boris))
    assert "K♧" not in repr(club.panel(anna))
    await club.play(users, until=lambda: "forehead" in club.panel(anna).text)
    assert ("J♦" in repr(club.panel(anna)), "Q♤" in repr(club.panel(anna))) == (True, False)
    assert ("J♦" in repr(club.panel(boris)), "Q♤" in repr(club.panel(boris))) == (False, True)
    assert not any(card in repr(anna.sees(group)) for card in ("J♦", "Q♤"))


async def test_the_menu_has_the_sheet_my_tricks_and_the_rules(club):
    anna, boris = await club.users(2)
    club.stack(ONE_CARD, [], round_robin("AD 8C 9C", "KD QD TC", stock="6H"))
    await club.game([anna, boris], "/raspisnoy")
    panel = club.panel(anna)
    await club.play([anna, boris], until=lambda: "Deal 3" in panel.text and "Your lead" in panel.text)
    await club.tap(anna, panel, "A♦")
    await club.tap(boris, club.panel(boris), "Q♦")
    for label, expected in [
        ("Scoresheet", "Deal 2 is scored"),
        ("My tricks", "Boris\xa0Q♦"),
        ("Rules", "Deck: 36"),
    ]:
        await club.tap(anna, panel, "☰")
        assert not moves(panel)
        assert "Hint" not in repr(panel), "a game among people is rated"
        await club.tap(anna, panel, label)
        page = anna.sees()[-1]
        assert expected in page.text
        await club.tap(anna, page, "Close")
        assert anna.sees()[-1] is panel
    assert "no hints" in (await club.send(anna, panel, "p|1|hint")).text


async def test_a_hint_gives_the_strong_move_and_its_numbers(club):
    (anna,) = await club.users(1)
    club.stack(round_robin("AH", "6D", stock="6H"))
    await club.game([anna], computers=1)
    panel = club.panel(anna)
    await club.tap(anna, panel, "☰")
    hint = await club.tap(anna, panel, "Hint")
    assert hint.alert
    assert hint.text.startswith("Bid 1\n\nJokers, trumps and aces in your hand: 1. Made in ")


async def test_a_strong_computer_player_plays_a_game(club):
    (anna,) = await club.users(1)
    group, lobby = await club.lobby([anna], "/raspisnoy quick max_cards=3 specials=")
    for label in ("Add computer", "Chip", "Start"):
        await club.tap(anna, lobby, label)
    await club.play([anna])
    assert club.find(anna, "Rematch", group)


async def test_settings_change_the_panel_at_once(club):
    anna, boris = await club.users(2)
    club.stack(round_robin("9D", "6D", stock="6H"))
    group = await club.game([anna, boris])
    settings = await club.say(anna, "/settings")
    for label in ("Four-colour", "forced cards", "Русский"):
        await club.tap(anna, settings, label)
    assert "Раздача 1 из 13" in club.panel(anna).text
    assert "Deal 1 of 13" in club.panel(boris).text
    assert "Deal 1 of 13" in club.find(anna, "My hand", group).text
    await club.tap(anna, club.panel(anna), "Пас")
    await club.tap(boris, club.panel(boris), "Pass")
    assert labels(moves(club.panel(anna))) == ["•9🔷"], "the only card waits for her tap"


async def test_a_group_speaks_the_language_of_whoever_came_first(club):
    (anna,), (boris,) = await club.users(1, "ru"), await club.users(1, "en", ["Boris"])
    group = club.sandbox.add_group("Пятница", [anna, boris])
    await club.say(anna, "/help", group)
    lobby = await club.say(boris, "/raspisnoy", group)
    assert "Расписной покер" in lobby.text
    assert "at least two" in (await club.tap(boris, lobby, "Начать")).text
    assert dict(club.sandbox.profile.menu(anna, group))["play"] == "Открыть стол"


async def test_table_brings_the_panel_and_the_picture_back_down(club):
    anna, boris = await club.users(2)
    group = await club.game([anna, boris])
    panel, picture = club.panel(anna), club.find(anna, "My hand", group)
    assert await club.say(anna, "/table") is club.panel(anna)
    assert (await club.say(anna, "/table@" + club.sandbox.username, group)).photo
    assert panel.deleted
    assert picture.deleted


async def test_export_leaves_out_the_deal_being_played(club):
    anna, _, group = await second_deal(club, "KD 8C", "AD 9D")
    record, _ = await club.export(anna, group)
    assert [deal["hands"] for deal in record["deals"]] == [[["9C"], ["6D"]]]
    assert record["rules"]["max_cards"] is None, "every option is listed"


async def test_start_and_rules_get_a_stranger_into_a_game(club):
    (anna,) = await club.users(1)
    welcome = anna.sees()[-1]
    assert "startgroup" in welcome.button("Add me to a group").url
    rules = await club.say(anna, "/rules")
    for game, pages in (("Raspisnoy", 3), ("Joker", 3), ("Chinese", 4)):
        await club.tap(anna, rules, game)
        texts = set()
        for _ in range(pages):
            texts.add(rules.text)
            await club.tap(anna, rules, "▶")
        assert len(texts) == pages
        await club.tap(anna, rules, "Other games")
    await club.tap(anna, welcome, "Play the computer")
    await club.tap(anna, anna.sees()[-1], "Joker")
    assert all(said in anna.sees()[-1].text for said in ("4 deals", "No turn clock"))
    await club.tap(anna, anna.sees()[-1], "Start")
    assert moves(club.panel(anna))


async def test_naming_the_trump_shows_three_cards_to_one_player(club):
    anna, boris = await club.users(2)
    club.stack(round_robin("AH KH QH 7C 8C 9C TC JC QC", "7D 8D 9D TD JD QD KD AD 7S"))
    group = await club.game([anna, boris], "/joker quick")
    assert labels(club.panel(anna).keyboard[0]) == ["A♥", "K♥", "Q♥"]
    assert labels(club.panel(boris).buttons) == ["☰", "👏", "😂", "😱", "Chat"]
    await club.tap(anna, club.panel(anna), moves(club.panel(anna))[1])
    assert "hearts" in club.panel(boris).text
    await club.tap(anna, club.panel(anna), "9")
    await club.tap(boris, club.panel(boris), "2")
    assert "overbid by 2" in club.panel(anna).text
    assert (await club.table_screen(group)).picture.instead.count("⭐") == 3, "both players, and the key"


async def test_the_end_of_a_pulka_is_explained(club):
    anna, boris = users = await club.users(2)
    strong, weak = "AH KH QH JH TH 9H 8H 7H 6H", "7D 8D 9D TD JD QD KD AD 7S"
    club.stack(*[round_robin(strong, weak), round_robin(weak, strong)] * 2)
    group = await club.game(users, "/joker quick hook=never")
    while user := club.on_turn(users):
        panel = club.panel(user)
        if "Name the trump" in panel.text:
            await club.tap(user, panel, moves(panel)[1])
        elif "Your bid" in panel.text:
            await club.tap(user, panel, "9" if user is anna else "1" if "Deal 4" in panel.text else "Pass")
        else:
            await club.move(user)
    sheet = next(m for m in boris.sees(group) if "The pulka is over" in m.text)
    assert "Anna made every bid: deal 1 counts twice, +900" in sheet.text
    assert "Boris loses their best deal (1) to the premia: −50" in sheet.text


async def test_the_record_has_the_turned_card_and_who_made_each_move(club):
    anna, boris = await club.users(2)
    club.stack(round_robin("9C", "6D", "8D", stock="6H"))
    group = await club.game([anna, boris], computers=1)
    await club.move(anna)
    await club.restart()
    await club.wait(60)
    record, _ = await club.export(anna, group)
    (deal,) = record["deals"]
    assert deal["turned"] == "6H"
    assert deal["by"] == [["person", "computer"], ["clock", "computer"], ["computer", "computer"]]


async def test_the_hand_stays_in_view_while_a_joker_names_its_suit(club):
    _, boris, _ = await second_deal(club, "7S 8C", "AD 9D")
    await club.tap(boris, club.panel(boris), "🃏")
    assert "Your cards: 🃏7♤ 8♧\n👉 Call a suit" in club.panel(boris).text
