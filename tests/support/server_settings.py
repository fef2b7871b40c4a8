"""The real settings, but for a quick password hasher. The real one is slow on purpose."""

from django.conf import global_settings

from parlour.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher", *global_settings.PASSWORD_HASHERS]
