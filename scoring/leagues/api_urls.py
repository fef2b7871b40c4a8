from django.urls import path
from rest_framework.routers import SimpleRouter

from .api import adjustments, leagues, people, player_lists, results, seasons, statistics, teams

router = SimpleRouter(use_regex_path=False)
router.register("leagues", leagues.LeagueViewSet, basename="league")
router.register("seasons", seasons.SeasonViewSet, basename="season")
router.register("teams", teams.TeamViewSet, basename="team")
router.register("adjustments", adjustments.AdjustmentViewSet, basename="adjustment")
router.register("results", results.ResultViewSet, basename="result")
router.register("merges", people.MergeViewSet, basename="merge")

urlpatterns = [
    path("seasons/<uuid:pk>/events/", seasons.SeasonEventsView.as_view(), name="season-events"),
    path("matches/<uuid:pk>/season/", results.MatchSeasonView.as_view()),
    path("players/<uuid:pk>/statistics/", statistics.StatisticsView.as_view()),
    path("players/<uuid:pk>/history/", player_lists.PlayerHistoryView.as_view()),
    path("players/<uuid:pk>/ranks/", player_lists.RanksView.as_view()),
    path("players/<uuid:pk>/milestones/", player_lists.MilestonesView.as_view()),
    path("players/<uuid:pk>/anonymise/", people.AnonymiseView.as_view()),
    path("ratings/", statistics.RatingsView.as_view()),
    path("ratings/events/", statistics.RatingsEventsView.as_view(), name="ratings-events"),
    path("records/", statistics.RecordsView.as_view()),
    *router.urls,
]
