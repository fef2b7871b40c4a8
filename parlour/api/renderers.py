from collections.abc import Mapping
from typing import Any

import orjson
from rest_framework.renderers import JSONRenderer
from rest_framework.utils.encoders import JSONEncoder

OPTIONS = orjson.OPT_NON_STR_KEYS | orjson.OPT_UTC_Z


class QuickJSONRenderer(JSONRenderer):
    """Every write answers with the whole match, which the standard encoder is slow to write."""

    def render(
        self,
        data: Any,
        accepted_media_type: str | None = None,
        renderer_context: Mapping[str, Any] | None = None,
    ) -> bytes:
        if data is None:
            return b""
        try:
            return orjson.dumps(data, JSONEncoder().default, OPTIONS)
        except orjson.JSONEncodeError:  # Such as an integer beyond 64 bits.
            return bytes(super().render(data, accepted_media_type, renderer_context))
