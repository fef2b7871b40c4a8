from typing import Any

from django.urls import reverse
from rest_framework import serializers, status
from rest_framework.request import Request
from rest_framework.response import Response

from parlour.club.addresses import public_url
from parlour.members.codes import IssuedCode
from parlour.members.short_codes import short_code_of


class CodeSerializer(serializers.Serializer[Any]):
    code = serializers.CharField()
    url = serializers.CharField(help_text="A page that spends the code: show it as a link or a QR code.")
    expires_at = serializers.DateTimeField()


class PairingCodeSerializer(CodeSerializer):
    short_code = serializers.CharField(help_text="Eight digits to type in place of the code.")


def pairing_response(request: Request, issued: IssuedCode) -> Response:
    response = code_response(request, issued, page="members:pair")
    response.data["short_code"] = short_code_of(issued.code)
    return response


def code_response(request: Request, issued: IssuedCode, *, page: str) -> Response:
    url = public_url(request, reverse(page, args=[issued.code]))
    return Response(CodeSerializer({**issued._asdict(), "url": url}).data, status.HTTP_201_CREATED)
