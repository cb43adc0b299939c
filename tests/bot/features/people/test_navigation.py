"""The buttons that lead from one of a club's screens to another feature's."""

from bot.features.clubhouse.chat.buttons import ClubKey
from bot.features.evenings.chat.buttons import ChooseClub, EveningPage
from bot.features.people.chat import navigation
from bot.features.seasons.chat.buttons import SeasonAsk, SeasonKey
from bot.features.stats.chat.buttons import ShowMember


def test_each_carries_what_the_feature_that_answers_it_would():
    assert ClubKey(do="front").pack() == navigation.CLUB
    assert EveningPage().pack() == navigation.TONIGHT
    assert ChooseClub().pack() == navigation.FILE_A_SHEET
    assert SeasonKey(do="show").pack() == navigation.SEASON
    assert SeasonAsk(setting="zone").pack() == navigation.TIME_ZONE
    assert ShowMember(member=7).pack() == navigation.stats_card(7)
