from django.urls import path
from rest_framework.routers import SimpleRouter

from . import api

router = SimpleRouter(use_regex_path=False)
router.register("nights", api.NightViewSet)

urlpatterns = [
    path("seating/", api.SeatingView.as_view(), name="seating"),
    path("nights/<uuid:pk>/events/", api.NightEventsView.as_view(), name="night-events"),
    path(
        "nights/<uuid:pk>/standings/events/", api.StandingsEventsView.as_view(), name="night-standings-events"
    ),
    *router.urls,
]
