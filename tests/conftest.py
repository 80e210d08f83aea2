"""Hypothesis profiles. Both are seeded; ``--hypothesis-profile=long`` picks the second."""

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
