from django.urls import path
from rest_framework.routers import SimpleRouter

from games.daily.api import ranking_routes

from .api.tries import BoardView, ShisenRankedSerializer, TryViewSet
from .api.versus import RoomEvents, RoomViewSet
from .models import PUZZLE

router = SimpleRouter(use_regex_path=False)
router.register("tries", TryViewSet, basename="shisen-try")
router.register("versus", RoomViewSet, basename="shisen-room")

urlpatterns = [
    path("board/", BoardView.as_view()),
    path("versus/<uuid:pk>/events/", RoomEvents.as_view()),
    *ranking_routes(PUZZLE, ShisenRankedSerializer),
    *router.urls,
]
