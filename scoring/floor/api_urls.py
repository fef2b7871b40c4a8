from django.urls import path
from rest_framework.routers import SimpleRouter

from .api import closing, report, room, walk_ins

router = SimpleRouter(use_regex_path=False)
router.register("floor/walk-ins", walk_ins.WalkInViewSet, basename="walk-in")

urlpatterns = [
    path("floor/", room.FloorView.as_view()),
    path("floor/events/", room.FloorEventsView.as_view()),
    path("floor/results/", room.ResultsView.as_view()),
    path("floor/leaders/", room.LeadersView.as_view()),
    path("floor/boards/", room.BoardsView.as_view()),
    path("floor/close/", closing.CloseView.as_view()),
    path("floor/report/", report.ReportView.as_view()),
    path("floor/report/<slug:report>/<slug:kind>/", report.ReportExportView.as_view(), name="report-export"),
    *router.urls,
]
