"""All settings. With no variable set, Parlour runs on one computer from its own data folder."""

import os
import socket
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

import django_stubs_ext
import environ
import platformdirs
from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured

from parlour.api.reference import FIRST_TAGS, INTRODUCTION
from parlour.core.paths import data_file
from parlour.core.secret import stored_secret
from parlour.ops.environment import origins_from, url_from
from parlour.ops.fingerprint import fingerprint

django_stubs_ext.monkeypatch()
env = environ.Env()  # type: ignore[no-untyped-call]

DATA_FOLDER = Path(env.str("PARLOUR_DATA", "") or platformdirs.user_data_dir("parlour", False)).resolve()
# Not through `env`, which takes a value that begins with $ for the name of another variable.
SECRET_KEY = os.environ.get("PARLOUR_SECRET_KEY") or stored_secret(DATA_FOLDER)
DEBUG = False

INSTALLED_APPS = [
    "parlour.core",
    "parlour.changes",
    "parlour.api",
    "parlour.ui",
    "parlour.club",
    "parlour.members",
    "parlour.live",
    "parlour.jobs",
    "parlour.ops",
    "scoring.wording",
    "scoring.rulesets",
    "scoring.tables",
    "scoring.matches",
    "scoring.phones",
    "scoring.leagues",
    "scoring.spreadsheets",
    "scoring.nights",
    "scoring.api",
    "scoring.tablet",
    "scoring.floor",
    "scoring.staff",
    "scoring.sync",
    "games.daily",
    "games.shisen",
    "games.twentyone",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "axes",
    "corsheaders",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "knox",
    "rest_framework",
]

MIDDLEWARE = [
    "parlour.ops.health.healthz",
    "parlour.ops.logs.log_requests",
    "corsheaders.middleware.CorsMiddleware",  # Above all that can refuse, so that an app can read why.
    "parlour.ops.hosts.check_host",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "parlour.club.middleware.club_time_zone",
    "parlour.members.middleware.PageGuard",
    "parlour.ops.bodies.refuse_large_bodies",
]

ROOT_URLCONF = "parlour.urls"
FORM_RENDERER = "parlour.ui.forms.Renderer"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [data_file("templates")],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
                "parlour.club.context.club",
                "parlour.members.context.actor",
            ]
        },
    }
]
STATIC_URL = f"/static/{fingerprint()}/"
WHITENOISE_USE_FINDERS = True
WHITENOISE_ALLOW_ALL_ORIGINS = False
WHITENOISE_IMMUTABLE_FILE_TEST = "."

# Network

LISTEN_HOST = "0.0.0.0"  # noqa: S104 - tablets reach the parlour over its network.
PUBLIC_URL = url_from("PARLOUR_URL", "https://scores.example.org", "http").rstrip("/")
TRUSTED_PROXIES = env.str("PARLOUR_PROXIES", "").replace(",", " ").split()

# `check_host` accepts IP literals besides.
COMPUTER_NAME = socket.gethostname().lower()
ALLOWED_HOSTS = ["localhost", COMPUTER_NAME, f"{COMPUTER_NAME.partition('.')[0]}.local"]
ALLOWED_HOSTS += env.str("PARLOUR_HOSTS", "").replace(",", " ").split()
ALLOWED_HOSTS += filter(None, [urlsplit(PUBLIC_URL).hostname])
if "*" in ALLOWED_HOSTS:
    raise ImproperlyConfigured("PARLOUR_HOSTS cannot be *. List the names; IP addresses need no listing.")

HTTPS = PUBLIC_URL.startswith("https:")
if HTTPS and not TRUSTED_PROXIES:
    raise ImproperlyConfigured(
        "An https PARLOUR_URL needs PARLOUR_PROXIES, the address of the proxy in front."
    )
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = HTTPS
SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if HTTPS else 0
SECURE_CROSS_ORIGIN_OPENER_POLICY = (
    "same-origin" if HTTPS else None
)  # Over http, browsers only complain of it.

LOG_LEVEL = env.str("PARLOUR_LOG_LEVEL", "").upper() or ("INFO" if PUBLIC_URL else "WARNING")
if LOG_LEVEL not in ("DEBUG", "INFO", "WARNING", "ERROR"):
    raise ImproperlyConfigured("PARLOUR_LOG_LEVEL must be DEBUG, INFO, WARNING or ERROR.")
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {"request": {"()": "parlour.ops.logs.RequestFilter"}},
    "formatters": {"line": {"format": "%(asctime)s %(levelname)s [%(request_id)s] %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "filters": ["request"], "formatter": "line"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "parlour": {"level": LOG_LEVEL},
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "axes": {"level": "ERROR"},  # Its warnings quote the path, and a password typed as the username.
    },
}

# Storage

if url_from("DATABASE_URL", "postgresql://user:password@host/parlour", "postgres"):
    DATABASES = {"default": env.db_url("DATABASE_URL")}
    DATABASES["default"]["OPTIONS"] = {
        "connect_timeout": 5,
        # Left to itself the pool backs off for minutes after an outage. This way each request tries anew.
        "pool": {"min_size": 1, "max_size": 16, "timeout": 5, "reconnect_timeout": 2},
    } | DATABASES["default"].get("OPTIONS", {})
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": DATA_FOLDER / "parlour.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
                "init_command": (
                    # Without a limit, the log would stay as large as the largest restore or import.
                    "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA journal_size_limit=67108864"
                ),
            },
        }
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
PARLOUR_LOW_DISK_MB = env.int("PARLOUR_LOW_DISK_MB", 1024)

REDIS_URL = url_from("REDIS_URL", "redis://host:6379/0", "rediss", "unix")
if REDIS_URL:
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.redis.RedisCache",
            "LOCATION": REDIS_URL,
            "OPTIONS": {"socket_connect_timeout": 0.25, "socket_timeout": 0.25},
        }
    }

# Language and time

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("ko", "한국어")]
FORMAT_MODULE_PATH = "parlour.ui.formats"
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
TIME_ZONE = "UTC"

# Access

AUTH_USER_MODEL = "members.Account"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "members:login"
SESSION_COOKIE_AGE = 90 * 24 * 3600
REST_KNOX = {"TOKEN_TTL": timedelta(days=90), "AUTO_REFRESH": True, "MIN_REFRESH_INTERVAL": 3600}

# A whole room may share one address, so a lockout is of a username at an address.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False
AXES_VERBOSE = False
SILENCED_SYSTEM_CHECKS = [
    "axes.W002",  # `members.sign_in` answers a lockout, in place of Axes' middleware.
    "security.W005",  # HSTS for subdomains, and preloading it, would bind a club's other sites too.
    "security.W021",
]

THROTTLE = env.str("PARLOUR_THROTTLE", "on") != "off"

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:", "blob:"],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

# API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["parlour.members.authentication.ActorAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["parlour.members.access.Nobody"],
    "DEFAULT_THROTTLE_CLASSES": ["parlour.members.access.ActorThrottle"],
    "DEFAULT_PARSER_CLASSES": ["parlour.api.parsers.BoundedJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "parlour.api.parsers.FirstRenderer",
    "DEFAULT_PAGINATION_CLASS": "parlour.api.paging.Pages",
    "DEFAULT_SCHEMA_CLASS": "parlour.api.schema.SchemaWithProblems",
    "DEFAULT_METADATA_CLASS": None,
    "EXCEPTION_HANDLER": "parlour.api.problems.handle_exception",
    "COERCE_DECIMAL_TO_STRING": False,
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Parlour API",
    "VERSION": "1",
    "DESCRIPTION": INTRODUCTION,
    "TAGS": [{"name": name} for name in FIRST_TAGS],
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "COMPONENT_SPLIT_REQUEST": True,
    "SERVE_INCLUDE_SCHEMA": False,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "POSTPROCESSING_HOOKS": ["parlour.api.schema.describe_defaults"],
}

# Credentials stay off, so a page of another origin can use a token but never a visitor's cookies.
CORS_ALLOWED_ORIGINS = origins_from("PARLOUR_CORS_ORIGINS")
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_HEADERS = ["authorization", "cache-control", "content-type", "if-none-match"]
CORS_EXPOSE_HEADERS = ["Content-Disposition", "Date", "ETag", "Retry-After", "X-Request-ID"]
CORS_ALLOW_PRIVATE_NETWORK = True  # A parlour's own computer has a private address.

# Live updates and background work

# Each stream is an open file, and a process is usually allowed 1,024.
PARLOUR_MAX_STREAMS = env.int("PARLOUR_MAX_STREAMS", 800)
PARLOUR_HEARTBEAT_S = env.float("PARLOUR_HEARTBEAT_S", 15)
PARLOUR_SWEEP_S = env.float("PARLOUR_SWEEP_S", 10)
