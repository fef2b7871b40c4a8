from datetime import timedelta
from uuid import uuid4

from django.db.models import F
from django.urls import reverse

from games.daily.days import today
from games.daily.services import strike
from games.shisen.models import Room
from tests.games.results import give_result
from tests.resending.cases import FORMS, POSTS

ROOMS = "games/shisen/versus/"

POSTS.exempt(
    "games/shisen/versus/{id}/presence/ games/shisen/versus/{id}/leave/",
    because="It adds nothing, and only says where a player is now.",
)


def room(club, *, begun_s_ago=None):
    """A room's path and its host's key. With a time, a friend has joined and the game has begun."""
    key = str(uuid4())
    path = f"{ROOMS}{club.owner.create(ROOMS, key=key)['id']}/"
    if begun_s_ago:
        club.owner.create(f"{path}join/", key=str(uuid4()))
        Room.objects.update(starts_at=F("changed_at") - timedelta(seconds=begun_s_ago))
    return path, {"key": key}


@FORMS.case("daily:strike")
def _(club):
    result = give_result(club.players[1], today(), 100)
    return reverse("daily:strike", args=[result.pk]), {"reason": "A program"}


@FORMS.case("daily:restore")
def _(club):
    strike(result=give_result(club.players[1], today(), 100), by=club.owner.account, reason="A program")
    return reverse("daily:staff-results", args=["twenty-one"]), {}


@POSTS.case("games/shisen/tries/")
def _(club):
    return "games/shisen/tries/", {}


@POSTS.case("games/shisen/tries/{id}/result/")
def _(club):
    attempt = club.owner.create("games/shisen/tries/")
    return f"games/shisen/tries/{attempt['id']}/result/", {"moves": [{"at_ms": 1, "hint": True}]}


@POSTS.case(ROOMS)
def _(club):
    return ROOMS, {"key": str(uuid4())}


@POSTS.case("games/shisen/versus/{id}/join/")
def _(club):
    return f"{room(club)[0]}join/", {"key": str(uuid4())}


@POSTS.case("games/shisen/versus/{id}/selection/")
def _(club):
    path, host = room(club, begun_s_ago=1)
    return f"{path}selection/", host | {"cell": [0, 0]}


@POSTS.case("games/shisen/versus/{id}/moves/")
def _(club):
    path, host = room(club, begun_s_ago=1)
    return f"{path}moves/", host | {"round": 1, "reshuffles": 0, "pair": None}


@POSTS.case("games/shisen/versus/{id}/rematch/")
def _(club):
    path, host = room(club, begun_s_ago=200)
    return f"{path}rematch/", host | {"round": 1}


@POSTS.case("games/twenty-one/tries/")
def _(club):
    return "games/twenty-one/tries/", {}


@POSTS.case("games/twenty-one/tries/{id}/draw/")
def _(club):
    game = club.owner.create("games/twenty-one/tries/")
    return f"games/twenty-one/tries/{game['id']}/draw/", {"version": 0}


@POSTS.case("games/twenty-one/tries/{id}/stand/")
def _(club):
    path = f"games/twenty-one/tries/{club.owner.create('games/twenty-one/tries/')['id']}/"
    club.owner.create(f"{path}draw/", id=str(uuid4()), version=0)
    return f"{path}stand/", {"version": 1}
