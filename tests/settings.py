import atexit
import os
import shutil
import tempfile

os.environ["PARLOUR_DATA"] = tempfile.mkdtemp(prefix="parlour-tests-")
atexit.register(shutil.rmtree, os.environ["PARLOUR_DATA"], ignore_errors=True)

from parlour.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True
