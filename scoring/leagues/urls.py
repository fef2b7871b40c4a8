from django.urls import include, path

from .pages import players, seasons
from .pages.staff import adjustments, people, results, teams
from .pages.staff import seasons as staff

player_pages = [
    path("", seasons.index, name="index"),
    path("seasons/<uuid:pk>/", seasons.season, name="season"),
    path("seasons/<uuid:pk>/matches/", seasons.matches, name="matches"),
    path("seasons/<uuid:pk>/players/<uuid:who>/", seasons.player_row, name="player-row"),
    path("seasons/<uuid:pk>/teams/<uuid:who>/", seasons.team_row, name="team-row"),
    path("ratings/", players.ratings, name="ratings"),
    path("records/", players.records, name="records"),
    path("players/<uuid:pk>/", players.player, name="player"),
]

staff_pages = [
    path("", staff.index, name="staff"),
    path("add/", staff.add_league, name="add-league"),
    path("<uuid:pk>/", staff.edit_league, name="edit-league"),
    path("<uuid:pk>/delete/", staff.delete_league, name="delete-league"),
    path("<uuid:pk>/add-season/", staff.add_season, name="add-season"),
    path("seasons/<uuid:pk>/", staff.manage_season, name="desk"),
    path("seasons/<uuid:pk>/edit/", staff.edit_season, name="edit-season"),
    path("seasons/<uuid:pk>/close/", staff.close_season, name="close-season"),
    path("seasons/<uuid:pk>/reopen/", staff.reopen_season, name="reopen-season"),
    path("seasons/<uuid:pk>/delete/", staff.delete_season, name="delete-season"),
    path("seasons/<uuid:pk>/add-team/", teams.add, name="add-team"),
    path("seasons/<uuid:pk>/adjust/", adjustments.add, name="adjust"),
    path("seasons/<uuid:pk>/paper/", results.enter, name="paper"),
    path("teams/<uuid:pk>/", teams.edit, name="edit-team"),
    path("teams/<uuid:pk>/delete/", teams.delete, name="delete-team"),
    path("adjustments/<uuid:pk>/revoke/", adjustments.revoke, name="revoke"),
    path("friendlies/", results.friendlies, name="friendlies"),
    path("results/<uuid:pk>/", results.correct, name="correct-result"),
    path("results/<uuid:pk>/void/", results.void, name="void-result"),
    path("results/<uuid:pk>/move/", results.move_result, name="move-result"),
    path("matches/<uuid:pk>/move/", results.move_match, name="move-match"),
]

people_pages = [
    path("", people.index, name="people"),
    path("merge/", people.merge, name="merge"),
    path("merges/<uuid:pk>/undo/", people.unmerge, name="unmerge"),
    path("anonymise/", people.make_anonymous, name="anonymise"),
]

app_name = "leagues"
urlpatterns = [
    path("leagues/", include(player_pages)),
    path("admin/leagues/", include(staff_pages)),
    path("admin/who-is-who/", include(people_pages)),
]
