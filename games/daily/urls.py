from django.urls import path

from . import staff, views

app_name = "daily"
urlpatterns = [
    path("games/", views.home, name="home"),
    path("games/<slug:key>/ranking/", views.ranking, name="ranking"),
    path("admin/puzzles/", staff.results, name="staff"),
    path("admin/puzzles/<slug:key>/", staff.results, name="staff-results"),
    path("admin/puzzles/results/<uuid:pk>/strike/", staff.strike, name="strike"),
    path("admin/puzzles/results/<uuid:pk>/restore/", staff.restore, name="restore"),
]
