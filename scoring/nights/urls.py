from django.urls import path

from . import member_views, views

app_name = "seating"
urlpatterns = [
    path("admin/nights/", views.nights, name="nights"),
    path("admin/nights/new/", views.new_night, name="new"),
    path("admin/nights/<uuid:pk>/", views.night, name="night"),
    path("admin/nights/<uuid:pk>/change/", views.change_night, name="change"),
    path("admin/nights/<uuid:pk>/delete/", views.delete_night, name="delete"),
    path("nights/<uuid:pk>/", views.board, name="board"),
    path("nights/<uuid:pk>/sign-up/", member_views.sign_up, name="sign-up"),
    path("nights/<uuid:pk>/night.ics", member_views.calendar, name="calendar"),
]
