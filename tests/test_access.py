"""The access table: every role meets every route of the API."""

from uuid import UUID, uuid4

import pytest
from django.db import transaction
from drf_spectacular.generators import SchemaGenerator

from parlour.members import passes
from parlour.members.models import Player
from scoring.tables.services import add_table
from tests.conftest import Caller, pair, sign_up

OWNER = {"owner"}
FLOOR, RULES, LEAGUES = ({role} | OWNER for role in ("floor", "rules", "leagues"))
STAFF = FLOOR | RULES | LEAGUES
MEMBERS = STAFF | {"member", "seated member"}
TABLETS = {"tablet", "other tablet"}
KNOWN = MEMBERS | TABLETS | {"wall"}
ANYONE = KNOWN | {"stranger", "follower"}
MATCH_READERS = MEMBERS | {"tablet", "wall", "follower"}
MATCH_WRITERS = FLOOR | LEAGUES | {"seated member", "tablet"}


def under(parent, children):
    return " ".join(parent if child == "." else f"{parent}{child}/" for child in children.split())


# Who is let in, methods, routes. The match is at the tablet's table, and the league is not public.
TABLE = [
    (ANYONE, "POST", "auth/login/ auth/join/ auth/pair/ score/"),
    (KNOWN, "POST", "auth/logout/"),
    (KNOWN, "GET", "me/ changes/"),
    (FLOOR, "GET", "devices/ devices/{id}/"),
    (FLOOR, "DELETE", "devices/{id}/"),
    (FLOOR, "POST", "devices/wall-pairing/ tables/ tables/{id}/pairing/"),
    (MEMBERS | TABLETS, "GET POST", "players/"),
    (MEMBERS | TABLETS, "GET", "players/{id}/"),
    (FLOOR | LEAGUES, "PATCH", "players/{id}/"),
    (FLOOR | LEAGUES, "POST", "players/{id}/invite/"),
    # Rules
    (ANYONE, "GET", "rulesets/ rulesets/{key}/ rulesets/{key}/export/ tables/{id}/rules/"),
    (RULES, "GET", "rulesets/{key}/versions/ rulesets/{key}/versions/{number}/"),
    (RULES, "POST", "rulesets/ rulesets/import/ rulesets/{key}/import/ rulesets/{key}/restore/"),
    (RULES, "PATCH DELETE", "rulesets/{key}/"),
    (KNOWN, "GET", "tables/ tables/{id}/ tables/{id}/events/"),
    (FLOOR | RULES, "PATCH", "tables/{id}/"),
    # Matches
    (KNOWN, "GET", "matches/"),
    (MEMBERS | TABLETS, "GET", "matches/warnings/"),
    (MATCH_WRITERS, "POST", "matches/"),
    (MATCH_READERS, "GET", under("matches/{id}/", ". deals deals/{deal} history events")),
    (MATCH_WRITERS, "POST", under("matches/{id}/", "deals undo finish resume follow")),
    (MATCH_WRITERS, "POST", under("matches/{id}/deals/{deal}/", "correct strike")),
    (MATCH_WRITERS, "POST", under("matches/{id}/", "insert dealer swap substitute move")),
    (MATCH_READERS, "GET", under("matches/{id}/phones/", ". events")),
    (MATCH_WRITERS | {"follower"}, "POST", "matches/{id}/phones/"),
    (MATCH_WRITERS, "DELETE", "matches/{id}/phones/{player}/ matches/{id}/open-deals/{deal}/"),
    (MATCH_WRITERS, "PUT", under("matches/{id}/open-deals/{deal}/", ". hands/{seat}")),
    (FLOOR | LEAGUES, "POST", under("matches/{id}/", "void extend credit")),
    (MEMBERS | {"wall"}, "GET", under("floor/", ". boards events leaders results")),
    (MEMBERS | {"wall"}, "GET", "floor/walk-ins/ floor/walk-ins/{id}/"),
    (FLOOR | LEAGUES, "POST", "floor/walk-ins/ floor/close/"),
    (FLOOR | LEAGUES, "DELETE", "floor/walk-ins/{id}/"),
    (OWNER, "GET", "floor/report/ floor/report/{report}/{kind}/"),
    # Leagues
    (ANYONE, "GET", "leagues/ seasons/"),
    (KNOWN, "GET", "leagues/{id}/ " + under("seasons/{id}/", ". chart events standings team-standings")),
    (KNOWN, "GET", under("seasons/{id}/export/", "chat {report}/{kind}")),
    (MEMBERS | TABLETS, "GET", "seasons/admitting/"),
    (ANYONE, "GET", "results/ adjustments/ teams/"),
    (KNOWN, "GET", "results/{id}/ adjustments/{id}/ teams/{id}/"),
    (MEMBERS, "GET", "players/{id}/statistics/ ratings/ ratings/events/ records/"),
    (MEMBERS, "GET", under("players/{id}/", "history ranks milestones")),
    (LEAGUES, "GET", "players/{id}/export/{kind}/"),  # A member may also download their own.
    (LEAGUES, "POST", "leagues/ seasons/ seasons/{id}/close/ seasons/{id}/reopen/ teams/"),
    (LEAGUES, "PATCH DELETE", "leagues/{id}/ seasons/{id}/ teams/{id}/"),
    (LEAGUES, "POST", "adjustments/ adjustments/{id}/revoke/ matches/{id}/season/"),
    (LEAGUES, "POST", "results/ " + under("results/{id}/", "correct season void")),
    (LEAGUES, "GET POST", "merges/ imports/"),
    (LEAGUES, "GET DELETE", "merges/{id}/ imports/{id}/"),
    (LEAGUES, "GET", "merges/suggested/"),
    (LEAGUES, "POST", "players/{id}/anonymise/ " + under("imports/{id}/", "read store take-back")),
    (MEMBERS, "POST", "seating/"),
    (MEMBERS | {"wall"}, "GET", "nights/ nights/clocks/ nights/{id}/ nights/{id}/events/"),
    (MEMBERS | {"wall"}, "GET", under("nights/{id}/", "calendar podium standings standings/events")),
    (MEMBERS, "POST", under("nights/{id}/", "sign-up withdraw")),
    (FLOOR | LEAGUES, "POST", "nights/ " + under("nights/{id}/", "start swap pause resume extend")),
    (FLOOR | LEAGUES, "POST", under("nights/{id}/", "cut withdraw-finalist")),
    (FLOOR | LEAGUES, "DELETE", "nights/{id}/cut/"),
    (FLOOR | LEAGUES, "PATCH DELETE", "nights/{id}/"),
    # Puzzles
    (ANYONE, "GET", "games/shisen/board/ " + under("games/shisen/versus/{id}/", ". events")),
    (ANYONE, "POST", under("games/shisen/versus/", ". {id}/join {id}/moves {id}/rematch {id}/selection")),
    (ANYONE, "POST", under("games/shisen/versus/{id}/", "leave presence")),
    (MEMBERS, "GET", under("games/shisen/", "ranking ranking/events ranking/me ranking/month")),
    (MEMBERS, "GET", under("games/twenty-one/", "ranking ranking/events ranking/me ranking/month")),
    (MEMBERS, "GET", under("games/shisen/tries/", ". {id}")),
    (MEMBERS, "GET", under("games/twenty-one/tries/", ". {id} {id}/review")),
    (MEMBERS, "POST", under("games/shisen/tries/", ". {id}/result")),
    (MEMBERS, "POST", under("games/twenty-one/tries/", ". {id}/draw {id}/stand")),
]
ALLOWED = {
    f"{method} {route}": who
    for who, methods, routes in TABLE
    for method in methods.split()
    for route in routes.split()
}


def caller_for(role, match, table, players):
    if role == "follower":
        follower = Caller()
        follower.client.cookies[passes.COOKIE] = passes.make_pass(UUID(match["id"]))
        return follower
    return {
        "stranger": Caller,
        "member": lambda: sign_up("member", player=Player.objects.create(name="Bystander")),
        "seated member": lambda: sign_up("seated", player=players[0]),
        "tablet": lambda: pair(table),
        "other tablet": lambda: pair(add_table(name="Table 2")),
        "wall": pair,
        "owner": lambda: sign_up("owner", is_owner=True),
    }.get(role, lambda: sign_up(role, roles=[role]))()


@pytest.mark.parametrize("role", sorted(ANYONE))
def test_a_role_gets_past_the_guard_of_exactly_its_routes(role, tablet, table, players, match):
    match = tablet.play(match, {"outcome": "draw"})
    admin = sign_up("admin", is_owner=True)
    caller = caller_for(role, match, table, players)
    ids = {"devices": tablet.device.pk, "players": players[1].pk, "tables": table.pk, "matches": match["id"]}
    ids["leagues"] = league = admin.create("leagues/", name="Members only")["id"]
    ids["seasons"] = admin.create("seasons/", league=league, name="Winter")["id"]
    start = {"table": str(table.pk), "players": [str(player.pk) for player in players]}
    denial = 403 if role in KNOWN else 401

    wrong = {}
    for route, allowed in ALLOWED.items():
        method, path = route.split()
        path = path.format(
            id=ids.get(path.split("/")[0], uuid4()),
            deal=match["deals"][0]["id"],
            player=players[1].pk,
            seat="E",
            key="shanghai",
            number=1,
            report="standings",
            kind="csv",
        )
        body = start if route == "POST matches/" else {"id": str(uuid4()), "version": match["version"]}
        with transaction.atomic():
            send = getattr(caller.client, method.lower())
            status = send(f"/api/v1/{path}", None if method == "GET" else body).status_code
            transaction.set_rollback(True)
        if status >= 500 or (status in (401, 403) if role in allowed else status != denial):
            wrong[route] = status

    assert not wrong, str(wrong)


def test_the_table_names_every_route():
    paths = SchemaGenerator().get_schema(public=True)["paths"]

    routes = {f"{method.upper()} {path.removeprefix('/api/v1/')}" for path in paths for method in paths[path]}

    assert routes == ALLOWED.keys()
