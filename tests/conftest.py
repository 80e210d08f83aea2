"""Hypothesis profiles. Both are seeded; ``--hypothesis-profile=long`` picks the second."""

import gc
import os

import pytest
from hypothesis import HealthCheck, settings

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


if "MUTANT_UNDER_TEST" in os.environ:
    from scala40._kernel.finding import RUNS_IN

    gc.disable()  # Collecting after each fork would cost more than the tests.

    @pytest.fixture(autouse=True)
    def _empty_caches():
        """What an earlier test left in a cache could hide a mutant."""
        RUNS_IN.clear()
