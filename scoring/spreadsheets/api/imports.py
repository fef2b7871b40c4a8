from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers, status, viewsets
from rest_framework.decorators import action
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from parlour.api.idempotency import idempotent
from parlour.api.parsers import BoundedJSONParser
from parlour.api.serializers import (
    ClientIdField,
    ClientIdSerializer,
    IdField,
    SeenVersionSerializer,
    StrictSerializer,
)
from parlour.members.access import allow, signed_in_account
from scoring.leagues.access import runs_leagues

from .. import services
from ..importing.preview import Outline, Preview
from ..models import Import
from ..parsing.dates import YEARS
from ..parsing.decoding import ENCODINGS
from ..parsing.limits import MAX_COLUMNS, MAX_STACK
from ..parsing.options import DateOrder, Role


class UploadSerializer(StrictSerializer):
    id = ClientIdField(source="import_id")
    season = IdField(source="season_id")
    file = serializers.FileField(help_text="CSV, TSV or Excel.")


class ReadingOptionsSerializer(StrictSerializer):
    """Null leaves an option to be worked out from the file."""

    tab = serializers.CharField(max_length=100, allow_null=True, required=False)
    encoding = serializers.ChoiceField(ENCODINGS, allow_null=True, required=False)
    columns = serializers.ListField(
        child=serializers.ChoiceField([role.value for role in Role]),
        max_length=MAX_COLUMNS,
        allow_null=True,
        required=False,
        help_text="For each column from A.",
    )
    date_order = serializers.ChoiceField(
        [order.value for order in DateOrder], allow_null=True, required=False
    )
    year = serializers.IntegerField(min_value=YEARS[0], max_value=YEARS[-1], allow_null=True, required=False)
    decimal_mark = serializers.ChoiceField([".", ","], allow_null=True, required=False)
    stack = serializers.IntegerField(min_value=0, max_value=MAX_STACK, allow_null=True, required=False)


class ReadAgainSerializer(ReadingOptionsSerializer, ClientIdSerializer, SeenVersionSerializer):
    pass


class AnswersSerializer(ClientIdSerializer, SeenVersionSerializer):
    answers = serializers.DictField(
        child=serializers.CharField(max_length=100),
        default=dict,
        help_text='By name: a player\'s id, or "new".',
    )


class ImportSerializer(serializers.ModelSerializer[Import]):
    options = ReadingOptionsSerializer(read_only=True)
    outline = serializers.SerializerMethodField()
    preview = serializers.SerializerMethodField()
    percent = serializers.SerializerMethodField(help_text="How much is stored so far, while that is known.")

    class Meta:
        model = Import
        fields = read_only_fields = (
            *("id", "season", "file_name", "created_at", "status", "is_under_way", "percent", "added"),
            *("version", "options", "outline", "preview", "problem", "problem_field"),
        )

    def get_outline(self, record: Import) -> Outline | None:
        return record.outline

    def get_preview(self, record: Import) -> Preview | None:
        return record.preview

    def get_percent(self, record: Import) -> int | None:
        job = record.job
        return 100 * job.done // job.total if record.is_under_way and job and job.total else None


class ImportViewSet(mixins.ListModelMixin, mixins.RetrieveModelMixin, viewsets.GenericViewSet[Import]):
    """Staff's imports of past results, the newest first. Read one again until it is no longer under way."""

    queryset = services.listed_imports()
    serializer_class = ImportSerializer
    permission_classes = [allow(runs_leagues)]
    lookup_value_converter = "uuid"

    parser_classes = [BoundedJSONParser, MultiPartParser]

    @extend_schema(request={"multipart/form-data": UploadSerializer}, responses={201: ImportSerializer})
    @idempotent
    def create(self, request: Request) -> Response:
        """Uploads a file to be read. No result is stored before `store/`."""
        record = services.upload(by=signed_in_account(request), **UploadSerializer.read(request))
        return Response(ImportSerializer(record).data, status.HTTP_201_CREATED)

    def destroy(self, request: Request, pk: UUID) -> Response:
        """Discards an upload that has not been stored."""
        services.discard(import_id=pk)
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=ReadAgainSerializer)
    @action(detail=True, methods=["post"], parser_classes=[BoundedJSONParser])
    @idempotent
    def read(self, request: Request, pk: UUID) -> Response:
        """Reads the file again, with these options laid over the earlier ones."""
        options = ReadAgainSerializer.read(request)
        options.pop("id", None)
        record = services.read_again(import_id=pk, version=options.pop("version", None), options=options)
        return Response(ImportSerializer(record).data)

    @extend_schema(request=AnswersSerializer, responses={201: ImportSerializer})
    @action(detail=True, methods=["post"], parser_classes=[BoundedJSONParser])
    @idempotent
    def store(self, request: Request, pk: UUID) -> Response:
        """Stores the new matches, all or none."""
        asked = AnswersSerializer.read(request)
        record = services.confirm(import_id=pk, answers=asked["answers"], version=asked.get("version"))
        return Response(ImportSerializer(record).data, status.HTTP_201_CREATED)

    @extend_schema(request=ClientIdSerializer)
    @action(detail=True, methods=["post"], url_path="take-back")
    @idempotent
    def take_back(self, request: Request, pk: UUID) -> Response:
        """Removes its matches, and the players it added whom nothing else refers to."""
        ClientIdSerializer.read(request)
        return Response(ImportSerializer(services.take_back(import_id=pk)).data)
