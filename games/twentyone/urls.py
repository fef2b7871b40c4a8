from django.urls import path

from . import views

app_name = "twentyone"
urlpatterns = [
    path("", views.play, name="play"),
    path("open/", views.open_deck, name="open"),
    path("ranked/", views.ranked_deck, name="ranked"),
    path("ranked/<uuid:pk>/", views.review, name="review"),
]
