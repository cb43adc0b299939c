import pytest

from benchmarks import stats


@pytest.mark.slow
async def test_each_command_that_it_times_gives_the_answer_that_it_expects(tmp_path):
    async with stats.big_club(tmp_path, 8) as cases:
        for case in cases:
            if case.before:
                await case.before()
            assert case.expected in await case.run(), case.name
