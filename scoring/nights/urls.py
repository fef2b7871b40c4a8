from django.urls import path

from . import views

app_name = "seating"
urlpatterns = [
    path("admin/nights/", views.nights, name="nights"),
    path("admin/nights/new/", views.new_night, name="new"),
    path("admin/nights/<uuid:pk>/", views.night, name="night"),
    path("admin/nights/<uuid:pk>/change/", views.change_night, name="change"),
    path("admin/nights/<uuid:pk>/delete/", views.delete_night, name="delete"),
    path("nights/<uuid:pk>/", views.board, name="board"),
]
