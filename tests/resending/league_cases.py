from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from parlour.jobs.runner import run_due
from tests.resending.cases import EDIT_FORMS, EDITS, FORMS, POSTS
from tests.scoring.leagues.secretary import Secretary, player_id
from tests.scoring.spreadsheets.examples import CSV

POSTS.exempt("seating/", because="It stores nothing.")
EDIT_FORMS.exempt(
    "leagues:add-season leagues:add-team leagues:paper leagues:merge leagues:anonymise "
    "seating:new sheets:imports",
    because="Its values are only proposals.",
)


def page(name, *ids):
    return reverse(name if ":" in name else f"leagues:{name}", args=ids)


def league(club):
    return club.owner.create("leagues/", name="Fridays")["id"]


def season(club):
    return Secretary(club.owner).season()


def closed_season(club):
    return Secretary(club.owner).do(f"seasons/{season(club)}/close/")["id"]


def team(club):
    return Secretary(club.owner).team(season(club), "Red", "Mina")


def result(club):
    return Secretary(club.owner).paper(season(club), Mina=5, Jun=-5)


def scores(club, net):
    return Secretary(club.owner).scores(Mina=net, Jun=-net)


def everyone(club):
    return [str(player.pk) for player in club.players]


def night(club):
    return club.owner.create(
        "nights/", name="Friday", players=everyone(club), round_count=3, tables=[str(club.table.pk)]
    )["id"]


def sheet():
    return SimpleUploadedFile("results.csv", CSV.encode())


def upload(club):
    sent = club.owner.post("imports/", {"season": season(club), "file": sheet()}, format="multipart")
    run_due()
    return sent.json()["id"]


@FORMS.case("leagues:add-league")
def _(club):
    return page("add-league"), {"name": "Fridays"}


@FORMS.case("leagues:edit-league")
def _(club):
    return page("edit-league", league(club)), {"name": "Sundays"}


@FORMS.case("leagues:delete-league")
def _(club):
    return page("edit-league", league(club)), {}


@FORMS.case("leagues:add-season")
def _(club):
    return page("add-season", league(club)), {"name": "Spring"}


@FORMS.case("leagues:edit-season")
def _(club):
    return page("edit-season", season(club)), {"name": "Summer"}


@FORMS.case("leagues:delete-season")
def _(club):
    return page("edit-season", season(club)), {}


@FORMS.case("leagues:close-season")
def _(club):
    return page("desk", season(club)), {}


@FORMS.case("leagues:reopen-season")
def _(club):
    return page("desk", closed_season(club)), {}


@FORMS.case("leagues:add-team")
def _(club):
    return page("add-team", season(club)), {"name": "Red"}


@FORMS.case("leagues:edit-team")
def _(club):
    return page("edit-team", team(club)), {"name": "Blue"}


@FORMS.case("leagues:delete-team")
def _(club):
    return page("edit-team", team(club)), {}


@FORMS.case("leagues:adjust")
def _(club):
    return page("adjust", season(club)), {"player": "Jun", "points": 5, "reason": "Late"}


@FORMS.case("leagues:revoke")
def _(club):
    spring = season(club)
    Secretary(club.owner).adjust(spring, "Jun", -5)
    return page("desk", spring), {}


@FORMS.case("leagues:paper")
def _(club):
    return page("paper", season(club)), {"player_1": "Mina", "score_1": 5, "player_2": "Jun", "score_2": -5}


@FORMS.case("leagues:correct-result")
def _(club):
    return page("correct-result", result(club)), {"date": "2020-03-13"}


@FORMS.case("leagues:void-result")
def _(club):
    return page("correct-result", result(club)), {}


@FORMS.case("leagues:move-result")
def _(club):
    return page("move-result", result(club)), {"season": ""}


@FORMS.case("leagues:move-match")
def _(club):
    return page("move-match", club.match["id"]), {"season": season(club)}


@FORMS.case("leagues:merge")
def _(club):
    return page("merge"), {"kept": player_id("Max"), "duplicate": player_id("Maxx")}


@FORMS.case("leagues:unmerge")
def _(club):
    Secretary(club.owner).merge("Maxx", "Max")
    return page("people"), {}


@FORMS.case("leagues:anonymise")
def _(club):
    return page("anonymise"), {"player": player_id("Max"), "is_sure": "on"}


@FORMS.case("seating:new")
def _(club):
    return page("seating:new"), {"players": everyone(club)}


@FORMS.case("seating:change")
def _(club):
    return page("seating:change", night(club)), {"round_count": 4}


@FORMS.case("seating:night")
@FORMS.case("seating:delete")
def _(club):
    return page("seating:night", night(club)), {}


@FORMS.case("sheets:imports")
def _(club):
    return page("sheets:imports"), {"season": season(club), "file": sheet()}


@FORMS.case("sheets:import")
def _(club):
    return page("sheets:import", upload(club)), {"step": "store"}


@POSTS.case("leagues/")
def _(club):
    return "leagues/", {"name": "Fridays"}


@POSTS.case("seasons/")
def _(club):
    return "seasons/", {"league": league(club), "name": "Spring"}


@POSTS.case("seasons/{id}/close/")
def _(club):
    return f"seasons/{season(club)}/close/", {}


@POSTS.case("seasons/{id}/reopen/")
def _(club):
    return f"seasons/{closed_season(club)}/reopen/", {}


@POSTS.case("teams/")
def _(club):
    return "teams/", {"season": season(club), "name": "Red"}


@POSTS.case("adjustments/")
def _(club):
    return "adjustments/", {
        "season": season(club),
        "player": player_id("Jun"),
        "points": -5,
        "reason": "Late",
    }


@POSTS.case("adjustments/{id}/revoke/")
def _(club):
    return f"adjustments/{Secretary(club.owner).adjust(season(club), 'Jun', -5)}/revoke/", {}


@POSTS.case("results/")
def _(club):
    return "results/", {"season": season(club), "scores": scores(club, 5)}


@POSTS.case("results/{id}/correct/")
def _(club):
    return f"results/{result(club)}/correct/", {"scores": scores(club, 6)}


@POSTS.case("results/{id}/void/")
def _(club):
    return f"results/{result(club)}/void/", {}


@POSTS.case("results/{id}/season/")
def _(club):
    return f"results/{result(club)}/season/", {"season": None}


@POSTS.case("matches/{id}/season/")
def _(club):
    return f"matches/{club.match['id']}/season/", {"season": season(club)}


@POSTS.case("merges/")
def _(club):
    return "merges/", {"kept": player_id("Max"), "duplicate": player_id("Maxx")}


@POSTS.case("players/{id}/anonymise/")
def _(club):
    return f"players/{player_id('Max')}/anonymise/", {}


@POSTS.case("nights/")
def _(club):
    return "nights/", {"name": "Friday", "players": everyone(club), "round_count": 3}


@POSTS.case("nights/{id}/start/")
def _(club):
    return f"nights/{night(club)}/start/", {"version": 0}


@POSTS.case("imports/")
def _(club):
    return "imports/", {"season": season(club), "file": sheet()}


@POSTS.case("imports/{id}/read/")
def _(club):
    return f"imports/{upload(club)}/read/", {"stack": 0}


@POSTS.case("imports/{id}/store/")
def _(club):
    return f"imports/{upload(club)}/store/", {}


@POSTS.case("imports/{id}/take-back/")
def _(club):
    stored = club.owner.create(f"imports/{upload(club)}/store/")
    run_due()
    return f"imports/{stored['id']}/take-back/", {}


@EDIT_FORMS.case("leagues:edit-league")
def _(club):
    return page("edit-league", league(club)), {"name": "Sundays"}, {"is_public": "on"}


@EDIT_FORMS.case("leagues:edit-season")
def _(club):
    return page("edit-season", season(club)), {"ends": "2030-06-30", "min_matches": 3}, {"name": "Summer"}


@EDIT_FORMS.case("leagues:edit-team")
def _(club):
    return page("edit-team", team(club)), {"members": "Jun\n"}, {"name": "Blue"}


@EDIT_FORMS.case("leagues:correct-result")
def _(club):
    return page("correct-result", result(club)), {"score_1": 6, "score_2": -6}, {"date": "2020-03-13"}


@EDIT_FORMS.case("leagues:move-result")
def _(club):
    return page("move-result", result(club)), {"season": season(club)}, {}


@EDIT_FORMS.case("leagues:move-match")
def _(club):
    return page("move-match", club.match["id"]), {"season": season(club)}, {}


@EDIT_FORMS.case("seating:change")
def _(club):
    return (
        page("seating:change", night(club)),
        {"season": season(club), "round_count": 4},
        {"name": "Saturday"},
    )


@EDITS.case("PATCH leagues/{id}/")
def _(club):
    path = f"leagues/{league(club)}/"
    return path, path, {"name": "Sundays"}, {"is_public": True}


@EDITS.case("PATCH seasons/{id}/")
def _(club):
    path = f"seasons/{season(club)}/"
    return path, path, {"name": "Summer"}, {"min_matches": 3}


@EDITS.case("PATCH teams/{id}/")
def _(club):
    path = f"teams/{team(club)}/"
    return path, path, {"name": "Blue"}, {"members": []}


@EDITS.case("PATCH nights/{id}/")
def _(club):
    path = f"nights/{night(club)}/"
    return path, path, {"name": "Saturday"}, {"round_count": 4}


@EDITS.case("POST results/{id}/correct/")
def _(club):
    path = f"results/{result(club)}/"
    return path, f"{path}correct/", {"scores": scores(club, 6)}, {"scores": scores(club, 7)}
