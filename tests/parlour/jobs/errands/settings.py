from tests.support.server_settings import *  # noqa: F403

INSTALLED_APPS = [*INSTALLED_APPS, "tests.parlour.jobs.errands"]  # noqa: F405
