from django.urls import path
from rest_framework.response import Response
from rest_framework.views import APIView

from parlour.core.db import write_transaction
from parlour.members.access import allow, known
from parlour.members.models import Player
from parlour.urls import *  # noqa: F403


class BareView(APIView):
    permission_classes = [allow(known)]

    def post(self, request):
        with write_transaction():
            return Response({"id": Player.objects.create(name=request.data["id"]).pk}, 201)


urlpatterns = [path("api/v1/bare/", BareView.as_view()), *urlpatterns]  # noqa: F405
