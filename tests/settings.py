import atexit
import os
import shutil
import tempfile

os.environ["PARLOUR_DATA"] = tempfile.mkdtemp(prefix="parlour-tests-")
atexit.register(shutil.rmtree, os.environ["PARLOUR_DATA"], ignore_errors=True)

# Never a developer's own servers.
os.environ["DATABASE_URL"] = os.environ.get("PARLOUR_TEST_DATABASE_URL", "")
os.environ["REDIS_URL"] = ""

from parlour.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True
PARLOUR_LOW_DISK_MB = 0  # Pages must not depend on how full this machine's disk is.
