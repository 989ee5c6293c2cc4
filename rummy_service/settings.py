"""Everything follows from a few environment variables, all optional. See docs/hosting.md."""

from email.utils import parseaddr
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from django.utils.functional import lazy
from django.utils.module_loading import import_string
from platformdirs import user_data_path

from accounts import limits


def _setting(name: str, default: str = "") -> str:
    """A variable that is set but empty, as compose files leave them, counts as unset."""
    return str(environ.Env().str(name, "")).strip() or default


def _choice(name: str, *choices: str) -> str:
    chosen = _setting(name, choices[0]).lower()
    if chosen not in choices:
        raise ImproperlyConfigured(f"{name} must be {' or '.join(choices)}, not {chosen!r}.")
    return chosen


def _seconds(name: str, default: str) -> float:
    written = _setting(name, default)
    if not written.replace(".", "", 1).isdecimal():
        raise ImproperlyConfigured(f"{name} must be seconds, such as {default}, not {written!r}.")
    return float(written)


def _names(name: str, default: str = "") -> list[str]:
    return _setting(name, default).lower().replace(",", " ").split()


DATA_DIR = Path(_setting("RUMMY_DATA_DIR") or user_data_path("rummy-for-kids")).expanduser()
DATABASE_URL = _setting("DATABASE_URL")
REDIS_URL = _setting("REDIS_URL")
PUBLIC_URL = _setting("RUMMY_PUBLIC_URL").lower().rstrip("/").removesuffix(":443")
SIGNUP = _choice("RUMMY_SIGNUP", "link", "open")
BOT_PAUSE = _seconds("RUMMY_BOT_PAUSE", "1.5")
RATE_LIMITS = _choice("RUMMY_RATE_LIMITS", "on", "off") == "on"
PWA_DIR = Path(__file__).parent / "pwa"

# Kept in the database, so that every process shares it and every backup holds it.
SECRET_KEY = lazy(lambda: import_string("accounts.keys.secret_key")(), str)()
DEBUG = False

INSTALLED_APPS = [
    "rummy_service",
    "games",
    "accounts",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "rest_framework",
    "drf_spectacular",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "rummy_service.headers.ProtectiveHeaders",
]
ROOT_URLCONF = "rummy_service.urls"
REQUEST_THREADS = 8
APPEND_SLASH = False
USE_I18N = False
TIME_ZONE = "UTC"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Database

_database: dict[str, Any] = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": DATA_DIR / "rummy.sqlite3",
}
if DATABASE_URL:
    _database = environ.Env.db_url_config(DATABASE_URL)
if _database.get("ENGINE") == "django.db.backends.sqlite3":
    _database["OPTIONS"] = {
        # FULL: an acknowledged move survives a power cut. secure_delete: erased means erased.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON",
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
    }
    _database["CONN_MAX_AGE"] = None
elif _database.get("ENGINE") == "django.db.backends.postgresql":
    _pool = {"min_size": 1, "max_size": REQUEST_THREADS + 2, "timeout": 5}
    _database["OPTIONS"] = {"pool": _pool, "connect_timeout": 5} | _database.get("OPTIONS", {})
    _database["CONN_HEALTH_CHECKS"] = True
else:
    raise ImproperlyConfigured("DATABASE_URL must look like postgres://user:password@host/name.")
DATABASES = {"default": _database}

# Pushes, tasks and rate counters

CELERY_BROKER_URL = REDIS_URL or "memory://localhost"
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_PREFETCH_MULTIPLIER = 0
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_BEAT_SCHEDULE = {
    "sweep": {"task": "games.tasks.sweep", "schedule": 3, "options": {"expires": 3}},
    "tidy": {"task": "games.tasks.tidy", "schedule": 3600},
}
CHANNEL_LAYERS: dict[str, Any]
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any]
if REDIS_URL:
    _impatient = {"socket_connect_timeout": 1, "socket_timeout": 2}
    # No retries when sending: a move must not wait for Redis, and the sweep makes up for it.
    CELERY_BROKER_TRANSPORT_OPTIONS = _impatient | {"socket_timeout": 5, "max_retries": 0}
    # Pub/sub: it neither drops idle sockets nor forgets its groups when Redis restarts.
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {"hosts": [{"address": REDIS_URL, "socket_connect_timeout": 1}]},
        }
    }
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.redis.RedisCache",
            "LOCATION": REDIS_URL,
            "OPTIONS": _impatient,
        }
    }
else:
    CELERY_BROKER_TRANSPORT_OPTIONS = {"polling_interval": 0.02}
    CHANNEL_LAYERS = {"default": {"BACKEND": "rummy_service.embedded.InProcessLayer"}}

# Signing in

AUTH_USER_MODEL = "accounts.Player"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
SESSION_COOKIE_AGE = 366 * 24 * 3600
CSRF_FAILURE_VIEW = "rummy_service.errors.csrf_failed"

# HTTPS

# A home server cannot know the names that it goes by. Nothing that is sent out is built from one.
ALLOWED_HOSTS = ["*"]
TRUSTED_PROXIES: list[str] = []
if PUBLIC_URL:
    ALLOWED_HOSTS = [urlsplit(PUBLIC_URL).hostname or "", "localhost", "127.0.0.1", "[::1]"]
    TRUSTED_PROXIES = _names("RUMMY_TRUSTED_PROXIES", "127.0.0.1, ::1")
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if "://" in PUBLIC_URL else []
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = [r"^(healthz|readyz)$"]
    SECURE_HSTS_SECONDS = 180 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

# Notifications

PUSH_HOSTS = [
    "fcm.googleapis.com",
    ".push.apple.com",
    ".push.services.mozilla.com",
    ".notify.windows.com",
    *_names("RUMMY_PUSH_HOSTS"),
]
SENDS_EMAIL = bool(_setting("EMAIL_URL"))
if SENDS_EMAIL:
    vars().update(environ.Env.email_url_config(_setting("EMAIL_URL")))
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = _setting(
    "RUMMY_MAIL_FROM", f"rummy@{urlsplit(PUBLIC_URL).hostname or 'localhost'}"
)
PUSH_CONTACT = f"mailto:{parseaddr(DEFAULT_FROM_EMAIL)[1]}"

# API

DATA_UPLOAD_MAX_MEMORY_SIZE = limits.BODY_BYTES
REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["accounts.api.authentication.DeviceAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_THROTTLE_CLASSES": ["accounts.api.throttles.RequestRate"],
    "DEFAULT_PARSER_CLASSES": ["rummy_service.bodies.ShallowJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["accounts.api.responses.MsgspecRenderer"],
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "accounts.api.schema.ReturnTypeSchema",
    "EXCEPTION_HANDLER": "rummy_service.errors.api_error",
    "URL_FORMAT_OVERRIDE": None,
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Rummy for Kids",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "POSTPROCESSING_HOOKS": [
        "rummy_service.errors.describe_problems",
        "games.api.schema.describe_socket",
    ],
}

# There is no access log: it would hold set-up links, codes and a record of when children play.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}
