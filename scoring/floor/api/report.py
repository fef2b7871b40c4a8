from typing import Any

from django.http import HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from parlour.core.errors import NotFound
from parlour.members.access import allow, owner
from scoring.leagues.api.periods import NIGHTS_PARAMETERS
from scoring.leagues.statistics.period_form import DatesForm
from scoring.spreadsheets.api.exports import FILE_RESPONSES, KIND_PARAMETER, download

from ..usage import Usage, usage_in
from ..usage_reports import USAGE_REPORTS


class UsageFiguresSerializer(serializers.Serializer[Any]):
    matches = serializers.IntegerField(help_text="Finished ones: played, on paper or imported.")
    players = serializers.IntegerField()
    new_players = serializers.IntegerField(help_text="Those who played their first match ever.")
    returning_players = serializers.IntegerField()
    table_hours = serializers.FloatField(help_text="Of the matches that were scored at a table.")


class NightUsageSerializer(UsageFiguresSerializer):
    date = serializers.DateField(source="day")


class HourUsageSerializer(serializers.Serializer[Any]):
    weekday = serializers.IntegerField(help_text="The club night's. Monday is 0.")
    hour = serializers.IntegerField(help_text="On the club's clock.")
    table_hours = serializers.FloatField()


class UsageSerializer(UsageFiguresSerializer):
    first = serializers.DateField()
    last = serializers.DateField()
    nights = NightUsageSerializer(many=True)
    hours = serializers.SerializerMethodField()

    @extend_schema_field(HourUsageSerializer(many=True))
    def get_hours(self, usage: Usage) -> list[dict[str, float]]:
        return [
            {"weekday": weekday, "hour": hour, "table_hours": hours}
            for (weekday, hour), hours in sorted(usage.hours.items())
        ]


class ReportView(APIView):
    permission_classes = [allow(owner)]

    @extend_schema(parameters=NIGHTS_PARAMETERS, responses=UsageSerializer)
    def get(self, request: Request) -> Response:
        """The owner's figures, friendlies included. By default, for the last four weeks."""
        return Response(UsageSerializer(usage_in(DatesForm(request.query_params).period())).data)


class ReportExportView(APIView):
    permission_classes = [allow(owner)]

    @extend_schema(
        operation_id="floor_report_export",
        parameters=[
            OpenApiParameter("report", location="path", enum=list(USAGE_REPORTS)),
            KIND_PARAMETER,
            *NIGHTS_PARAMETERS,
        ],
        responses=FILE_RESPONSES,
    )
    def get(self, request: Request, report: str, kind: str) -> HttpResponse:
        """The owner's figures as a file: night by night, or table hours by weekday and hour."""
        if report not in USAGE_REPORTS:
            raise NotFound(_("There is no such export."))
        usage = usage_in(DatesForm(request.query_params).period())
        return download(request, kind, f"{usage.first} {usage.last}", lambda: USAGE_REPORTS[report](usage))
