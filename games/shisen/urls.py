from django.urls import path

from . import views

app_name = "shisen"
urlpatterns = [
    path("", views.play, name="play"),
    path("versus/<uuid:pk>/", views.room, name="room"),
]
