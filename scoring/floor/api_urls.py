from django.urls import path

from . import api

urlpatterns = [
    path("floor/", api.FloorView.as_view()),
    path("floor/events/", api.FloorEventsView.as_view()),
    path("floor/results/", api.ResultsView.as_view()),
    path("floor/leaders/", api.LeadersView.as_view()),
    path("floor/boards/", api.BoardsView.as_view()),
]
