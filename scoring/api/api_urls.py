from django.urls import include, path
from rest_framework.routers import SimpleRouter

from . import match_writes as writes
from . import phones
from .events import MatchEventsView, TableEventsView
from .matches import MatchViewSet
from .rulesets import RulesetViewSet
from .score import ScoreView
from .tables import TableViewSet

router = SimpleRouter(use_regex_path=False)
router.register("rulesets", RulesetViewSet, basename="ruleset")
router.register("tables", TableViewSet)
router.register("matches", MatchViewSet)

match_routes = [
    path("deals/", writes.DealsView.as_view()),
    path("deals/<uuid:deal>/", writes.DealView.as_view()),
    path("deals/<uuid:deal>/correct/", writes.CorrectView.as_view()),
    path("deals/<uuid:deal>/strike/", writes.StrikeView.as_view()),
    path("insert/", writes.InsertView.as_view()),
    path("undo/", writes.UndoView.as_view()),
    path("finish/", writes.FinishView.as_view()),
    path("resume/", writes.ResumeView.as_view()),
    path("dealer/", writes.DealerView.as_view()),
    path("swap/", writes.SwapView.as_view()),
    path("substitute/", writes.SubstituteView.as_view()),
    path("credit/", writes.CreditView.as_view()),
    path("move/", writes.MoveView.as_view()),
    path("extend/", writes.ExtendView.as_view()),
    path("void/", writes.VoidView.as_view()),
    path("events/", MatchEventsView.as_view(), name="match-events"),
    path("phones/", phones.PhonesView.as_view()),
    path("phones/events/", phones.PhonesEventsView.as_view()),
    path("phones/<uuid:player>/", phones.PhoneView.as_view()),
    path("open-deals/<uuid:deal>/", phones.OpenDealView.as_view()),
    path("open-deals/<uuid:deal>/hands/<str:seat>/", phones.HandView.as_view()),
]

urlpatterns = [
    path("matches/<uuid:pk>/", include(match_routes)),
    path("tables/<uuid:pk>/events/", TableEventsView.as_view()),
    path("score/", ScoreView.as_view(), name="score"),
    *router.urls,
]
