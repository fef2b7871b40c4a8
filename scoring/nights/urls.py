from django.urls import path

from . import director_views, member_views, views

app_name = "seating"
urlpatterns = [
    path("admin/nights/", views.nights, name="nights"),
    path("admin/nights/new/", views.new_night, name="new"),
    path("admin/nights/<uuid:pk>/", views.night, name="night"),
    path("admin/nights/<uuid:pk>/change/", views.change_night, name="change"),
    path("admin/nights/<uuid:pk>/delete/", views.delete_night, name="delete"),
    path("admin/nights/<uuid:pk>/clock/", director_views.change_clock, name="clock"),
    path("admin/nights/<uuid:pk>/rounds/<int:number>/swap/", director_views.swap, name="swap"),
    path("admin/nights/<uuid:pk>/final/", director_views.final, name="final"),
    path("admin/nights/<uuid:pk>/final/<uuid:player>/withdraw/", director_views.withdraw, name="withdraw"),
    path("admin/nights/<uuid:pk>/final/undo/", director_views.undo_cut, name="undo-cut"),
    path("admin/nights/<uuid:pk>/waiting/<uuid:player>/", director_views.take_off_list, name="take-off-list"),
    path("admin/nights/<uuid:pk>/cards/", director_views.cards, name="cards"),
    path("admin/nights/<uuid:pk>/slips/", director_views.slips, name="slips"),
    path("nights/", member_views.coming, name="coming"),
    path("nights/<uuid:pk>/", member_views.board, name="board"),
    path("nights/<uuid:pk>/sign-up/", member_views.sign_up, name="sign-up"),
    path("nights/<uuid:pk>/night.ics", member_views.calendar, name="calendar"),
]
