"""Django runs as WSGI in a few threads, which is quicker than its own ASGI. Event streams take no thread."""

import os
from typing import Any

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "parlour.settings")
site: Any = get_wsgi_application()
get_resolver().check()  # Imports every view now, so that /healthz is not ready before they are.

from parlour.live.asgi import EventStreams  # noqa: E402 - these need Django set up.
from parlour.ops.bodies import WholeBodies  # noqa: E402

WEB_THREADS = 8

application = EventStreams(WholeBodies(WSGIMiddleware(site, workers=WEB_THREADS)))
