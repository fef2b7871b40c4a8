from django.urls import include, path

api = [
    path("", include("parlour.members.api_urls")),
    path("", include("scoring.api.api_urls")),
    path("", include("scoring.floor.api_urls")),
    path("", include("scoring.leagues.api_urls")),
    path("", include("scoring.spreadsheets.api_urls")),
    path("", include("scoring.nights.api_urls")),
    path("", include("scoring.sync.api_urls")),
    path("games/shisen/", include("games.shisen.api_urls")),
    path("games/twenty-one/", include("games.twentyone.api_urls")),
    path("", include("parlour.api.api_urls")),
]

urlpatterns = [
    path("api/v1/", include((api, "api"))),
    path("", include("parlour.ui.urls")),
    path("", include("parlour.members.urls")),
    path("", include("parlour.jobs.urls")),
    path("", include("parlour.ops.urls")),
    path("", include("scoring.tablet.urls")),
    path("", include("scoring.floor.urls")),
    path("", include("scoring.staff.urls")),
    path("", include("scoring.leagues.urls")),
    path("", include("scoring.spreadsheets.urls")),
    path("", include("scoring.nights.urls")),
    path("", include("games.daily.urls")),
    path("games/shisen/", include("games.shisen.urls")),
    path("games/twenty-one/", include("games.twentyone.urls")),
]
