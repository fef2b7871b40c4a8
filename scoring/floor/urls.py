from django.urls import path

from . import views

app_name = "floor"
urlpatterns = [
    path("floor/", views.floor, name="floor"),
    path("floor/close/", views.close, name="close"),
    path("admin/report/", views.report, name="report"),
    path("wall/", views.wall, name="wall"),
]
