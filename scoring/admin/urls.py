from django.urls import include, path

from .views import club, devices, home, invitations, matches, players, staff, tables

app_name = "admin"

staff_pages = [
    path("", home.home, name="home"),
    path("tables/", tables.index, name="tables"),
    path("tables/add/", tables.add, name="table-add"),
    path("tables/<uuid:pk>/", tables.edit, name="table"),
    path("devices/", devices.index, name="devices"),
    path("devices/pair/", devices.pair, name="pair-wall"),
    path("devices/pair/<uuid:pk>/", devices.pair, name="pair-tablet"),
    path("devices/<uuid:pk>/revoke/", devices.revoke, name="device-revoke"),
    path("players/", players.index, name="players"),
    path("players/add/", players.add, name="player-add"),
    path("players/<uuid:pk>/", players.edit, name="player"),
    path("players/<uuid:pk>/invite/", invitations.invite, name="player-invite"),
    path("players/invitations/", invitations.paste, name="invitations"),
    path("players/invitations/sheet/", invitations.sheet, name="invitation-sheet"),
    path("matches/", matches.index, name="matches"),
    path("matches/<uuid:pk>/", matches.close, name="match"),
    path("staff/", staff.index, name="staff"),
    path("staff/<uuid:pk>/", staff.edit, name="account"),
    path("settings/", club.edit, name="club"),
]

urlpatterns = [
    path("admin/", include(staff_pages)),
]
