from django.urls import path
from rest_framework.routers import SimpleRouter

from .api.exports import ChatView, ExportView, OwnResultsView
from .api.imports import ImportViewSet

router = SimpleRouter(use_regex_path=False)
router.register("imports", ImportViewSet)

urlpatterns = [
    path("seasons/<uuid:pk>/export/chat/", ChatView.as_view(), name="export-chat"),
    path("seasons/<uuid:pk>/export/<slug:report>/<slug:kind>/", ExportView.as_view(), name="export"),
    path("players/<uuid:pk>/export/<slug:kind>/", OwnResultsView.as_view(), name="player-export"),
    *router.urls,
]
