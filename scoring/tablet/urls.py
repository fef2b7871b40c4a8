from django.urls import path

from parlour.ui.views import catalog

from . import calculator, home, match, table

app_name = "pages"
urlpatterns = [
    path("", home.home, name="home"),
    path("tables/<uuid:pk>/", table.table, name="table"),
    path("matches/<uuid:pk>/", match.score_sheet, name="match"),
    path("matches/<uuid:pk>/rematch/", match.rematch, name="rematch"),
    path("follow/<str:key>/", match.follow, name="follow"),
    path("calculator/", calculator.calculator, name="calculator"),
    path(
        "language/<slug:language>/table.js",
        catalog,
        {"packages": "parlour.ui+scoring.tablet"},
        name="catalog",
    ),
    path("manifest.json", table.manifest, name="manifest"),
    # A service worker serves only what lies under its own address.
    path("worker.js", table.worker, name="worker"),
]
