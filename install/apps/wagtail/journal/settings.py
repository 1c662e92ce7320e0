"""A stock Wagtail site on SQLite, with everything kept in $SITE_DATA."""

import os
import secrets
from pathlib import Path

DATA = Path(os.environ["SITE_DATA"])

SECRET_KEY = secrets.token_hex()
ALLOWED_HOSTS = ["127.0.0.1", "localhost"]
ROOT_URLCONF = "journal.urls"
LANGUAGE_CODE = "en"
TIME_ZONE = "UTC"
DEFAULT_AUTO_FIELD = "django.db.models.AutoField"
EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"

INSTALLED_APPS = [
    "journal",
    *(f"wagtail.contrib.{app}" for app in ("redirects", "settings")),
    *(f"wagtail.{app}" for app in ("embeds", "sites", "users", "snippets", "documents", "images")),
    "wagtail.search",
    "wagtail.admin",
    "wagtail",
    "taggit",
    *(f"django.contrib.{app}" for app in ("auth", "contenttypes", "sessions", "messages")),
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "wagtail.contrib.redirects.middleware.RedirectMiddleware",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA / "site.db"}}
# The database is new at every start, so its tables come straight from the models.
MIGRATION_MODULES = dict.fromkeys(
    app.removeprefix("django.").replace("contrib.", "").replace(".", "") for app in INSTALLED_APPS
) | {"wagtailcore": None, "wagtaildocs": None}
# SQLite's own search needs a table that only a migration makes.
WAGTAILSEARCH_BACKENDS = {"default": {"BACKEND": "wagtail.search.backends.database.fallback"}}

STATIC_URL = "/static/"
MEDIA_URL = "/media/"
MEDIA_ROOT = DATA / "media"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"stderr": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["stderr"], "level": "ERROR"},
}

WAGTAIL_SITE_NAME = "Garden Journal"
WAGTAILADMIN_BASE_URL = "http://127.0.0.1"
WAGTAIL_ENABLE_UPDATE_CHECK = False
WAGTAIL_GRAVATAR_PROVIDER_URL = None
