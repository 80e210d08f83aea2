"""Settings for the whole suite."""

import gc
import os
import sys

import pytest
from hypothesis import HealthCheck, settings

# Both profiles are seeded. --hypothesis-profile=long picks the second.
settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    database=None,
    # A verdict must not depend on how busy the machine is.
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile("long", settings.get_profile("quick"), max_examples=2000)
settings.load_profile("quick")

# These play long random games, which are four times slower while coverage is measured.
UNMEASURED = (
    "tests/against_model/",
    "tests/arena/test_arena.py",
    "tests/bots/test_bots.py",
    "tests/coach/test_chances.py",
    "tests/coach/test_coach.py",
    "tests/bots/test_expert.py",
    "tests/coach/test_review.py",
    "tests/coach/test_statements.py",
    "tests/coach/test_summary.py",
    "tests/compatibility/test_against_release.py",
    "tests/docs/test_pages.py",
    "tests/envs/",
    "tests/examples/",
    "tests/kernel/expert/",
    "tests/match/test_hidden_hand.py::test_a_brute_force",
    "tests/match/test_record.py::test_a_million_moves",
    "tests/properties/",
    "tests/solver/test_against_brute_force.py",
    "tests/solver/test_ways_to_add.py::test_it_agrees",
    "tests/storage/older/test_released.py",
    "tests/storage/test_histories.py::test_damaged",
    "tests/storage/test_histories.py::test_games_that_differ",
    "tests/storage/test_histories.py::test_hands_that_were",
    "tests/storage/test_newest_format.py::test_damaged",
    "tests/storage/test_refusals.py::test_damaged",
    "tests/storage/test_round_trip.py",
    "tests/storage/text/test_round_trip.py",
    "tests/storage/text/test_summary.py::test_a_summary_is_saved",
    "tests/svg/",
    "tests/typed/test_turn_properties.py",
    "tests/web_table/",
    "docs/how-to/testing.md",
)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """The marker `no_cover` would not do: under xdist it stops only one of two tracers."""
    if not (item.config.getoption("cov_source", None) and item.nodeid.startswith(UNMEASURED)):
        return (yield)
    tracer = sys.gettrace()
    sys.settrace(None)
    try:
        return (yield)
    finally:
        sys.settrace(tracer)


if "MUTANT_UNDER_TEST" in os.environ:
    from scala40._kernel.rules.finding import RUNS_IN

    gc.disable()  # Collecting after each fork would cost more than the tests.

    @pytest.fixture(autouse=True)
    def _empty_caches():
        """What an earlier test left in a cache could hide a mutant."""
        RUNS_IN.clear()
