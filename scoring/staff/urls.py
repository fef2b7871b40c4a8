from django.urls import include, path

from .views import (
    cards,
    club,
    devices,
    editing,
    home,
    invitations,
    matches,
    players,
    rulesets,
    staff,
    tables,
    teaching,
)

app_name = "admin"

staff_pages = [
    path("", home.home, name="home"),
    path("tables/", tables.index, name="tables"),
    path("tables/add/", tables.add, name="table-add"),
    path("tables/<uuid:pk>/", tables.edit, name="table"),
    path("rules/", rulesets.index, name="rulesets"),
    path("rules/check/", cards.check, name="rules-check"),
    path("rules/import/", rulesets.import_file, name="ruleset-import"),
    path("rules/<slug:key>/", rulesets.detail, name="ruleset"),
    path("rules/<slug:key>/copy/", rulesets.copy, name="ruleset-copy"),
    path("rules/<slug:key>/export/", rulesets.export, name="ruleset-export"),
    path("rules/<slug:key>/delete/", rulesets.delete, name="ruleset-delete"),
    path("rules/<slug:key>/edit/", editing.edit, name="ruleset-edit"),
    path("rules/<slug:key>/teach/", teaching.teach, name="ruleset-teach"),
    path("rules/<slug:key>/teach/<slug:item_key>/", teaching.teach, name="ruleset-reteach"),
    path("rules/<slug:key>/review/", editing.review, name="ruleset-review"),
    path("rules/<slug:key>/restore/<int:number>/", editing.restore, name="ruleset-restore"),
    path("devices/", devices.index, name="devices"),
    path("devices/pair/", devices.pair, name="pair-wall"),
    path("devices/pair/<uuid:pk>/", devices.pair, name="pair-tablet"),
    path("devices/codes/<uuid:batch>/", devices.pairing, name="pairing"),
    path("devices/<uuid:pk>/revoke/", devices.revoke, name="device-revoke"),
    path("players/", players.index, name="players"),
    path("players/add/", players.add, name="player-add"),
    path("players/<uuid:pk>/", players.edit, name="player"),
    path("players/<uuid:pk>/invite/", invitations.invite, name="player-invite"),
    path("players/<uuid:pk>/invite/cancel/", invitations.cancel, name="invitation-cancel"),
    path("players/invitations/", invitations.paste, name="invitations"),
    path("players/invitations/sheet/", invitations.check_names, name="invitation-sheet"),
    path("players/invitations/pending/", invitations.pending, name="pending-invitations"),
    path("players/invitations/<uuid:batch>/", invitations.show, name="invitation-batch"),
    path("matches/", matches.index, name="matches"),
    path("matches/<uuid:pk>/", matches.close, name="match"),
    path("staff/", staff.index, name="staff"),
    path("staff/<uuid:pk>/", staff.edit, name="account"),
    path("settings/", club.edit, name="club"),
]

urlpatterns = [
    path("admin/", include(staff_pages)),
    path("tables/<uuid:pk>/rules/", cards.table_card, name="rule-card"),
    path("matches/<uuid:pk>/rules/", cards.match_card, name="match-card"),
    path("rules/<slug:key>/", cards.ruleset_card, name="ruleset-card"),
]
