from parlour.settings import *  # noqa: F403

ROOT_URLCONF = "tests.benchmarks.bare.urls"
