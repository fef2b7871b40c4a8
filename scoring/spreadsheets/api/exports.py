from uuid import UUID

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.views import APIView

from parlour.core.errors import NotFound
from parlour.core.rates import Rate, address_of
from parlour.members.access import allow, anyone, require
from parlour.members.actors import actor_of
from scoring.leagues.access import readable_season

from ..exporting.chat import standings_for_chat
from ..exporting.files import FORMATS, file_name
from ..exporting.reports import REPORTS

EXPORTS = Rate("exports", per_minute=30)


class ExportView(APIView):
    permission_classes = [allow(anyone)]

    @extend_schema(
        operation_id="seasons_export",
        parameters=[
            OpenApiParameter("report", location="path", enum=list(REPORTS)),
            OpenApiParameter("kind", location="path", enum=list(FORMATS)),
        ],
        responses={(200, media.partition(";")[0]): OpenApiTypes.BINARY for media, _write in FORMATS.values()},
    )
    def get(self, request: Request, pk: UUID, report: str, kind: str) -> HttpResponse:
        """A file to download. Whoever may read the standings may have them; the rest is for members."""
        actor = actor_of(request)
        season = readable_season(actor, pk)
        if report not in REPORTS or kind not in FORMATS:
            raise NotFound(_("There is no such export."))
        require(actor, REPORTS[report].is_open_to(actor))
        EXPORTS.count(str(actor.account.pk) if actor.account else address_of(request))
        rows, (media, write) = REPORTS[report](season), FORMATS[kind]
        disposition = content_disposition_header(True, file_name(f"{season.name} {rows.title}", kind))
        return HttpResponse(write(rows), content_type=media, headers={"Content-Disposition": disposition})


class ChatView(APIView):
    permission_classes = [allow(anyone)]

    @extend_schema(operation_id="seasons_export_chat", responses={(200, "text/plain"): OpenApiTypes.STR})
    def get(self, request: Request, pk: UUID) -> HttpResponse:
        """The standings as text for a group chat."""
        chat = standings_for_chat(readable_season(actor_of(request), pk))
        return HttpResponse(chat.text, content_type="text/plain; charset=utf-8")
