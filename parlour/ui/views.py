from functools import cache
from hashlib import sha256

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import translation
from django.views.decorators.cache import cache_control
from django.views.decorators.http import etag, require_safe
from django.views.i18n import JavaScriptCatalog


@cache
def _catalog_script(language: str, packages: str) -> bytes:
    if language not in dict(settings.LANGUAGES):
        raise Http404
    with translation.override(language):
        return JavaScriptCatalog().get(HttpRequest(), packages=packages).content


@require_safe
@cache_control(no_cache=True)
@etag(lambda request, language, packages="": sha256(_catalog_script(language, packages)).hexdigest())
def catalog(request: HttpRequest, language: str, packages: str = "") -> HttpResponse:
    """Serves the browser translations of the apps in `packages`, joined by +, or else of every app."""
    return HttpResponse(_catalog_script(language, packages), content_type="text/javascript; charset=utf-8")
