from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from parlour.api.serializers import StrictSerializer
from parlour.club.addresses import remember_address
from parlour.members import devices
from parlour.members.access import allow, role, signed_in_account
from parlour.members.models import Device, Role

from .codes import PairingCodeSerializer, pairing_response


class DeviceSerializer(serializers.ModelSerializer[Device]):
    table = serializers.UUIDField(source="table_id", allow_null=True, read_only=True)

    class Meta:
        model = Device
        fields = read_only_fields = ("id", "kind", "table", "paired_at", "last_seen_at")


class DeviceViewSet(viewsets.ReadOnlyModelViewSet[Device]):
    """Paired tablets and wall displays."""

    queryset = devices.paired_devices()
    serializer_class = DeviceSerializer
    permission_classes = [allow(role(Role.FLOOR))]
    lookup_value_converter = "uuid"

    def destroy(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        """Revokes its token."""
        devices.revoke_device(device=self.get_object())
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=None, responses={201: PairingCodeSerializer})
    @action(detail=False, methods=["post"], url_path="wall-pairing")
    def wall_pairing(self, request: Request) -> Response:
        """A one-use code that makes a device a wall display."""
        StrictSerializer.read(request)
        remember_address(request)
        issued = devices.issue_pairing(table_id=None, by=signed_in_account(request))
        return pairing_response(request, issued)
