"""“Show the group” says that it was sent only when it was, and otherwise allows another try."""

import math
from dataclasses import dataclass

import pytest

from bot.features.coach.commands import reviews
from bot.sandbox.faults import FloodWait
from tests.bot.club import round_robin


@dataclass
class OpenReview:
    """Anna's review, of a game played in a forum's topic."""

    club: object
    anna: object
    group: object
    topic: int

    async def share(self):
        return (await self.club.tap(self.anna, self.page, "Show the group")).text

    @property
    def page(self):
        return self.club.find(self.anna, "Show the group")

    @property
    def times_shown(self):
        return sum("Anna shows deal 1" in message.text for message in self.anna.sees(self.group))


@pytest.fixture
async def review(club):
    anna, boris = await club.users(2)
    group = club.sandbox.add_group("Friday", members=[anna, boris], forum=True)
    topic = group.add_topic()
    club.stack(round_robin("AH", "6D", stock="6H"))
    await club.game([anna, boris], "/raspisnoy schedule=1 joker=none hook=never", group=group, topic=topic)
    for user in (anna, boris):
        await club.tap(user, club.panel(user), "Pass")
    await club.say(anna, "/review")
    for label in ("Retry", "Answer"):
        await club.tap(anna, anna.sees()[-1], label)
    return OpenReview(club, anna, group, topic)


@pytest.fixture
def short_patience(monkeypatch):
    monkeypatch.setattr(reviews, "SHARING_SECONDS", 0.5)


OBSTACLES = {
    "removed": (lambda group, _: group.kick_bot(), lambda group, _: group.add_bot()),
    "muted": (lambda group, _: group.mute_bot(), lambda group, _: group.mute_bot(False)),
    "closed": (lambda group, topic: group.close_topic(topic), lambda group, topic: group.reopen_topic(topic)),
}


@pytest.mark.parametrize("cause", OBSTACLES)
async def test_a_group_that_refuses_it_is_named_as_the_reason_and_a_retry_gets_through(club, review, cause):
    impose, lift = OBSTACLES[cause]
    impose(review.group, review.topic)
    await club.settle()
    refusal = await review.share()
    assert "did not take it" in refusal
    assert cause in refusal
    lift(review.group, review.topic)
    await club.settle()
    assert review.times_shown == 0
    assert await review.share() == "Sent to the group."
    assert review.times_shown == 1


async def test_someone_who_has_left_the_group_cannot_post_to_it(club, review):
    review.anna.leave(review.group)
    await club.settle()
    assert "no longer" in await review.share()
    review.anna.join(review.group)
    await club.settle()
    assert review.times_shown == 0


async def test_a_double_tap_sends_it_once(club, review):
    taps = [review.anna.tap(review.page, review.page.button("Show the group")) for _ in range(2)]
    await club.settle()
    assert taps[0].answer.text == "Sent to the group."
    assert review.times_shown == 1


async def test_in_an_outage_the_tap_is_answered_in_time_and_it_is_sent_once_afterwards(
    club, review, monkeypatch
):
    assert reviews.SHARING_SECONDS < 10
    monkeypatch.setattr(reviews, "SHARING_SECONDS", 0.5)
    club.sandbox.fail("502", chat=review.group, times=math.inf)
    tap = review.anna.tap(review.page, review.page.button("Show the group"))
    assert "Not sent yet" in (await tap.answered()).text
    club.sandbox.recover()
    await club.wait(5)
    assert "already" in await review.share()
    assert review.times_shown == 1


@pytest.mark.usefixtures("short_patience")
async def test_taps_while_it_waits_its_turn_add_no_copies(club, review):
    club.sandbox.fail(FloodWait(30), chat=review.group)
    assert "Not sent yet" in await review.share()
    assert "Not sent yet" in await review.share()
    await club.wait(31)
    assert review.times_shown == 1


async def test_it_can_be_tried_again_after_an_outage_that_outlasted_it(club, review, monkeypatch):
    club.sandbox.fail("502", chat=review.group, times=math.inf)
    with monkeypatch.context() as patch:
        patch.setattr(reviews, "SHARING_SECONDS", 0.5)
        assert "Not sent yet" in await review.share()
    await club.wait(600, step=30)
    club.sandbox.recover()
    await club.wait(60)
    assert review.times_shown == 0
    assert await review.share() == "Sent to the group."


async def test_a_full_queue_is_told_at_once_and_a_retry_gets_through(club, review):
    club.sandbox.fail(FloodWait(30), chat=review.group)
    for _ in range(41):
        await club.say(review.anna, "/help", review.group, topic=review.topic)
    assert "too many of my messages" in await review.share()
    await club.wait(31)
    assert await review.share() == "Sent to the group."
    assert review.times_shown == 1
