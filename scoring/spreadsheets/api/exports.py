from collections.abc import Callable
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.views import APIView

from parlour.core.errors import NotFound
from parlour.core.rates import Rate, address_of
from parlour.members.access import allow, anyone, member, require
from parlour.members.actors import actor_of
from parlour.members.models import Player
from scoring.leagues.access import may_download_results, readable_season
from scoring.leagues.api.periods import PERIOD_PARAMETERS
from scoring.leagues.identity import person_of
from scoring.leagues.statistics.period_form import PeriodForm

from ..exporting.chat import standings_for_chat
from ..exporting.files import FORMATS, Report, file_name
from ..exporting.own_results import own_results_report
from ..exporting.reports import REPORTS

EXPORTS = Rate("exports", per_minute=30)
KIND_PARAMETER = OpenApiParameter("kind", location="path", enum=list(FORMATS))
FILE_RESPONSES = {(200, media.partition(";")[0]): OpenApiTypes.BINARY for media, _write in FORMATS.values()}


def download(request: Request, kind: str, subject: str, build: Callable[[], Report]) -> HttpResponse:
    """Answers with a file in one of `FORMATS`, named for its subject and the report's title."""
    if kind not in FORMATS:
        raise NotFound(_("There is no such export."))
    account = actor_of(request).account
    EXPORTS.count(str(account.pk) if account else address_of(request))
    report, (media, write) = build(), FORMATS[kind]
    disposition = content_disposition_header(True, file_name(f"{subject} {report.title}", kind))
    return HttpResponse(write(report), content_type=media, headers={"Content-Disposition": disposition})


class ExportView(APIView):
    permission_classes = [allow(anyone)]

    @extend_schema(
        operation_id="seasons_export",
        parameters=[
            OpenApiParameter("report", location="path", enum=list(REPORTS)),
            KIND_PARAMETER,
        ],
        responses=FILE_RESPONSES,
    )
    def get(self, request: Request, pk: UUID, report: str, kind: str) -> HttpResponse:
        """A file to download. Whoever may read the standings may have them; the rest is for members."""
        actor = actor_of(request)
        season = readable_season(actor, pk)
        if report not in REPORTS:
            raise NotFound(_("There is no such export."))
        require(actor, REPORTS[report].is_open_to(actor))
        return download(request, kind, season.name, lambda: REPORTS[report](season))


class OwnResultsView(APIView):
    permission_classes = [allow(member)]

    @extend_schema(
        operation_id="players_export",
        parameters=[KIND_PARAMETER, *PERIOD_PARAMETERS],
        responses=FILE_RESPONSES,
    )
    def get(self, request: Request, pk: UUID, kind: str) -> HttpResponse:
        """A member's own results as a file. League staff may download anyone's."""
        actor, person = actor_of(request), person_of(get_object_or_404(Player, pk=pk))
        require(actor, may_download_results(actor, person.pk))
        period = PeriodForm(request.query_params).period()
        return download(request, kind, person.name, lambda: own_results_report(person.pk, period))


class ChatView(APIView):
    permission_classes = [allow(anyone)]

    @extend_schema(operation_id="seasons_export_chat", responses={(200, "text/plain"): OpenApiTypes.STR})
    def get(self, request: Request, pk: UUID) -> HttpResponse:
        """The standings as text for a group chat."""
        chat = standings_for_chat(readable_season(actor_of(request), pk))
        return HttpResponse(chat.text, content_type="text/plain; charset=utf-8")
