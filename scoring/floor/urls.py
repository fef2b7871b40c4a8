from django.urls import path

from . import views

app_name = "floor"
urlpatterns = [
    path("floor/", views.floor, name="floor"),
    path("wall/", views.wall, name="wall"),
]
