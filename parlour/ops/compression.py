from django.conf import settings
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.middleware.gzip import GZipMiddleware


class _Unpadded(GZipMiddleware):
    max_random_bytes = 0


class Compression(GZipMiddleware):
    """Django pads each answer, against guessing a secret from its length. Static files hold no secret."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if request.path.startswith(settings.STATIC_URL):
            return _Unpadded(self.get_response).process_response(request, response)
        return super().process_response(request, response)
